"""Names, zones and timeouts, in the form that OpenStack accepts."""

import pytest

from tests.stacks.kubespray.test_tfvars import BASE
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import checks, converted, kubespray, problems, synth, tfvars
from tests.support.workspace import Workspace

PLAIN = {"flavor": "m1.medium"}
FOUR_HOURS = 14_400_000
each_kind = pytest.mark.parametrize("cluster", [kubespray, rke, openshift])


def key_pairs(content):
    return [key["name"] for key in synth(content).all("compute_keypair_v2").values()]


def volume_zones(content, name="cluster.yaml"):
    return [
        volume.get("availability_zone")
        for volume in synth(content, name).all("blockstorage_volume_v3").values()
    ]


def timeouts(content):
    return {
        listener["protocol_port"]: {listener.get(f"timeout_{side}_data") for side in ("client", "member")}
        for listener in synth(content).all("lb_listener_v2").values()
    }


@pytest.mark.parametrize(
    ("cluster", "expected"), [(kubespray, "kubernetes-a_b"), (rke, "a_b-keypair"), (openshift, "a_b-keypair")]
)
def test_a_new_key_pair_has_no_dot(cluster, expected):
    assert key_pairs(cluster(name="a.b")) == [expected]


def test_an_adopted_or_existing_key_pair_keeps_its_name():
    assert key_pairs(kubespray(adopted={"key_pair_name": "ops.old"})) == ["ops.old"]
    servers = synth(kubespray(ssh={"key_pair": "me@ops.example"}, accept="no-ssh")).servers
    assert {server["key_pair"] for server in servers.values()} == {"me@ops.example"}


@pytest.mark.parametrize("domain", ["lab.example", "lab.example.", "Lab.Example"])
def test_a_dns_domain_is_sent_in_full(domain):
    result = synth(kubespray(network={"external": "public", "dns_domain": domain}))
    assert result.all("networking_network_v2")["test"]["dns_domain"] == "lab.example."


@pytest.mark.parametrize(
    "domain", [".", "a..b", "under_score.example", "-a.example", "a.1", "a b", "a." * 126 + "a"]
)
def test_a_dns_domain_that_neutron_refuses_is_an_error(domain):
    (problem,) = problems(kubespray(network={"external": "public", "dns_domain": domain}))
    assert (problem.severity, problem.check, problem.place.key) == ("error", "bad-name", "network.dns_domain")


@each_kind
@pytest.mark.parametrize(("choice", "zone"), [(None, "nova"), ("ceph", "ceph"), ("any", None)])
def test_volume_zone_is_the_default_of_every_data_volume(cluster, choice, zone):
    pool = PLAIN | {"volumes": {"a": {"size_gb": 1}, "b": {"size_gb": 1, "zone": "own"}}}
    assert volume_zones(cluster(pools={"p": pool}, volume_zone=choice)) == [zone, "own"]


@pytest.mark.parametrize(
    ("choice", "zones"), [(None, ["nova", "az2"]), ("ceph", ["ceph"] * 2), ("any", [None] * 2)]
)
def test_volume_zone_reaches_gluster(choice, zones):
    assert volume_zones(kubespray(gfs=PLAIN | {"count": 2}, volume_zone=choice)) == zones


def test_tfvars_leave_glusters_zone_to_cinder_also_once_converted():
    text = tfvars(BASE | {"az_list": ["east", "west"], "number_of_gfs_nodes_no_floating_ip": 2})
    assert volume_zones(text, "c.tfvars") == volume_zones(converted(text, "c.tfvars")) == [None, None]


@each_kind
def test_volumes_have_a_limit(cluster):
    def volumes(count):
        return {f"v{number}": {"size_gb": 1} for number in range(count)}

    pool = PLAIN | {"count": 200, "volumes": volumes(125)}
    assert "limit" not in checks(cluster(pools={"p": pool}))
    for more in ({"overrides": {7: {"volumes": volumes(126)}}}, {"count": 4900, "volumes": volumes(5000)}):
        (problem,) = problems(cluster(pools={"p": pool | more}))
        assert (problem.check, problem.place.key) == ("limit", "pools.p.volumes")


@pytest.mark.parametrize("cluster", [kubespray, rke])
@pytest.mark.parametrize(
    ("balancer", "expected"),
    [(True, FOUR_HOURS), ({"idle_seconds": 90}, 90_000), ({"provider": "ovn"}, None)],
)
def test_a_quiet_api_connection_stays_open(cluster, balancer, expected):
    assert timeouts(cluster(api={"load_balancer": balancer})) == {6443: {expected}}


def test_openshifts_other_listeners_keep_the_clouds_timeouts():
    assert timeouts(openshift()) == {6443: {FOUR_HOURS}, 22623: {None}, 80: {None}, 443: {None}}


@pytest.mark.lab
def test_the_cloud_takes_them_and_later_edits_replace_nothing(cloud, tmp_path):
    def cluster(volume_zone, balancer):
        return kubespray(
            name="a.b",
            accept="no-ssh",
            zones=["az2"],
            volume_zone=volume_zone,
            network={"external": "public", "dns_domain": "Lab.Example"},
            api={"load_balancer": balancer | {"floating_ip": False}},
            masters=PLAIN | {"volumes": {"data": {"size_gb": 1}}},
            bastion=None,
            pools=None,
        )

    workspace = Workspace(tmp_path, cloud.environment)
    # Octavia's own 50 seconds, as a listener without timeouts has them.
    workspace.apply(cluster("any", {"idle_seconds": 50}))
    before = cloud.contents()
    assert before["key pairs"] == {"kubernetes-a_b"}
    assert cloud.api.network.find_network("a.b-network").dns_domain == "lab.example."

    ((address, action),) = workspace.changes(cluster("az3", {})).items()
    assert (address.partition(".")[0], action) == ("lb_listener_v2", "update")
    workspace.terraform("apply", "plan")

    (listener,) = cloud.api.load_balancer.listeners()
    assert (listener.timeout_client_data, listener.timeout_member_data) == (FOUR_HOURS, FOUR_HOURS)
    assert cloud.contents() == before
