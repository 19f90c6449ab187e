"""Data to typed settings, going on past each fault so that one run reports them all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from constructs_lib.bad_value import BadValueError
from stacks.config.limits import MAX_DEPTH
from stacks.config.problems import KeyPath, Problem, Severity, advice, error, listed, quoted, warning
from stacks.config.shapes import choices_at, keys_at, section_at
from stacks.config.spelling import Guess, guess

_M = TypeVar("_M", bound=BaseModel)

_EXPECTED = {
    "int": ("a whole number", "write one like 3"),
    "float": ("a number", "write one like 1.5"),
    "bool": ("true or false", "write one of the two"),
    "string": ("text", "write one value, and quote it if it holds `: ` or brackets"),
    "list": ("a list", "write it in [brackets]"),
    "dict": ("keys and values", "write them like {name: value}"),
    "model": ("keys and values", "write them in {braces}"),
}
_MOST_PROBLEMS = 200


@dataclass
class Validated(Generic[_M]):
    value: _M | None = None
    """What was left after the faults were set aside, so that further checks can run on it."""
    problems: list[Problem] = field(default_factory=list)
    dropped: list[KeyPath] = field(default_factory=list)
    guessed: list[KeyPath] = field(default_factory=list)
    """Keys that were given the value of an unknown one, or they would be reported as missing."""
    unguessed: "Validated[_M] | None" = None
    """The same data, with unknown keys just left out."""

    def findings(self, check: Callable[[_M], Iterable[Problem]]) -> list[Problem]:
        """What a check finds, but for what a fault or a guess may have caused."""
        found = [
            problem
            for problem in (check(self.value) if self.value else ())
            if not self.follows_from_a_fault(problem) and not self.rests_on_a_guess(problem.path)
        ]
        if (other := self.unguessed) and other.value:
            anyway = {(problem.check, problem.path) for problem in check(other.value)}
            return [p for p in found if (p.check, p.path) in anyway or other.follows_from_a_fault(p)]
        return found

    def rests_on_a_guess(self, path: KeyPath) -> bool:
        return any(path[: len(key)] == key for key in self.guessed)

    def follows_from_a_fault(self, problem: Problem) -> bool:
        """Whether a later finding may only be the effect of a value that was set aside."""
        return any(_related(problem.path, path) for path in self.dropped)


def validate(
    model: type[_M], data: dict[str, Any], *, unknown_keys: Severity = Severity.ERROR
) -> Validated[_M]:
    result = _validate(model, data, unknown_keys, guessing=unknown_keys is Severity.ERROR)
    if result.guessed:
        result.unguessed = _validate(model, data, unknown_keys, guessing=False)
    return result


def _validate(model: type[_M], data: Any, unknown_keys: Severity, *, guessing: bool) -> Validated[_M]:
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
        for number, path in enumerate(unknown):
            holder, key = _find(data, path)
            value = holder.pop(key)
            if number >= _MOST_PROBLEMS or result.rests_on_a_guess(path):
                continue
            meant = _meant(model, path, value)
            result.problems.append(_unknown(path, meant, keys_at(model, path[:-1]), unknown_keys))
            if guessing and meant and meant.names[0] not in holder:
                holder[meant.names[0]] = value
                result.guessed.append((*path[:-1], meant.names[0]))
        if unknown:
            continue
        found = [_problem(model, fault) for fault in faults[:_MOST_PROBLEMS]]
        doubtful = result.dropped + result.guessed
        result.problems += [p for p in found if not any(_related(p.path, path) for path in doubtful)]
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


def _unknown(path: KeyPath, meant: Guess | None, keys: list[str], severity: Severity) -> Problem:
    if severity is Severity.ERROR:
        return error("unknown-key", path, "unknown key", advice(meant, keys, len(keys)))
    fix = "remove it" if not meant else f"remove it ({meant})" if meant.difference else str(meant)
    return warning("unknown-key", path, "the original module has no such setting, so it is ignored", fix)


def _meant(model: type[BaseModel], path: KeyPath, value: Any) -> Guess | None:
    section = section_at(model, path[:-1])
    meant = guess(str(path[-1]), keys_at(model, path[:-1]), section.unsaid if section else None)
    if not (section and meant) or meant.difference:
        return meant
    wanted = {name: _wants_instead(section, name, value) for name in meant.names}
    if fitting := tuple(name for name in meant.names if not wanted[name]):
        return replace(meant, names=fitting)
    return Guess(meant.names[:1], f"takes {wanted[meant.names[0]]}")


def _wants_instead(section: type[BaseModel], key: str, value: Any) -> str | None:
    """The type that a key takes, if the value is of another."""
    try:
        section.model_validate({key: value})
    except ValidationError as refusal:
        for fault in refusal.errors(include_url=False):
            if fault["loc"] == (key,) and _problem(section, fault).check == "wrong-type":
                return _EXPECTED[fault["type"].split("_")[0]][0]
    return None


def _path(fault: ErrorDetails) -> KeyPath:
    return tuple(step for step in fault["loc"] if step != "[key]")


def _problem(model: type[BaseModel], fault: ErrorDetails) -> Problem:
    path, kind, given, bounds = _path(fault), fault["type"], fault["input"], fault.get("ctx", {})
    shown = {dict: "keys and values", list: "a list", type(None): "nothing"}.get(type(given)) or quoted(given)
    if kind == "missing":
        return error("missing-key", path, "this is required", "add it")
    if kind == "model_type":
        fix = f"write them in {{braces}}, from {', '.join(keys_at(model, path))}; or leave this out"
        return error("wrong-type", path, f"expected keys and values, found {shown}", fix)
    if isinstance(refusal := bounds.get("error"), BadValueError):
        return error("bad-value", path, refusal.cause, refusal.fix)
    if kind == "literal_error":
        choices = choices_at(model, path)
        return error(
            "bad-value", path, f"{shown} is not allowed", f"use one of {listed(choices, len(choices))}"
        )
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
