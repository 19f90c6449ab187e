"""Cuts tfvars text into tokens. The limits apply here, ahead of the much slower parser."""

import re
from typing import NamedTuple

from stacks.config.limits import MAX_DEPTH, MAX_VALUES
from stacks.config.readers.faults import (
    ReadError,
    line_at,
    stray_character,
    too_deep,
    too_many_values,
    unclosed_string,
)
from stacks.config.readers.scalars import fits, too_long

Lexeme = tuple[str, str, int]
"""The grammar's name for a token, its text and its offset."""

_NAME = r"[^\W\d][\w\u0300-\u036f-]*+"
_COMMENT = r"\#[^\n]*+ | //[^\n]*+ | /\*(?s:.*?)\*/"
_TOKENS = rf"""(?:
    (?P<_EQUALS>=(?!=)) | (?P<_COMMA>,) | (?P<_NEWLINE>\n) | (?P<_COLON>:)
  | (?P<STRING>"[^"\\\n$%]*+") | (?P<QUOTE>")
  | (?P<NUMBER>[0-9]++(?:\.[0-9]++|\.(?=[eE][+-]?[0-9]))?(?:[eE][+-]?[0-9]++)?)
  | (?P<KEYWORD>(?:true|false|null)(?![\w-])) | (?P<WORD>{_NAME})
  | (?P<BRACKET>\[) | (?P<BRACE>\{{) | (?P<PAREN>\() | (?P<CLOSE>[\])}}]|~\}})
  | (?P<HEREDOC><<) | (?P<COMMENT>/\*)
  | (?P<OR>\|\|) | (?P<AND>&&) | (?P<EQUALITY>[=!]=) | (?P<ORDER>[<>]=?)
  | (?P<PLUS>\+) | (?P<MINUS>-) | (?P<FACTOR>[*/%]) | (?P<NOT>!) | (?P<QUESTION>\?) | (?P<DOT>\.)
  | (?P<END>\Z) | (?P<STRAY>.)
)"""
_ON_THIS_LINE = re.compile(rf"[ \t]*+ (?:(?:{_COMMENT}) [ \t]*+)*+ {_TOKENS}", re.VERBOSE)
_ON_ANY_LINE = re.compile(rf"[ \t\n]*+ (?:(?:{_COMMENT}) [ \t\n]*+)*+ {_TOKENS}", re.VERBOSE)
_QUOTED_TEXT = re.compile(r'(?:[^"\\\n$%]++|\\.|\$\$\{|%%\{|[$%](?!\{))*+')
_HEREDOC_TEXT = re.compile(r"(?:[^$%]++|\$\$\{|%%\{|[$%](?!\{))*+")
_HEREDOC = re.compile(rf"<<-?({_NAME})\n(?P<body>(?:(?![ \t]*+\1[ \t]*+$).*+\n)*+)(?P<end>.+)?", re.MULTILINE)

_CLOSERS = {"BRACKET": "]", "BRACE": "}", "PAREN": ")", "INSERT": "}"}
_SIMPLE = {"STRING", "NUMBER", "KEYWORD", "WORD", "OR", "AND", "EQUALITY", "ORDER", "PLUS", "MINUS"}
_SIMPLE |= {"FACTOR", "NOT", "QUESTION", "DOT"}
LITERAL_FIX = "write `$${` or `%%{` to mean the characters themselves"


class _Open(NamedTuple):
    kind: str
    offset: int


def tokenize(text: str, *, one_value: bool = False) -> list[Lexeme]:
    """Newlines are tokens only where they separate: between settings, and between an object's keys."""
    lexer = _Lexer(text)
    lexer.code(0, len(text), None, by_line=not one_value)
    return lexer.tokens


