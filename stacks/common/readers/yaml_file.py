"""YAML. Scalars stay text until a setting gives them a type, so `no`, `08` and `1.10` mean what they say."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from stacks.common.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from stacks.common.problems import InvalidFileError, KeyPath, quoted, unreadable
from stacks.common.readers.document import Document

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_TAB_INDENT = re.compile(r"^[ -]*\t[\t -]*", re.MULTILINE)


def parse_yaml(file: Path, text: str) -> Document:
    data, lines = _parse_with_tabs(file, text)
    if data is None or data == {}:
        raise unreadable(
            file, "empty", None, "the file holds no settings", "start with `version: 1` and a `kind`"
        )
    if not isinstance(data, dict):
        raise unreadable(
            file, "syntax", lines.get(()), "expected `key: value` lines", "start with `version: 1`"
        )
    return Document(file, data, lines)


def parse_yaml_value(file: Path, text: str) -> Any:
    return _Builder(file, text).build()[0]


def _parse_with_tabs(file: Path, text: str) -> tuple[Any, dict[KeyPath, int | None]]:
    """YAML forbids indenting with tabs. Allow it where the width of a tab makes no difference."""
    try:
        return _Builder(file, text).build()
    except InvalidFileError as refusal:
        tab = _TAB_INDENT.search(text)
        if not tab or refusal.problems[0].check != "syntax":
            raise
        first_refusal = refusal
    readings = []
    for width in (2, 4, 8):
        spaced = _TAB_INDENT.sub(lambda indent: indent[0].expandtabs(width), text)  # noqa: B023
        try:
            readings.append(_Builder(file, spaced).build())
        except InvalidFileError as refusal:
            if refusal.problems[0].check != "syntax":
                raise
            first_refusal = refusal if width == 2 else first_refusal
    if not readings:
        raise first_refusal
    if any(data != readings[0][0] for data, _ in readings):
        line = text.count("\n", 0, tab.start()) + 1
        raise unreadable(
            file, "syntax", line, "the meaning depends on how wide a tab is", "indent with spaces"
        )
    return readings[0]


@dataclass(frozen=True)
class _Anchor:
    value: Any
    values: int
    characters: int


class _Builder:
    """Builds data from parser events, so that limits apply before anything large exists."""

    def __init__(self, file: Path, text: str) -> None:
        self._file = file
        self._text = text
        self._events = yaml.parse(text, Loader=_Loader)
        self._lines: dict[KeyPath, int | None] = {}
        self._anchors: dict[str, _Anchor] = {}
        self._values = self._characters = 0

    def build(self) -> tuple[Any, dict[KeyPath, int | None]]:
        data = None
        try:
            for event in self._events:
                if not isinstance(event, yaml.NodeEvent):
                    continue
                if data is not None and not (isinstance(event, yaml.ScalarEvent) and not event.value):
                    raise self._refuse("syntax", event, "a second document starts here", "keep one per file")
                data = self._node(event, ()) if data is None else data
        except yaml.MarkedYAMLError as fault:
            raise self._syntax_error(fault) from None
        except yaml.reader.ReaderError as fault:
            line = self._text.count("\n", 0, max(self._text.find(chr(max(fault.character, 0))), 0)) + 1
            raise unreadable(self._file, "encoding", line, "a control character", "remove it") from None
        return data, self._lines

    def _node(self, event: Any, path: KeyPath) -> Any:
        self._lines.setdefault(path, event.start_mark.line + 1)
        if len(path) > MAX_DEPTH:
            raise self._refuse("limit", event, f"nested more than {MAX_DEPTH} deep", "check the brackets")
        if isinstance(event, yaml.AliasEvent):
            if (anchor := self._anchors.get(str(event.anchor))) is None:
                raise self._refuse(
                    "syntax", event, f"*{event.anchor} has no anchor above it", "quote the value"
                )
            self._count(event, anchor.values, anchor.characters)
            return anchor.value
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            raise self._refuse("syntax", event, f"the tag {event.tag} is not supported", "quote the value")
        values, characters = self._values, self._characters
        self._count(event, 1, len(getattr(event, "value", "")))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and not event.tag and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._node(item, (*path, len(value))))
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(value, self._values - values, self._characters - characters)
        return value

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refuse(
                    "syntax", key, "a key must be plain text", "quote it, or the value around it"
                )
            inner = (*path, key.value)
            if key.value in own:
                cause = f"{quoted(key.value)} is already set on line {self._lines[inner]}"
                raise self._refuse("repeated-key", key, cause, "keep one of the two")
            self._lines[inner] = key.start_mark.line + 1 if key.start_mark else None
            value = self._node(next(self._events), inner)
            if key.value != "<<" or key.style:
                own[key.value] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise self._refuse("syntax", key, "`<<` merges mappings only", "point it at a mapping")
                merged = other | merged
        return merged | own

    def _count(self, event: yaml.Event, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_BYTES:
            cause = f"over {MAX_VALUES:,} values or {MAX_BYTES // 10**6} MB, with aliases expanded"
            raise self._refuse("limit", event, cause, "use `count` on a pool, or split the cluster")

    def _refuse(self, check: str, event: yaml.Event, cause: str, fix: str) -> InvalidFileError:
        return unreadable(
            self._file, check, event.start_mark.line + 1 if event.start_mark else None, cause, fix
        )

    def _syntax_error(self, fault: yaml.MarkedYAMLError) -> InvalidFileError:
        mark = fault.problem_mark or fault.context_mark
        start = f" {fault.context} from line {fault.context_mark.line + 1}" if fault.context_mark else ""
        cause = f"not valid YAML: {fault.problem}{start}"
        fix = "check the indentation, and quote values that hold `: ` or start with a symbol"
        return unreadable(self._file, "syntax", mark.line + 1 if mark else None, cause, fix)
