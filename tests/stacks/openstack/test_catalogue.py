"""The cloud withdraws flavors and images under running servers."""

import json

import pytest

from constructs_lib.consent import Consent
from tests.conftest import need
from tests.support.clusters import OFFICE, PUBLIC_KEY, kubespray, with_edits
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab


def ids(cloud):
    return {name: server.id for name, server in cloud.servers().items()}


def flavors(cloud):
    return {name: server.flavor.original_name for name, server in cloud.servers().items()}


def complaint(workspace, cluster):
    """What `plan` refuses with, and the text of the line that it blames."""
    workspace.write(cluster)
    *_, last = workspace.kubestacks("plan", status=1).stderr.splitlines()
    return last, workspace.file.read_text().splitlines()[int(last.split()[1]) - 1].strip()


@pytest.mark.parametrize("binary", ["terraform", "tofu"])
def test_a_cluster_outlives_its_flavor_and_image(cloud, tmp_path, binary):
    need(binary)
    name, flavor = cloud.project.name, cloud.add_flavor()
    image = cloud.api.image.create_image(name, data=b"0" * 512, disk_format="raw", container_format="bare")
    pools = {"web": {"count": 2, "flavor": name}, "db": {"flavor_id": flavor.id, "root_volume_gb": 1}}
    cluster = kubespray(image=name, bastion=None, masters={"flavor": name, "floating_ip": True}, pools=pools)
    workspace = Workspace(tmp_path, cloud.environment | {"TERRAFORM_BINARY_NAME": binary}, binary=binary)
    workspace.apply(cluster)
    before = ids(cloud)

    cloud.admin.compute.delete_flavor(flavor)
    flavor = cloud.add_flavor()
    assert workspace.changes() == {}

    cloud.admin.compute.delete_flavor(flavor)
    cloud.api.image.delete_image(image)
    (held,) = workspace.plan(cluster, 0)["unreached"]
    assert (held["setting"], set(held["names"])) == ("flavor (theirs is gone from the cloud)", set(before))
    assert "unknown-flavor" in workspace.kubestacks("preflight").stdout

    cause, line = complaint(workspace, with_edits(cluster, ("pools.web.count", 3)))
    assert (f'no image "{name}"' in cause, line) == (True, f"image: {name}")
    rebuild = [("image", "debian-12"), ("pools.web.generation", {1: 2})]
    cause, line = complaint(workspace, with_edits(cluster, *rebuild))
    assert (f'no flavor "{name}"' in cause, line) == (True, f"flavor: {name}")
    workspace.synth()
    assert f"{name}__must_exist_to_build_a_server" in plain(
        workspace.terraform("apply", "-auto-approve", status=1)
    )

    # The file moves on to a successor, which only the rebuilt server and the new one get.
    successor = [("pools.web.flavor", "m1.tiny"), ("pools.web.count", 3), ("masters.flavor", "m1.tiny")]
    rule = ("pools.web.firewall", [{"port": 80, "from": OFFICE}])
    workspace.apply(with_edits(cluster, *rebuild, *successor, rule))
    assert {server for server, id in ids(cloud).items() if before.get(server) != id} == {
        "test-web-1",
        "test-web-3",
    }
    assert {server for server, size in flavors(cloud).items() if size == "m1.tiny"} == {
        "test-web-1",
        "test-web-3",
    }
    assert workspace.changes() == {}

    workspace.write(with_edits(cluster, ("pools.web.generation", {1: 2}), *successor, rule))
    workspace.destroy()
    assert cloud.contents() == {}


def test_a_resize_that_failed_is_tried_again_and_a_wrong_name_takes_nothing_away(cloud, tmp_path):
    cloud.add_key_pair("mine")
    cluster = kubespray(
        ssh={"key_pair": "mine", "allow_from": OFFICE},
        bastion=None,
        masters={"flavor": "m1.tiny", "floating_ip": True},
        pools={"web": {"flavor": "m1.tiny"}, "db": {"flavor_id": "1"}},
    )
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.apply(cluster)
    before, addresses = ids(cloud), cloud.floating_ips()

    rebuild = ("pools.web.generation", {1: 2})
    for edits, word, blamed in [
        ([("pools.web.flavor", "m1.smal")], "no flavor", "flavor: m1.smal"),
        ([("pools.db.flavor_id", "77")], "no flavor", "flavor_id: '77'"),
        ([rebuild, ("pools.web.zones", ["az9"])], "no zone", "- az9"),
        ([rebuild, ("ssh.key_pair", "mien")], "no key pair", "key_pair: mien"),
        ([("masters.floating_ip", "198.18.255.250")], "no floating IP", "floating_ip: 198.18.255.250"),
    ]:
        cause, line = complaint(workspace, with_edits(cluster, *edits))
        assert (word in cause, line) == (True, blamed)
    workspace.synth()
    workspace.terraform("apply", "-auto-approve", status=1)
    assert (ids(cloud), cloud.floating_ips()) == (before, addresses)

    cloud.admin.set_compute_quotas(cloud.project.id, ram=3 * 512)
    workspace.synth(with_edits(cluster, ("pools.web.flavor", "m1.small"), ("pools.db.flavor_id", "2")))
    workspace.terraform("apply", "-auto-approve", status=1)
    cloud.admin.set_compute_quotas(cloud.project.id, ram=-1)
    workspace.apply()
    assert flavors(cloud) == {"test-master-1": "m1.tiny", "test-web-1": "m1.small", "test-db-1": "m1.small"}
    assert ids(cloud) == before


