"""Programs that run in the background of a test, and never outlive it."""

import shutil
import subprocess
from contextlib import contextmanager


@contextmanager
def running(command, log):
    """Runs the command in the log's folder. Yields a function that fails if it has exited."""
    # A killed pytest runs no teardown, so the kernel ends the program. Only Linux offers that.
    tether = ["setpriv", "--pdeathsig=KILL"] if shutil.which("setpriv") else []
    with (
        log.open("w") as output,
        subprocess.Popen([*tether, *command], cwd=log.parent, stdout=output, stderr=output) as process,
    ):

        def check():
            assert process.poll() is None, f"{command[0]} has exited:\n{log.read_text()[-4000:]}"

        try:
            yield check
        finally:
            process.kill()
