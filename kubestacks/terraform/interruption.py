"""Stop Terraform on a signal, without losing track of what it was creating."""

import os
import signal
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from subprocess import Popen
from types import FrameType

_SECONDS_FOR_A_PERSON = 15
_SECONDS_FOR_A_PROGRAM = 5
_NOTICE_SECONDS = 1
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Interrupted(BaseException):
    """Terraform has stopped by now."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


@contextmanager
def noting_signals() -> Iterator[list[int]]:
    """Under `nohup`, a hang-up stays ignored."""
    received: list[int] = []

    def note(number: int, _frame: FrameType | None) -> None:
        received.append(number)

    heeded = [number for number in _SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, note) for number in heeded}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def interrupt(process: Popen[bytes], signals: Collection[int], *, is_changing: bool) -> None:
    """Just one interrupt, since a second makes Terraform quit without saving.

    An interrupt cancels the requests under way. The cloud carries them out all the same, and what they
    create is then in no state. So Terraform is first paused, until its providers have had their answers.
    They are paused in turn while it takes note of the interrupt, so that it starts nothing new.
    """
    import psutil

    pause = _patience(signals)
    try:
        family = [root := psutil.Process(process.pid), *root.children(recursive=True)]
        providers = [each for each in family if each.name().startswith("terraform-provider")]
        # Behind a wrapper script, the process that we started may not be Terraform itself.
        terraform = providers[0].parent() if providers else None
    except psutil.Error:
        providers, terraform = [], None
    if not terraform:
        _send([-process.pid], signal.SIGINT)
        return
    core, plugins = [terraform.pid], [provider.pid for provider in providers]
    if not is_changing:
        _send(core, signal.SIGINT)
        return
    try:
        _send(core, signal.SIGSTOP)
        time.sleep(pause)
        _send(plugins, signal.SIGSTOP)
        _send(core, signal.SIGINT)
        _send(core, signal.SIGCONT)
        time.sleep(_NOTICE_SECONDS)
    finally:
        _send([*core, *plugins], signal.SIGCONT)


def _patience(signals: Collection[int]) -> int:
    """Seconds to wait for the cloud's answers. CI and Docker kill ten seconds after their signal."""
    is_a_person = set(signals) == {signal.SIGINT} and os.isatty(0)
    return _SECONDS_FOR_A_PERSON if is_a_person else _SECONDS_FOR_A_PROGRAM


def _send(ids: Iterable[int], number: int) -> None:
    for id in ids:
        with suppress(ProcessLookupError):
            os.kill(id, number)
