"""A real cluster with its state in PostgreSQL."""

from contextlib import contextmanager

import pytest
import yaml

from tests.conftest import need
from tests.support.clusters import kubespray
from tests.support.postgres import PASSWORD, postgres
from tests.support.terminal import running
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab


@contextmanager
def deploy_awaiting_approval(workspace):
    """`cdktf deploy` on a terminal. It is approved, and runs to its end, after the block."""
    with running(workspace, "cdktf", "deploy", workspace.stack, size=(50, 200)) as deploy:

        def approved():
            # The menu is drawn before it listens.
            deploy.type("\r")
            return "Creating..." in deploy.text

        deploy.until_shown("Approve")
        yield
        deploy.until(approved)
        assert deploy.end() == 0, deploy.text[-3000:]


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