def test_a_volume_type_by_id_converges(cloud, tmp_path):
    volumes = {"data": {"size_gb": 1, "type": cloud.api.block_storage.find_type("ssd").id}}
    masters = {"flavor": "m1.tiny", "floating_ip": True, "volumes": volumes}
    cluster = kubespray(bastion=None, masters=masters, pools=None)
    workspace = Workspace(tmp_path, cloud.environment)

    workspace.apply(cluster)

    assert cloud.volumes()["test-master-1-data"].volume_type == "ssd"
    assert workspace.plan(cluster, 0)["unreached"] == []


def test_terraform_shows_nothing_of_a_private_key_that_took_the_public_ones_place(cloud, tmp_path):
    (tmp_path / "key").write_text(PUBLIC_KEY)
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.synth(kubespray(ssh={"public_key": "key", "allow_from": OFFICE}), consent=Consent())
    (tmp_path / "key").write_text("-----BEGIN OPENSSH PRIVATE KEY-----\nc2VjcmV0\n")

    said = plain(workspace.terraform("apply", "-auto-approve", status=1))

    assert "is a private key" in said
    assert "c2VjcmV0" not in said
    assert cloud.contents() == {}


def test_a_server_may_take_values_that_only_the_deploy_knows(cloud, tmp_path):
    (tmp_path / "extras.py").write_text(
        "from constructs_lib.machine import Machine\n"
        "from constructs_lib.openstack import Node\n"
        "def extend(stack):\n"
        "    master = stack.masters.hosts[0].private_ip\n"
        "    Node(stack, 'own', site=stack.site, machine=Machine('m1.tiny', metadata={'master': master}))\n"
    )
    masters = {"flavor": "m1.tiny", "floating_ip": True}
    workspace = Workspace(tmp_path, cloud.environment)

    workspace.apply(kubespray(bastion=None, masters=masters, pools=None, extend="extras.py"))

    assert cloud.servers()["test-node-own"].metadata["master"] == cloud.fixed_ips()["test-master-1"]
    assert workspace.changes() == {}


def test_a_server_that_lost_its_port_is_replaced_only_when_the_file_asks(cloud, tmp_path):
    cluster = kubespray(
        bastion=None, masters={"flavor": "m1.tiny", "floating_ip": True}, pools={"web": {"flavor": "m1.tiny"}}
    )
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.apply(cluster)
    before = ids(cloud)
    assert "No changes" in workspace.terraform("plan", "-refresh=false").stdout
    cloud.api.network.delete_port(cloud.ports()["test-web-1"])

    assert "test-web-1 has lost its port" in plain(workspace.terraform("apply", "-auto-approve", status=1))
    assert ids(cloud) == before

    workspace.apply(with_edits(cluster, ("pools.web.generation", {1: 2})))
    assert cloud.ports()["test-web-1"].device_id == ids(cloud)["test-web-1"] != before["test-web-1"]

    workspace.synth(
        with_edits(cluster, ("network.cidr", "10.1.0.0/24")), consent=Consent.parse("test-master-1")
    )
    assert "has consent to destroy test-master-1" in plain(workspace.terraform("apply", "-auto-approve"))
    assert {address.rpartition(".")[0] for address in cloud.fixed_ips().values()} == {"10.1.0"}


def test_a_reserved_address_that_was_released_stops_no_destroy(cloud, tmp_path):
    ip = cloud.api.network.create_ip(floating_network_id=cloud.external_id)
    masters = {"flavor": "m1.tiny", "floating_ip": ip.floating_ip_address}
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.apply(kubespray(bastion=None, masters=masters, pools=None))
    network = {
        "to": "openstack_networking_network_v2.test",
        "id": cloud.api.network.find_network("test-network").id,
    }
    workspace.run("terraform", "state", "rm", network["to"], cwd=workspace.stack_folder)
    (workspace.stack_folder / "import.tf.json").write_text(json.dumps({"import": network}))
    assert "1 imported" in workspace.terraform("apply", "-auto-approve").stdout
    cloud.api.network.delete_ip(ip)

    workspace.destroy()

    assert cloud.contents() == {}
