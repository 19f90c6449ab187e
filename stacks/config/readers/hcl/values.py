"""What each rule of the tfvars grammar is worth. Values keep their type until `plain` makes text of them."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal, DecimalException
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args

from stacks.config.problems import KeyPath
from stacks.config.readers.faults import ReadError, repeated_key
from stacks.config.readers.hcl.strings import heredoc_lines, unescape, unindent
from stacks.config.readers.scalars import EXACT, composed, number, number_text

_KEYWORDS = {"true": True, "false": False, "null": None}
_NUMERIC = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?")
_ON_NUMBERS: dict[str, Callable[[Decimal, Decimal], Decimal | bool]] = {
    "+": EXACT.add,
    "-": EXACT.subtract,
    "*": EXACT.multiply,
    "/": EXACT.divide,
    "%": EXACT.remainder,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(slots=True)
class Value:
    content: "str | Decimal | bool | list[Value] | dict[str, Value] | None"
    line: int

    def typed(self) -> object:
        """For Terraform's `==`, to which 1, "1" and true all differ."""
        if isinstance(self.content, dict):
            return {key: item.typed() for key, item in self.content.items()}
        if isinstance(self.content, list):
            return [item.typed() for item in self.content]
        return type(self.content), self.content

    def plain(self, path: KeyPath, lines: dict[KeyPath, int | None]) -> Any:
        if path:
            lines[path] = self.line
        if isinstance(self.content, dict):
            return {key: item.plain((*path, key), lines) for key, item in self.content.items()}
        if isinstance(self.content, list):
            return [item.plain((*path, index), lines) for index, item in enumerate(self.content)]
        return None if self.content is None else self.as_text()

    def as_text(self) -> str:
        if isinstance(self.content, str):
            return self.content
        if isinstance(self.content, bool):
            return "true" if self.content else "false"
        if isinstance(self.content, Decimal):
            return number_text(self.content)
        raise ReadError(self.line, "null, a list or an object stands where text belongs", "write a string")

    def as_number(self) -> Decimal:
        if isinstance(self.content, Decimal):
            return self.content
        if isinstance(self.content, str) and _NUMERIC.fullmatch(self.content):
            return number(self.content, self.line)
        raise ReadError(
            self.line, "arithmetic needs numbers", "write the result, as one string if it is text"
        )

    def as_bool(self) -> bool:
        if isinstance(self.content, bool):
            return self.content
        if isinstance(self.content, str) and self.content in {"true", "1", "false", "0"}:
            return self.content in {"true", "1"}
        raise ReadError(self.line, "a condition must be true or false", "write the result itself")


class _Insert(NamedTuple):
    value: Value
    strips_before: bool
    strips_after: bool


def _line(token: Token) -> int:
    return token.line or 1


@v_args(inline=True)
class Evaluator(Transformer[Token, Value]):
    """Runs while the parser does, so no tree is built and a long sum needs no recursion."""

    def settings(self, *pairs: tuple[str, Value]) -> Value:
        content: dict[str, Value] = {}
        for key, value in pairs:
            if key in content:
                raise repeated_key(value.line, key, content[key].line)
            content[key] = value
        return Value(content, 1)

    def mapping(self, brace: Token, *pairs: tuple[str, Value]) -> Value:
        return Value(self.settings(*pairs).content, _line(brace))

    def named(self, name: Token, value: Value) -> tuple[str, Value]:
        return composed(name.value), Value(value.content, _line(name))

    def keyed(self, key: Value, value: Value) -> tuple[str, Value]:
        return key.as_text(), Value(value.content, key.line)

    def sequence(self, bracket: Token, *items: Value) -> Value:
        return Value(list(items), _line(bracket))

    def group(self, paren: Token, value: Value) -> Value:
        return Value(value.content, _line(paren))

    def number(self, token: Token) -> Value:
        return Value(number(token.value, _line(token)), _line(token))

    def keyword(self, token: Token) -> Value:
        return Value(_KEYWORDS[token.value], _line(token))

    def string(self, token: Token) -> Value:
        return Value(composed(token.value[1:-1]), _line(token))

    def insert(self, opener: Token, value: Value, closer: Token) -> _Insert:
        return _Insert(value, "~" in opener, "~" in closer)

    def template(self, opener: Token, *pieces: Token | _Insert) -> Value:
        line = _line(opener)
        if len(pieces) == 1 and isinstance(pieces[0], _Insert):
            return Value(pieces[0].value.content, line)  # "${[1]}" is a list.
        parts: list[str] = []
        inserts: dict[int, _Insert] = {}
        for piece in pieces:
            if isinstance(piece, _Insert):
                inserts[len(parts)] = piece
                parts.append(piece.value.as_text())
            elif opener.type == "HEREDOC":
                parts += heredoc_lines(piece.value)
            else:
                parts.append(unescape(piece.value, _line(piece)))
        for index, insert in inserts.items():
            if insert.strips_before and index and index - 1 not in inserts:
                parts[index - 1] = parts[index - 1].rstrip()
            if insert.strips_after and index + 1 < len(parts) and index + 1 not in inserts:
                parts[index + 1] = parts[index + 1].lstrip()
        if opener == "<<-":
            unindent(parts, set(inserts))
        return Value(composed("".join(parts)), line)

    def choice(self, condition: Value, _question: Token, yes: Value, no: Value) -> Value:
        return Value((yes if condition.as_bool() else no).content, condition.line)

    def unary(self, sign: Token, value: Value) -> Value:
        return Value(not value.as_bool() if sign == "!" else value.as_number().copy_negate(), _line(sign))

    def logic(self, left: Value, sign: Token, right: Value) -> Value:
        both = [left.as_bool(), right.as_bool()]
        return Value(all(both) if sign == "&&" else any(both), left.line)

    def equality(self, left: Value, sign: Token, right: Value) -> Value:
        return Value((left.typed() == right.typed()) is (sign == "=="), left.line)

    def arithmetic(self, left: Value, sign: Token, right: Value) -> Value:
        try:
            return Value(_ON_NUMBERS[sign.value](left.as_number(), right.as_number()), left.line)
        except DecimalException:
            raise ReadError(_line(sign), "this has no exact result", "write the number itself") from None
