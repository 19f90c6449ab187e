"""Whether this machine can start the lab."""

import shutil
import socket
import sys

from scripts import conda
from tests.lab.install import is_installed
from tests.lab.layout import HOST, MARKER, PORT, SOCKET, STATE
from tests.lab.processes import running


def obstacle():
    if sys.platform != "linux":
        return "the lab needs Linux"
    if len(bytes(SOCKET)) > 100:
        return f"{STATE} is too long to hold a Unix socket: set LAB_DIR to a shorter path"
    if STATE.exists() and not MARKER.exists() and any(STATE.iterdir()):
        return f"{STATE} holds other files: set LAB_DIR to an empty or new folder"
    if not is_installed():
        if not conda.micromamba():
            return "the lab needs micromamba on PATH, to install MySQL"
        if not shutil.which("cc"):
            return "the lab needs a C compiler, to install OpenStack"
    if not running():  # Else the ports are the lab's own.
        for port in PORT.values():
            if _is_taken(port):
                return f"port {port} is taken: choose another range for the lab with LAB_PORT"
    return None


def _is_taken(port):
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError:
            return True
    return False
