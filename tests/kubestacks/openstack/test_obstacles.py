"""What stands in the way of a destroy, in the lab."""

import json
from unittest import mock

import pytest

from kubestacks.openstack.cloud import Cloud
from kubestacks.openstack.obstacles import obstacles
from tests.support import cloud as lab_project
from tests.support.clusters import kubespray
from tests.support.workspace import Workspace

pytestmark = [pytest.mark.lab, pytest.mark.xdist_group("obstacles")]


class Scene:
    """A deployed cluster, and what strangers add to its project."""

    def __init__(self, project, folder, content):
        self.project, self.api = project, project.api
        self.workspace = Workspace(folder, project.environment)
        self.workspace.apply(content)
        self.state = json.loads((folder / "terraform.cluster.tfstate").read_text())
        self.port, self.server = project.ports()["test-master-1"], project.servers()["test-master-1"]
        self.subnet_id = self.port.fixed_ips[0]["subnet_id"]

    def found(self, state=None):
        """As {fix: blocks}, without the word `openstack`."""
        found = obstacles(Cloud(self.api), state or self.state)
        assert len({obstacle.fix for obstacle in found}) == len(found)
        return {obstacle.fix.removeprefix("openstack "): obstacle.blocks for obstacle in found}

    def settled(self, balancer):
        return self.api.load_balancer.wait_for_load_balancer(balancer.id, interval=0.2)

    def add_balancer(self, vip_subnet, **member):
        members = [{"protocol_port": 80, **member}]
        pool = {"name": "web", "protocol": "TCP", "lb_algorithm": "ROUND_ROBIN", "members": members}
        listeners = [{"protocol": "TCP", "protocol_port": 80, "default_pool": pool}] if member else []
        return self.settled(
            self.api.load_balancer.create_load_balancer(
                name="kube_service", vip_subnet_id=vip_subnet, listeners=listeners
            )
        )

    def add_server(self, *networks):
        image = self.api.image.find_image("debian-12")
        server = self.api.compute.create_server(
            name="guest", flavor_id="1", image_id=image.id, networks=[{"uuid": id} for id in networks]
        )
        return self.api.compute.wait_for_server(server, interval=0.3)

    def add_volume(self, server):
        storage = self.api.block_storage
        volume = storage.wait_for_status(storage.create_volume(name="pvc", size=1), "available", interval=0.2)
        self.api.compute.create_volume_attachment(server, volume)
        return storage.wait_for_status(volume, "in-use", interval=0.2)

    def add_snapshot(self, volume_id):
        storage = self.api.block_storage
        snapshot = storage.create_snapshot(volume_id=volume_id, is_forced=True)
        return storage.wait_for_status(snapshot, "available", interval=0.2)


def add_subnet(api, name, cidr):
    return api.network.create_subnet(
        network_id=api.network.create_network(name=name).id, cidr=cidr, ip_version=4
    )


@pytest.fixture(scope="module")
def own(running_lab, tmp_path_factory):
    """On a network of its own, with a reserved address. Each test looks only at what it has added."""
    with lab_project.Cloud() as project:
        reserved = project.api.network.create_ip(floating_network_id=project.external_id)
        master = {
            "flavor": "m1.medium",
            "floating_ip": reserved.floating_ip_address,
            "root_volume_gb": 2,
            "volumes": {"data": {"size_gb": 1}},
        }
        content = kubespray(bastion=None, pools=None, masters=master, api={"load_balancer": True})
        scene = Scene(project, tmp_path_factory.mktemp("own"), content)
        scene.at_first = scene.found()
        yield scene


@pytest.fixture
def added(own):
    before = own.found()
    return lambda: {fix: blocks for fix, blocks in own.found().items() if fix not in before}


def test_nothing_of_the_cluster_or_of_the_clouds_own_is_named(own, added):
    for owner, name in [
        ("network:dhcp", ""),
        ("network:distributed", ""),
        ("compute:nova", "octavia-lb-vrrp-1"),
    ]:
        own.project.admin.network.create_port(network_id=own.port.network_id, device_owner=owner, name=name)
    assert own.at_first == added() == {}


def test_an_empty_state_asks_nothing():
    assert obstacles(None, {}) == obstacles(None, {"version": 4, "resources": []}) == []


def test_what_is_on_the_network_blocks(own, added):
    network, network_id = own.api.network, own.port.network_id
    elsewhere = add_subnet(own.api, "elsewhere", "10.7.0.0/24")
    balancer = own.add_balancer(own.subnet_id)
    ip = network.create_ip(floating_network_id=own.project.external_id, port_id=balancer.vip_port_id)
    port = network.create_port(network_id=network_id, name="vip\n`id`")
    server, two_legged = own.add_server(network_id), own.add_server(network_id, elsewhere.network_id)
    (leg,) = network.ports(device_id=two_legged.id, network_id=network_id)
    router, interface = network.create_router(), network.create_port(network_id=network_id)
    network.add_interface_to_router(router, port=interface.id)

    assert added() == {
        f"floating ip delete {ip.id}": True,
        f"loadbalancer delete --cascade --wait {balancer.id}": True,
        f"server delete --wait {server.id}": True,
        f"port delete {port.id}": True,
        f"port delete {leg.id}": True,
        f"router remove port {router.id} {interface.id}": True,
    }
    told = [obstacle.what for obstacle in obstacles(Cloud(own.api), own.state)]
    assert f'load balancer "kube_service" ({balancer.id}) is on the cluster\'s network' in told
    assert f'port "vip\\n`id`" ({port.id}) is on the cluster\'s network' in told


