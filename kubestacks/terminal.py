"""What commands write to a terminal: signs of life, notes, and other programs' words."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def progress(doing: str) -> Iterator[None]:
    """Count the seconds on standard error, if that is a terminal, and wipe the line afterwards."""
    if not sys.stderr.isatty():
        yield
        return
    done, began = threading.Event(), time.monotonic()

    def count() -> None:
        while not done.wait(0.5):
            print(f"\r{doing}... {time.monotonic() - began:.0f} s", end="", file=sys.stderr, flush=True)
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    counter = threading.Thread(target=count, daemon=True)
    counter.start()
    try:
        yield
    finally:
        done.set()
        counter.join()


def say(text: str) -> None:
    """On standard error, in place of any count of seconds."""
    wipe = "\r\x1b[K" if sys.stderr.isatty() else ""
    print(f"{wipe}{text}", file=sys.stderr, flush=True)


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def printable(text: str) -> str:
    """Of what another program or host said, as a terminal would obey its escape codes."""
    return "".join(filter(str.isprintable, text))


def last_line(said: str, otherwise: str = "no answer") -> str:
    return printable(said.strip().rpartition("\n")[2]) or otherwise
