"""RKE2 and OpenShift on a routed network, on OVN and on two stacks, in the lab."""

import json
from urllib.parse import unquote

import pytest
import yaml

from scripts import providers
from tests.conftest import need, need_provider
from tests.stacks.openshift.builders import openshift, write_ignition
from tests.stacks.rke.builders import rke, rke2_config, written_files
from tests.support.cloud import Cloud
from tests.support.clusters import OFFICE, PUBLIC_KEY, SECOND_KEY, with_edits
from tests.support.workspace import Workspace

pytestmark = pytest.mark.lab
MEDIUM = {"flavor": "m1.medium"}


@pytest.fixture
def cloud(running_lab):
    need_provider(providers.RANDOM)
    with Cloud("ovn") as project:
        yield project


def hosts_of(workspace):
    return json.loads(workspace.kubestacks("inventory", "--format", "json").stdout)["_meta"]["hostvars"]


def output(workspace, name):
    return json.loads((workspace.folder / "terraform.cluster.tfstate").read_text())["outputs"][name]["value"]


def test_rke2_on_a_campus_cloud(cloud, tmp_path):
    need("cloud-init")
    cloud.add_network("campus", "10.20.0.0/24")
    cloud.add_network("storage", "172.20.0.0/24", port_security_enabled=False)
    private = {"floating_ip": False}
    cluster = rke(
        network={"existing": "campus"},
        config_drive=True,
        api={"vip": private, "allow_from": OFFICE},
        ingress={"load_balancer": private | {"provider": "ovn"}, "pools": "web", "allow_from": OFFICE},
        bastion={"flavor": "m1.tiny"} | private,
        masters=MEDIUM | {"volumes": {"data": {"size_gb": 1, "mount": "/var/lib/rancher"}}},
        pools={"web": MEDIUM | {"networks": ["storage"]}},
        edges=None,
    )
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.write(cluster)
    assert "port_security: false}` [port-security]" in workspace.kubestacks("preflight", status=1).stdout
    workspace.write(
        with_edits(cluster, ("pools.web.networks", [{"name": "storage", "port_security": False}]))
    )

    workspace.kubestacks("deploy", "--yes")

    ports, hosts = cloud.ports(), hosts_of(workspace)
    fixed = {name: port.fixed_ips[0]["ip_address"] for name, port in ports.items()}
    assert not cloud.floating_ips()
    assert all(server.has_config_drive for server in cloud.servers().values())
    assert {name: host["ansible_host"] for name, host in hosts.items()} == {
        name: fixed[name] for name in hosts
    }
    assert (
        f" {fixed['test-bastion-1']} -W {fixed['test-web-1']}:"
        in hosts["test-web-1"]["ansible_ssh_common_args"]
    )
    assert {(rule[0], rule[3]) for rule in cloud.rules() if rule[5] == OFFICE} == {
        ("test-bastion", 22),
        ("test-k8s-master", 6443),
        ("test-pool-web", 80),
        ("test-pool-web", 443),
    }
    vip, document = fixed["test-api-vip"], cloud.user_data("test-master-1")
    (tmp_path / "user-data").write_text(document)
    workspace.run("cloud-init", "schema", "-c", "user-data")
    assert [pair["ip_address"] for pair in ports["test-master-1"].allowed_address_pairs] == [vip]
    assert rke2_config(document)["tls-san"] == [vip]
    pod = json.loads(written_files(document)["kube-vip.yaml"])
    assert {"name": "address", "value": vip} in pod["spec"]["containers"][0]["env"]
    assert cloud.user_data("test-bastion-1") == ""
    assert workspace.plan(yaml.safe_load(workspace.file.read_text()), status=0)["unreached"] == []
    assert output(workspace, "api_url") == f"https://{vip}:6443"
    assert output(workspace, "ingress_ip") == next(cloud.api.load_balancer.load_balancers()).vip_address
    workspace.kubestacks("status")


