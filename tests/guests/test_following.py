"""The lab itself: a guest follows what the API is told, whoever tells it."""

import psutil
import pytest

from tests.guests.deployment import DEBIAN, eventually
from tests.lab.guests.outside import USER
from tests.support.clusters import kubespray

HOST = "test-master-1"


@pytest.fixture(scope="module")
def cluster(deployment):
    masters = {"count": 1, "flavor": "m1.small", "floating_ip": True}
    deployment.deploy(kubespray(**DEBIAN, bastion=None, masters=masters, pools=None))
    return deployment


@pytest.fixture
def api(cluster):
    return cluster.cloud.api


@pytest.fixture
def server(cluster):
    return cluster.cloud.servers()[HOST]


def test_it_reads_a_config_drive_and_has_no_resolver(cluster, server):
    assert cluster.ssh(HOST, "cat /run/cloud-init/cloud-id") == "configdrive"
    assert cluster.ssh(HOST, "cat /var/lib/cloud/data/instance-id /etc/resolv.conf") == server.id


def test_a_volume_comes_grows_and_goes(cluster, api, server):
    volume = api.block_storage.wait_for_status(api.block_storage.create_volume(size=1), "available")

    def size():
        disk = f"/dev/disk/by-id/virtio-{volume.id[:20]}"
        return cluster.ssh(HOST, f"lsblk --noheadings --output SIZE {disk}", status=None)

    api.compute.create_volume_attachment(server, volume)
    eventually(size, "1G")
    grow = {"os-extend": {"new_size": 2}}
    assert api.block_storage.post(f"volumes/{volume.id}/action", json=grow, microversion="3.42").ok
    eventually(size, "2G")
    api.compute.delete_volume_attachment(server, volume)
    eventually(size, "")


def test_a_nic_comes_and_goes(cluster, api, server):
    network = api.network.create_network()
    api.network.create_subnet(network_id=network.id, ip_version=4, cidr="10.9.0.0/24")
    port = api.network.create_port(network_id=network.id)

    def is_there():
        return port.mac_address in cluster.ssh(HOST, "cat /sys/class/net/*/address")

    api.compute.create_server_interface(server, port_id=port.id)
    eventually(is_there, True)
    api.compute.delete_server_interface(port.id, server)
    eventually(is_there, False)


def test_only_an_address_pair_lets_it_send_from_another_address(cluster, api):
    further, port = "10.0.0.254", cluster.cloud.ports()[HOST]
    if further == cluster.cloud.fixed_ips()[HOST]:
        further = "10.0.0.253"
    cluster.ssh(HOST, f"sudo ip address add {further} dev lo")
    assert cluster.knock_from(HOST, USER, 1, source=further) == "filtered"

    api.network.update_port(port, allowed_address_pairs=[{"ip_address": further}])

    eventually(lambda: cluster.knock_from(HOST, USER, 1, source=further), "refused")


def test_it_stops_and_starts_with_its_disk_and_a_new_flavor(cluster, api, server):
    cluster.ssh(HOST, "echo kept >file")

    api.compute.stop_server(server)
    eventually(lambda: emulators(cluster), 0)
    api.compute.resize_server(server, api.compute.find_flavor("m1.medium"))
    api.compute.wait_for_server(server, "VERIFY_RESIZE")
    api.compute.confirm_server_resize(server)
    api.compute.wait_for_server(server, "SHUTOFF")
    api.compute.start_server(server)
    cluster.wait_for_boot()

    assert cluster.ssh(HOST, "cat file") == "kept"
    assert int(cluster.ssh(HOST, "awk '/MemTotal/ { print $2 }' /proc/meminfo")) > 3 << 20


def test_novas_rebuild_gives_it_a_new_disk(cluster, api, server):
    cluster.ssh(HOST, "touch lost && sync")

    api.compute.rebuild_server(server, server.image.id)
    cluster.wait_for_boot()

    cluster.run(
        "sh", "-c", "rm ~/.ssh/known_hosts"
    )  # The server is the same, so its new key would be refused.
    assert cluster.ssh(HOST, "ls") == ""


def emulators(cluster):
    return sum(child.name().startswith("qemu") for child in psutil.Process(cluster.data_plane.pid).children())
