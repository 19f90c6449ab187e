"""A value that the state remembers from its first deploy."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Condition(NamedTuple):
    holds: str
    """A Terraform expression."""
    message: str
    """A template, so users' text in it goes through `literal`."""


def condition_blocks(conditions: Iterable[Condition]) -> list[dict[str, str]]:
    return [{"condition": f"${{{holds}}}", "error_message": message} for holds, message in conditions]


def first_value(
    input: object, *, checks: Iterable[Condition] = (), renew_on: str | None = None
) -> dict[str, Any]:
    """A `terraform_data` that keeps its first `input`, until `renew_on` changes. Checks see `self.input`."""
    lifecycle: dict[str, Any] = {"ignore_changes": ["input"]}
    if postconditions := condition_blocks(checks):
        lifecycle["postcondition"] = postconditions
    return {"input": input, "lifecycle": lifecycle} | ({"triggers_replace": renew_on} if renew_on else {})
