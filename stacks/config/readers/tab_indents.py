"""YAML forbids indenting with tabs. We allow it where the width of a tab makes no difference."""

import re
from collections.abc import Callable
from typing import Any

from stacks.config.problems import KeyPath
from stacks.config.readers.faults import ReadError, line_at

Reading = tuple[Any, dict[KeyPath, int | None]]
"""The data and its lines."""

_TAB_INDENT = re.compile(r"^([ -]*+\t[\t -]*+)", re.MULTILINE)
_WIDTHS = (2, 4, 8)


def read_with_tabs(text: str, read: Callable[[str], Reading]) -> Reading:
    try:
        return read(text)  # Valid YAML may hold such tabs, as text in a `|` block.
    except ReadError as refusal:
        if refusal.check != "syntax" or not (tab := _TAB_INDENT.search(text)):
            raise
    readings, refusals = [], []
    pieces = _TAB_INDENT.split(text)
    indents = pieces[1::2]
    for width in _WIDTHS:
        pieces[1::2] = [indent.expandtabs(width) for indent in indents]
        try:
            readings.append(read("".join(pieces)))
        except ReadError as refusal:
            if refusal.check != "syntax":
                raise
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    if any(data != readings[0][0] for data, _ in readings):
        line = line_at(text, tab.start())
        raise ReadError(line, "the meaning depends on how wide a tab is", "indent with spaces")
    return readings[0]
