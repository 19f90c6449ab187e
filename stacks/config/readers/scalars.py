"""Numbers and strings as Terraform holds them, in either of its syntaxes."""

import re
import unicodedata
from decimal import Context, Decimal, DecimalException, DivisionByZero, Inexact, InvalidOperation, Subnormal

from stacks.config.readers.faults import ReadError

MAX_DIGITS = 150
"""Terraform's 512 bits hold a little more, so within this nothing is rounded."""
EXACT = Context(
    prec=MAX_DIGITS,
    Emax=MAX_DIGITS - 1,
    Emin=-MAX_DIGITS,
    traps=[DivisionByZero, Inexact, InvalidOperation, Subnormal],
)
# Normalising takes quadratic time on a run of accents, so it is done in pieces.
_PIECE = re.compile(r".{1,64}[^\x00-\x7f]{0,64}", re.DOTALL)


def number(text: str, line: int) -> Decimal:
    try:
        return EXACT.create_decimal(text)
    except DecimalException:
        raise too_long(line) from None


def too_long(line: int) -> ReadError:
    cause = f"a number of over {MAX_DIGITS} digits"
    return ReadError(line, cause, "put it in double quotes if it is an id", "limit")


def fits(text: str) -> bool:
    try:
        EXACT.create_decimal(text)
    except DecimalException:
        return False
    return True


def number_text(value: Decimal) -> str:
    return f"{value.normalize(EXACT):f}"


def composed(text: str) -> str:
    """Terraform joins a letter and its accent into one character (NFC)."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(text))
