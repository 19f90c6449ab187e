"""Waiting for a state, so that no test depends on how fast the machine is."""

import time

PATIENCE_SECONDS = 180  # Only a failing test waits this long.


def wait_until(condition, what, checks=()):
    """Each of `checks` raises if there is no use in waiting on."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        for check in checks:
            check()
        if condition():
            return
        assert time.monotonic() < deadline, f"Gave up waiting until {what}"
        time.sleep(0.2)
