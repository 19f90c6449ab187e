"""A real cluster with its state in PostgreSQL."""

import os
import pty
import select
import signal
import subprocess
import termios
import time
from contextlib import contextmanager

import pytest
import yaml

from tests.conftest import need
from tests.support.clusters import kubespray
from tests.support.postgres import PASSWORD, postgres
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab


@contextmanager
def deploy_awaiting_approval(workspace):
    """`cdktf deploy` on a terminal. It is approved, and runs to its end, after the block."""
    keyboard, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (50, 200))
    shown = bytearray()

    def watch_until(done):
        deadline = time.monotonic() + 600
        while not done():
            assert deploy.poll() is None or done(), shown[-3000:].decode(errors="replace")
            assert time.monotonic() < deadline, shown[-3000:].decode(errors="replace")
            if select.select([keyboard], [], [], 0.2)[0]:
                shown.extend(os.read(keyboard, 65536))

    def approved():
        # The menu is drawn before it listens.
        os.write(keyboard, b"\r")
        return b"Creating..." in shown

    deploy = subprocess.Popen(
        ["cdktf", "deploy", workspace.stack],
        cwd=workspace.folder,
        env={name: value for name, value in workspace.variables().items() if name != "CI"},
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
    )
    try:
        watch_until(lambda: b"Approve" in shown)
        yield
        watch_until(approved)
        watch_until(lambda: deploy.poll() is not None)
        assert deploy.returncode == 0, shown[-3000:].decode(errors="replace")
    finally:
        if deploy.poll() is None:
            os.killpg(deploy.pid, signal.SIGKILL)
            deploy.wait()
        os.close(keyboard)
        os.close(terminal)


def test_postgres_holds_the_state_and_locks_a_second_deploy_out(cloud, tmp_path):
    need("postgres", "initdb")
    masters = {"count": 1, "flavor": "m1.medium", "floating_ip": True}
    cluster = kubespray(state={"pg": {"schema_name": "test"}}, masters=masters, bastion=None, pools=None)
    with postgres() as database:
        mine, theirs = (tmp_path / name for name in ("mine", "theirs"))
        mine.mkdir()
        theirs.mkdir()
        first, second = (Workspace(folder, cloud.environment | database) for folder in (mine, theirs))
        first.write(cluster)
        second.write(cluster)

        # Terraform holds the lock while it waits for approval.
        with deploy_awaiting_approval(first):
            refused = second.cdktf("deploy", status=1)
            assert "Error acquiring the state lock" in plain(refused)
            assert cloud.contents() == {}

        hosts = yaml.safe_load(second.kubestacks("inventory").stdout)["all"]["hosts"]
        assert list(hosts) == ["test-master-1"]
        assert {name: host["ip"] for name, host in hosts.items()} == cloud.fixed_ips()
        assert not list(tmp_path.glob("*/terraform.*"))
        files = [file for file in tmp_path.glob("*/cdktf.out/**/*") if file.is_file()]
        assert first.stack_folder / ".terraform/terraform.tfstate" in files
        assert [file for file in files if PASSWORD.encode() in file.read_bytes()] == []

        wrong = second.kubestacks("inventory", status=1, PGPASSWORD="wrong")
        assert "password authentication failed" in plain(wrong)
