"""JSON, read as Terraform reads it. `json.loads` would give no lines and apply no limits."""

import json
import re
from pathlib import Path
from typing import Any

from stacks.config.limits import MAX_DEPTH, MAX_VALUES
from stacks.config.problems import KeyPath
from stacks.config.readers.document import Document
from stacks.config.readers.faults import ReadError, empty, reading, repeated_key, too_deep, too_many_values
from stacks.config.readers.scalars import composed, number, number_text

_TOKEN = re.compile(
    r"""[ \t\n]*+ ( "(?:[^"\\\n]++|\\.)*+" | [\w+.-]++ | . | \Z )""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?")
_NOT_LITERAL = re.compile(r"[\\\x00-\x1f]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_KEYWORDS = {"true": "true", "false": "false", "null": None}
_MISTAKES = {
    '"': ("a string is never closed", 'end it with " on the same line, and write a backslash as \\\\'),
    "/#": ("JSON has no comments", 'remove it, or make it the value of a top-level "//" key'),
    "'`": ("single quotes do not make a string", 'use double quotes (")'),
    "\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb": ("a curly quote", 'use straight double quotes (")'),
}


def parse_json(file: Path, text: str) -> Document:
    with reading(file):
        reader = _Reader(text)
        if not (data := reader.settings()):
            raise empty('write `{"name": value}`')
    return Document(file, data, reader.lines)


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int | None] = {}
        self._text = text
        self._tokens = _TOKEN.finditer(text)
        self._line = 1
        self._offset = self._values = 0

    def settings(self) -> dict[str, Any]:
        if not (token := self._next()):
            return {}
        if token != "{":
            raise self._unexpected(token, "expected one JSON object", "put `{ }` around the settings")
        data = self._object(())
        if token := self._next():
            raise self._unexpected(token, "more follows the closing `}`", "check the brackets above it")
        return data

    def _next(self) -> str:
        match = next(self._tokens)
        start = match.start(1)
        self._line += self._text.count("\n", self._offset, start)
        self._offset = start
        return match[1]

    def _value(self, token: str, path: KeyPath) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise too_many_values(self._line)
        if len(path) > MAX_DEPTH:
            raise too_deep(self._line)
        if token == "{":
            return self._object(path)
        if token == "[":
            return self._list(path)
        if _is_string(token):
            return self._string(token)
        if token in _KEYWORDS:
            return _KEYWORDS[token]
        if _NUMBER.fullmatch(token):
            return number_text(number(token, self._line))
        raise self._unexpected(token, "expected a value", "put text in double quotes")

    def _list(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        opened, token = self._line, self._next()
        while token != "]":
            self._refuse_end(token, "]", opened)
            inner = (*path, len(items))
            self.lines[inner] = self._line
            items.append(self._value(token, inner))
            token = self._after_item("]", opened)
        return items

    def _object(self, path: KeyPath) -> dict[str, Any]:
        items: dict[str, Any] = {}
        opened, token = self._line, self._next()
        while token != "}":
            self._refuse_end(token, "}", opened)
            if not _is_string(token):
                raise self._unexpected(token, "expected a key", "put it in double quotes")
            key = self._string(token)
            inner = (*path, key)
            if key in items:
                raise repeated_key(self._line, key, self.lines[inner])
            self.lines[inner] = self._line
            if (token := self._next()) != ":":
                raise self._unexpected(token, "a key without `:` after it", 'write `"key": value`')
            items[key] = self._value(self._next(), inner)
            if inner == ("//",):
                del items[key], self.lines[inner]
            token = self._after_item("}", opened)
        return items

    def _after_item(self, closer: str, opened: int) -> str:
        """The closer, or the first token of the next item."""
        if (token := self._next()) == closer:
            return token
        if token != ",":
            self._refuse_end(token, closer, opened)
            raise self._unexpected(token, f"expected a comma or `{closer}`", "add it after the item before")
        comma = self._line
        if (token := self._next()) == closer:
            raise ReadError(comma, "JSON allows no comma after the last item", "remove it")
        return token

    def _refuse_end(self, token: str, closer: str, opened: int) -> None:
        if not token:
            raise ReadError(opened, "a bracket is never closed", f"add `{closer}`")

    def _string(self, token: str) -> str:
        if not _NOT_LITERAL.search(token):
            return composed(token[1:-1])
        try:
            text = json.loads(token)
        except json.JSONDecodeError:
            cause = "a string holds a tab, a control character or a backslash that starts no valid escape"
            raise ReadError(self._line, cause, "write \\t for a tab and \\\\ for a backslash") from None
        if _SURROGATE.search(text):
            raise ReadError(self._line, "a \\u escape is half of a character", "write the character itself")
        return composed(text)

    def _unexpected(self, token: str, cause: str, fix: str) -> ReadError:
        if len(token) == 1 and not token.isprintable():
            cause, fix = f"an invisible character (U+{ord(token):04X})", "type the line again"
        elif len(token) == 1:
            cause, fix = next((advice for chars, advice in _MISTAKES.items() if token in chars), (cause, fix))
        return ReadError(self._line, cause, fix)


def _is_string(token: str) -> bool:
    return len(token) > 1 and token[0] == '"'
