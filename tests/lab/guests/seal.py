"""python -m tests.lab.guests.seal PROJECT: the first process of the data plane's PID and mount namespaces.

Every process, mount, disk and network namespace hangs from these two, so the kernel removes all of it when
this process ends. It leaves the machine's network, and becomes the follower.
"""

import os
import re
import sys
from pathlib import Path

from scripts.steps import BIN
from tests.lab.guests.namespace import run
from tests.lab.guests.outside import HOME, OUTSIDE
from tests.lab.layout import HOST, PORT


def main(project_id):
    if os.getpid() != 1:
        sys.exit("Only DataPlane may run this: outside its namespaces, it would cover the machine's /run")
    run("mount", "--types", "tmpfs", "guests", "/run")
    _move_home()
    OUTSIDE.create()
    _relay_api()
    command = [*OUTSIDE.enter, sys.executable, "-m", "tests.lab.guests.follower", project_id]
    os.execvp(command[0], command)


def _move_home():
    """ssh finds its known hosts by the password file, not by HOME."""
    Path(HOME).mkdir(mode=0o700)
    accounts = Path("/run/passwd")
    accounts.write_text(
        re.sub(r"(?m)^root:.*", f"root:x:0:0::{HOME}:/bin/sh", Path("/etc/passwd").read_text())
    )
    run("mount", "--bind", accounts, "/etc/passwd")


def _relay_api():
    """The one opening: HAProxy listens on the outside's loopback, and calls the lab on the machine's."""
    config = Path("/run/api.cfg")
    config.write_text(
        "global\n  maxconn 1000\n  nbthread 1\n"
        "defaults\n  mode tcp\n  timeout connect 30s\n  timeout client 1h\n  timeout server 1h\n"
        + "".join(
            f"listen {name}\n  bind {HOST}:{port} namespace {OUTSIDE.name}\n  server lab {HOST}:{port}\n"
            for name, port in PORT.items()
        )
    )
    run(BIN / "haproxy", "-D", "-f", config)


if __name__ == "__main__":
    main(*sys.argv[1:])
