"""`kubestacks-terraform` and `kubestacks-tofu`, for the CDKTF CLI to run.

On Ctrl-C that CLI exits at once, and the hang-up would kill Terraform before it has saved its state.
"""

import os
import signal
import sys


def terraform() -> None:
    _run("terraform")


def tofu() -> None:
    _run("tofu")


def _run(program: str) -> None:
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        os.execvp(program, [program, *sys.argv[1:]])
    except OSError as fault:
        sys.exit(f"{program} cannot be run ({fault.strerror}); install it, and put it on PATH")
