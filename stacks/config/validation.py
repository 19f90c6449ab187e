"""Data to typed settings, going on past each fault so that one run reports them all."""

import types
import typing
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from constructs_lib.bad_value import BadValueError
from stacks.config.limits import MAX_DEPTH
from stacks.config.problems import (
    KeyPath,
    Problem,
    Severity,
    error,
    listed,
    nearest,
    quoted,
    suggest,
    warning,
)

_M = TypeVar("_M", bound=BaseModel)

_EXPECTED = {
    "int": ("a whole number", "write one like 3"),
    "float": ("a number", "write one like 1.5"),
    "bool": ("true or false", "write one of the two"),
    "string": ("text", "write one value, and quote it if it holds `: ` or brackets"),
    "list": ("a list", "write it in [brackets]"),
    "dict": ("keys and values", "write them like {name: value}"),
}
_MOST_PROBLEMS = 200


@dataclass
class Validated(Generic[_M]):
    value: _M | None = None
    """What was left after the faults were set aside, so that further checks can run on it."""
    problems: list[Problem] = field(default_factory=list)
    dropped: list[KeyPath] = field(default_factory=list)

    def follows_from_a_fault(self, problem: Problem) -> bool:
        """Whether a later finding may only be the effect of a value that was set aside."""
        return any(_related(problem.path, path) for path in self.dropped)


def validate(
    model: type[_M], data: dict[str, Any], *, unknown_keys: Severity = Severity.ERROR
) -> Validated[_M]:
    result: Validated[_M] = Validated()
    for _ in range(MAX_DEPTH):
        try:
            result.value = model.model_validate(data)
        except ValidationError as refusal:
            faults = refusal.errors(include_url=False)
        else:
            break
        data = _unshared(data)
        unknown = [_path(fault) for fault in faults if fault["type"] == "extra_forbidden"]
        result.problems += [_unknown(model, path, unknown_keys) for path in unknown[:_MOST_PROBLEMS]]
        for number, path in enumerate(unknown):
            holder, key = _find(data, path)
            value = holder.pop(key)
            # Go on as if it were spelt right, or the right key would be reported as missing too.
            if unknown_keys is Severity.ERROR and number < _MOST_PROBLEMS and (meant := _meant(model, path)):
                holder.setdefault(meant, value)
        if unknown:
            continue
        found = [_problem(model, fault) for fault in faults[:_MOST_PROBLEMS]]
        result.problems += [problem for problem in found if not result.follows_from_a_fault(problem)]
        paths = {_path(fault)[:-1] if fault["type"] == "missing" else _path(fault) for fault in faults}
        if () in paths or len(faults) > _MOST_PROBLEMS:
            break
        # Found before any is removed, and removed from the end, so that list positions stay right.
        places = {(id(holder), key): (holder, key) for holder, key in (_find(data, path) for path in paths)}
        for holder, key in sorted(
            places.values(), key=lambda place: -place[1] if isinstance(place[1], int) else 0
        ):
            del holder[key]
        result.dropped += paths
    return result


def _related(one: KeyPath, other: KeyPath) -> bool:
    if len(other) > 1 and one[: len(other) - 1] == other[:-1] and isinstance(other[-1], int):
        return True  # Positions in a list shift when one is dropped.
    if other[-1] in ("port", "protocol"):
        other = other[:-1]  # Without them, a rule means something else.
    return bool(one) and one[: len(other)] == other[: len(one)]


def _unshared(data: Any) -> Any:
    """A copy in which YAML aliases no longer share their values."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(value) for value in data] if isinstance(data, list) else data


def _find(data: Any, path: KeyPath) -> tuple[Any, Any]:
    """The holder and key of a value. An index is passed over where one value stands for a list."""
    holder: Any = None
    key: Any = None
    for step in path:
        if step in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            holder, key = data, step
            data = holder[key]
    return holder, key


def _unknown(model: type[BaseModel], path: KeyPath, severity: Severity) -> Problem:
    if severity is Severity.ERROR:
        return error("unknown-key", path, "unknown key", suggest(str(path[-1]), _keys(model, path[:-1])))
    fix = f'did you mean "{meant}"?' if (meant := _meant(model, path)) else "remove it"
    return warning("unknown-key", path, "the original module has no such setting, so it is ignored", fix)


def _path(fault: ErrorDetails) -> KeyPath:
    return tuple(step for step in fault["loc"] if step != "[key]")


def _problem(model: type[BaseModel], fault: ErrorDetails) -> Problem:
    path, kind, given, bounds = _path(fault), fault["type"], fault["input"], fault.get("ctx", {})
    shown = {dict: "keys and values", list: "a list", type(None): "nothing"}.get(type(given)) or quoted(given)
    if kind == "missing":
        return error("missing-key", path, "this is required", "add it")
    if kind == "model_type":
        fix = f"write them in {{braces}}, from {listed(_keys(model, path))}; or leave this out"
        return error("wrong-type", path, f"expected keys and values, found {shown}", fix)
    if isinstance(refusal := bounds.get("error"), BadValueError):
        return error("bad-value", path, refusal.cause, refusal.fix)
    if kind == "literal_error":
        literals = (found for found in _types_at(model, path) if typing.get_origin(found) is typing.Literal)
        choices = [choice for literal in literals for choice in typing.get_args(literal)]
        return error("bad-value", path, f"{shown} is not allowed", f"use one of {listed(choices, 12)}")
    if kind == "greater_than_equal":
        return error("bad-value", path, f"{shown} is too small", f"use at least {bounds['ge']:,}")
    if kind == "less_than_equal":
        return error("bad-value", path, f"{shown} is over the limit", f"use at most {bounds['le']:,}")
    if kind.endswith("too_short"):
        return error("bad-value", path, "this is empty", "give it a value, or remove it")
    if kind.endswith("too_long"):
        return error("bad-value", path, "this is too long", f"keep within {bounds['max_length']:,}")
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return error("wrong-type", path, f"expected {expected[0]}, found {shown}", expected[1])
    return error("bad-value", path, f"{shown} is not valid", fault["msg"].lower())


def _meant(model: type[BaseModel], path: KeyPath) -> str | None:
    return nearest(str(path[-1]), _keys(model, path[:-1]))


def _keys(model: type[BaseModel], path: KeyPath) -> list[str]:
    """The keys that the section at `path` knows."""
    return [key for found in _types_at(model, path) for key in _fields(found)]


def _types_at(annotation: Any, path: KeyPath) -> Iterator[Any]:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Annotated, typing.Union, types.UnionType):
        for argument in arguments:
            yield from _types_at(argument, path)
    elif not path:
        yield annotation
    elif origin in (list, dict):
        yield from _types_at(arguments[-1], path[1:])
    else:
        yield from _types_at(_fields(annotation).get(str(path[0])), path[1:])


def _fields(annotation: Any) -> dict[str, Any]:
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        return {}
    return {info.alias or name: info.annotation for name, info in annotation.model_fields.items()}
