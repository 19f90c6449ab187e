"""The CDKTF CLI, where that is what runs the app."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import psutil


def cdktf_cli() -> "psutil.Process | None":
    """Raises `psutil.Error` if the processes above this one cannot be looked at."""
    import psutil

    for process in psutil.Process().parents():
        program, *arguments = [Path(word).stem for word in process.cmdline()] or [""]
        if program.startswith("node") and "cdktf" in arguments:
            return process
    return None


def may_run_under_it() -> bool:
    """This costs nothing, whereas loading psutil does."""
    return "CDKTF_OUTDIR" in os.environ
