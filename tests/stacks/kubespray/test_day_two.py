"""Edits to a running cluster."""

from datetime import UTC, datetime

import pytest

from constructs_lib.consent import Consent
from tests.conftest import need
from tests.support.cloud import Cloud
from tests.support.clusters import OFFICE, kubespray, with_edits
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab

HINT = "KUBESTACKS_ALLOW_DESTROY"
CLUSTER = kubespray(
    network={"external": "public", "dns_servers": ["9.9.9.9"]},
    ssh={"key_pair": "mine", "allow_from": OFFICE},
    bastion=None,
    masters={"count": 3, "flavor": "m1.small", "overrides": {1: {"floating_ip": True}}},
    pools={
        "web": {"count": 3, "flavor": "m1.small", "cloud_init": "#cloud-config\n"},
        "db": {
            "members": ["a"],
            "flavor": "m1.small",
            "floating_ip": True,
            "volumes": {"data": {"size_gb": 1}},
        },
    },
    firewall={"workers": [{"port": 80, "from": OFFICE}, {"port": 443, "from": OFFICE}]},
)


def edited(*edits):
    return with_edits(CLUSTER, *edits)


def deploy(cloud, folder, binary="terraform"):
    cloud.add_key_pair("mine")
    workspace = Workspace(folder, cloud.environment, binary=binary)
    workspace.apply(CLUSTER)
    return workspace


def refusal(workspace, cluster, consent=""):
    workspace.synth(cluster, consent=Consent.parse(consent))
    return " ".join(workspace.terraform("plan", status=1).stderr.split())


def in_the_cloud(changes):
    return {
        address: action for address, action in changes.items() if not address.startswith("terraform_data")
    }


@pytest.mark.xdist_group("plans")
class TestPlans:
    """These only plan, so they share one cluster."""

    @pytest.fixture(scope="class")
    @staticmethod
    def running(running_lab, tmp_path_factory):
        with Cloud() as cloud:
            yield deploy(cloud, tmp_path_factory.mktemp("running"))

    def test_no_edit_is_no_change(self, running):
        plan = running.plan(CLUSTER, 0)

        assert (plan["changes"], plan["unreached"], plan["steps"]) == ([], [], [])

    def test_harmless_edits_touch_no_server(self, running):
        cluster = edited(
            ("network.dns_servers", ["1.1.1.1"]),
            ("image", "debian-12"),
            ("zones", ["az3", "nova", "az2"]),
            ("pools.web.cloud_init", "#cloud-config\npackages: [jq]\n"),
            ("pools.web.labels", {"tier": "web"}),
            ("pools.web.root_volume_gb", 10),
            ("firewall.workers", CLUSTER["firewall"]["workers"][::-1]),
        )
        cluster["pools"] = dict(reversed(cluster["pools"].items()))

        assert running.changes(cluster) == {"networking_subnet_v2.test": "update"}
        plan = running.plan(cluster, 2)
        assert {edit["setting"] for edit in plan["unreached"]} == {
            "image",
            "image or root volume",
            "user data",
            "zone",
        }
        assert "node-label" in plan["steps"][1]["do"]

    def test_growth_needs_no_consent_and_touches_no_node(self, running):
        cluster = edited(("masters.count", 5), ("pools.web.count", 4))

        assert set(in_the_cloud(running.changes(cluster)).values()) == {"create"}

    @pytest.mark.parametrize(
        ("edit", "name"),
        [
            (("name", "renamed"), "test-master-1"),
            (("masters.generation", {2: 2}), "test-master-2"),
            (("network.cidr", "10.1.0.0/24"), "test-master-3"),
            (("pools.db.volumes", {}), "test-db-a-data"),
            (("masters.flavor", "m1.medium"), "test-master-2"),
            (("masters.etcd", [1]), "test-master-2"),
        ],
        ids=lambda value: value[0] if isinstance(value, tuple) else "",
    )
    def test_refused_by_name_until_the_consent_that_plan_asks_for(self, running, edit, name):
        message = refusal(running, edited(edit))
        assert HINT in message
        assert name in message

        names = running.plan(edited(edit), 3)["needs_consent"]
        assert name in names
        assert in_the_cloud(running.changes(consent=Consent(frozenset(names))))

    def test_consent_for_one_name_frees_no_other(self, running):
        message = refusal(running, edited(("masters.count", 1)), consent="test-master-3")

        assert "test-master-2" in message
        assert "test-master-3" not in message

    def test_one_member_at_a_time_may_be_resized_but_not_all_beside_new_ones(self, running):
        one = edited(
            ("masters.overrides", {1: {"floating_ip": True}, 2: {"flavor_id": 3}, 3: {"flavor_id": 2}})
        )

        assert running.changes(one) == {"compute_instance_v2.test-master-2": "update"}
        two = ("masters.overrides", {1: {"floating_ip": True}, 2: {"flavor_id": 3}, 3: {"flavor_id": 3}})
        assert "reboot" in refusal(running, edited(("masters.count", 5), two))

    def test_consent_to_rebuild_one_member_does_not_cover_resizing_another(self, running):
        cluster = edited(
            ("masters.generation", {2: 2}),
            ("masters.overrides", {1: {"floating_ip": True}, 3: {"flavor_id": 3}}),
        )

        assert "reboot" in refusal(running, cluster, consent="test-master-2")
        assert running.plan(cluster, 3)["needs_consent"] == ["test-master-2", "test-master-3"]

    def test_old_consent_has_expired(self, running):
        running.synth(CLUSTER, consent=Consent(frozenset({"all"}), expires=datetime(2020, 1, 1, tzinfo=UTC)))

        assert "expired" in plain(running.terraform("plan", "-destroy", status=1))

    def test_plan_speaks_of_nodes_quorum_and_playbooks(self, running):
        running.write(
            edited(
                ("masters.count", 1),
                ("pools.web.count", 4),
                ("firewall.workers", [{"port": 80, "from": OFFICE}]),
            )
        )

        summary, _, steps = running.kubestacks("plan", status=3).stdout.rpartition("\n\n")
        assert (
            summary
            == f"""\
cluster: destructive changes

  + add     node  test-web-4
  - remove  node  test-master-2
  - remove  node  test-master-3
  - remove  rule  test-k8s-worker: tcp 443 from {OFFICE}

etcd: 3 members now, 1 after. 1 up during the change and 2 needed: QUORUM IS LOST.

Not safe:
  ! destroys node test-master-2, test-master-3
  ! etcd loses its quorum
  ! needs consent for test-master-2, test-master-3

If the cluster answers, `kubestacks deploy` drains these nodes one at a time, and says
which of the following steps are left to you."""
        )
        consent = "--allow-destroy test-master-2 --allow-destroy test-master-3"
        before, after = steps.split(f"Deploy: kubestacks deploy {running.file} {consent}\n")
        assert "remove-node.yml -e node=test-master-2" in before
        assert "cluster.yml" in after

    def test_an_empty_state_beside_the_running_cluster_is_refused(self, running, tmp_path):
        elsewhere = Workspace(tmp_path, running.environment)

        assert "exists in this project, but not in this state" in refusal(elsewhere, CLUSTER)

    def test_credentials_for_another_project_are_refused(self, running, cloud):
        stranger = Workspace(running.folder, cloud.environment)

        assert "your credentials are for another" in refusal(stranger, CLUSTER)


