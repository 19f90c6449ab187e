import pytest

from tests.support.clusters import OFFICE, kubespray, synth


def with_pool(**pool):
    return synth(kubespray(pools={"p": {"flavor": "m1.small", **pool}}))


def test_the_originals_six_outputs_are_there():
    assert synth(kubespray()).outputs.keys() >= {
        "private_subnet_id",
        "floating_network_id",
        "router_id",
        "k8s_master_fips",
        "k8s_node_fips",
        "bastion_fips",
    }


def test_removing_one_worker_leaves_the_others_alone():
    before, after = with_pool(members=["a", "b", "c"]), with_pool(members=["a", "c"])

    assert after.servers == {name: server for name, server in before.servers.items() if name != "test-p-b"}


def test_a_node_overrides_its_pool():
    result = with_pool(
        count=2, image="debian-12", overrides={2: {"flavor_id": "9", "image_id": "i", "zone": "far"}}
    )

    first, second = result.servers["test-p-1"], result.servers["test-p-2"]
    assert (first["flavor_name"], result.follow(first["image_id"])["name"]) == ("m1.small", "debian-12")
    assert (second["flavor_id"], second["image_id"], second["availability_zone"]) == ("9", "i", "far")


def test_nothing_is_looked_up_for_a_role_without_nodes():
    result = synth(kubespray(bastion={"count": 0, "flavor": "x", "image": "y"}, accept=["no-ssh"]))

    assert [image["name"] for image in result.all("images_image_ids_v2", "data").values()] == ["ubuntu-24.04"]
    assert "test-bastion" not in result.all("networking_secgroup_v2")


def test_a_boot_volume_leaves_the_image_id_unset():
    server = with_pool(root_volume_gb=30, root_volume_type="ssd").servers["test-p-1"]

    assert "image_id" not in server
    assert (server["block_device"][0]["volume_size"], server["block_device"][0]["volume_type"]) == (30, "ssd")


def test_a_data_volume_is_in_its_servers_zone():
    result = with_pool(count=3, volumes={"data": {"size_gb": 5}})

    zones = {
        name: volume["availability_zone"] for name, volume in result.all("blockstorage_volume_v3").items()
    }
    assert zones == {"test-p-1-data": "nova", "test-p-2-data": "az2", "test-p-3-data": "az3"}


def test_a_reserved_address_is_attached_but_not_owned():
    result = with_pool(floating_ip="198.51.100.9")

    assert "test-p-1" not in result.all("networking_floatingip_v2")
    assert result.all("networking_floatingip_associate_v2")["test-p-1"]["floating_ip"] == "198.51.100.9"


def test_pools_get_server_groups_of_their_own_or_share_one():
    pool = {"flavor": "m1.small", "server_group": "spread"}
    pools = {"a": pool, "b": pool, "c": pool | {"server_group": "affinity"}}
    result = synth(kubespray(server_groups={"spread": "anti-affinity"}, pools=pools))

    assert {group["name"]: group["policies"] for group in result.all("compute_servergroup_v2").values()} == {
        "test-master-srvgrp": ["soft-anti-affinity"],
        "test-spread-srvgrp": ["anti-affinity"],
        "test-c-srvgrp": ["affinity"],
    }


@pytest.mark.parametrize(
    ("network", "created"),
    [
        ({}, {"network", "subnet", "router", "router_interface"}),
        ({"router": "shared"}, {"network", "subnet", "router_interface"}),
        ({"existing": "campus", "cidr": "10.9.0.0/24"}, {"subnet", "router", "router_interface"}),
        ({"existing_id": "n"}, set()),
    ],
)
def test_each_part_of_the_network_is_created_or_existing(network, created):
    result = synth(kubespray(network={"external": "public", **network}))

    parts = ("network", "subnet", "router", "router_interface")
    assert {part for part in parts if result.all(f"networking_{part}_v2")} == created


def test_nothing_is_open_to_the_world_unasked():
    result = synth(kubespray(api={"load_balancer": True}))

    inward = {
        rule.get("remote_ip_prefix") for rule in result.rules.values() if rule["direction"] == "ingress"
    }
    assert inward == {None, OFFICE, "10.0.0.0/24"}
    assert result.all("lb_listener_v2")["test-api"]["allowed_cidrs"] == ["10.0.0.0/24"]


def test_rules_are_keyed_by_content():
    rules = [
        {"port": "1-65535", "from": ["10.1.0.9/16", "10.1.0.0/16"], "reason": "b"},
        {"protocol": "TCP", "from": "10.1.0.0/16", "reason": "a"},
        {"protocol": "icmp", "from": "2001:db8::/32"},
    ]
    result = synth(kubespray(firewall={"workers": rules}))

    assert {name for name in result.rules if name.startswith("test-k8s-worker")} == {
        "test-k8s-worker_tcp_from_10-1-0-0_16",
        "test-k8s-worker_ipv6-icmp_from_2001-db8--_32",
    }
    assert synth(kubespray(firewall={"workers": rules[::-1]})).text == result.text


def test_the_balancer_holds_every_master():
    masters = [{"flavor": "f", "floating_ip": True}, {"flavor": "f", "members": ["b", "c"], "prefix": "cp"}]
    members = synth(kubespray(masters=masters, api={"load_balancer": True})).all("lb_member_v2")

    assert {member["name"] for member in members.values()} == {"test-master-1", "test-cp-b", "test-cp-c"}


def test_ovn_filters_at_the_masters():
    result = synth(kubespray(api={"load_balancer": {"provider": "ovn", "allow_from": "192.0.2.0/24"}}))

    assert "allowed_cidrs" not in result.all("lb_listener_v2")["test-api"]
    assert "test-k8s-master_tcp_6443_from_192-0-2-0_24" in result.rules


def test_without_a_bastion_the_first_public_node_is_the_jump_host():
    masters = {"count": 3, "flavor": "f", "overrides": {2: {"floating_ip": True}}}
    hosts = synth(kubespray(bastion=None, masters=masters)).outputs["inventory"]["hosts"]

    assert [host["name"] for host in hosts if host.get("via") != "test-master-2"] == ["test-master-2"]


def test_credentials_in_the_environment_stay_there(monkeypatch):
    monkeypatch.setenv("OS_PASSWORD", "hunter2")
    result = synth(kubespray())

    assert "hunter2" not in result.text
    assert result.json["provider"] == {"openstack": [{"max_retries": 10}]}
