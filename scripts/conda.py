"""Packages from conda-forge, each in a prefix of its own so that their libraries never conflict."""

import os
import shutil
from pathlib import Path

from scripts.steps import SetupError, Stamp, run, say


def micromamba() -> str | None:
    # Its shell hook leaves a function and MAMBA_EXE, and may leave nothing on PATH.
    return shutil.which("micromamba") or shutil.which(os.environ.get("MAMBA_EXE", "micromamba"))


def install(prefix: Path, spec: str, *, what: str, dependencies: bool = True) -> Path:
    stamp = Stamp(prefix, spec, prefix)
    if stamp.is_current():
        return prefix
    program = micromamba()
    if program is None:
        raise SetupError(f"{what} is missing: install it, or install micromamba and it will be fetched")
    say(f"Installing {spec} from conda-forge")
    shutil.rmtree(prefix, ignore_errors=True)
    options = ["--yes", "--override-channels", "--channel", "conda-forge"]
    if not dependencies:
        options.append("--no-deps")
    run(program, "create", *options, "--prefix", prefix, spec, failure=f"Cannot install {what}")
    stamp.write()
    return prefix
