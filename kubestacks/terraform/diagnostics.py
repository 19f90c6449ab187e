"""Terraform's errors, from its machine-readable log."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from stacks.config.problems import UserError


@dataclass(frozen=True)
class Diagnostic:
    summary: str
    detail: str = ""
    address: str = ""
    references: Sequence[str] = ()
    """What a failed condition refers to."""
    is_condition: bool = False
    """Then `detail` is the configuration's own message."""

    @classmethod
    def parse(cls, found: Mapping[str, Any]) -> "Diagnostic":
        snippet = found.get("snippet") or {}
        # A failed condition has no address, but the path to it in the JSON holds one.
        holder = re.match(r"resource\.([^.]+\.[^.]+)", snippet.get("context") or "")
        return cls(
            found["summary"],
            found.get("detail") or "",
            found.get("address") or (holder[1] if holder else ""),
            [value["traversal"] for value in snippet.get("values") or ()],
            bool(re.search(r"\.(pre|post)condition\b", snippet.get("context") or "")),
        )

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (f"Error: {self.summary}", self.detail)))


class TerraformError(UserError):
    def __init__(self, command: str, diagnostics: Sequence[Diagnostic]) -> None:
        # Terraform repeats one fault for every resource that meets it.
        addresses = {diagnostic.text: diagnostic.address for diagnostic in reversed(diagnostics)}
        errors = (
            text + (f"\n  with {where}" if where else "") for text, where in reversed(addresses.items())
        )
        super().__init__(f"`{command}` failed:\n" + textwrap.indent("\n".join(errors), "  "))
        self.command = command
        self.diagnostics = diagnostics
