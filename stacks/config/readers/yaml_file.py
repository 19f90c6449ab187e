"""YAML. Scalars stay text until a setting gives them a type, so `no`, `08` and `1.10` mean what they say."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from stacks.config.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from stacks.config.problems import KeyPath
from stacks.config.readers.document import Document
from stacks.config.readers.faults import (
    ReadError,
    empty,
    line_at,
    reading,
    repeated_key,
    stray_character,
    too_deep,
    too_many_values,
)
from stacks.config.readers.scalars import composed
from stacks.config.readers.tab_indents import Reading, read_with_tabs
from stacks.config.readers.unquoted import MAY_BE_TYPED, Unquoted

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")}
_PASTED_SPACE = re.compile(r"^[ \t-]*+(?:[\w.-]++:)?\xa0", re.MULTILINE)
"""In an indent or after a key, where YAML would take it for a letter."""
_TAG_DIRECTIVE = re.compile(r"^%TAG\s", re.MULTILINE)


def parse_yaml(file: Path, text: str) -> Document:
    with reading(file):
        if directive := _TAG_DIRECTIVE.search(text):  # The parser takes quadratic time over many.
            raise ReadError(line_at(text, directive.start()), "tags are not supported", "remove it")
        if space := _PASTED_SPACE.search(text):
            cause = "a no-break space (U+00A0), as web pages give"
            raise ReadError(line_at(text, space.start()), cause, "type a plain space")
        # Without a final newline, a `|` block at the end would lose its own.
        text = composed(text).removesuffix("\n") + "\n"
        blanks: set[KeyPath] = set()
        data, lines = read_with_tabs(text, lambda indented: _Builder(indented, blanks).build())
        if data is None or data == {}:
            raise empty("start with `version: 1` and a `kind`")
        if not isinstance(data, dict):
            raise ReadError(lines.get(()), "expected `key: value` lines", "start with `version: 1`")
    return Document(file, data, lines, blanks=blanks)


def parse_yaml_value(file: Path, text: str) -> Any:
    with reading(file):
        return _Builder(text, set()).build()[0]


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


@dataclass(frozen=True)
class _Anchor:
    value: Any
    values: int
    characters: int


class _Builder:
    """Builds data from parser events, so that limits apply before anything large exists."""

    def __init__(self, text: str, blanks: set[KeyPath]) -> None:
        self._text = text
        self._blanks = blanks
        self._events = yaml.parse(text, Loader=_Loader)
        self._lines: dict[KeyPath, int | None] = {}
        self._anchors: dict[str, _Anchor] = {}
        self._values = self._characters = 0

    def build(self) -> Reading:
        data = None
        try:
            for event in self._events:
                if not isinstance(event, yaml.NodeEvent):
                    continue
                if data is not None and not (isinstance(event, yaml.ScalarEvent) and not event.value):
                    raise ReadError(_line(event), "a second document starts here", "keep one per file")
                data = self._node(event, ()) if data is None else data
        except yaml.MarkedYAMLError as fault:
            raise self._syntax_error(fault) from None
        except yaml.reader.ReaderError as fault:
            line = line_at(self._text, max(self._text.find(chr(max(fault.character, 0))), 0))
            raise ReadError(line, "a control character", "remove it", "encoding") from None
        return data, self._lines

    def _node(self, event: Any, path: KeyPath) -> Any:
        line = _line(event)
        self._lines.setdefault(path, line)
        if len(path) > MAX_DEPTH:
            raise too_deep(line)
        if isinstance(event, yaml.AliasEvent):
            if (anchor := self._anchors.get(str(event.anchor))) is None:
                raise ReadError(
                    line, "this `*` alias has no anchor above it", "check its name, or quote the value"
                )
            self._count(line, anchor.values, anchor.characters)
            return self._copy(anchor.value, len(path), line)
        if event.tag and event.tag not in _TAGS:
            raise ReadError(line, "`!` starts a tag, and tags are not supported", "quote the value")
        values, characters = self._values, self._characters
        self._count(line, 1, len(getattr(event, "value", "")))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and not event.tag and event.value in _NULLS else event.value
            if value and not event.style and not event.tag and MAY_BE_TYPED.fullmatch(value):
                value = Unquoted(value)
            if value is None and not event.value:
                self._blanks.add(path)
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
                raise ReadError(_line(key), "a key must be plain text", "quote it, or the value around it")
            inner = (*path, key.value)
            is_merge = key.value == "<<" and not key.style
            if key.value in own or (is_merge and merged is not None):
                raise repeated_key(_line(key), key.value, self._lines[inner])
            self._lines[inner] = _line(key)
            value = self._node(next(self._events), inner)
            if not is_merge:
                own[key.value] = value
                continue
            merged = {}
            for other in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise ReadError(_line(key), "`<<` merges mappings only", "point it at a mapping")
                merged |= other
        return merged | own if merged else own

    def _count(self, line: int, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES:
            raise too_many_values(line, ", with aliases expanded" if self._anchors else "")
        if self._characters > MAX_BYTES:
            cause = f"over {MAX_BYTES // 10**6} MB, with aliases expanded"
            raise ReadError(line, cause, "use `count` on a pool, or split the cluster", "limit")

    def _syntax_error(self, fault: yaml.MarkedYAMLError) -> ReadError:
        mark, context = fault.problem_mark or fault.context_mark, fault.context_mark
        if isinstance(fault, yaml.scanner.ScannerError) and mark and context and mark.index == context.index:
            # No token could start here.
            char = self._text.removeprefix("\ufeff")[mark.index : mark.index + 1]
            if char in {"[", "{"}:  # libyaml looks ahead of the builder, and meets its own limit.
                return too_deep(mark.line + 1)
            if char == "`" and (stray := stray_character(mark.line + 1, char)):
                return stray
        start = f" {fault.context} from line {context.line + 1}" if context else ""
        fix = "check the indentation, and quote values that hold `: ` or start with a symbol"
        return ReadError(mark.line + 1 if mark else None, f"not valid YAML: {fault.problem}{start}", fix)
