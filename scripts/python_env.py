"""The checkout's .venv: the locked libraries, and the project in editable mode."""

import compileall
import re
import sys
from pathlib import Path

from scripts.steps import BIN, ROOT, TOOLS, VENV, Stamp, run, say

LOCK = ROOT / "requirements.lock"
PYTHON = BIN / "python"
UV = BIN / "uv"


def install() -> None:
    _install_libraries()
    # Our own source too, at every set-up, since it changes: compiling it doubles the time of a command.
    for package in ("constructs_lib", "kubestacks", "stacks"):
        compileall.compile_dir(ROOT / package, quiet=2)


def _install_libraries() -> None:
    stamp = Stamp(VENV, LOCK.read_text(), (ROOT / "pyproject.toml").read_text(), ROOT)
    if stamp.is_current() and PYTHON.exists():
        return
    say("Installing Python libraries in .venv")
    if not (PYTHON.exists() and (BIN / "pip").exists()):
        failure = "Cannot create .venv: install Python's venv module (python3-venv on Debian)"
        run(sys.executable, "-m", "venv", "--clear", VENV, failure=failure)
    _install_uv()
    # Compiling the bindings takes seconds, and PYTHONDONTWRITEBYTECODE would repeat it at every start.
    uv_install(PYTHON, "--require-hashes", "--compile-bytecode", "-r", LOCK, what="the Python libraries")
    uv_install(PYTHON, "--no-build-isolation", "-e", ROOT, what="the project")
    stamp.write()


def uv_install(python: Path, *arguments: str | Path, what: str) -> None:
    command = ("pip", "install", "--system-certs", "--no-deps")
    run(UV, *command, "--python", python, *arguments, failure=f"Cannot install {what}")


def _install_uv() -> None:
    """Let pip install uv alone, with its hashes from the lock; uv is many times faster for the rest."""
    (entry,) = re.findall(r"^uv==.*\n(?: .*\n)+", LOCK.read_text(), re.MULTILINE)
    TOOLS.mkdir(exist_ok=True)
    requirement = TOOLS / "uv.txt"
    requirement.write_text(entry)
    run(PYTHON, "-m", "pip", "install", "-r", requirement, failure="Cannot install uv: check pip's network")
