"""Refusals of arguments that would otherwise be ignored or misread."""

from collections.abc import Iterable
from typing import TypeVar

from constructs_lib.bad_value import BadValueError

_T = TypeVar("_T")


def refuse_together(**arguments: object) -> None:
    if all(arguments.values()):
        raise BadValueError(f"`{'` and `'.join(arguments)}` exclude each other", "keep one of the two")


def as_list(values: Iterable[_T]) -> list[_T]:
    """Python would take a string for a list of its letters."""
    if isinstance(values, str) and len(values) > 1:
        raise BadValueError(f'"{values}" is a string where a list belongs', f'write ["{values}"]')
    return list(values)
