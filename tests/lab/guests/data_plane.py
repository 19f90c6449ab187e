"""A test's handle on the guests of its project."""

import os
import subprocess
import sys
import time

import psutil

from scripts.steps import ROOT
from tests.lab import processes
from tests.lab.guests.image import BOOTED
from tests.lab.guests.outside import HOME
from tests.lab.layout import CHANGED, CONSOLES, FOLLOWED, LOGS

LOG = LOGS / "guests.log"
PATIENCE_SECONDS = 600


class DataPlane:
    """While it is open, the project's servers have guests. Only one can be open at a time."""

    def __init__(self, project_id):
        self._project_id = project_id

    def __enter__(self):
        assert "guests" not in processes.running(), "Another test has guests"
        CONSOLES.mkdir(exist_ok=True)
        FOLLOWED.touch()
        os.utime(FOLLOWED, (0, 0))
        CHANGED.touch()
        unshare = ("unshare", "--pid", "--fork", "--kill-child", "--mount-proc", "--propagation=private")
        with LOG.open("a") as log:
            self._process = subprocess.Popen(
                [*unshare, sys.executable, "-m", "tests.lab.guests.seal", self._project_id],
                cwd=ROOT,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            self.catch_up()
            (first,) = psutil.Process(self._process.pid).children()
        except BaseException:
            self._process.kill()
            raise
        self.pid = first.pid
        processes.record("guests", self.pid)
        return self

    def __exit__(self, *_):
        processes.stop("guests")
        self._process.communicate()

    def outside(self, folder):
        """The words that run a command as the user outside the cloud, who has a new home and no proxy."""
        foreign = (name for name in os.environ if name == "SSH_AUTH_SOCK" or name.lower().endswith("_proxy"))
        enter = ("nsenter", f"--target={self.pid}", "--pid", "--mount", "--net")
        return [*enter, "env", f"--chdir={folder}", *(f"--unset={name}" for name in foreign), f"HOME={HOME}"]

    def catch_up(self):
        """Wait until every write so far has taken effect, which it does unasked."""
        change = CHANGED.stat().st_mtime_ns
        self._wait(lambda: FOLLOWED.stat().st_mtime_ns >= change, "The guests lag behind the API", LOG)

    def wait_for_boot(self, server):
        """Until cloud-init is through, with the user data's commands."""
        self.catch_up()
        console = CONSOLES / f"{server.id}.log"
        self._wait(lambda: BOOTED in console.read_bytes(), f"{server.name} has not finished booting", console)

    def _wait(self, is_done, failure, log):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            assert self._process.poll() is None, f"The guests have stopped:\n{_tail(LOG)}"
            assert time.monotonic() < deadline, f"{failure}:\n{_tail(log)}"
            time.sleep(0.2)


def _tail(log):
    return log.read_text(errors="replace")[-3000:]
