"""From a file to a checked cluster, without starting Node."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from stacks.common.cluster import Cluster, stack_name
from stacks.common.problems import (
    InvalidFileError,
    KeyPath,
    Place,
    Problem,
    Severity,
    UserError,
    error,
    listed,
    quoted,
    suggest,
    unreadable,
)
from stacks.common.readers.document import Document
from stacks.common.readers.text import read_text
from stacks.common.readers.yaml_file import parse_yaml, parse_yaml_value
from stacks.common.validation import validate
from stacks.kinds import KINDS, kind_named

_SUFFIXES = (".yaml", ".yml")


def cluster_files(path: Path) -> list[Path]:
    """The file itself, or the cluster files in a folder."""
    if not path.is_dir():
        return [path]
    files: dict[str, Path] = {}
    for file in sorted(path.iterdir()):
        if not (file.name.lower().endswith(_SUFFIXES) and stack_name(file) and file.is_file()):
            continue
        if (first := files.setdefault(stack_name(file), file)) is not file:
            raise UserError(f'{first} and {file} would both be the stack "{stack_name(file)}"; move one away')
    if not files:
        raise UserError(f"{path} holds no cluster file; add one that ends in {listed(_SUFFIXES)}")
    return list(files.values())


def load(file: Path, *, variables: Mapping[str, str] | None = None) -> Cluster[Any]:
    """Read and check a cluster file. Raises `InvalidFileError` with every problem at once."""
    document = parse_yaml(file, read_text(file))
    for name, text in (variables or {}).items():
        _assign(document, tuple(name.split(".")), parse_yaml_value(Path(f"--var {name}"), text))
    kind = kind_named(_stated_kind(document))
    result = validate(kind.settings, document.data)
    problems = [*_check_file_name(file), *result.problems, *_check_tokens(document.data, ())]
    if result.value:
        found = [problem for problem in kind.check(result.value) if not result.follows_from_a_fault(problem)]
        problems += [p for p in found if p.severity is Severity.ERROR or p.check not in result.value.accept]
    problems = _placed(problems, document.place)
    if not result.value or any(problem.severity is not Severity.WARNING for problem in problems):
        raise InvalidFileError(file, problems)
    return Cluster(file=file, kind=kind, settings=result.value, warnings=problems, place=document.place)


def _assign(document: Document, path: tuple[str, ...], value: Any) -> None:
    holder = document.data
    for key in path[:-1]:
        if isinstance(holder.get(key), list):
            raise UserError(f"--var {'.'.join(path)}: `{key}` is a list; set it as a whole")
        # A copy, since an alias may share the original.
        holder[key] = dict(holder[key]) if isinstance(holder.get(key), dict) else {}
        holder = holder[key]
    holder[path[-1]] = value
    document.lines = {key: line for key, line in document.lines.items() if key[: len(path)] != path} | {
        path: None
    }


def _stated_kind(document: Document) -> str:
    kind = document.data.get("kind")
    if isinstance(kind, str) and kind in KINDS:
        return kind
    cause = f"{quoted(kind)} is not a kind" if kind else "the file states no `kind`"
    raise unreadable(
        document.file, "unknown-kind", document.place(("kind",)).line, cause, suggest(str(kind), KINDS)
    )


def _check_file_name(file: Path) -> Iterator[Problem]:
    if not re.fullmatch(r"[\w-]+", stack_name(file)):
        cause = f"the file's name gives the stack the name {quoted(stack_name(file))}"
        yield replace(error("bad-file-name", (), cause, "use letters, digits, `-` and `_`"), place=Place())


def _check_tokens(value: Any, path: KeyPath) -> Iterator[Problem]:
    """CDKTF would swap text that looks like one of its placeholders for some other value."""
    if isinstance(value, str) and ("{TfToken[" in value or "\0" in value):
        yield error("reserved-text", path, "`{TfToken[` and NUL cannot be passed on as text", "remove it")
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield from _check_tokens(key, (*path, key))
        yield from _check_tokens(item, (*path, key))


def _placed(problems: Iterable[Problem], place: Callable[[KeyPath], Place]) -> list[Problem]:
    placed = (replace(problem, path=(), place=problem.place or place(problem.path)) for problem in problems)
    return sorted(dict.fromkeys(placed), key=lambda problem: problem.line or 0)
