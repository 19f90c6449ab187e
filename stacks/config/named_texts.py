"""The files whose text is part of the settings."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from stacks.config.fields import Section
from stacks.config.problems import InvalidFileError, KeyPath, Problem, error, quoted
from stacks.config.readers.text import read_text
from stacks.config.relative_paths import real


def named_files(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Each name with the place that writes it."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from named_files(item, (*path, key))
    elif isinstance(value, Section):
        for key in sorted(value.model_fields_set):
            own = getattr(value, key)
            if key not in value.texts:
                yield from named_files(own, (*path, key))
                continue
            places = (
                [((key, n), name) for n, name in enumerate(own)] if isinstance(own, list) else [((key,), own)]
            )
            yield from (((*path, *at), name) for at, name in places if name and value.names_a_file(key, name))


def read_named(name: str, folder: Path, path: KeyPath) -> str | Problem:
    try:
        file = real(name, folder)
        is_file = file.is_file()  # A pipe would block.
    except (OSError, ValueError):
        is_file = False
    if not is_file:
        return error(
            "no-file", path, f"there is no file {quoted(name)}", "give its path from this file's folder"
        )
    try:
        return read_text(file)
    except InvalidFileError as refusal:
        (problem,) = refusal.problems
        where = f"{quoted(name)}, line {problem.line}" if problem.line else quoted(name)
        fix = "name a smaller one" if problem.check == "limit" else problem.fix
        return replace(problem, path=path, place=None, cause=f"{where}: {problem.cause}", fix=fix)
