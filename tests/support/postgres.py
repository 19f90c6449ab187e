"""A PostgreSQL server of the test's own, on loopback, that asks for a password."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "pg-s3cret-for-tests"


@contextmanager
def postgres():
    """Yields the variables that lead Terraform to it."""
    # Not pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="kubestacks-pg-") as name, socket.socket() as probe:
        folder = Path(name)
        (folder / "password").write_text(PASSWORD)
        user = _unprivileged(folder)
        options = ["--username=terraform", "--pwfile=password", "--auth=scram-sha-256", "--no-locale"]
        subprocess.run([_real("initdb"), "-D", "data", "--no-sync", *options], cwd=folder, check=True, **user)
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        log = folder / "log"
        command = [_real("postgres"), "-D", "data", "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with log.open("w") as output, subprocess.Popen(command, cwd=folder, stderr=output, **user) as server:
            try:
                deadline = time.monotonic() + 60
                while "ready to accept connections" not in log.read_text():
                    assert server.poll() is None, log.read_text()
                    assert time.monotonic() < deadline, log.read_text()
                    time.sleep(0.05)
                yield {
                    "PG_CONN_STR": f"postgres://terraform@127.0.0.1:{port}/postgres?sslmode=disable",
                    "PGPASSWORD": PASSWORD,
                }
            finally:
                server.send_signal(signal.SIGINT)


def _real(program):
    return Path(shutil.which(program)).resolve()


def _unprivileged(folder):
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    for path in (folder, *folder.iterdir()):
        os.chown(path, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