class _Lexer:
    def __init__(self, text: str) -> None:
        self.tokens: list[Lexeme] = []
        self._text = text
        self._values = self._depth = 0

    def code(self, at: int, end: int, opened: _Open | None, *, by_line: bool) -> int:
        """Read up to what closes `opened`, and give the offset after it."""
        text, tokens = self._text, self.tokens
        within_item = _ON_THIS_LINE if by_line else _ON_ANY_LINE
        pattern = _ON_ANY_LINE
        while True:
            match = pattern.match(text, at, end)
            assert match
            assert match.lastgroup
            kind = match.lastgroup
            start, at = match.span(kind)
            pattern = within_item
            if kind in _SIMPLE:
                if kind == "NUMBER" and not fits(text[start:at]):
                    raise too_long(line_at(text, start))
                self._values += 1
                tokens.append((kind, text[start:at], start))
            elif kind[0] == "_":
                if kind in {"_EQUALS", "_COLON"}:
                    self._values -= 1  # That was a key.
                elif self._values > MAX_VALUES:
                    raise too_many_values(line_at(text, start))
                else:
                    pattern = _ON_ANY_LINE
                tokens.append((kind, "", start))
            elif kind in {"CLOSE", "END"}:
                self._close(opened, text[start:at], start)
                return at
            else:
                at = self._nested(kind, start, at, end)
            if len(tokens) > 4 * MAX_VALUES or self._values > MAX_VALUES + MAX_DEPTH:
                raise too_many_values(line_at(text, start))

    def _nested(self, kind: str, start: int, at: int, end: int) -> int:
        if kind in {"STRAY", "COMMENT"}:
            raise self._stray(start)
        self._values += 1
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise too_deep(line_at(self._text, start))
        if self._values > MAX_VALUES + MAX_DEPTH:
            raise too_many_values(line_at(self._text, start))
        if kind == "QUOTE":
            at = self._quoted(start, end)
        elif kind == "HEREDOC":
            at = self._heredoc(start, end)
        else:
            self.tokens.append((kind, self._text[start:at], start))
            at = self.code(at, end, _Open(kind, start), by_line=kind == "BRACE")
        self._depth -= 1
        return at

    def _close(self, opened: _Open | None, closer: str, start: int) -> None:
        if opened is None:
            if closer:
                raise self._refuse(start, f"`{closer}` closes nothing", "check the brackets above it")
            return
        wanted = _CLOSERS[opened.kind]
        if opened.kind == "INSERT":
            if not closer.endswith(wanted):
                raise self._refuse(opened.offset, "`${` is never closed", LITERAL_FIX)
            self.tokens.append(("INSERTED", closer, start))
        elif closer == wanted:
            self.tokens.append(("_CLOSE", closer, start))
        else:
            found = f" before the `{closer}` on line {line_at(self._text, start)}" if closer else ""
            cause = f"`{self._text[opened.offset]}` is never closed{found}"
            raise self._refuse(opened.offset, cause, f"add `{wanted}`")

    def _quoted(self, start: int, end: int) -> int:
        self.tokens.append(("QUOTE", "", start))
        at = self._template(_QUOTED_TEXT, start + 1, end)
        if not self._text.startswith('"', at, end):
            raise unclosed_string(line_at(self._text, start))
        self.tokens.append(("_CLOSE", "", at))
        return at + 1

    def _heredoc(self, start: int, end: int) -> int:
        if end < len(self._text):
            raise self._refuse(start, "a heredoc inside a heredoc", "write the text itself")
        if not (match := _HEREDOC.match(self._text, start)):
            raise self._refuse(start, "`<<` starts no heredoc", "write `<<EOT`, with nothing after it")
        if (match["end"] or "").strip() != match[1]:
            raise self._refuse(start, "a heredoc is never closed", "end it with its marker alone on a line")
        self.tokens.append(("HEREDOC", self._text[start : match.start(1)], start))
        self._template(_HEREDOC_TEXT, *match.span("body"))
        self.tokens.append(("_CLOSE", "", match.end()))
        return match.end()

    def _template(self, literal: re.Pattern[str], at: int, end: int) -> int:
        while True:
            match = literal.match(self._text, at, end)
            assert match
            if match[0]:
                self.tokens.append(("TEXT", match[0], at))
            at = match.end()
            if self._text.startswith("%{", at, end):
                raise self._refuse(at, "`%{` starts a template directive, which is not read", LITERAL_FIX)
            if not self._text.startswith("${", at, end):
                return at
            inside = at + (3 if self._text.startswith("${~", at, end) else 2)
            at = self._nested("INSERT", at, inside, end)

    def _stray(self, start: int) -> ReadError:
        char = self._text[start]
        if char == "/":
            return self._refuse(start, "a `/*` comment is never closed", "add `*/`")
        if char == ";":
            fix = "put each setting on a line of its own, and start comments with #"
            return self._refuse(start, "a semicolon", fix)
        known = stray_character(line_at(self._text, start), char)
        return known or self._refuse(start, "a symbol outside a string", "put text in double quotes")

    def _refuse(self, offset: int, cause: str, fix: str) -> ReadError:
        return ReadError(line_at(self._text, offset), cause, fix)
