"""The constructs, used without any cluster file."""

import re

import pytest
from cdktf import TerraformVariable
from constructs import Construct

from constructs_lib.machine import Id, Machine, Role
from constructs_lib.openstack import (
    Bastion,
    Etcd,
    Gfs,
    Masters,
    Network,
    Node,
    Site,
    WorkerPool,
)
from constructs_lib.traffic import Port
from tests.constructs_lib.builders import SMALL, site_in, synthesized


def test_each_role_hands_out_hosts(stack):
    site = site_in(stack)
    groups = [
        Bastion(stack, "bastion", site=site, machine=SMALL),
        Etcd(stack, "etcd", site=site, machine=SMALL),
        Masters(stack, "master", site=site, machine=SMALL, count=2, etcd=["2"]),
        WorkerPool(stack, "gpu", site=site, machine=SMALL, members=["a"]),
        Node(stack, "big", site=site, machine=SMALL),
        Gfs(stack, "gfs", site=site, machine=SMALL, volume_gb=5),
    ]

    assert {host.name: (host.roles, bool(host.public_ip)) for group in groups for host in group.hosts} == {
        "prod-bastion-1": ({Role.BASTION}, True),
        "prod-etcd-1": ({Role.ETCD}, False),
        "prod-master-1": ({Role.MASTER}, False),
        "prod-master-2": ({Role.MASTER, Role.ETCD}, False),
        "prod-gpu-a": ({Role.NODE}, False),
        "prod-node-big": ({Role.NODE}, False),
        "prod-gfs-1": ({Role.GFS}, False),
    }
    assert synthesized(stack).all("blockstorage_volume_v3")["prod-glusterfs_volume-1"]["size"] == 5


def test_one_role_can_admit_another(stack):
    site = site_in(stack)
    etcd = Etcd(stack, "etcd", site=site, machine=SMALL)
    masters = Masters(stack, "master", site=site, machine=SMALL, etcd=False)

    etcd.connections.allow_from(masters, Port.ETCD_CLIENT, "state")

    result = synthesized(stack)
    rule = result.rules["prod-etcd_tcp_2379_from_prod-k8s-master_v4"]
    assert result.follow(rule["remote_group_id"])["name"] == "prod-k8s-master"
    assert "remote_ip_prefix" not in rule
    assert result.groups_of("prod-etcd-1") == {"prod-k8s", "prod-etcd"}


def test_addresses_ignore_nesting_and_two_clusters_share_a_stack(stack):
    wrapper = Construct(stack, "wrapper")
    for cluster in ("one", "two"):
        Masters(wrapper, f"{cluster}-masters", site=site_in(wrapper, cluster), machine=SMALL, prefix="master")

    result = synthesized(stack)
    assert set(result.servers) == {"one-master-1", "two-master-1"}
    assert set(result.all("networking_network_v2")) == {"one", "two"}


def test_tokens_pass_through(stack):
    image = TerraformVariable(stack, "image").string_value
    WorkerPool(stack, "pool", site=site_in(stack), machine=Machine("m1.small", image=Id(image)))

    assert synthesized(stack).servers["prod-pool-1"]["image_id"] == "${var.image}"


def admitting_ssh_from(stack, *keys):
    """`prod` is the cluster's own network. All exist already, so no range is known."""
    networks = {key: Network(stack, key, cluster=key, existing=key, existing_subnet=key) for key in "ab"}
    networks["prod"] = Network(stack, "network", cluster="prod", existing="own", existing_subnet="own")
    site = Site(stack, "site", cluster="prod", network=networks["prod"], image="ubuntu")
    pool = WorkerPool(stack, "w", site=site, machine=SMALL)
    for key in keys:
        pool.connections.allow_from(networks[key], Port.SSH)
    result = synthesized(stack)
    rules = {key.rpartition("_from_")[2]: rule for key, rule in result.rules.items() if "subnet" in key}
    moves = [[end.rpartition("_from_")[2] for end in move.values()] for move in result.json.get("moved", [])]
    return {key: re.search(r"v2\.(\w+)", rule["remote_ip_prefix"])[1] for key, rule in rules.items()}, moves


def test_each_foreign_network_gets_rules_and_the_first_keeps_its_state(stack):
    assert admitting_ssh_from(stack, "a", "b") == (
        {"subnet_a_0": "a", "subnet_a_1": "a", "subnet_b_0": "b", "subnet_b_1": "b"},
        [["subnet_0", "subnet_a_0"], ["subnet_1", "subnet_a_1"]],
    )


@pytest.mark.parametrize("order", [("prod", "a"), ("a", "prod")])
def test_the_clusters_own_network_keeps_the_plain_addresses(stack, order):
    assert admitting_ssh_from(stack, *order) == (
        {"subnet_0": "prod", "subnet_1": "prod", "subnet_a_0": "a", "subnet_a_1": "a"},
        [],
    )


def test_connections_are_the_roles_and_own_connections_the_groups(stack):
    site = site_in(stack)
    web, other = (WorkerPool(stack, id, site=site, machine=SMALL) for id in ("web", "other"))
    big, _ = (Node(stack, id, site=site, machine=SMALL) for id in ("big", "small"))
    assert web.connections is other.connections

    for group in (web, big):
        group.own_connections.allow_from(other, Port.HTTPS)

    result, shared = synthesized(stack), {"prod-k8s", "prod-k8s-worker"}
    assert {server: result.groups_of(server) - shared for server in result.servers} == {
        "prod-web-1": {"prod-pool-web"},
        "prod-other-1": set(),
        "prod-node-big": {"prod-pool-node-big"},
        "prod-node-small": set(),
    }
