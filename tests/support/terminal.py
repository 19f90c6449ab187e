"""A command that runs on while the test watches it, on a terminal or with its output in a pipe."""

import os
import pty
import re
import select
import signal
import subprocess
import termios
import time
from contextlib import contextmanager

_OF_THE_TESTS = ("CI", "COLUMNS", "LINES", "NO_COLOR")


class Running:
    def __init__(self, process, terminal):
        self.process, self._terminal, self._shown = process, terminal, bytearray()

    @property
    def raw(self):
        return self._shown.decode(errors="replace")

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", self.raw)

    def type(self, keys):
        os.write(self._terminal, keys.encode())

    def until(self, done):
        deadline = time.monotonic() + 600
        while not done():
            has_ended = self.process.poll() is not None
            if not self._read(0.1):
                assert not has_ended or done(), self.text[-3000:]
            assert time.monotonic() < deadline, self.text[-3000:]

    def until_shown(self, text):
        self.until(lambda: text in self.text)

    def end(self):
        """Its exit status."""
        self.until(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        assert "Traceback" not in self.text, self.text
        return self.process.returncode

    def _read(self, seconds):
        news = os.read(self._terminal, 65536) if select.select([self._terminal], [], [], seconds)[0] else b""
        self._shown.extend(news)
        return news


@contextmanager
def running(workspace, *command, size=None, **variables):
    """On a terminal of this size, as (rows, columns), or else without one."""
    ours, theirs = pty.openpty() if size else os.pipe()
    if size:
        termios.tcsetwinsize(theirs, size)
    inherited = {key: value for key, value in workspace.variables().items() if key not in _OF_THE_TESTS}
    process = subprocess.Popen(
        [str(word) for word in command],
        cwd=workspace.folder,
        env=inherited | {"TERM": "xterm"} | variables,
        stdin=theirs if size else subprocess.DEVNULL,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
        # A test run in the background ignores Ctrl-C, and would hand that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    )
    try:
        yield Running(process, ours)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        os.close(ours)
        os.close(theirs)
