"""A narrowed `firewall.egress_to` keeps what a cluster cannot live without."""

import pytest

from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import checks, kubespray, problems, synth
from tests.support.workspace import Workspace

PROXY, RESOLVER, METADATA = "198.51.100.8/32", "192.0.2.53", "169.254.169.254/32"
INSIDE = {("any", "test-k8s IPv4"), ("any", "test-k8s IPv6")}
NAMED_DNS = {"external": "public", "dns_servers": [RESOLVER]}
each_kind = pytest.mark.parametrize("cluster", [kubespray, rke, openshift])


def egress(content):
    """As (traffic, peer), without the balancer's."""
    result, found = synth(content), []
    for rule in result.rules.values():
        if rule["direction"] == "egress" and "_v2.test-" not in rule.get("remote_ip_prefix", ""):
            group = "remote_group_id" in rule and result.follow(rule["remote_group_id"])["name"]
            traffic = f"{rule.get('protocol', 'any')} {rule.get('port_range_min', '')}".strip()
            found.append((traffic, f"{group} {rule['ethertype']}" if group else rule["remote_ip_prefix"]))
    assert len(found) == len(set(found))
    return set(found)


def dns(peer):
    return {("udp 53", peer), ("tcp 53", peer)}


@each_kind
@pytest.mark.parametrize("ranges", [[], [PROXY], ["::/0"]])
def test_the_cluster_metadata_and_dns_stay_open(cluster, ranges):
    found = egress(cluster(network=NAMED_DNS, firewall={"egress_to": ranges}))
    assert found == {("any", cidr) for cidr in ranges} | INSIDE | {("tcp 80", METADATA)} | dns(
        f"{RESOLVER}/32"
    )


@each_kind
@pytest.mark.parametrize("ranges", [["0.0.0.0/0", "::/0"], ["0.0.0.0/0"]])
def test_open_egress_gets_no_further_rule(cluster, ranges):
    rules = synth(cluster(firewall={"egress_to": ranges})).rules.values()
    assert sorted(rule["remote_ip_prefix"] for rule in rules if rule["direction"] == "egress") == ranges


def test_without_named_resolvers_the_subnets_stay_open():
    assert egress(kubespray(firewall={"egress_to": PROXY})) > dns("10.0.0.0/24")


def test_what_the_list_covers_is_not_repeated():
    ranges = ["192.0.2.0/24", "169.254.0.0/16"]
    found = egress(kubespray(network=NAMED_DNS, firewall={"egress_to": ranges}))
    assert found == {("any", cidr) for cidr in ranges} | INSIDE


def test_an_existing_subnet_is_looked_up_only_where_the_file_names_it():
    network, firewall = {"existing": "campus", "external": "public"}, {"egress_to": PROXY}
    assert not synth(kubespray(network=network, firewall=firewall)).all("networking_subnet_v2", "data")
    found = egress(kubespray(network=network | {"subnet": "nodes"}, firewall=firewall))
    assert (
        sorted(traffic for traffic, peer in found if "cidrsubnet" in peer) == ["tcp 53"] * 2 + ["udp 53"] * 2
    )


def test_openshift_reaches_both_addresses_of_its_balancer():
    rules = synth(openshift(firewall={"egress_to": []})).rules.values()
    assert {rule["remote_ip_prefix"] for rule in rules if rule.get("port_range_max") == 65535} == {
        "${openstack_lb_loadbalancer_v2.test-openshift-loadbalancer.vip_address}/32",
        "${openstack_networking_floatingip_v2.test-openshift-loadbalancer.address}/32",
    }


@each_kind
def test_resolvers_that_the_file_does_not_name_are_a_warning(cluster):
    (problem,) = problems(cluster(firewall={"egress_to": PROXY}))
    assert (problem.severity, problem.check, problem.place.key) == (
        "warning",
        "closed-dns",
        "firewall.egress_to",
    )
    assert checks(cluster(firewall={"egress_to": PROXY}, network=NAMED_DNS)) == set()
    own_rule = {"protocol": "udp", "port": 53, "to": RESOLVER}
    assert checks(cluster(firewall={"egress_to": PROXY, "all": own_rule})) == set()


@pytest.mark.lab
def test_neutron_takes_the_rules_beside_a_users_equal_ones(cloud, tmp_path):
    def cluster(**firewall):
        masters, api = {"flavor": "m1.medium"}, {"load_balancer": True}
        return kubespray(
            bastion=None,
            pools=None,
            masters=masters,
            api=api,
            network=NAMED_DNS,
            accept="no-ssh",
            firewall=firewall,
        )

    workspace = Workspace(tmp_path, cloud.environment)
    workspace.apply(cluster())
    (balancer,), (public,) = cloud.api.load_balancer.load_balancers(), cloud.api.network.ips()
    addresses = [f"{balancer.vip_address}/32", f"{public.floating_ip_address}/32"]
    own = [
        {"port": 80, "to": METADATA},
        {"protocol": "udp", "port": 53, "to": RESOLVER},
        {"port": 6443, "to": addresses},
        {"to": addresses},
    ]

    workspace.apply(cluster(egress_to=[], all=own))

    assert {rule[2:] for rule in cloud.rules() if rule[1] == "egress"} == {
        (None, None, None, "test-k8s"),
        ("tcp", 80, 80, METADATA),
        *((protocol, 53, 53, f"{RESOLVER}/32") for protocol in ("tcp", "udp")),
        *(("tcp", *ports, ip) for ip in addresses for ports in ((2, 65535), (6443, 6443), (None, None))),
    }
    # Only the user's own go when the file drops them.
    assert list(workspace.changes(cluster(egress_to=[])).values()) == ["delete"] * 4
