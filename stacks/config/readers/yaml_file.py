"""YAML. Scalars stay text until a setting gives them a type, so `no`, `08` and `1.10` mean what they say."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from stacks.config.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from stacks.config.problems import InvalidFileError, KeyPath, quoted, unreadable
from stacks.config.readers.document import Document
from stacks.config.readers.faults import line_at, reading, too_deep
from stacks.config.readers.scalars import composed

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_TAB_INDENT = re.compile(r"^([ -]*+\t[\t -]*+)", re.MULTILINE)
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")}
_PASTED_SPACE = re.compile(r"^[ \t-]*+(?:[\w.-]++:)?\xa0", re.MULTILINE)
"""In an indent or after a key, where YAML would take it for a letter."""
_TAG_DIRECTIVE = re.compile(r"^%TAG\s", re.MULTILINE)


def parse_yaml(file: Path, text: str) -> Document:
    if directive := _TAG_DIRECTIVE.search(text):  # The parser takes quadratic time over many.
        raise unreadable(
            file, "syntax", line_at(text, directive.start()), "tags are not supported", "remove it"
        )
    if space := _PASTED_SPACE.search(text):
        cause = "a no-break space (U+00A0), as web pages give"
        raise unreadable(file, "syntax", line_at(text, space.start()), cause, "type a plain space")
    # Without a final newline, a `|` block at the end would lose its own.
    with reading(file):
        data, lines = _parse_with_tabs(file, composed(text).removesuffix("\n") + "\n")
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
    with reading(file):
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
    pieces = _TAB_INDENT.split(text)
    indents = pieces[1::2]
    for width in (2, 4, 8):
        pieces[1::2] = [indent.expandtabs(width) for indent in indents]
        try:
            readings.append(_Builder(file, "".join(pieces)).build())
        except InvalidFileError as refusal:
            if refusal.problems[0].check != "syntax":
                raise
            first_refusal = refusal if width == 2 else first_refusal
    if not readings:
        raise first_refusal
    if any(data != readings[0][0] for data, _ in readings):
        line = line_at(text, tab.start())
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
            line = line_at(self._text, max(self._text.find(chr(max(fault.character, 0))), 0))
            raise unreadable(self._file, "encoding", line, "a control character", "remove it") from None
        return data, self._lines

    def _node(self, event: Any, path: KeyPath) -> Any:
        line = event.start_mark.line + 1
        self._lines.setdefault(path, line)
        if len(path) > MAX_DEPTH:
            raise too_deep(line)
        if isinstance(event, yaml.AliasEvent):
            if (anchor := self._anchors.get(str(event.anchor))) is None:
                raise self._refuse(
                    "syntax",
                    event,
                    "this `*` alias has no anchor above it",
                    "check its name, or quote the value",
                )
            self._count(event, anchor.values, anchor.characters)
            return self._copy(anchor.value, len(path), line)
        if event.tag and event.tag not in _TAGS:
            raise self._refuse(
                "syntax", event, "`!` starts a tag, and tags are not supported", "quote the value"
            )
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

    def _copy(self, value: Any, depth: int, line: int) -> Any:
        """An alias gets data of its own, so that a `--var` on it changes nothing else."""
        if depth > MAX_DEPTH:
            raise too_deep(line)
        if isinstance(value, dict):
            return {key: self._copy(item, depth + 1, line) for key, item in value.items()}
        if isinstance(value, list):
            return [self._copy(item, depth + 1, line) for item in value]
        return value

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] | None = None
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refuse(
                    "syntax", key, "a key must be plain text", "quote it, or the value around it"
                )
            inner = (*path, key.value)
            is_merge = key.value == "<<" and not key.style
            if key.value in own or (is_merge and merged is not None):
                cause = f"{quoted(key.value)} is already set on line {self._lines[inner]}"
                raise self._refuse("repeated-key", key, cause, "keep one of the two")
            self._lines[inner] = key.start_mark.line + 1 if key.start_mark else None
            value = self._node(next(self._events), inner)
            if not is_merge:
                own[key.value] = value
                continue
            merged = {}
            for other in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise self._refuse("syntax", key, "`<<` merges mappings only", "point it at a mapping")
                merged |= other
        return merged | own if merged else own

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
        if mark and "nesting depth" in str(fault.problem):  # libyaml looks ahead, and meets its own limit.
            raise too_deep(mark.line + 1)
        start = f" {fault.context} from line {fault.context_mark.line + 1}" if fault.context_mark else ""
        cause = f"not valid YAML: {fault.problem}{start}"
        fix = "check the indentation, and quote values that hold `: ` or start with a symbol"
        return unreadable(self._file, "syntax", mark.line + 1 if mark else None, cause, fix)