def test_dropping_etcd_and_destroying_fail_without_consent_and_work_with_it(cloud, tmp_path):
    workspace = deploy(cloud, tmp_path)
    before = cloud.contents()

    assert HINT in plain(workspace.cdktf("destroy", status=1))
    workspace.write(edited(("masters.without", [2]), ("accept", ["even-etcd"]), ("pools.web.count", 4)))
    assert HINT in plain(workspace.cdktf("deploy", status=1))
    assert cloud.contents() == before

    workspace.cdktf("deploy", KUBESTACKS_ALLOW_DESTROY="test-master-2")
    assert {name for name in cloud.servers() if "master" in name} == {"test-master-1", "test-master-3"}

    workspace.cdktf("deploy", KUBESTACKS_ALLOW_DESTROY="all")
    before = cloud.contents()
    assert "used up" in plain(workspace.cdktf("destroy", "--skip-synth", status=1))
    assert cloud.contents() == before
    assert workspace.changes() == {}

    workspace.cdktf("destroy", KUBESTACKS_ALLOW_DESTROY="all")
    assert cloud.contents().keys() == {"key pairs"}


@pytest.mark.parametrize("binary", ["terraform", "tofu"])
def test_removing_and_rebuilding_touch_one_node_each(cloud, tmp_path, binary):
    need(binary)
    workspace = deploy(cloud, tmp_path, binary)
    pair = [{"ip_address": "10.233.64.0/18"}]
    cloud.api.network.update_port(cloud.ports()["test-db-a"], allowed_address_pairs=pair)
    servers, fixed, floating, volumes = (
        cloud.servers(),
        cloud.fixed_ips(),
        cloud.floating_ips(),
        cloud.volumes(),
    )
    removal = [("pools.web.without", [2])]
    rebuilds = [
        ("pools.db.generation", {"a": 2}),
        ("masters.generation", {3: 2}),
        ("image", "debian-12"),
        ("zones", ["az2"]),
    ]

    assert workspace.changes(edited(*removal)) == {
        "compute_instance_v2.test-web-2": "delete",
        "networking_port_v2.test-web-2": "delete",
    }
    workspace.apply(edited(*removal, *rebuilds), consent=Consent.parse("test-master-3"))

    after = cloud.servers()
    assert {name for name in servers if name not in after} == {"test-web-2"}
    assert {name for name in after if after[name].id != servers[name].id} == {"test-db-a", "test-master-3"}
    rebuilt = after["test-db-a"]
    assert (rebuilt.image.id, rebuilt.availability_zone) == (
        cloud.api.image.find_image("debian-12").id,
        "nova",
    )
    assert (cloud.fixed_ips()["test-db-a"], cloud.floating_ips()) == (fixed["test-db-a"], floating)
    assert [volume.id for volume in rebuilt.attached_volumes] == [volumes["test-db-a-data"].id]
    assert len(cloud.ports()["test-db-a"].allowed_address_pairs) == 1
    assert workspace.changes() == {}

    # The consent is spent, so the rebuilt master is protected again.
    assert "test-master-3" in refusal(workspace, edited(*removal, *rebuilds[:1], ("masters.count", 1)))
    workspace.apply(edited(*removal, *rebuilds, ("pools.db.floating_ip", floating["test-db-a"])))
    assert cloud.floating_ips() == floating
    workspace.destroy()
    assert cloud.floating_ips() == {None: floating["test-db-a"]}
