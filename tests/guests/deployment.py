"""A cluster with guests, used from outside the cloud with nothing but what kubestacks prints."""

import json
import os
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from tests.lab.guests.outside import USER
from tests.support.clusters import OFFICE, with_edits
from tests.support.sshd import make_key
from tests.support.workspace import Workspace

DEBIAN = {"image": "debian-12", "ssh": {"user": "debian", "public_key": "key.pub", "allow_from": [OFFICE]}}
_KNOCK = """
import socket, sys
try:
    socket.create_connection((sys.argv[1], sys.argv[2]), 5, (sys.argv[3], 0))
    print("open")
except TimeoutError:
    print("filtered")
except ConnectionRefusedError:
    print("refused")
"""


class Deployment(Workspace):
    def __init__(self, folder, cloud, data_plane):
        super().__init__(folder, cloud.environment | {"PATH": os.environ["PATH"]})  # With the real ssh.
        self.cloud, self.data_plane, self.settings = cloud, data_plane, None
        make_key(folder / "key")

    def launcher(self, cwd):
        return self.data_plane.outside(cwd)

    def deploy(self, settings, *, wait=True):
        self.write(settings)
        self.cdktf("deploy")
        self.settings = settings
        for name, form in (("ssh_config", "ssh"), ("hosts.yaml", "yaml")):
            (self.folder / name).write_text(self.kubestacks("inventory", "--format", form).stdout)
        if wait:
            self.wait_for_boot()

    def wait_for_boot(self):
        for server in self.cloud.servers().values():
            self.data_plane.wait_for_boot(server)

    def edit(self, *edits):
        self.deploy(with_edits(self.settings, *edits))

    def output(self, name):
        return json.loads(self.terraform("output", "-json", name).stdout)

    def ssh(self, host, command, **options):
        """What the command prints."""
        patient = ("-o", "BatchMode=yes", "-o", "ConnectTimeout=60")
        return self.run("ssh", "-F", "ssh_config", *patient, host, command, **options).stdout.strip()

    def ansible(self, command):
        """What the command prints on each host of the inventory, with `--become`."""
        with tempfile.TemporaryDirectory(dir=self.folder) as results:
            options = ("--become", "--timeout=90", f"--tree={results}")
            self.run("ansible", "all", "--inventory=hosts.yaml", *options, "--args", command)
            return {file.name: json.loads(file.read_text())["stdout"] for file in Path(results).iterdir()}

    def listen(self, host, port):
        """A port's silence proves nothing unless something listens there."""
        self.ssh(host, f"sudo busybox httpd -p {port} -h /etc")

    def serve(self, *command):
        """Start a server outside the cloud, and wait for its first line. It ends with the data plane."""
        words = [str(word) for word in (*self.launcher(self.folder), *command)]
        with subprocess.Popen(["setsid", "--fork", *words], stdout=subprocess.PIPE) as server:
            assert server.stdout.readline()

    def knock(self, address, port, *, source=USER):
        """From outside: "open", "refused", or "filtered" if nothing comes back."""
        return self.run("python", "-c", _KNOCK, address, port, source).stdout.strip()

    def knock_from(self, host, address, port, *, source=""):
        return self.ssh(host, shlex.join(["python3", "-c", _KNOCK, address, str(port), source]))


def eventually(read, expected, seconds=300):
    deadline = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < deadline:
        time.sleep(3)
    assert found == expected
