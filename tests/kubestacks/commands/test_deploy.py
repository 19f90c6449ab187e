"""`kubestacks deploy` and `destroy` in the lab."""

import json
import os
import re
import signal

import pytest

from tests.conftest import need
from tests.support.clusters import kubespray, with_edits, write
from tests.support.terminal import running
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab

SMALL, MEDIUM = {"flavor": "m1.small"}, {"flavor": "m1.medium"}
ALONE = kubespray(bastion=None, masters=MEDIUM | {"floating_ip": True}, pools=None)
CLUSTER = ALONE | {"pools": {"web": SMALL}}
ALL = ("--yes", "--allow-destroy", "all")
# However fast this machine is, a deploy with it does not end by itself.
HOLD = """
def extend(stack):
    step = {"local-exec": {"command": "exec sleep 600"}}
    stack.add_override("resource.terraform_data.hold", {"provisioner": [step]})
"""


def ids(cloud):
    return {name: server.id for name, server in cloud.servers().items()}


def on_a_terminal(workspace, command):
    return running(workspace, "kubestacks", command, workspace.file.name, size=(24, 80))


@pytest.mark.xdist_group("deployed")
class TestARunningCluster:
    """Each leaves a cluster that fits `CLUSTER`."""

    @pytest.fixture(scope="class")
    @staticmethod
    def deployed(shared_cloud, tmp_path_factory):
        workspace = Workspace(tmp_path_factory.mktemp("deployed"), shared_cloud.environment)
        workspace.write(CLUSTER)
        workspace.first = workspace.kubestacks("deploy", "--yes")
        return workspace

    @pytest.fixture
    def workspace(self, deployed):
        yield deployed
        deployed.write(CLUSTER)

    def test_a_log_gets_a_line_for_each_finished_thing(self, workspace):
        plan, lines, summary = workspace.first.stdout.rsplit("\n\n", 2)
        things = [re.fullmatch(r"added   (.+) \(.+\)", line)[1] for line in lines.splitlines()]

        assert "  + add     node  test-web-1" in plan
        assert {"node test-master-1", "node test-web-1"} < set(things)
        assert len(set(things)) == len(things)
        assert f"2 nodes added, {len(things) - 2} other changes" in summary
        assert sum(map(int, re.findall(r" \((\d+)\)", plan))) == len(things) - 2
        assert "Next:   kubestacks inventory" in summary
        assert "\x1b" not in workspace.first.stdout + workspace.first.stderr

    def test_only_a_private_state_and_the_lock_stay(self, workspace):
        assert (workspace.folder / "terraform.cluster.tfstate").stat().st_mode & 0o777 == 0o600
        assert "openstack" in (workspace.folder / "cluster.terraform.lock.hcl").read_text()
        assert not [*workspace.folder.glob("cdktf.out/kubestacks/*/*.tfplan")]
        assert not [*workspace.folder.glob("cdktf.out/kubestacks/*/*.tf.json")]

    def test_with_nothing_to_change_it_needs_no_answer_and_no_node(self, workspace):
        workspace.kubestacks("deploy")
        assert workspace.kubestacks("deploy", JSII_NODE="absent").stdout == "cluster: no changes\n"

    def test_a_wrong_password_is_told_once(self, workspace):
        said = workspace.kubestacks("deploy", status=1, OS_PASSWORD="not-the-s3cret").stderr

        assert "refuses the credentials; check the user" in said
        assert (said.count("  Error: "), "s3cret" in said) == (1, False)

    def test_an_edit_that_reaches_no_server_is_told_every_time(self, workspace):
        workspace.write(CLUSTER | {"image": "debian-12"})
        for _ in range(2):
            assert "image: test-master-1, test-web-1" in workspace.kubestacks("deploy", "--yes").stdout

    def test_the_cdktf_cli_takes_turns_with_it(self, workspace, shared_cloud):
        before = ids(shared_cloud)
        workspace.write(with_edits(CLUSTER, ("pools.web.count", 2)))
        workspace.cdktf("deploy")
        assert workspace.kubestacks("deploy").stdout == "cluster: no changes\n"

        workspace.write(CLUSTER)
        assert "removed node test-web-2" in workspace.kubestacks("deploy", "--yes").stdout
        assert ids(shared_cloud) == before
        assert {address.partition(".")[0] for address in workspace.changes()} <= {"terraform_data"}

    def test_it_asks_and_takes_no_silence_for_a_yes(self, workspace, shared_cloud):
        workspace.write(with_edits(CLUSTER, ("pools.web.generation", {"1": 2})))
        before = ids(shared_cloud)
        assert "add --yes" in workspace.kubestacks("deploy", status=1, input="y\n").stderr
        with on_a_terminal(workspace, "deploy") as deploy:
            deploy.until_shown("Deploy cluster? [y/N]")
            deploy.type("\n")
            assert (deploy.end(), ids(shared_cloud)) == (1, before)

    def test_a_terminal_shows_each_node_at_work(self, workspace):
        workspace.write(with_edits(CLUSTER, ("pools.web.count", 2)))
        with on_a_terminal(workspace, "deploy") as deploy:
            deploy.until_shown("[y/N]")
            deploy.type("y\n")
            assert deploy.end() == 0
        assert re.search(r"adding +test-web-2 .*added +test-web-2 ", deploy.text, re.DOTALL)
        workspace.write(CLUSTER)
        workspace.kubestacks("deploy", "--yes")

    def test_consent_is_by_name_and_never_from_the_environment(self, workspace, shared_cloud):
        before = ids(shared_cloud)
        workspace.write(with_edits(CLUSTER, ("masters.flavor", "m1.large")))

        refusal = workspace.kubestacks(
            "deploy", "--yes", "--allow-destroy", "test-web-1", status=1, KUBESTACKS_ALLOW_DESTROY="all"
        )

        assert "to consent, add --allow-destroy test-master-1" in refusal.stderr
        assert "KUBESTACKS_ALLOW_DESTROY is for cdktf" in refusal.stderr
        assert (ids(shared_cloud), shared_cloud.servers()["test-master-1"].flavor.name) == (
            before,
            "m1.medium",
        )

    def test_consent_lasts_for_one_run(self, workspace, shared_cloud):
        consent = ("--yes", "--allow-destroy", "test-master-1")
        workspace.write(with_edits(CLUSTER, ("masters.flavor", "m1.large")))
        assert "resized node test-master-1" in workspace.kubestacks("deploy", *consent).stdout

        workspace.write(CLUSTER)
        workspace.kubestacks("deploy", "--yes", status=1)
        workspace.kubestacks("deploy", *consent)

    def test_a_master_that_is_tainted_later_needs_consent(self, workspace):
        address = "openstack_compute_instance_v2.test-master-1"
        workspace.synth()
        workspace.terraform("taint", address)
        refusal = workspace.kubestacks("deploy", "--yes", status=1)
        workspace.terraform("untaint", address)

        assert "Nothing was changed" in refusal.stderr

    def test_destroy_needs_consent_and_the_right_project(self, workspace, shared_cloud, cloud):
        before = shared_cloud.contents()
        assert "add --yes --allow-destroy all" in workspace.kubestacks("destroy", status=1).stderr
        assert "add --allow-destroy all" in workspace.kubestacks("destroy", "--yes", status=1).stderr
        elsewhere = workspace.kubestacks("destroy", *ALL, "--skip-preflight", status=1, **cloud.environment)
        with on_a_terminal(workspace, "destroy") as destroy:
            destroy.until_shown("Type test to destroy it")
            destroy.type("yes\n")
            assert destroy.end() == 1

        assert f"belongs to project {shared_cloud.project.id}" in elsewhere.stderr
        assert shared_cloud.contents() == before


