"""What `json` does not tell: the line of each value, and the line and cause of a file's first fault."""

import json
import re
from typing import NamedTuple

from stacks.config.limits import MAX_DEPTH, MAX_VALUES
from stacks.config.problems import KeyPath
from stacks.config.readers.faults import (
    ReadError,
    repeated_key,
    stray_character,
    too_deep,
    too_many_values,
    unclosed_string,
)
from stacks.config.readers.scalars import composed, number

# A last comma and its bracket are one token, as Python's versions differ in which of the two they blame.
_TOKEN = re.compile(r'[ \t\r\n]*+("(?:[^"\\\n]++|\\.)*+"|[\w+.-]++|,[ \t\r\n]*+[\]}]|.|\Z)')
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_CLOSERS = {"{": "}", "[": "]"}
_NEVER_VALID = {'"', "NaN", "Infinity", "-Infinity"}
_KEY = "<key>"


class _Bracket(NamedTuple):
    path: KeyPath
    line: int
    closer: str
    items: set[str | int]


def checked_lines(text: str, stop: int | None) -> dict[KeyPath, int | None]:
    """`stop` is where `json` gave up, if it did. It vouches for the grammar up to there."""
    lines: dict[KeyPath, int | None] = {}
    inside: list[_Bracket] = []
    path: KeyPath = ()
    previous, line, counted_to, values = "", 1, 0, 0
    for match in _TOKEN.finditer(text):
        token, start = match[1], match.start(1)
        line += text.count("\n", counted_to, start)
        counted_to = start
        if not token and not inside:
            break
        is_item = previous in {"{", "[", ","} and token not in {"", inside[-1].closer}
        is_key = is_item and inside[-1].closer == "}"
        if previous == ":" or (is_item and not is_key):
            values += 1
            if values > MAX_VALUES:
                raise too_many_values(line)
            if len(inside) > MAX_DEPTH:
                raise too_deep(line)
        refused = stop is not None and (match.end() > stop or not token)
        if refused or token in _NEVER_VALID or (not previous and token != "{"):
            raise _mistake(token, line, previous, inside[-1] if inside else None)
        if token[0] == '"':
            string = _string(token, line)
        elif token[0] in "-0123456789":
            number(token, line)
        if is_item:
            step = string if is_key else len(inside[-1].items)
            path = (*inside[-1].path, step)
            if step in inside[-1].items and path != ("//",):
                raise repeated_key(line, string, lines[path])
            inside[-1].items.add(step)
            lines[path] = line
        if token in _CLOSERS:
            inside.append(_Bracket(path, line, _CLOSERS[token], set()))
        elif token in {"}", "]"}:
            inside.pop()
        previous = _KEY if is_key else token
    lines.pop(("//",), None)
    return lines


def _string(token: str, line: int) -> str:
    if "\\" not in token:
        return composed(token[1:-1])
    if _SURROGATE.search(text := json.loads(token)):
        raise ReadError(line, "a \\u escape is half of a character", "write the character itself")
    return composed(text)


def _mistake(token: str, line: int, previous: str, bracket: _Bracket | None) -> ReadError:
    if token == '"':
        return unclosed_string(line)
    if token in {"/", "#"}:
        return ReadError(
            line, "JSON has no comments", 'remove it, or make it the value of a top-level "//" key'
        )
    if len(token) == 1 and (stray := stray_character(line, token)):
        return stray
    if not previous:
        return ReadError(line, "expected one JSON object", "put `{ }` around the settings")
    if not bracket:
        return ReadError(line, "more follows the closing `}`", "check the brackets above it")
    if previous == _KEY:
        return ReadError(line, "a key without `:` after it", 'write `"key": value`')
    is_last_comma = token.startswith(",") and token != ","
    if (not token and previous != ":") or (is_last_comma and token[-1] != bracket.closer):
        return ReadError(bracket.line, "a bracket is never closed", f"add `{bracket.closer}`")
    if previous not in {"{", "[", ",", ":"}:
        if is_last_comma:
            return ReadError(line, "JSON allows no comma after the last item", "remove it")
        return ReadError(line, f"expected a comma or `{bracket.closer}`", "add it after the item before")
    if token.startswith('"'):
        cause = "a string holds a tab, a control character or a backslash that starts no valid escape"
        return ReadError(line, cause, "write \\t for a tab and \\\\ for a backslash")
    if previous != ":" and bracket.closer == "}":
        return ReadError(line, "expected a key", "put it in double quotes")
    return ReadError(line, "expected a value", "put text in double quotes")
