"""Run Terraform, or OpenTofu."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from stacks.config.problems import UserError


class Terraform:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.binary = os.environ.get("TERRAFORM_BINARY_NAME", "terraform")
        if not shutil.which(self.binary):
            raise UserError(
                f"{self.binary} is not on PATH; install Terraform, or set TERRAFORM_BINARY_NAME=tofu"
            )

    def run(self, verb: str, *options: str) -> str:
        command = [self.binary, *verb.split(), "-no-color", *options]
        result = subprocess.run(
            command,
            cwd=self.folder,
            env=_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if result.returncode:
            raise UserError(
                f"`{self.binary} {verb}` failed:\n{_distinct_errors(result.stderr or result.stdout)}"
            )
        return result.stdout


def _environment() -> dict[str, str]:
    defaults = {"CHECKPOINT_DISABLE": "1", "TF_IN_AUTOMATION": "1"}
    if not os.environ.get("CDKTF_DISABLE_PLUGIN_CACHE_ENV"):
        # The CDKTF CLI's cache, so that a scratch folder downloads nothing again.
        cache = Path.home() / ".terraform.d/plugin-cache"
        cache.mkdir(parents=True, exist_ok=True)
        defaults |= {"TF_PLUGIN_CACHE_DIR": str(cache), "TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE": "1"}
    return defaults | {name: value for name, value in os.environ.items() if name != "TF_DATA_DIR"}


def _distinct_errors(output: str) -> str:
    """Terraform repeats one fault for every resource that meets it, with lines of a file that is gone."""
    errors: dict[tuple[str, ...], list[str]] = {}
    for error in re.split(r"^(?=Error: )", output.strip(), flags=re.MULTILINE):
        lines = [
            line
            for line in error.splitlines()
            if line.strip() and not re.match(r" +(on cdk|\d+:|[├│])", line)
        ]
        errors.setdefault(tuple(line for line in lines if not line.startswith("  with ")), lines)
    return "\n".join(f"  {line}" for lines in errors.values() for line in lines)
