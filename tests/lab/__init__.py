"""A real OpenStack control plane on 127.0.0.1, to run Terraform against. See docs/development.md."""

import os
import time

from scripts.steps import SetupError, exclusive, say
from tests.lab import checkout, credentials, machine, processes
from tests.lab.boot import boot
from tests.lab.install import install
from tests.lab.layout import MARKER, SERVICES

__all__ = ["down", "environment", "is_up", "unavailable", "up"]

# Carries the reason for a failed start to the tests, so that each of them does not try again.
FAILURE_VARIABLE = "LAB_FAILURE"


def unavailable() -> str | None:
    """Say why this machine can't run the lab, if it can't."""
    return os.environ.get(FAILURE_VARIABLE) or (None if is_up() else machine.obstacle())


def is_up() -> bool:
    return credentials.VARIABLES.exists() and processes.running().keys() >= {"mysql", *SERVICES}


def up() -> bool:
    """Start an empty cloud unless one is running, and return whether this call started it."""
    if reason := unavailable():
        raise SetupError(f"Cannot start: {reason}")
    with exclusive(MARKER):
        starting = not is_up()
        if starting:
            _start()
        checkout.forget_earlier_labs()  # Also when another checkout started this lab.
    return starting


def down() -> None:
    if MARKER.exists():
        with exclusive(MARKER):
            _stop()


def environment(user: str = "demo") -> dict[str, str]:
    """Return the variables that sign a client in as `demo` or `admin`."""
    if not is_up():
        raise SetupError("The lab is not running: start it with `make lab`")
    return credentials.read(user)


def _start():
    began = time.monotonic()
    _stop()  # What is left of a lab that died.
    install()
    try:
        boot()
    except BaseException:
        _stop()
        raise
    say(f"Lab: up in {time.monotonic() - began:.0f} s")


def _stop():
    credentials.VARIABLES.unlink(missing_ok=True)
    processes.stop("guests", *SERVICES)
    processes.stop("mysql")
