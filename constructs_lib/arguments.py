"""Refusals of arguments that would otherwise be ignored or misread."""

from constructs_lib.bad_value import BadValueError


def refuse_together(**arguments: object) -> None:
    if all(arguments.values()):
        raise BadValueError(f"`{'` and `'.join(arguments)}` exclude each other", "keep one of the two")
