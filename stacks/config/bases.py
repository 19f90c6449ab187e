"""The files that a cluster file names under `base`, in the order in which they apply."""

import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from stacks.config.formats import VARIABLES, YAML, parse_document
from stacks.config.limits import MAX_BASES, MAX_BYTES, MAX_DEPTH, MAX_VALUES
from stacks.config.problems import InvalidFileError, KeyPath, Place, Problem, error, quoted
from stacks.config.readers.document import Document
from stacks.config.readers.text import read_text
from stacks.config.relative_paths import joined, real

parsed = functools.lru_cache(maxsize=256)(parse_document)
"""A folder's clusters read the same bases, and each other. The result is shared, so leave it as it is."""


@dataclass(frozen=True, eq=False)
class Layer:
    document: Document
    folder: str = ""
    """The way from the cluster file's folder to this file's."""
    is_base: bool = False

    def place(self, path: KeyPath) -> Place:
        return replace(self.document.place(path), file=self.document.file if self.is_base else None)

    def only(self, key: str) -> "Layer":
        data = {key: self.document.data[key]} if key in self.document.data else {}
        lines = {path: line for path, line in self.document.lines.items() if path[:1] in ((), (key,))}
        return replace(self, document=replace(self.document, data=data, lines=lines))


def read_layers(document: Document) -> list[Layer]:
    """Each base once, the weakest first, and then the file itself."""
    return _Reader(document.file).lineage(Layer(document), ())[::-1]


def base_names(document: Document) -> list[Any]:
    named = document.data.get("base")
    return named if isinstance(named, list) else [] if named is None else [named]


def is_a_path(name: object) -> bool:
    return isinstance(name, str) and name.isprintable() and bool(name)


def can_be_a_base(name: str) -> bool:
    return name.lower().endswith((*YAML, ".json")) and not name.lower().endswith(VARIABLES)


def base_file(user: Path, name: str) -> Path:
    return Path(os.path.expanduser(joined(Path(), str(user.parent), name)))  # noqa: PTH111 (Path's raises)


class _Reader:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._lineages: dict[Path, list[Layer]] = {}
        self._files = self._values = self._characters = 0

    def lineage(self, layer: Layer, above: tuple[Path, ...]) -> list[Layer]:
        """The layer and all its bases, the strongest first."""
        if not (names := base_names(layer.document)) and not above:
            return [layer]
        self._count(layer)
        if len(names) > MAX_BASES:
            raise self._too_many(layer, ("base",))
        chain = (*above, layer.document.file)
        lineages = [self._base(layer, index, name, chain) for index, name in enumerate(names)][::-1]
        named = list(dict.fromkeys(lineage[0] for lineage in lineages))
        return [layer, *self._linearized(layer, [*lineages, named])]

    def _base(self, user: Layer, index: int, name: Any, chain: tuple[Path, ...]) -> list[Layer]:
        path = ("base", index)
        if not is_a_path(name):
            fix = "write one like ../common.yaml, or a list of them"
            raise self._refusal(user, error("wrong-type", path, "expected a file's path", fix))
        if "://" in name:  # It is not quoted, since it may hold a token.
            fix = "keep a copy in the project, and give its path"
            raise self._refusal(user, error("bad-value", path, "a base cannot be a URL", fix))
        if not can_be_a_base(name):
            cause = f"{quoted(name)} is not a file of settings"
            fix = "name a .yaml, .yml or .json file; `kubestacks convert` makes one from variables"
            raise self._refusal(user, error("bad-value", path, cause, fix))
        file = base_file(user.document.file, name)
        if not os.path.isfile(file):  # noqa: PTH113 (Path's raises for a name that is too long)
            fix = "give its path from this file's folder, with `/`, and several as [a.yaml, b.yaml]"
            raise self._refusal(user, error("no-file", path, f"there is no file {quoted(name)}", fix))
        if (key := real(file)) in map(real, chain):
            cause = f"the bases form a cycle: {' -> '.join(map(str, (*chain, file)))}"
            raise self._refusal(user, error("base-cycle", path, cause, "remove one of these links"))
        if key not in self._lineages:
            self._files += 1
            if self._files > MAX_BASES or len(chain) > MAX_DEPTH:
                raise self._too_many(user, path)
            folder = joined(self._file.parent, user.folder, str(Path(name).parent))
            self._lineages[key] = self.lineage(Layer(self._read(file), folder, is_base=True), chain)
        return self._lineages[key]

    def _read(self, file: Path) -> Document:
        try:
            return parsed(file, read_text(file))
        except InvalidFileError as refusal:
            problems = [replace(each, place=Place(line=each.line, file=file)) for each in refusal.problems]
            raise InvalidFileError(self._file, problems) from None

    def _linearized(self, layer: Layer, lineages: list[list[Layer]]) -> list[Layer]:
        """C3, as for Python's classes: a base that two files share undoes the changes of neither."""
        order: list[Layer] = []
        while lineages := [lineage for lineage in lineages if lineage]:
            waiting = {base for lineage in lineages for base in lineage[1:]}
            heads = dict.fromkeys(lineage[0] for lineage in lineages)
            if (head := next((base for base in heads if base not in waiting), None)) is None:
                cause = f"{' and '.join(str(base.document.file) for base in heads)} would override each other"
                fix = "list a file before those that build on it, and keep one order everywhere"
                raise self._refusal(layer, error("conflict", ("base",), cause, fix))
            order.append(head)
            lineages = [lineage[1:] if lineage[0] is head else lineage for lineage in lineages]
        return order

    def _count(self, layer: Layer) -> None:
        for characters in _lengths(layer.document.data):
            self._values += 1
            self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_BYTES:
            cause = f"the file and its bases hold over {MAX_VALUES:,} values or {MAX_BYTES // 10**6} MB"
            raise self._refusal(layer, error("limit", (), cause, "use counts, or split the cluster"))

    def _too_many(self, layer: Layer, path: KeyPath) -> InvalidFileError:
        cause = f"over {MAX_BASES} bases, or over {MAX_DEPTH} in one chain"
        return self._refusal(layer, error("limit", path, cause, "join some of them"))

    def _refusal(self, layer: Layer, problem: Problem) -> InvalidFileError:
        return InvalidFileError(self._file, [replace(problem, path=(), place=layer.place(problem.path))])


def _lengths(value: Any) -> Iterator[int]:
    yield len(value) if isinstance(value, str) else 0
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _lengths(item)
