"""Real Ansible and ssh, on what `kubestacks inventory` prints, reach the right server on loopback."""

import re
import subprocess

import pytest

from kubestacks.commands.inventory import render
from stacks.loader import load
from tests.support.clusters import kubespray
from tests.support.servers import first_key, key_pair, server, write_state
from tests.support.sshd import ADDRESSES, make_key, ssh_network
from tests.support.workspace import Workspace

pytestmark = pytest.mark.slow

NODE, GATE, OTHER_GATE = ADDRESSES[1:4]
SHARING = "-o ControlMaster=auto -o ControlPersist=2m"
# The servers' folders, which are named after them.
WHO = 'echo "reached ${ROOT##*/}"'


class Cluster:
    """A node behind a gate. The names and the node's address are the same in every one."""

    def __init__(self, network, folder, gate=GATE):
        folder.mkdir()
        self.network, self.addresses = network, {"gate": gate, "node": NODE}
        home = {"HOME": str(folder), "LC_ALL": "C.UTF-8"}
        self.workspace = Workspace(folder, network.environment | home)
        self.resources = {}
        self.key = self.use_key("first")
        self.resources["pair"] = key_pair(self.key)

    def use_key(self, name):
        self.workspace.write(kubespray(ssh={"public_key": f"{name}.pub", "allow_from": "192.0.2.0/24"}))
        return make_key(self.workspace.folder / name)

    def boot(self, host, id, key=None):
        self.network.start(id, f"{key or self.key}.pub", self.addresses[host])
        self.resources[host] = server(host, id, key=key)

    def printed(self, form):
        gate = {"name": "gate", "private_ip": ADDRESSES[4], "public_ip": self.addresses["gate"]}
        node = {"name": "node", "private_ip": NODE, "via": "gate"}
        write_state(self.workspace, [gate, node], list(self.resources.values()))
        return render(load(self.workspace.file), form)

    def ansible(self, hosts, *, share=False, **settings):
        (self.workspace.folder / "hosts.yaml").write_text(self.printed("yaml"))
        (self.workspace.folder / "who").write_text(f"#!/bin/sh\n{WHO}\n")
        # Sharing as Kubespray's ansible.cfg has it, which checks no node's key.
        options = f"{SHARING} -o UserKnownHostsFile=/dev/null" if share else ""
        return self.workspace.run(
            *("ansible", ",".join(hosts), "-i", "hosts.yaml", "-m", "script", "-a", "who"),
            status=None,
            ANSIBLE_SSH_ARGS=f"-F {self.network.config} {options}",
            ANSIBLE_HOST_KEY_CHECKING=str(not share),
            ANSIBLE_SSH_CONTROL_PATH_DIR=str(self.network.folder / "sockets"),
            ANSIBLE_REMOTE_TMP=str(self.network.folder / "uploads"),
            **settings,
        ).stdout

    def ssh(self, hosts, *, share=False):
        own = f"ControlMaster auto\nControlPersist 2m\nControlPath {self.network.folder}/sockets/%r@%h:%p\n"
        config = self.network.folder / "included"
        config.write_text(f"{self.printed('ssh')}Host *\n{own if share else ''}{self.ports()}")
        results = [self.workspace.run("ssh", "-F", config, host, WHO, status=None) for host in hosts]
        return "".join(result.stdout + result.stderr for result in results)

    def ports(self):
        """The network's config, which knows the hosts by their addresses, for their names."""
        text = self.network.config.read_text()
        for host, address in self.addresses.items():
            text = text.replace(address, host)
        return text


def reached(output):
    return set(re.findall(r"reached ([\w-]+)", output))


@pytest.fixture
def network(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    with ssh_network() as network:
        (sockets := network.folder / "sockets").mkdir()
        yield network
        for socket in list(sockets.iterdir()):
            subprocess.run(["ssh", "-F", "none", "-S", socket, "-O", "exit", "unused"], check=False)


@pytest.fixture
def cluster(network, tmp_path):
    cluster = Cluster(network, tmp_path / "it's mine")
    cluster.boot("gate", "gate-1")
    cluster.boot("node", "node-1")
    return cluster


each_client = pytest.mark.parametrize("client", [Cluster.ansible, Cluster.ssh])


@each_client
def test_clusters_with_one_address_share_no_connection(client, cluster, network, tmp_path):
    assert reached(client(cluster, ["node"], share=True)) == {"node-1"}
    assert list((network.folder / "sockets").iterdir())
    other = Cluster(network, tmp_path / "other", OTHER_GATE)
    other.boot("gate", "other-gate")
    other.boot("node", "other-node")

    assert reached(client(other, ["node"], share=True)) == {"other-node"}


def test_ansible_shares_one_short_socket_with_itself(cluster, network):
    assert reached(cluster.ansible(["node"], share=True)) == {"node-1"}

    (socket,) = (network.folder / "sockets").iterdir()
    assert len(socket.name) <= 20
    assert network.log("node-1").count("Accepted publickey") == 1


@each_client
def test_rebuilt_servers_are_not_refused(client, cluster):
    assert reached(client(cluster, ["gate", "node"])) == {"gate-1", "node-1"}
    cluster.boot("gate", "gate-2")
    cluster.boot("node", "node-2")

    assert reached(client(cluster, ["node"])) == {"node-2"}
    assert reached(client(cluster, ["gate"])) == {"gate-2"}


@each_client
@pytest.mark.parametrize(("changed", "asked"), [("gate", "gate"), ("gate", "node"), ("node", "node")])
def test_a_changed_key_of_the_same_server_is_refused(client, cluster, changed, asked):
    assert reached(client(cluster, ["node"])) == {"node-1"}
    cluster.boot(changed, f"{changed}-1")

    output = client(cluster, [asked])

    assert reached(output) == set()
    assert f"Host key for {changed}.{changed}-1 has changed" in output


@pytest.mark.parametrize("method", ["sftp", "scp"])
def test_a_transfer_files_no_key_by_address(cluster, network, method):
    assert reached(cluster.ansible(["gate"], ANSIBLE_SSH_TRANSFER_METHOD=method)) == {"gate-1"}

    found = cluster.workspace.run("ssh-keygen", "-l", "-f", network.folder / "known_hosts").stdout
    assert [line.split()[2] for line in found.splitlines()] == ["gate.gate-1"]


@each_client
def test_logins_outlast_a_change_of_key(client, cluster):
    second = cluster.use_key("second")
    assert reached(client(cluster, ["node"])) == {"node-1"}

    cluster.resources |= {"pair": key_pair(second), "first": first_key(cluster.key)}
    cluster.boot("node", "node-2", second)

    assert reached(client(cluster, ["gate", "node"])) == {"gate-1", "node-2"}
