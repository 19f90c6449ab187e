"""Wait for hosts, and tell how far it has got."""

import time
from collections.abc import Callable, Mapping

import click

from kubestacks.terminal import progress
from stacks.config.problems import counted

_PAUSE_SECONDS = 5
_MOST_CAUSES = 20


def wait_for(look: Callable[[], Mapping[str, str]], total: int, state: str, seconds: int) -> list[str]:
    """`look` gives a sentence for each host that is still awaited. Returns those that are left at the end."""
    return wait_while(
        look, seconds, lambda waiting: f"{total - waiting} of {counted(total, 'node')} {state}."
    )


def wait_while(
    look: Callable[[], Mapping[str, str]],
    seconds: int,
    heading: Callable[[int], str] = lambda _: "  waiting:",
) -> list[str]:
    deadline, told, pause = time.monotonic() + seconds, None, 1
    while True:
        with progress("Asking the nodes"):
            waiting = look()
        causes, left = list(dict.fromkeys(waiting.values())), deadline - time.monotonic()
        if not waiting or left <= 0:
            more = len(causes) - _MOST_CAUSES
            return causes[:_MOST_CAUSES] + ([f"and {more} more"] if more > 0 else [])
        if told != (line := f"{heading(len(waiting))} {causes[0]}"):
            click.echo(told := line)
        time.sleep(min(pause, left))
        pause = min(pause + 1, _PAUSE_SECONDS)
