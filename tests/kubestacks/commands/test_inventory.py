"""What `kubestacks inventory` prints, as Ansible and OpenSSH read it."""

import json
import random
import shlex

import pytest
from ansible.errors import AnsibleError
from ansible.plugins.inventory.yaml import InventoryModule

from kubestacks.commands.inventory import render
from stacks.config.problems import UserError
from stacks.loader import load
from tests.conftest import need
from tests.support.clusters import kubespray
from tests.support.servers import resource, write_state
from tests.support.workspace import Workspace

pytestmark = pytest.mark.slow

MASTER = ["etcd", "kube_control_plane"]
HOSTS = [
    {"name": "gate", "private_ip": "10.0.0.2", "public_ip": "198.51.100.2", "groups": ["bastion"]},
    {"name": "m-2", "private_ip": "10.0.0.3", "public_ip": "198.51.100.3", "via": "gate", "groups": MASTER},
    {"name": "m-10", "private_ip": "10.0.0.4", "via": "gate", "groups": MASTER},
    {
        "name": "w",
        "private_ip": "10.0.0.5",
        "via": "gate",
        "groups": ["kube_node"],
        "labels": {"v": "1.10", "on": "no", "note": "{{ 1 + 1 }}"},
        "taints": ["a=b:NoSchedule"],
    },
]


@pytest.fixture
def workspace(tmp_path):
    folder = tmp_path / "it's 100% mine"
    folder.mkdir()
    workspace = Workspace(folder)
    workspace.write(kubespray(ssh={"public_key": "key.pub", "allow_from": "192.0.2.0/24"}))
    (folder / "key").touch()
    write_state(workspace, HOSTS, api_addresses=["198.51.100.9"])
    return workspace


def as_ansible_source(workspace, form):
    printed = workspace.kubestacks("inventory", "--format", form).stdout
    source = workspace.folder / ("hosts.yaml" if form == "yaml" else "hosts")
    source.write_text(printed if form == "yaml" else f"#!/bin/sh\ncat <<'END'\n{printed}END\n")
    source.chmod(0o644 if form == "yaml" else 0o755)
    return source


def ssh_options(workspace, *arguments):
    return dict(line.split(" ", 1) for line in workspace.run("ssh", "-G", *arguments).stdout.splitlines())


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_ansible_reads_it(workspace, form):
    need("ssh")
    source = as_ansible_source(workspace, form)

    result = workspace.run("ansible-inventory", "-i", source, "--list", LC_ALL="C.UTF-8")

    assert "[WARNING]" not in result.stderr
    inventory = json.loads(result.stdout, object_hook=lambda value: value.get("__ansible_unsafe", value))
    assert inventory["kube_control_plane"]["hosts"] == ["m-2", "m-10"]
    master, worker = (inventory["_meta"]["hostvars"][name] for name in ("m-2", "w"))
    assert master["ip"] == master["access_ip"] == "10.0.0.3"
    assert master["supplementary_addresses_in_ssl_keys"] == ["198.51.100.9"]
    assert (worker["node_labels"], worker["node_taints"]) == (HOSTS[3]["labels"], ["a=b:NoSchedule"])
    options = ssh_options(workspace, "-F", "none", *shlex.split(master["ansible_ssh_common_args"]), "m-2")
    proxy = shlex.split(options["proxycommand"].replace("%%", "%"))
    assert proxy[-6:] == [str(workspace.folder / "key"), "-l", "ubuntu", "198.51.100.2", "-W", "10.0.0.3:%p"]


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_label_is_never_a_template(workspace, form):
    source = as_ansible_source(workspace, form)
    show = ("-c", "local", "-m", "debug", "-a", "var=node_labels")

    assert "{{ 1 + 1 }}" in workspace.run("ansible", "w", "-i", source, *show, LC_ALL="C.UTF-8").stdout


def test_ssh_reads_it(workspace):
    need("ssh")
    config = workspace.folder / "config"
    config.write_text(workspace.kubestacks("inventory", "--format", "ssh").stdout)

    gate, master = (ssh_options(workspace, "-F", config, name) for name in ("gate", "m-2"))

    assert (gate["hostname"], gate.get("proxyjump")) == ("198.51.100.2", None)
    assert (master["hostname"], master["proxyjump"], master["user"]) == ("10.0.0.3", "gate", "ubuntu")


def test_host_keys_are_filed_by_the_current_server(workspace):
    gate = resource("openstack_compute_instance_v2", "gate", name="gate", id="new")
    gate["instances"].append({"deposed": "00000001", "attributes": {"name": "gate", "id": "old"}})
    device = resource("equinix_metal_device", "m_2", hostname="m-2", id="metal")
    looked_up = resource("openstack_compute_instance_v2", "w", name="w", id="theirs") | {"mode": "data"}
    write_state(
        workspace, HOSTS, [gate, device, looked_up, None, resource("terraform_data", "x", input=None)]
    )

    lines = render(load(workspace.file), "ssh").splitlines()

    filed_as = [line.split()[1] for line in lines if "HostKeyAlias" in line]
    assert filed_as == ["gate.new", "m-2.metal", "m-10", "w"]


def test_a_direct_host_leaves_the_common_arguments_to_the_user(workspace):
    gate = json.loads(render(load(workspace.file), "json"))["_meta"]["hostvars"]["gate"]

    assert "ansible_ssh_common_args" not in gate
    assert "HostKeyAlias=gate" in gate["ansible_ssh_extra_args"]


def name_hosts(workspace, names):
    write_state(workspace, [{"name": name, "private_ip": f"10.0.0.{n}"} for n, name in enumerate(names)])


def test_a_name_like_a_range_or_port_stays_one_host_in_json(workspace):
    name_hosts(workspace, names := ["x[1:3]", "y:22"])
    refused = workspace.kubestacks("inventory", status=1)
    assert refused.stdout == ""
    assert '"x[1:3]" as a range or a port' in refused.stderr
    assert "--format json" in refused.stderr

    source = as_ansible_source(workspace, "json")

    listed = workspace.run("ansible", "all", "-i", source, "--list-hosts", LC_ALL="C.UTF-8").stdout
    assert listed.split()[2:] == names


def test_yaml_is_refused_just_where_ansible_would_misread_a_name(workspace):
    cluster, choose = load(workspace.file), random.Random(1)
    pieces = ["a", "é", "7", "-", "_", ".", " ", ":", ":22", ":22", "[", "]", "[1:3]"]
    for _ in range(400):
        name = "c" + "".join(choose.choices(pieces, k=choose.randint(1, 4)))
        name_hosts(workspace, [name])
        try:
            intact = InventoryModule()._expand_hostpattern(name) == ([name], None)
        except (AnsibleError, ValueError):
            intact = False
        try:
            printed = bool(render(cluster, "yaml"))
        except UserError:
            printed = False

        assert printed == intact, name


def test_names_that_ssh_cannot_spell_stay_apart(workspace):
    need("ssh")
    name_hosts(workspace, ["a:b", "a b", "a_b", "c d"])
    config = workspace.folder / "config"
    config.write_text(render(load(workspace.file), "ssh"))

    names = [line.split()[1] for line in config.read_text().splitlines() if line.startswith("Host ")]

    assert names[2:] == ["a_b", "c_d"]
    addresses = [ssh_options(workspace, "-F", config, name)["hostname"] for name in names]
    assert addresses == [f"10.0.0.{n}" for n in range(4)]
