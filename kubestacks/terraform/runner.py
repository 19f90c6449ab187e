"""Run Terraform, or OpenTofu."""

import json
import os
import shutil
import subprocess
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from kubestacks.terraform.diagnostics import Diagnostic, TerraformError
from kubestacks.terraform.interruption import Interrupted, interrupt, noting_signals
from stacks.config.environment import terraform_binary
from stacks.config.problems import UserError

Message = Mapping[str, Any]
"""A line of Terraform's machine-readable log."""
STOPPING = "stopping"
"""The type of a message of our own, sent when a signal has come."""


class Terraform:
    def __init__(self, folder: Path, environment: Mapping[str, str] = os.environ) -> None:
        self.folder = folder
        self.binary = terraform_binary()
        if not (program := shutil.which(self.binary)):
            raise UserError(
                f"{self.binary} is not on PATH; install Terraform, or set TERRAFORM_BINARY_NAME=tofu"
            )
        self.program = Path(program).absolute()
        self._environment = _with_defaults(environment)

    def run(self, verb: str, *options: str, **variables: str) -> str:
        result = subprocess.run(
            [self.program, *verb.split(), "-no-color", *options],
            cwd=self.folder,
            env=self._environment | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if result.returncode:
            raise self._failure(verb, result.stderr or result.stdout)
        return result.stdout

    def follow(self, verb: str, *options: str, listener: Callable[[Message], None]) -> int:
        """Hand over each message as it comes, and return the status: 0, or a plan's 2."""
        errors, prose = [], []
        # With a file for its output and a session of its own, Terraform saves whatever becomes of us.
        with (
            tempfile.NamedTemporaryFile() as log,
            Path(log.name).open("rb") as tail,
            noting_signals() as signals,
        ):
            process = subprocess.Popen(
                [self.program, verb, "-no-color", "-input=false", "-json", *options],
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            is_stopping = False
            try:
                for line in _lines(tail, process):
                    if signals and not is_stopping:
                        listener({"type": STOPPING})
                        is_stopping = True
                        interrupt(process, signals, is_changing=verb == "apply")
                    if not (message := _message(line)):
                        prose += [line] if line else []
                        continue
                    if message["type"] == "diagnostic" and message["diagnostic"]["severity"] == "error":
                        errors.append(Diagnostic.parse(message["diagnostic"]))
                    listener(message)
            finally:
                if process.poll() is None and not is_stopping:
                    interrupt(process, signals, is_changing=verb == "apply")
                process.wait()
        if signals and (process.returncode or verb != "apply"):
            raise Interrupted(signals[0])
        if errors:
            raise TerraformError(f"{self.binary} {verb}", errors)
        if process.returncode not in ((0, 2) if verb == "plan" else (0,)):
            raise self._failure(verb, "".join(prose) or f"it ended with status {process.returncode}")
        return process.returncode

    def _failure(self, verb: str, said: str) -> UserError:
        return UserError(f"`{self.binary} {verb}` failed:\n{textwrap.indent(said.strip(), '  ')}")


def _lines(log: IO[bytes], process: subprocess.Popen[bytes]) -> Iterator[str]:
    """Until the process has ended, with an empty one whenever there is no news."""
    line, has_ended = b"", False
    while True:
        line += log.readline()
        if line.endswith(b"\n") or has_ended:
            if not line:
                return
            yield line.decode(errors="replace")
            line = b""
        elif not (has_ended := process.poll() is not None):
            yield ""
            time.sleep(0.02)


def _message(line: str) -> Message | None:
    """A wrapper around Terraform may print lines of its own."""
    try:
        message = json.loads(line) if line.startswith('{"') else {}
    except ValueError:
        return None
    return message if "type" in message else None


def _with_defaults(environment: Mapping[str, str]) -> dict[str, str]:
    defaults = {"CHECKPOINT_DISABLE": "1", "TF_IN_AUTOMATION": "1"}
    if not environment.get("CDKTF_DISABLE_PLUGIN_CACHE_ENV"):
        # The CDKTF CLI's cache, so that a new folder downloads nothing again.
        cache = Path.home() / ".terraform.d/plugin-cache"
        cache.mkdir(parents=True, exist_ok=True)
        defaults["TF_PLUGIN_CACHE_DIR"] = str(cache)
    return defaults | {name: value for name, value in environment.items() if name != "TF_DATA_DIR"}
