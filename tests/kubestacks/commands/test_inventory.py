"""What `kubestacks inventory` prints, as Ansible and OpenSSH read it."""

import json
import shlex

import pytest

from tests.conftest import need
from tests.support.clusters import kubespray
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
    hosts = [host | {"user": "ubuntu"} for host in HOSTS]
    value = {"hosts": hosts, "api_addresses": ["198.51.100.9"], "use_access_ip": False}
    state = {"version": 4, "outputs": {"inventory": {"value": value}}}
    (folder / "terraform.cluster.tfstate").write_text(json.dumps(state))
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
