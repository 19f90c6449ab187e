"""Deploys that stop half way."""

import json
import os
import signal
import subprocess
import time

import pytest

from constructs_lib.consent import Consent
from tests.support.clusters import kubespray
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab


def assert_converged_without_orphans(workspace, cloud, servers):
    assert (
        len(list(cloud.api.compute.servers(status="ACTIVE"))) == len(cloud.contents()["servers"]) == servers
    )
    assert workspace.changes() == {}
    workspace.destroy()
    assert cloud.contents() == {}


def deploy_as_plan_says(workspace):
    plan = json.loads(workspace.kubestacks("plan", "--json", status=None).stdout)
    workspace.apply(consent=Consent(frozenset(plan["needs_consent"])))


def test_ctrl_c(cloud, tmp_path):
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.write(kubespray(bastion={"flavor": "m1.small"}, pools=None))
    # However slow this machine is, the deploy must not end before the interrupt.
    hold = workspace.stack_folder / "hold.tf"
    hold.parent.mkdir(parents=True)
    hold.write_text(
        'resource "terraform_data" "hold" {\n provisioner "local-exec" { command = "exec sleep 600" }\n}\n'
    )
    command = ["cdktf", "deploy", workspace.stack, "--auto-approve"]
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)

    with subprocess.Popen(
        command, cwd=tmp_path, env=workspace.variables(CI="true"), start_new_session=True, **quiet
    ) as deploy:
        # The provider cannot record a server whose creation Nova hasn't confirmed yet.
        while sum(server.task_state != "scheduling" for server in cloud.servers().values()) < 4:
            assert deploy.poll() is None
            time.sleep(1)
        time.sleep(0.5)
        os.killpg(deploy.pid, signal.SIGINT)
    hold.unlink()
    cloud.wait_for_builds()
    workspace.terraform("plan", "-lock-timeout=60s", status=None)  # Terraform may outlive the CLI.

    assert workspace.changes(consent=Consent.parse("all")).keys() > {"terraform_data.consent"}
    deploy_as_plan_says(workspace)
    assert_converged_without_orphans(workspace, cloud, 4)


def test_running_out_of_quota(cloud, tmp_path):
    workspace = Workspace(tmp_path, cloud.environment)
    cloud.admin.compute.update_quota_set(cloud.project.id, instances=2)
    workspace.synth(kubespray(pools=None))

    # One at a time: Nova races its own quota check, and then cannot list the project's servers.
    assert (
        "Quota exceeded" in workspace.terraform("apply", "-auto-approve", "-parallelism=1", status=1).stderr
    )

    cloud.admin.compute.update_quota_set(cloud.project.id, instances=20)
    workspace.apply()
    assert_converged_without_orphans(workspace, cloud, 4)


def test_a_master_that_failed_is_tainted_and_plan_gives_the_command(cloud, tmp_path):
    """The lab has four hosts in a zone, so the fifth master finds none."""
    workspace = Workspace(tmp_path, cloud.environment)
    masters = {"count": 5, "flavor": "m1.small", "server_group": "anti-affinity", "zones": ["az3"]}
    workspace.synth(kubespray(masters=masters, pools=None))
    workspace.terraform("apply", "-auto-approve", status=1)
    failed = ",".join(sorted(name for name, server in cloud.servers().items() if server.status == "ERROR"))

    workspace.synth(kubespray(masters=masters | {"zones": ["az2"]}, pools=None))
    assert "prevent_destroy" in workspace.terraform("plan", status=1).stderr
    assert f"KUBESTACKS_ALLOW_DESTROY={failed}" in plain(workspace.cdktf("deploy", status=1))
    told = workspace.kubestacks("plan", status=3).stdout

    assert "tainted: its creation never ended" in told
    assert (
        f"kubestacks deploy {workspace.file} --allow-destroy {failed.replace(',', ' --allow-destroy ')}"
        in told
    )
    assert "remove-node" not in told
    deploy_as_plan_says(workspace)
    assert_converged_without_orphans(workspace, cloud, 6)
