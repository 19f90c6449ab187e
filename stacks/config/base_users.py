"""Which files serve as bases. Nothing in a base says so: only the files that name it do."""

import functools
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from stacks.config.bases import base_file, base_names, can_be_a_base, is_a_path, parsed
from stacks.config.formats import is_ours
from stacks.config.limits import MAX_BASES
from stacks.config.problems import InvalidFileError
from stacks.config.readers.document import Document
from stacks.config.readers.text import read_text
from stacks.config.relative_paths import real

_MENTION = re.compile(r"\bbase\b")
_ENTRY = re.compile(r"^base:.*(?:\n[ \t]*- .*)*", re.MULTILINE)


def base_users(files: Iterable[Path]) -> dict[Path, list[Path]]:
    """By a base's real path, those of the files that build on it and are no bases themselves.

    A file on a cycle counts as no base, or nothing would be left to load and report the cycle.
    """
    named = functools.cache(_named_by)
    below = {file: _below(file, named) for file in files if named(file) and _is_a_cluster(file)}
    on_a_cycle = {real(file) for file, bases in below.items() if real(file) in bases}
    every = set().union(*below.values()) - on_a_cycle
    tops = {file: bases for file, bases in below.items() if real(file) not in every}
    return {base: [file for file, bases in tops.items() if base in bases] for base in every}


def _below(file: Path, named: Callable[[Path], dict[Path, Path]]) -> set[Path]:
    found: set[Path] = set()
    waiting = [file]
    while waiting:
        bases = named(waiting.pop())
        waiting += [base for key, base in bases.items() if key not in found]
        found.update(bases)
    return found


def _named_by(file: Path) -> dict[Path, Path]:
    names = base_names(document)[:MAX_BASES] if (document := _with_base(file)) else []
    bases = (base_file(file, name) for name in names if is_a_path(name) and can_be_a_base(name))
    return {real(base): base for base in bases}


def _is_a_cluster(file: Path) -> bool:
    document = _with_base(file)
    return document is not None and is_ours(document)


def _with_base(file: Path) -> Document | None:
    """None if it surely names no base. Its faults are told when it is loaded."""
    if not (can_be_a_base(file.name) and os.path.isfile(file)):  # noqa: PTH113 (Path's raises)
        return None
    text = ""
    with suppress(InvalidFileError):
        text = read_text(file)
        return parsed(file, text) if _MENTION.search(text) else None
    # A slip elsewhere in the file must not turn its bases into stacks.
    with suppress(InvalidFileError):
        return parsed(file, entry[0]) if (entry := _ENTRY.search(text)) else None
    return None