def test_preflight_stops_a_first_deploy_and_the_clouds_refusal_names_the_setting(cloud, tmp_path):
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.write(CLUSTER | {"pools": {"web": SMALL | {"volumes": {"data": {"size_gb": 2}}}}})
    cloud.admin.block_storage.update_quota_set(cloud.project.id, gigabytes=1)
    assert "--skip-preflight" in workspace.kubestacks("deploy", "--yes", status=1).stderr
    assert cloud.contents() == {}

    said = workspace.kubestacks("deploy", "--yes", "--skip-preflight", status=1).stderr

    line = workspace.file.read_text().splitlines().index("    volumes:") + 1
    assert re.search(rf"line {line} .*could not add volume test-web-1-data: .*quota", said)
    assert "check its size, type and zone" in said
    assert said.endswith(f"and the state holds them.\nNext:   kubestacks deploy {workspace.file}\n")


def test_a_master_that_finds_no_host_gives_novas_reason_and_is_replaced_unasked(cloud, tmp_path):
    """The lab has four hosts in a zone."""
    workspace = Workspace(tmp_path, cloud.environment)
    masters = MEDIUM | {"count": 5, "floating_ip": True, "server_group": "anti-affinity", "zones": ["az3"]}
    workspace.write(ALONE | {"masters": masters})
    said = plain(workspace.kubestacks("deploy", "--yes", status=1))
    assert re.search(
        r"masters: could not add node test-master-\d.*: (No valid host|Exceeded maximum)", said
    ), said

    workspace.write(ALONE | {"masters": masters | {"zones": ["az2"]}})
    assert "The first deploy never ended" in workspace.kubestacks("deploy", "--yes").stdout
    assert [server.status for server in cloud.api.compute.servers()] == ["ACTIVE"] * 5


