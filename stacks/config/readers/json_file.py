"""JSON, with the values that Terraform gives it."""

import json
from decimal import Context, Decimal
from pathlib import Path
from typing import Any

from stacks.config.readers.document import Document
from stacks.config.readers.faults import empty, reading
from stacks.config.readers.json_lines import checked_lines
from stacks.config.readers.scalars import MAX_DIGITS, composed, number_text
from stacks.config.readers.unquoted import Unquoted

_LENIENT = Context(prec=MAX_DIGITS, traps=[])


def parse_json(file: Path, text: str) -> Document:
    pairs, stop = (), None
    try:
        # The hooks know no line and run ahead of the limits, so they are cheap and refuse nothing.
        pairs = json.loads(
            text,
            object_pairs_hook=tuple,
            parse_int=Unquoted,
            parse_float=_LENIENT.create_decimal,
            parse_constant=str,
        )
    except json.JSONDecodeError as fault:
        stop = fault.pos
    except RecursionError:
        stop = len(text)  # Our own limit on depth comes long before.
    with reading(file):
        lines = checked_lines(text, stop)
        data = _plain(pairs)
        data.pop("//", None)  # Terraform's comment.
        if not data:
            raise empty('write `{"name": value}`')
    return Document(file, data, lines)


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return composed(value)
    if isinstance(value, tuple):
        return {composed(key): _plain(item) for key, item in value}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Decimal):
        return Unquoted(number_text(value))
    return None if value is None else Unquoted(json.dumps(value))