def test_what_hangs_on_the_router_the_groups_and_the_balancer_blocks(own, added):
    network, octavia = own.api.network, own.api.load_balancer
    router, balancer = network.find_router("test-router"), octavia.find_load_balancer("test-api-loadbalancer")
    annex, group = add_subnet(own.api, "annex", "10.8.0.0/24"), own.port.security_group_ids[0]
    interface = network.add_interface_to_router(router, subnet=annex.id)
    port = network.create_port(network_id=annex.network_id, security_group_ids=[group])
    ip = network.create_ip(floating_network_id=own.project.external_id, port_id=port.id)
    network.update_router(router, routes=[{"destination": "10.233.0.0/24", "nexthop": "10.0.0.77"}])
    listener = octavia.create_listener(load_balancer_id=balancer.id, protocol="TCP", protocol_port=81)
    own.settled(balancer)
    pool = octavia.create_pool(listener_id=listener.id, protocol="TCP", lb_algorithm="ROUND_ROBIN")
    own.settled(balancer)

    assert list(added().items()) == [
        (f"floating ip delete {ip.id}", True),
        (f"loadbalancer listener delete --wait {listener.id}", True),
        (f"loadbalancer pool delete --wait {pool.id}", True),
        (f"router remove route --route destination=10.233.0.0/24,gateway=10.0.0.77 {router.id}", True),
        (f"router remove port {router.id} {interface['port_id']}", True),
        (f"port unset --security-group {group} {port.id}", True),
    ]


def test_a_balancer_from_elsewhere_is_named_in_place_of_its_amphoras_port(own, added):
    far = add_subnet(own.api, "far", "10.0.0.0/24")
    address = own.port.fixed_ips[0]["ip_address"]
    own.add_balancer(far.id, address=address)  # The same address, on its own subnet.
    balancer = own.add_balancer(far.id, address=address, subnet_id=own.subnet_id)
    # The lab's Octavia has no amphora to make this.
    own.project.admin.network.create_port(network_id=own.port.network_id, name="octavia-lb-member-1")

    assert added() == {f"loadbalancer delete --cascade --wait {balancer.id}": True}


def test_only_a_data_volumes_snapshot_blocks_and_storage_is_optional(own, added):
    volumes = {volume.name: volume for volume in own.api.block_storage.volumes()}
    root, (data,) = volumes.pop(""), volumes.values()
    of_data, of_root = own.add_snapshot(data.id), own.add_snapshot(root.id)
    claim = own.add_volume(own.server)
    own.add_snapshot(claim.id)

    assert added() == {
        f"volume snapshot delete {of_data.id}": True,
        f"volume delete {claim.id}": False,
        f"volume snapshot delete {of_root.id}": False,
    }
    with mock.patch.object(Cloud, "offers", lambda _, service: service in ("compute", "network", "image")):
        assert not [fix for fix in own.found() if fix.startswith(("volume", "loadbalancer"))]


def test_of_a_servers_further_ports_only_one_made_by_hand_outlives_it(own, added):
    """An adopted server's port is Nova's too."""
    by_hand = own.api.network.create_port(network_id=own.port.network_id, name="second")
    own.api.compute.create_server_interface(own.server, port_id=by_hand.id)
    own.api.compute.create_server_interface(own.server, net_id=own.port.network_id)

    assert added() == {f"port delete {by_hand.id}": True}


def test_on_an_existing_network_neighbours_are_not_named_and_the_destroy_ends(cloud, tmp_path):
    subnet, router = add_subnet(cloud.api, "shared", "10.9.0.0/24"), cloud.api.network.create_router()
    cloud.api.network.update_router(router, external_gateway_info={"network_id": cloud.external_id})
    cloud.api.network.add_interface_to_router(router, subnet=subnet.id)
    master = {"flavor": "m1.medium", "root_volume_gb": 2}
    content = kubespray(bastion=None, pools=None, masters=master, network={"existing": "shared"})
    scene = Scene(cloud, tmp_path, content | {"accept": ["no-ssh"]})
    (root,) = cloud.api.block_storage.volumes()
    neighbour = scene.add_server(subnet.network_id)
    scene.add_volume(neighbour)
    # Neutron gives addresses at random, so any that is typed here could be the master's.
    scene.add_balancer(subnet.id, address=neighbour.addresses["shared"][0]["addr"])
    assert scene.found() == {}

    balancer = scene.add_balancer(subnet.id, address=scene.port.fixed_ips[0]["ip_address"])
    ip = cloud.api.network.create_ip(floating_network_id=cloud.external_id, port_id=scene.port.id)
    volume, snapshot = scene.add_volume(scene.server), scene.add_snapshot(root.id)
    assert scene.found() == {
        f"floating ip delete {ip.id}": False,
        f"loadbalancer delete --cascade --wait {balancer.id}": False,
        f"volume delete {volume.id}": False,
        f"volume snapshot delete {snapshot.id}": False,
    }

    scene.workspace.destroy()
    left = set().union(*cloud.contents().values())
    assert {ip.id, balancer.id, volume.id, root.id} <= left
    assert scene.server.id not in left