@pytest.mark.parametrize("from_birth", [True, False])
def test_rke2_has_two_stacks_only_from_birth(cloud, tmp_path, from_birth):
    workspace = Workspace(tmp_path, cloud.environment)
    single = rke(masters=MEDIUM | {"floating_ip": True}, pools=None, edges=None)
    dual = with_edits(single, ("network.ipv6_cidr", "2001:db8:1::/64"))
    workspace.apply(dual if from_birth else single)

    workspace.apply(with_edits(dual, ("masters.count", 2), ("accept", ["even-etcd"])))

    for name in ("test-master-1", "test-master-2"):
        config, addresses = rke2_config(cloud.user_data(name)), cloud.ports()[name].fixed_ips
        ipv4, ipv6 = sorted((fixed["ip_address"] for fixed in addresses), key=lambda ip: ":" in ip)
        assert (config["node-ip"], config["cluster-cidr"], config["service-cidr"]) == (
            (f"{ipv4},{ipv6}", "10.42.0.0/16,fd00:42::/56", "10.43.0.0/16,fd00:43::/112")
            if from_birth
            else (ipv4, "10.42.0.0/16", "10.43.0.0/16")
        )
    assert workspace.changes() == {}


def test_openshift_on_ovn_with_a_bastion(cloud, tmp_path):
    need("ignition-validate")
    cloud.add_network("storage", "172.20.0.0/24")
    write_ignition(tmp_path / "cluster.openshift")
    own = {"networks": "storage", "volumes": {"data": {"size_gb": 1, "mount": '/var/a "b" 5% ${c}'}}}
    workspace = Workspace(tmp_path, cloud.environment)

    workspace.apply(
        openshift(
            accept=["too-few-masters"],
            bootstrap=False,
            network={"external": "public", "ipv6_cidr": "fd00:10::/64"},
            tags="team-a",
            ssh={"public_key": PUBLIC_KEY, "authorized_keys": SECOND_KEY, "allow_from": OFFICE},
            api={"allow_from": OFFICE, "load_balancer": {"provider": "ovn"}},
            ingress={"allow_from": "0.0.0.0/0", "load_balancer": True, "proxy_protocol": True},
            bastion={"flavor": "m1.tiny"},
            masters={"flavor": "m1.small", "root_volume_gb": 2, "root_volume_type": "ssd"} | own,
            pools=None,
        )
    )

    configs = {name: cloud.user_data(name) for name in cloud.servers()}
    for config in configs.values():
        workspace.run("ignition-validate", "-", input=config)
    master, bastion = (json.loads(configs[name]) for name in ("test-master-1", "test-bastion-1"))
    assert bastion["passwd"]["users"][0]["sshAuthorizedKeys"] == [
        PUBLIC_KEY.removesuffix(" test"),
        SECOND_KEY,
    ]
    assert master["passwd"]["users"][0]["sshAuthorizedKeys"] == [SECOND_KEY]
    volume, unit = cloud.volumes()["test-master-1-data"], master["systemd"]["units"][0]["contents"]
    assert f'mount.sh "{volume.id}" "/var/a \\"b\\" 5%% $${{c}}"\n' in unit
    connection = unquote(master["storage"]["files"][1]["contents"]["source"])
    assert f"mac-address={cloud.ports()['test-master-1_storage'].mac_address}\n" in connection
    router = cloud.api.network.find_router("test-router").external_gateway_info["external_fixed_ips"][0]
    assert {(rule[0], rule[3], rule[5]) for rule in cloud.rules() if rule[3] in (22, 6443, 22623)} == {
        ("test-bastion", 22, OFFICE),
        *(
            ("test-k8s-master", 6443, source)
            for source in (OFFICE, "10.0.0.0/24", f"{router['ip_address']}/32")
        ),
        ("test-k8s-master", 22623, "10.0.0.0/24"),
    }
    records = {
        record["name"].partition(".test.")[0]: record["value"] for record in output(workspace, "dns_records")
    }
    assert records.keys() == {"api", "api-int", "*.apps", "master-1"}
    assert records["*.apps"] == output(workspace, "ingress_ip") != records["api"]
    assert (
        cloud.floating_ips()["test-bastion-1"]
        in hosts_of(workspace)["test-master-1"]["ansible_ssh_common_args"]
    )
    assert workspace.changes() == {}
