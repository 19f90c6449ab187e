"""What `plan` says of edits that cut service off, and of a cloud that changed by itself."""

import base64

import pytest

from scripts import providers
from tests.conftest import need_provider
from tests.stacks.rke.builders import rke
from tests.support.clusters import OFFICE, PUBLIC_KEY, kubespray, with_edits
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab

HOME = "192.0.2.0/24"
SMALL = {"flavor": "m1.tiny"}
CLUSTER = kubespray(
    ssh={"public_key": PUBLIC_KEY, "allow_from": [OFFICE, HOME]},
    api={"load_balancer": True, "allow_from": [OFFICE, HOME]},
    bastion=None,
    masters=SMALL | {"floating_ip": True},
    pools={"web": SMALL | {"count": 2, "security_groups": ["theirs"]}},
)


@pytest.mark.xdist_group("verdicts")
class TestVerdicts:
    """These only plan, so they share one cluster."""

    @pytest.fixture(scope="class")
    @staticmethod
    def running(shared_cloud, tmp_path_factory):
        shared_cloud.api.network.create_security_group(name="theirs")
        workspace = Workspace(tmp_path_factory.mktemp("running"), shared_cloud.environment)
        workspace.apply(CLUSTER)
        return workspace

    def test_each_way_that_closes_is_a_reason(self, running, shared_cloud):
        edits = [
            ("ssh.allow_from", [OFFICE]),
            ("api.allow_from", [OFFICE, "192.0.2.0/25"]),
            ("firewall.egress_to", ["::/0"]),
            ("pools.web.security_groups", None),
        ]
        theirs = shared_cloud.api.network.find_security_group("theirs").id

        assert sorted(running.plan(with_edits(CLUSTER, *edits), 3)["reasons"]) == [
            f"SSH is closed to {HOME}",
            f"the API's balancer is closed to {HOME}",
            f"the API's port 6443 is closed to {HOME} on test-master-1",
            "the way out to 0.0.0.0/0 is closed on test-master-1, test-web-1, test-web-2",
            f"whatever the security group {theirs} admits is closed on test-web-1, test-web-2",
        ]

    def test_a_way_that_moves_or_is_written_in_halves_is_safe(self, running):
        halves = [OFFICE, "192.0.2.0/25", "192.0.2.128/25"]
        plan = running.plan(with_edits(CLUSTER, ("bastion", SMALL), ("api.allow_from", halves)), 2)

        assert plan["reasons"] == []

    def test_another_member_port_empties_the_balancer(self, running):
        plan = running.plan(with_edits(CLUSTER, ("api.load_balancer", {"member_port": 8443})), 3)

        assert "the API's balancer loses all its members at once" in plan["reasons"]

    @pytest.mark.parametrize(
        ("edit", "reason"),
        [
            (("pools.web.flavor", "m1.small"), "reboots test-web-1, test-web-2"),
            (("pools.web.prefix", "front"), "destroys node test-web-1, test-web-2"),
        ],
        ids=["resize", "rename"],
    )
    def test_a_whole_pool_goes_down_without_consent_but_not_unannounced(self, running, edit, reason):
        plan = running.plan(with_edits(CLUSTER, edit), 3)

        assert plan["reasons"] == [reason, "all 2 of test-web-* go down at once"]
        assert plan["needs_consent"] == []

    def test_another_address_is_a_row(self, running, shared_cloud):
        old = shared_cloud.floating_ips()["test-master-1"]
        new = shared_cloud.api.network.create_ip(
            floating_network_id=shared_cloud.external_id
        ).floating_ip_address
        running.write(with_edits(CLUSTER, ("masters.floating_ip", new)))

        said = plain(running.kubestacks("plan", status=3))

        assert f"! replace floating IP test-master-1 ({old} to {new})" in said

    def test_an_address_in_use_and_another_login_are_reasons(self, running, shared_cloud):
        taken, holder = shared_cloud.floating_ips()["test-master-1"], shared_cloud.ports()["test-master-1"].id
        edits = [("pools.web.overrides", {1: {"floating_ip": taken}}), ("masters.ssh_user", "debian")]

        address, login = running.plan(with_edits(CLUSTER, *edits), 3)["reasons"]

        assert address == f"takes {taken} away from the port {holder}"
        assert login.startswith("SSH logs in to test-master-1 as another user")

    def test_another_name_is_the_first_reason(self, running):
        reasons = running.plan(with_edits(CLUSTER, ("name", "other")), 3)["reasons"]

        assert reasons[0] == 'the state holds the cluster "test", and this plan is for "other"'

    def test_a_variable_must_reach_the_file_before_the_deploy(self, running):
        running.write(CLUSTER)

        said = plain(running.kubestacks("plan", "--var", "pools.web.count=3", status=2))

        assert f"Before: write pools.web.count into {running.file} #" in said

    def test_credentials_for_another_region_are_refused(self, running, shared_cloud):
        identity = shared_cloud.admin.identity
        region = identity.create_region(id=shared_cloud.project.name)
        copies = [
            identity.create_endpoint(
                service_id=each.service_id, interface="public", url=each.url, region_id=region.id
            )
            for each in list(identity.endpoints(interface="public", region_id="RegionOne"))
        ]
        try:
            running.synth(CLUSTER)
            said = plain(running.terraform("plan", status=1, OS_REGION_NAME=region.id))
        finally:
            for endpoint in copies:
                identity.delete_endpoint(endpoint)

        assert "This state belongs to region RegionOne" in said