def test_what_a_killed_terraform_did_not_record_is_named_with_the_way_out(cloud, tmp_path):
    workspace, compute, name = Workspace(tmp_path, cloud.environment), cloud.api.compute, "test-web-1"
    storage = cloud.add_network("storage", "10.9.0.0/24")
    pool = SMALL | {"volumes": {"data": {"size_gb": 1}}, "networks": ["storage"]}
    workspace.apply(CLUSTER | {"pools": {"web": pool}})
    left_over = cloud.servers()[name]

    def forget(*addresses):
        addresses = [f"openstack_compute_{each}" for each in addresses]
        workspace.run("terraform", "state", "rm", *addresses, cwd=workspace.stack_folder)
        return workspace.kubestacks("deploy", "--yes", status=1).stderr

    said = forget(f"volume_attach_v2.{name}-data", f"interface_attach_v2.{name}_storage")
    assert re.search(r"pools.web.volumes: could not add .*`openstack server remove volume`", said)
    assert re.search(r"pools.web.networks: could not add .*`openstack server remove port`", said)

    said = forget(f"instance_v2.{name}")
    assert re.search(rf"`openstack server delete {left_over.id}`.*\[port-in-use\]", said)

    compute.delete_server(left_over)
    compute.wait_for_delete(left_over, interval=0.3)
    namesake = compute.create_server(
        name=name,
        flavor_id=compute.find_flavor("m1.small").id,
        image_id=left_over.image.id,
        networks=[{"uuid": storage.network_id}],
    )
    assert re.search(rf"warning .*{namesake.id}.*\[left-over\]", workspace.kubestacks("preflight").stdout)
    assert "1 node added" in workspace.kubestacks("deploy", "--yes").stdout


def test_opentofu_resumes_after_sigterm_and_destroys_by_name(cloud, tmp_path):
    need("tofu")
    workspace = Workspace(tmp_path, cloud.environment | {"TERRAFORM_BINARY_NAME": "tofu"})
    write(tmp_path, HOLD, "hold.py")
    workspace.write(CLUSTER | {"extend": "hold.py"})
    with running(workspace, "kubestacks", "deploy", workspace.file, "--yes") as deploy:
        deploy.until(lambda: deploy.text.count("added   node") == 2)
        os.killpg(deploy.process.pid, signal.SIGTERM)
        assert deploy.end() == 128 + signal.SIGTERM
    assert "and the state holds them" in deploy.text

    workspace.write(CLUSTER)
    workspace.kubestacks("deploy", "--yes")
    assert json.loads(workspace.kubestacks("status", "--json").stdout)["ok"]
    with on_a_terminal(workspace, "destroy") as destroy:
        destroy.until_shown("Type test to destroy it")
        destroy.type("test\n")
        assert destroy.end() == 0
    assert cloud.contents() == {}
    assert "nothing to destroy" in workspace.kubestacks("destroy").stdout
