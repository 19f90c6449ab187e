"""Terraform's variable files. Numbers and booleans become the text that `tostring` gives."""

from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, UnexpectedToken

from stacks.config.problems import KeyPath
from stacks.config.readers.document import Document
from stacks.config.readers.faults import empty, reading
from stacks.config.readers.hcl.mistakes import mistake
from stacks.config.readers.hcl.tokens import tokenize
from stacks.config.readers.hcl.values import Evaluator, Value

# The tokens come from `tokenize`, which has already matched each _CLOSE with its opener.
_GRAMMAR = """
settings: (setting _NEWLINE)* setting?
setting: (WORD | KEYWORD) _EQUALS value -> named

?value: either | either QUESTION value _COLON value -> choice
?either: both | either OR both -> logic
?both: same | both AND same -> logic
?same: order | same EQUALITY order -> equality
?order: sum | order ORDER sum -> arithmetic
?sum: product | sum (PLUS | MINUS) product -> arithmetic
?product: term | product FACTOR term -> arithmetic
?term: STRING -> string
    | NUMBER -> number
    | KEYWORD -> keyword
    | (MINUS | NOT) term -> unary
    | (QUOTE | HEREDOC) (TEXT | insert)* _CLOSE -> template
    | BRACKET (value _COMMA)* value? _CLOSE -> sequence
    | BRACE (pair (_COMMA | _NEWLINE))* pair? _CLOSE -> mapping
    | PAREN value _CLOSE -> group
pair: (WORD | KEYWORD) (_EQUALS | _COLON) value -> named
    | value (_EQUALS | _COLON) value -> keyed
insert: INSERT value INSERTED

%declare WORD KEYWORD STRING NUMBER TEXT QUOTE HEREDOC INSERT INSERTED BRACKET BRACE PAREN _CLOSE
%declare _EQUALS _COLON _COMMA _NEWLINE QUESTION OR AND EQUALITY ORDER PLUS MINUS FACTOR NOT
"""


def parse_tfvars(file: Path, text: str) -> Document:
    lines: dict[KeyPath, int | None] = {}
    with reading(file):
        if not (data := _parse(text, one_value=False).plain((), lines)):
            raise empty("write `name = value` lines")
    return Document(file, data, lines)


def parse_tfvars_value(file: Path, text: str) -> Any:
    with reading(file):
        return _parse(text, one_value=True).plain((), {})


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", start=["settings", "value"], transformer=Evaluator())


def _parse(text: str, *, one_value: bool) -> Value:
    tokens = tokenize(text, one_value=one_value)
    parser = _parser().parse_interactive("", start="value" if one_value else "settings")
    line, counted_to = 1, 0
    for index, (kind, content, offset) in enumerate([*tokens, ("$END", "", len(text))]):
        line += text.count("\n", counted_to, offset)
        counted_to = offset
        try:
            result: Value = parser.feed_token(Token(kind, content, line=line))
        except UnexpectedToken as fault:
            wants_value = "NUMBER" in fault.expected
            raise mistake(text, tokens, index, wants_value=wants_value, one_value=one_value) from None
    return result
