"""`kubestacks ssh`, against real SSH servers on loopback. A hand-written state stands in for a deploy."""

import os
import pty
import subprocess
import sys

import pytest

from tests.support.clusters import OFFICE, ROOT, kubespray
from tests.support.servers import server, write_state
from tests.support.sshd import ADDRESSES, make_key, ssh_network
from tests.support.workspace import Workspace

NODE, GATE = ADDRESSES[1:3]
BASTION, MASTER = "test-bastion-1", "test-master-1"
HOSTS = [
    {"name": BASTION, "private_ip": ADDRESSES[4], "public_ip": GATE},
    {"name": MASTER, "private_ip": NODE, "via": BASTION},
]
WHO = 'echo "${ROOT##*/}"'


@pytest.fixture
def network():
    with ssh_network() as network:
        yield network


@pytest.fixture
def cluster(network, tmp_path):
    (folder := tmp_path / "it's 100% mine").mkdir()
    workspace = Workspace(folder, network.environment | {"HOME": str(folder)})
    key = make_key(folder / "key")
    workspace.write(kubespray(ssh={"public_key": "key.pub", "allow_from": OFFICE}))
    for name, address in ((BASTION, GATE), (MASTER, NODE)):
        network.start(name, f"{key}.pub", address)
    write_state(workspace, HOSTS, [server(name, key=key) for name in (BASTION, MASTER)])
    return workspace


@pytest.fixture
def offline(tmp_path):
    """With no `ssh` to run."""
    workspace = Workspace(tmp_path, {"PATH": os.fspath(tmp_path / "bin")})
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/kubestacks").write_text(f'#!/bin/sh\nexec {sys.executable} -m kubestacks "$@"\n')
    (tmp_path / "bin/kubestacks").chmod(0o755)
    workspace.write(kubespray())
    write_state(workspace, [*HOSTS, {"name": "test-$(odd)", "private_ip": NODE}])
    return workspace


@pytest.mark.slow
def test_a_node_is_reached_through_the_jump_host_by_either_name(cluster, network):
    assert cluster.kubestacks("ssh", "master-1", "--", WHO).stdout == f"{MASTER}\n"
    assert network.log(BASTION).count("Accepted publickey") == 1
    assert cluster.kubestacks("ssh", BASTION, "--", WHO).stdout == f"{BASTION}\n"
    assert network.log(BASTION).count("Accepted publickey") == 2

    network.down(GATE)

    assert cluster.kubestacks("ssh", MASTER, "--", WHO, status=255).stdout == ""


@pytest.mark.slow
def test_input_words_and_exit_status_pass_through(cluster):
    words = ["two words", "$HOME; `id`", "it's", "", "--var", "*"]
    script = 'cat; printf "[%s]" "$@"; exit 7'

    result = cluster.kubestacks("ssh", MASTER, "--", "sh", "-c", script, "-", *words, input="in\n", status=7)

    assert result.stdout == "in\n" + "".join(f"[{word}]" for word in words)
    assert cluster.kubestacks("ssh", MASTER, input=f"{WHO}; exit 3", status=3).stdout.endswith(f"{MASTER}\n")


@pytest.mark.slow
@pytest.mark.parametrize("piped", [False, True])
def test_a_command_has_a_terminal_unless_its_output_is_piped(cluster, piped):
    ours, theirs = pty.openpty()
    command = ["kubestacks", "ssh", cluster.file, MASTER, "--", "test -t 0 && exit 10; exit 11"]
    streams = {"stdin": theirs, "stdout": subprocess.PIPE if piped else theirs}

    result = subprocess.run(command, env=cluster.variables(), timeout=60, check=False, **streams)

    os.close(ours)
    os.close(theirs)
    assert result.returncode == (11 if piped else 10)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "address"), [(BASTION, GATE), (MASTER, NODE)])
def test_a_new_host_key_is_taken_only_from_a_new_server(cluster, network, name, address):
    key = cluster.folder / "key"
    cluster.kubestacks("ssh", MASTER, "true")
    network.start(name, f"{key}.pub", address)

    assert f"Host key for {name}.1 has" in cluster.kubestacks("ssh", MASTER, "true", status=255).stderr

    write_state(cluster, HOSTS, [server(n, "2" if n == name else "1", key=key) for n in (BASTION, MASTER)])
    cluster.kubestacks("ssh", MASTER, "true")


@pytest.mark.parametrize(
    ("node", "said"),
    [
        ("mastr-1", 'did you mean "master-1"'),
        ("test-mastr-1", 'did you mean "test-master-1"'),
        ("general-2", "is not deployed yet; run `kubestacks deploy "),
        ("master-1", "install OpenSSH's client"),
    ],
)
def test_a_refusal_says_what_to_do(offline, node, said):
    assert said in offline.kubestacks("ssh", node, status=1).stderr


def test_a_cluster_without_hosts_is_refused(offline):
    (offline.folder / "terraform.cluster.tfstate").unlink()
    assert "not deployed yet" in offline.kubestacks("ssh", MASTER, status=1).stderr
    offline.write((ROOT / "clusters/ibm-stack.yaml").read_text())
    assert "the cloud runs this kind's nodes" in offline.kubestacks("ssh", MASTER, status=1).stderr


def completed(workspace, words):
    """PATH has neither Node nor Terraform."""
    line = f"kubestacks ssh {words}"
    asking = {"_KUBESTACKS_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    result = workspace.run("kubestacks", HOME=str(workspace.folder), **asking)
    assert result.stderr == ""
    return [line.removeprefix("plain,") for line in result.stdout.split()]


def test_deployed_names_are_completed(offline):
    assert completed(offline, "cluster.yaml ") == ["bastion-1", "master-1"]
    assert completed(offline, "~/cluster.yaml test-m") == [MASTER]


def test_the_file_stands_in_for_a_remote_state_in_completion(offline):
    (offline.folder / "terraform.cluster.tfstate").unlink()
    offline.write(kubespray(state={"pg": {"schema_name": "test"}}))

    assert completed(offline, "--var pools.general.count=1 cluster.yaml g") == ["general-1"]


def test_completion_is_silent_on_errors(offline):
    (offline.folder / "terraform.cluster.tfstate").write_text("{")

    assert completed(offline, "cluster.yaml ") == completed(offline, "absent.yaml ") == []
