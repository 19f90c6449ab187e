"""Run Terraform, or OpenTofu."""

import json
import os
import re
import shutil
import subprocess
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stacks.config.problems import UserError


@dataclass(frozen=True)
class Diagnostic:
    text: str
    address: str = ""
    references: Sequence[str] = ()
    """What a failed condition refers to."""


class PlanError(UserError):
    def __init__(self, binary: str, diagnostics: Sequence[Diagnostic]) -> None:
        # Terraform repeats one fault for every resource that meets it.
        addresses = {diagnostic.text: diagnostic.address for diagnostic in reversed(diagnostics)}
        errors = (
            text + (f"\n  with {where}" if where else "") for text, where in reversed(addresses.items())
        )
        super().__init__(f"`{binary} plan` failed:\n" + textwrap.indent("\n".join(errors), "  "))
        self.diagnostics = diagnostics


class Terraform:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.binary = os.environ.get("TERRAFORM_BINARY_NAME", "terraform")
        if not shutil.which(self.binary):
            raise UserError(
                f"{self.binary} is not on PATH; install Terraform, or set TERRAFORM_BINARY_NAME=tofu"
            )

    def run(self, verb: str, *options: str) -> str:
        return self._output(verb, self._start(verb, *options))

    def plan(self) -> dict[str, Any]:
        result = self._start("plan", "-input=false", "-json", "-out=plan")
        if result.returncode and (diagnostics := list(_errors(result.stdout))):
            raise PlanError(self.binary, diagnostics)
        self._output("plan", result)
        return dict(json.loads(self.run("show", "-json", "plan")))

    def _start(self, verb: str, *options: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.binary, *verb.split(), "-no-color", *options],
            cwd=self.folder,
            env=_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    def _output(self, verb: str, result: subprocess.CompletedProcess[str]) -> str:
        if result.returncode:
            said = textwrap.indent((result.stderr or result.stdout).strip(), "  ")
            raise UserError(f"`{self.binary} {verb}` failed:\n{said}")
        return result.stdout


def _errors(log: str) -> Iterator[Diagnostic]:
    """A wrapper around Terraform may print lines of its own."""
    for line in log.split("\n"):
        found = json.loads(line).get("diagnostic") if line.startswith('{"') else None
        if found and found["severity"] == "error":
            snippet = found.get("snippet") or {}
            # A failed condition has no address, but the path to it in the JSON holds one.
            holder = re.match(r"resource\.([^.]+\.[^.]+)", snippet.get("context") or "")
            yield Diagnostic(
                "\n".join(filter(None, (f"Error: {found['summary']}", found.get("detail")))),
                found.get("address") or (holder[1] if holder else ""),
                [value["traversal"] for value in snippet.get("values") or ()],
            )


def _environment() -> dict[str, str]:
    defaults = {"CHECKPOINT_DISABLE": "1", "TF_IN_AUTOMATION": "1"}
    if not os.environ.get("CDKTF_DISABLE_PLUGIN_CACHE_ENV"):
        # The CDKTF CLI's cache, so that a scratch folder downloads nothing again.
        cache = Path.home() / ".terraform.d/plugin-cache"
        cache.mkdir(parents=True, exist_ok=True)
        defaults |= {"TF_PLUGIN_CACHE_DIR": str(cache), "TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE": "1"}
    return defaults | {name: value for name, value in os.environ.items() if name != "TF_DATA_DIR"}
