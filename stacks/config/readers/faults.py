"""Refusals that the formats share. None of them quotes a value, because files hold secrets."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stacks.config.limits import MAX_DEPTH, MAX_VALUES
from stacks.config.problems import quoted, unreadable

_QUOTES = {
    "'": ("single quotes do not make a string", 'use double quotes (")'),
    "`": ("a backtick, as Markdown puts around code", 'remove any ``` lines, and quote text with "'),
    **dict.fromkeys(
        "\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb", ("a curly quote", 'use straight double quotes (")')
    ),
}


class ReadError(Exception):
    """Raised by code that knows the line but not the file."""

    def __init__(self, line: int | None, cause: str, fix: str, check: str = "syntax") -> None:
        super().__init__(cause)
        self.line, self.cause, self.fix, self.check = line, cause, fix, check


@contextmanager
def reading(file: Path) -> Iterator[None]:
    try:
        yield
    except ReadError as fault:
        raise unreadable(file, fault.check, fault.line, fault.cause, fault.fix) from None


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def empty(fix: str) -> ReadError:
    return ReadError(None, "the file holds no settings", fix, "empty")


def repeated_key(line: int, key: str, first_line: int | None) -> ReadError:
    cause = f"{quoted(key)} is already set on line {first_line}"
    return ReadError(line, cause, "keep one of the two", "repeated-key")


def too_deep(line: int) -> ReadError:
    return ReadError(line, f"nested more than {MAX_DEPTH} deep", "check the brackets", "limit")


def too_many_values(line: int, counted: str = "") -> ReadError:
    return ReadError(
        line, f"over {MAX_VALUES:,} values{counted}", "use counts, or split the cluster", "limit"
    )


def unclosed_string(line: int) -> ReadError:
    fix = 'end it with " on the same line, and write a backslash as \\\\'
    return ReadError(line, "a string is never closed", fix)


def stray_character(line: int, char: str) -> ReadError | None:
    """For a wrong kind of quote or an invisible character, which pasting brings into any format."""
    if not char.isprintable():
        return ReadError(line, f"an invisible character (U+{ord(char):04X})", "type the line again")
    return ReadError(line, *_QUOTES[char]) if char in _QUOTES else None
