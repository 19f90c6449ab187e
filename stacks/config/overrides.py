"""The file whose sections a landing zone pattern's tfvars lays over its own."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from stacks.config.formats import parse_document
from stacks.config.problems import InvalidFileError
from stacks.config.readers.text import read_text
from stacks.config.relative_paths import real

OVERRIDE = "override.json"
SECTIONS = frozenset({"clusters", "resource_groups", "key_management", "cos"})
"""The landing zone takes these, and no pattern does."""


def holds_sections(data: Mapping[str, Any]) -> bool:
    vpcs = data.get("vpcs")
    described = isinstance(vpcs, list) and any(isinstance(vpc, dict) for vpc in vpcs)
    return described or bool(SECTIONS & data.keys())


def overrides_of(files: Iterable[Path]) -> set[Path]:
    """Those that the files name, switched on or off. They are parts of a stack, and no stacks."""
    found = set()
    for file in files:
        # A file's faults are told when it is loaded.
        with suppress(InvalidFileError, ValueError):
            if ".tfvars" in file.name.lower() and "override" in (text := read_text(file)):
                data = parse_document(file, text).data
                if data.keys() & {"override", "override_json_path"} and not holds_sections(data):
                    found.add(real(str(data.get("override_json_path") or OVERRIDE), file.parent))
    return found
