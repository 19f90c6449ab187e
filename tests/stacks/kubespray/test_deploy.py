"""Real deploys, read back through the OpenStack API."""

import base64

import pytest
import yaml

from tests.conftest import need
from tests.support.clusters import OFFICE, PUBLIC_KEY, ROOT, kubespray
from tests.support.workspace import Workspace

pytestmark = pytest.mark.lab

EXAMPLE = (ROOT / "clusters/openstack-stack.yaml").read_text()
ZONES = ("nova", "az2", "az3")


def example_in(folder, cloud, binary="terraform"):
    workspace = Workspace(folder, cloud.environment, "openstack-stack.yaml", binary)
    workspace.write(EXAMPLE)
    (folder / "id_ed25519.pub").write_text(PUBLIC_KEY + "\n")
    return workspace


def test_the_example_deploys_converges_and_leaves_nothing(cloud, tmp_path):
    workspace = example_in(tmp_path, cloud)

    workspace.cdktf("deploy")

    servers, fixed = cloud.servers(), cloud.fixed_ips()
    assert {server.status for server in servers.values()} == {"ACTIVE"}
    members = {"bastion": "1", "etcd": "123", "master": "123", "general": "123", "ingress": "ab", "gfs": "12"}
    assert {name: server.availability_zone for name, server in servers.items()} == {
        f"demo-{group}-{member}": ZONES[turn]
        for group, names in members.items()
        for turn, member in enumerate(names)
    }
    assert cloud.rules() == {
        ("demo-k8s", "ingress", None, None, None, "demo-k8s"),
        ("demo-k8s", "egress", None, None, None, "0.0.0.0/0"),
        ("demo-k8s", "egress", None, None, None, "::/0"),
        ("demo-bastion", "ingress", "tcp", 22, 22, OFFICE),
        ("demo-k8s-master", "ingress", "tcp", 6443, 6443, OFFICE),
        ("demo-k8s-master", "ingress", "tcp", 6443, 6443, "10.0.0.0/24"),
        ("demo-pool-ingress", "ingress", "tcp", 443, 443, "0.0.0.0/0"),
    }
    owners = {server.id: name for name, server in servers.items()}
    volumes = cloud.api.block_storage.volumes()
    assert {(owners[v.attachments[0]["server_id"]], v.size, v.volume_type) for v in volumes} == {
        *((f"demo-master-{n}", 40, "ssd") for n in "123"),
        *((f"demo-gfs-{n}", 100, "standard") for n in "12"),
    }
    assert cloud.volumes()["demo-glusterfs_volume-2"].availability_zone == "az2"
    (balancer,) = cloud.api.load_balancer.load_balancers()
    floating = cloud.floating_ips()
    api_address = floating.pop(f"octavia-lb-{balancer.id}")
    assert floating.keys() == {"demo-bastion-1", "demo-ingress-a", "demo-ingress-b"}
    assert cloud.balanced() == {6443: {fixed[f"demo-master-{n}"] for n in "123"}}

    (tmp_path / "hosts.yaml").write_text(workspace.kubestacks("inventory").stdout)
    listed = workspace.run("ansible-inventory", "-i", "hosts.yaml", "--list", LC_ALL="C.UTF-8").stdout
    variables = yaml.safe_load(listed)["_meta"]["hostvars"]
    assert {name: host["ip"] for name, host in variables.items()} == fixed
    assert variables["demo-master-1"]["supplementary_addresses_in_ssl_keys"] == [
        api_address,
        balancer.vip_address,
    ]

    assert workspace.changes() == {}
    workspace.cdktf("destroy", KUBESTACKS_ALLOW_DESTROY="all")
    assert cloud.contents() == {}


def test_opentofu_plans_the_example(cloud, tmp_path):
    need("tofu")
    changes = example_in(tmp_path, cloud, "tofu").changes()

    assert set(changes.values()) == {"create"}
    assert sum(address.startswith("compute_instance_v2") for address in changes) == 14


def test_what_exists_is_used_and_left_behind(cloud, tmp_path):
    neutron = cloud.api.network
    network = neutron.create_network(name="campus")
    subnet = neutron.create_subnet(network_id=network.id, cidr="203.0.114.0/24", ip_version=4)
    slaac = {"ipv6_address_mode": "slaac", "ipv6_ra_mode": "slaac"}
    neutron.create_subnet(network_id=network.id, cidr="2001:db8::/64", ip_version=6, **slaac)
    router = neutron.create_router(external_gateway_info={"network_id": cloud.external_id})
    neutron.add_interface_to_router(router, subnet.id)
    reserved = neutron.create_ip(floating_network_id=cloud.external_id).floating_ip_address
    extra = neutron.create_security_group(name="monitoring")
    cloud.add_key_pair("mine")
    before = cloud.contents()
    master = {
        "flavor_id": 3,
        "floating_ip": reserved,
        "security_groups": "monitoring",
        "allowed_address_pairs": "10.233.64.0/18",
        "cloud_init": "#!/bin/sh\necho ${HOME}\n",
    }
    workspace = Workspace(tmp_path, cloud.environment)

    workspace.apply(
        kubespray(
            network={"existing": "campus"},
            ssh={"key_pair": "mine", "allow_from": OFFICE},
            api={
                "load_balancer": {"floating_ip": False},
                "allow_from": ["9.0.0.0/8", "10.1.0.0/16", "203.0.114.0/24"],
            },
            masters=master,
            bastion=None,
            pools=None,
        )
    )

    port = cloud.ports()["test-master-1"]
    server = cloud.admin.compute.get_server(cloud.servers()["test-master-1"].id)
    assert (server.key_name, base64.b64decode(server.user_data).decode()) == ("mine", master["cloud_init"])
    assert extra.id in port.security_group_ids
    assert [pair["ip_address"] for pair in port.allowed_address_pairs] == ["10.233.64.0/18"]
    assert cloud.floating_ips() == {"test-master-1": reserved}
    assert cloud.balanced() == {
        6443: {ip["ip_address"] for ip in port.fixed_ips if ip["subnet_id"] == subnet.id}
    }
    assert workspace.changes() == {}
    workspace.destroy()
    assert cloud.contents() == before
