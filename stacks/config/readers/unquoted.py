"""Types for values that pass through to another program, where no setting says what they are."""

import re
from typing import Any

MAY_BE_TYPED = re.compile(r"(?i:true|false|yes|no|on|off)|-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")


class Unquoted(str):
    """Text that its file wrote as a switch or a number."""

    __slots__ = ()


def typed(value: Any) -> Any:
    """A number that would be written another way, such as 1.30 or 0644, stays text."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    if not isinstance(value, Unquoted):
        return value
    if (text := str(value)).isalpha():
        return text.lower() in ("true", "yes", "on")
    number = float(text) if "." in text else int(text)
    return number if str(number) == text else text