def test_a_new_key_and_an_older_state(cloud, tmp_path):
    def keys(plan):
        return [edit["names"] for edit in plan["unreached"] if edit["setting"] == "key pair"]

    workspace = Workspace(tmp_path, cloud.environment)
    workspace.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "old")
    workspace.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "new")
    cluster = with_edits(CLUSTER, ("api", None), ("pools", None), ("ssh.public_key", "old.pub"))
    workspace.apply(cluster)
    state = tmp_path / "terraform.cluster.tfstate"
    older = state.read_bytes()

    grown = with_edits(cluster, ("ssh.public_key", "new.pub"), ("pools.web", SMALL))
    assert keys(workspace.plan(grown, 2)) == [["test-master-1"]]
    workspace.apply()
    assert keys(workspace.plan(grown, 0)) == [["test-master-1"]]

    state.write_bytes(older)
    assert workspace.plan(grown, 3)["reasons"][0].startswith("the cloud has test-web-1 already")


def test_an_rke2_cluster_whose_first_master_vanishes(cloud, tmp_path):
    def boot_command():
        server = cloud.admin.compute.get_server(cloud.servers()["test-master-1"].id)
        return base64.b64decode(server.user_data).decode().partition("50-join.yaml ")[2].split()[0]

    need_provider(providers.RANDOM)
    cluster = rke(masters=SMALL | {"count": 3}, edges=SMALL, pools={})
    workspace = Workspace(tmp_path, cloud.environment)
    # A first deploy that fails must still found the cluster when it is run again.
    workspace.synth(with_edits(cluster, ("masters.overrides", {1: {"flavor": "m1.xlarge"}})))
    cloud.admin.set_compute_quotas(cloud.project.id, ram=4096)
    workspace.terraform("apply", "-auto-approve", status=1)
    cloud.admin.set_compute_quotas(cloud.project.id, ram=-1)
    workspace.apply(cluster)
    assert boot_command() == "6"
    balanced = workspace.plan(with_edits(cluster, ("api.load_balancer", True)), 3)
    assert balanced["reasons"] == [f"the API's port 6443 is closed to {OFFICE} on test-edge-1"]
    reordered = with_edits(cluster, ("masters.count", None), ("masters.members", [0, 1, 2, 3, 4]))
    assert (
        "the first master changes from test-master-1 to test-master-0"
        in workspace.plan(reordered, 3)["reasons"]
    )

    cloud.api.delete_server("test-master-1", wait=True)

    plan = workspace.plan(cluster, 3)
    assert [(change["name"], change["vanished"]) for change in plan["changes"]] == [("test-master-1", True)]
    assert any("delete node" in step["do"] and "test-master-1" in step["do"] for step in plan["steps"])
    workspace.apply()
    assert boot_command() == "forever"
    assert workspace.plan(cluster, 0)["unreached"] == []

    for number in "123":
        cloud.api.delete_server(f"test-master-{number}", wait=True)
    assert "would start a new, empty cluster" in plain(workspace.terraform("plan", status=1))
    assert workspace.plan(cluster, 3)["command"] is None
