"""A file and its bases as one document, in which every value keeps its file and line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from pydantic import BaseModel

from stacks.config.bases import Layer
from stacks.config.problems import InvalidFileError, KeyPath, Problem, error
from stacks.config.readers.document import Document
from stacks.config.relative_paths import joined
from stacks.config.shapes import is_indivisible, section_at

_Written = list[tuple[Layer, Any]]
"""What the layers say of one key, the weakest first."""


def merged(layers: Sequence[Layer], model: type[BaseModel]) -> Document:
    """Maps merge, lists and values replace, and null removes. `base` itself is used up."""
    own = layers[-1].document
    if len(layers) == 1:
        return replace(own, data={key: value for key, value in own.data.items() if key != "base"})
    merge = _Merge(layers, model)
    document = Document(own.file, merge.value((), [(layer, layer.document.data) for layer in layers]))
    document.data.pop("base", None)
    if merge.problems:
        raise InvalidFileError(own.file, merge.problems)
    for layer in layers:
        lines = {path: line for path, line in layer.document.lines.items() if merge.origin(path) is layer}
        # What an alias brings has no line of its own, and must not fall back on another file's.
        lines |= {path: layer.place(path).line for path, origin in merge.origins.items() if origin is layer}
        document.lines |= lines
        document.files |= dict.fromkeys(lines if layer.is_base else (), layer.document.file)
    return document


class _Merge:
    def __init__(self, layers: Sequence[Layer], model: type[BaseModel]) -> None:
        self._start = layers[-1].document.file.parent
        self._model = model
        self.origins: dict[KeyPath, Layer] = {}
        self.problems: list[Problem] = []

    def origin(self, path: KeyPath) -> Layer:
        return next(self.origins[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.origins)

    def value(self, path: KeyPath, written: _Written) -> Any:
        layer, value = written[-1]
        self.origins[path] = layer
        maps = list(takewhile(lambda entry: isinstance(entry[1], dict), reversed(written)))[::-1]
        if len(maps) < 2 or is_indivisible(self._model, path):
            return self._rebased(layer, path, value) if layer.folder not in ("", ".") else value
        by_key: dict[str, _Written] = {}
        for writer, entries in maps:
            for key, item in entries.items():
                by_key.setdefault(key, []).append((writer, item))
        values = {key: self.value((*path, key), items) for key, items in by_key.items()}
        return {key: item for key, item in values.items() if not self._is_removed((*path, key), by_key[key])}

    def _is_removed(self, path: KeyPath, written: _Written) -> bool:
        """With nothing under it, a null means what it does in a file without bases."""
        for (under, inherited), (layer, value) in pairwise(written):
            if (
                value is None
                and inherited is not None
                and path in layer.document.blanks
                and path != ("base",)
            ):
                # More often than a removal, it is a section whose lines were all commented out.
                cause = f"this is blank, but {under.place(path).where} sets it"
                problem = error(
                    "blank-override", (), cause, "write `null` to remove it, or leave the key out"
                )
                self.problems.append(replace(problem, place=layer.place(path)))
        layer, value = written[-1]
        return value is None and len(written) > 1 and path not in layer.document.blanks

    def _rebased(self, layer: Layer, path: KeyPath, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._rebased(layer, (*path, key), item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._rebased(layer, (*path, index), item) for index, item in enumerate(value)]
        if not (isinstance(value, str) and value and value.isprintable()):
            return value
        *holder, key = path[:-1] if isinstance(path[-1], int) else path
        section = section_at(self._model, tuple(holder))
        is_path = section and section.names_a_file(str(key), value)
        return joined(self._start, layer.folder, value) if is_path else value
