"""What every set-up step needs: where things go, running a command, and remembering that it is done."""

import fcntl
import hashlib
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / "bin"
TOOLS = ROOT / ".tools"
LOG = TOOLS / "setup.log"
SETUP_LOCK = TOOLS / "setup.lock"


class SetupError(Exception):
    """Says in one line what is missing and what to do about it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def in_ci() -> bool:
    return bool(os.environ.get("CI"))


def run(*command: str | Path, failure: str, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run a command with its output in the log."""
    TOOLS.mkdir(exist_ok=True)
    with LOG.open("a") as log:
        print("$", shlex.join(map(str, command)), file=log, flush=True)
        try:
            subprocess.run(
                command,
                cwd=cwd,
                env={**os.environ, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                check=True,
            )
        except (OSError, subprocess.CalledProcessError) as error:
            print(error, file=log)
            raise SetupError(f"{failure} (details in {LOG})") from error


@contextmanager
def exclusive(lock: Path) -> Iterator[None]:
    """Wait for other processes that do the same work."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    with lock.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


class Stamp:
    """Records that a folder was built from these inputs. It lives inside, so it goes when the folder does."""

    def __init__(self, folder: Path, *inputs: object) -> None:
        self._file = folder / ".stamp"
        self._digest = hashlib.sha256(repr(inputs).encode()).hexdigest()

    def is_current(self) -> bool:
        return self._file.exists() and self._file.read_text() == self._digest

    def write(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._file.write_text(self._digest)


def link(path: Path, target: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)


def write_launcher(
    name: str, *command: Path, env: Mapping[str, str], only: str | None = None, nohup: bool = False
) -> None:
    """Put a command in .venv/bin that always runs with these variables, in any shell, activated or not."""
    guard = f'[ "$1" = {only} ] || {{ echo "Only \'{name} {only}\' may run here" >&2; exit 2; }}'
    lines = [
        "#!/bin/sh",
        *([guard] if only else []),
        *(["trap '' HUP"] if nohup else []),
        *(f"export {key}={shlex.quote(value)}" for key, value in env.items()),
        f'export PATH={shlex.quote(str(BIN))}:"$PATH"',
        f'exec {shlex.join(map(str, command))} "$@"',
    ]
    launcher = BIN / name
    launcher.unlink(missing_ok=True)  # Writing through a link would overwrite its target.
    launcher.write_text("\n".join(lines) + "\n")
    launcher.chmod(0o755)
