"""The JSON whose top-level keys each replace a pattern's own, whole."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from stacks.config.named_texts import read_named
from stacks.config.overrides import OVERRIDE
from stacks.config.problems import InvalidFileError, KeyPath, Place, Problem, warning
from stacks.config.readers.document import Document
from stacks.config.readers.json_file import parse_json
from stacks.config.tfvars_dialect import Translation
from stacks.ibm.tfvars.patterns.variables import PatternVariables

_NEVER_READ = ("prefix", "region", "tags", "ibmcloud_api_key", "skip_kms_kube_s2s_auth_policy")


@dataclass(frozen=True)
class Override:
    sections: dict[str, Any] = field(default_factory=dict)
    place: Callable[[KeyPath], Place] = lambda _: Place()
    problems: list[Problem] = field(default_factory=list)


@dataclass(kw_only=True)
class Overridden(Document):
    """The landing zone's variables, each placed where the user wrote what it comes from."""

    computed: Translation
    by: Override

    def place(self, path: KeyPath) -> Place:
        return self.by.place(path) if path and path[0] in self.by.sections else self.computed.place(path)


def read_override(p: PatternVariables, document: Document) -> Override:
    """Raises `InvalidFileError`: without the override, nothing true can be said of the rest."""
    if p.override_json_string:
        outer = document.place(("override_json_string",))

        def in_string(inner: Place) -> Place:
            within = inner.key or (inner.line and f"its line {inner.line}")
            return replace(outer, key=f"{outer.key}, {within}" if within else outer.key)

        return _parsed(document.file, p.override_json_string, in_string)
    if not p.override:
        unused = warning("no-effect", (), "the file is not read", "set override = true, or remove this")
        place = document.place(("override_json_path",))
        return Override(problems=[replace(unused, place=place)] if p.override_json_path else [])
    name, key = (
        (p.override_json_path, "override_json_path") if p.override_json_path else (OVERRIDE, "override")
    )
    if isinstance(text := read_named(name, document.file.parent, (key,)), Problem):
        if text.check == "no-file" and not p.override_json_path:
            text = replace(text, fix="put it beside this file, or name it with override_json_path")
        raise InvalidFileError(document.file, [replace(text, place=document.place((key,)))])
    file = Path(os.path.normpath(document.file.parent / name))
    return _parsed(document.file, text, lambda inner: replace(inner, file=file))


def _parsed(file: Path, text: str, placed: Callable[[Place], Place]) -> Override:
    if re.fullmatch(r"\s*\{\s*\}\s*", text):
        return Override()
    try:
        parsed = parse_json(file, text)
    except InvalidFileError as refusal:
        problems = [replace(fault, place=placed(fault.place or Place())) for fault in refusal.problems]
        raise InvalidFileError(file, problems) from None
    unread = warning("no-effect", (), "no pattern reads this from an override", "remove it")
    return Override(
        {key: value for key, value in parsed.data.items() if key not in _NEVER_READ},
        lambda path: placed(parsed.place(path)),
        [replace(unread, place=placed(parsed.place((key,)))) for key in _NEVER_READ if key in parsed.data],
    )
