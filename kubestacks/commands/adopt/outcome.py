"""What an adoption comes to, before anything is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Outcome:
    state: dict[str, Any]
    record: dict[str, Any]
    summary: Sequence[str]
    next_steps: Sequence[str]


def section(title: str, rows: Sequence[str]) -> list[str]:
    return ["", title, *(f"  {row}" for row in rows)] if rows else []
