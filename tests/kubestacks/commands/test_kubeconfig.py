"""`kubestacks kubeconfig`, through real SSH servers on loopback."""

import json
import re
import shlex
import stat

import pytest
import yaml

from kubestacks.private_file import write_private
from stacks.config.problems import UserError
from tests.stacks.openshift.builders import openshift
from tests.support.clusters import ROOT
from tests.support.servers import key_pair, server
from tests.support.sshd import USER, make_key, ssh_network
from tests.support.workspace import Workspace

API_URL = "https://api.example.com:6443"
SECRET = "c2VjcmV0"
CLUSTER = {
    "version": 1,
    "kind": "rke",
    "name": "demo",
    "image": "ubuntu-24.04",
    "network": {"external": "public"},
    "ssh": {"public_key": "key.pub", "allow_from": "192.0.2.0/24"},
    "api": {"allow_from": "192.0.2.0/24"},
    "masters": {"count": 3, "flavor": "m1.medium"},
    "edges": {"count": 2, "flavor": "m1.medium"},
}
LOOPBACK = {"user": USER, "private_ip": "127.0.0.1"}
SERVERS = [LOOPBACK | {"name": n, "via": "edge-1", "groups": ["kube_control_plane"]} for n in ("m-1", "m-2")]
EDGES = [LOOPBACK | {"name": n, "public_ip": "127.0.0.1", "groups": ["edge"]} for n in ("edge-1", "edge-2")]


def kubeconfig(name="default", server="https://127.0.0.1:6443"):
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": name, "cluster": {"server": server, "certificate-authority-data": "Y2E="}}],
        "users": [{"name": name, "user": {"client-key-data": SECRET}}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "current-context": name,
    }


def deploy(workspace, hosts=(), resources=(), **outputs):
    inventory = {"hosts": hosts, "api_addresses": [], "use_access_ip": False}
    outputs |= {"inventory": inventory, "api_url": API_URL}
    state = {"version": 4, "outputs": {name: {"value": value} for name, value in outputs.items()}}
    (workspace.folder / "terraform.cluster.tfstate").write_text(json.dumps(state | {"resources": resources}))


def boot(network, workspace, name, content=None):
    root = network.start(name, workspace.folder / "key.pub")
    if content is not None:
        file = root / "etc/rancher/rke2/rke2.yaml"
        file.parent.mkdir(parents=True)
        file.write_text(content)
    return root


def assert_saved(path):
    assert yaml.safe_load(path.read_text()) == kubeconfig("demo", API_URL)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def refusal(workspace, *options, **extra):
    result = workspace.kubestacks("kubeconfig", *options, status=1, **extra)
    assert result.stdout == ""
    assert SECRET not in result.stderr
    assert not (workspace.folder / "cluster.kubeconfig").exists()
    return result.stderr.splitlines()[-1]


@pytest.fixture
def workspace(tmp_path):
    folder = tmp_path / "it's 100% mine"
    folder.mkdir()
    workspace = Workspace(folder, {"HOME": str(tmp_path)})
    workspace.write(CLUSTER)
    return workspace


@pytest.fixture
def network(workspace):
    with ssh_network() as network:
        make_key(workspace.folder / "key")
        deploy(workspace, SERVERS + EDGES)
        workspace.environment |= network.environment
        for host in SERVERS + EDGES:
            network.down(host["name"])
        yield network


@pytest.mark.slow
class TestRke2:
    READY = yaml.safe_dump(kubeconfig())

    def deploy_servers(self, workspace, id="1"):
        servers = [server(host["name"], id) for host in SERVERS + EDGES]
        deploy(workspace, SERVERS + EDGES, [key_pair(workspace.folder / "key"), *servers])

    def test_it_jumps_through_the_edge(self, network, workspace):
        boot(network, workspace, "edge-1")
        boot(network, workspace, "m-1", self.READY)

        result = workspace.kubestacks("kubeconfig")

        path = workspace.folder / "cluster.kubeconfig"
        assert_saved(path)
        assert shlex.split(result.stdout) == ["export", f"KUBECONFIG={path}"]
        assert SECRET not in result.stderr
        assert "Accepted publickey" in network.log("edge-1")

    @pytest.mark.parametrize("first_server_runs", [False, True])
    def test_it_tries_further_edges_and_servers(self, network, workspace, first_server_runs):
        boot(network, workspace, "edge-2")
        boot(network, workspace, "m-2", self.READY)
        if first_server_runs:
            boot(network, workspace, "m-1")

        workspace.kubestacks("kubeconfig", "--out", "admin")

        assert_saved(workspace.folder / "admin")

    def test_a_public_server_needs_no_edge(self, network, workspace):
        deploy(workspace, [SERVERS[0] | {"via": None, "public_ip": "127.0.0.1"}])
        boot(network, workspace, "m-1", self.READY)

        workspace.kubestacks("kubeconfig")

        assert_saved(workspace.folder / "cluster.kubeconfig")

    def test_a_key_from_the_users_config(self, network, workspace):
        boot(network, workspace, "edge-1")
        boot(network, workspace, "m-1", self.READY)
        key = (workspace.folder / "key").rename(workspace.folder.parent / "elsewhere")
        assert re.search("edge-1: permission denied for ubuntu.*ssh-add", refusal(workspace))

        network.config.write_text(f"IdentityFile {key}\nRequestTTY force\n{network.config.read_text()}")
        workspace.kubestacks("kubeconfig")

        assert_saved(workspace.folder / "cluster.kubeconfig")

    def test_each_step_of_a_boot_has_its_message(self, network, workspace):
        assert re.search(r"edge-1 \(127.0.0.1\) is unreachable.*ssh.allow_from", refusal(workspace))
        boot(network, workspace, "edge-1")
        assert re.search("m-1 .* is unreachable .*from edge-1.*booting", refusal(workspace))
        root = boot(network, workspace, "m-2")
        assert re.search("not there yet on m-2.*kubestacks install", refusal(workspace))
        (root / "no-sudo").touch()
        assert re.search("m-2: permission denied.*sudo without a password", refusal(workspace))

    def test_a_broken_file_is_not_quoted(self, network, workspace):
        boot(network, workspace, "edge-1")
        boot(network, workspace, "m-1", f"users: [{SECRET}: {{")

        assert "incomplete" in refusal(workspace)

    def test_rebuilt_servers_are_not_refused(self, network, workspace):
        for id in ("1", "2"):
            self.deploy_servers(workspace, id)
            for name in ("edge-1", "m-1"):
                network.down(name)
                boot(network, workspace, name, self.READY)

            workspace.kubestacks("kubeconfig", "--out", id)

            assert_saved(workspace.folder / id)

    def test_each_hop_takes_its_own_key(self, network, workspace):
        old, new = workspace.folder / "key", make_key(workspace.folder / "new")
        workspace.write(CLUSTER | {"ssh": CLUSTER["ssh"] | {"public_key": "new.pub"}})
        deploy(workspace, SERVERS + EDGES, [server("edge-1", key=new), server("m-1", key=old)])
        network.start("edge-1", f"{new}.pub")
        boot(network, workspace, "m-1", self.READY)

        result = workspace.kubestacks("kubeconfig", "--out", "admin")

        assert_saved(workspace.folder / "admin")
        assert f'keep an older SSH key ({old}): "m-1"\n' in result.stderr
        old.unlink()
        assert re.search("m-1: permission denied.*`ssh-add KEY`", refusal(workspace))

    @pytest.mark.parametrize("rebuilt", ["edge-1", "m-1"])
    def test_the_advice_after_a_reinstall_works(self, network, workspace, rebuilt):
        self.deploy_servers(workspace)
        for name in ("edge-1", "m-1"):
            boot(network, workspace, name, self.READY)
        workspace.kubestacks("kubeconfig", "--out", "admin")
        network.down(rebuilt)
        boot(network, workspace, rebuilt, self.READY)

        message = refusal(workspace)

        assert f"The host key of {rebuilt} has changed" in message
        advice = shlex.split(message.split("`")[1])
        assert advice == ["ssh-keygen", "-f", str(network.folder / "known_hosts"), "-R", f"{rebuilt}.1"]
        workspace.run(*advice)
        workspace.kubestacks("kubeconfig", "--out", "admin")
        assert_saved(workspace.folder / "admin")


@pytest.fixture
def rke1(workspace):
    workspace.write(CLUSTER | {"rke1": True, "accept": ["legacy"]})
    deploy(workspace, kube_config_cluster=yaml.safe_dump(kubeconfig("local")))
    return workspace


def test_rke1_replaces_an_older_copy_from_the_state(rke1):
    path = rke1.folder / "cluster.kubeconfig"
    path.write_text(yaml.safe_dump(kubeconfig("demo")))
    path.chmod(0o644)

    rke1.kubestacks("kubeconfig")

    assert_saved(path)


def test_another_clusters_file_is_kept(rke1):
    path = rke1.folder / "config"
    path.write_text(yaml.safe_dump(kubeconfig("production")))

    assert "holds the context production" in refusal(rke1, "--out", path)
    assert yaml.safe_load(path.read_text()) == kubeconfig("production")


def test_openshift_has_it_in_the_installers_folder(workspace):
    workspace.write(openshift(name="demo"))
    deploy(workspace)
    assert "auth/kubeconfig cannot be read" in refusal(workspace)
    (file := workspace.folder / "cluster.openshift/auth/kubeconfig").parent.mkdir(parents=True)
    file.write_text(yaml.safe_dump(kubeconfig("admin")))

    workspace.kubestacks("kubeconfig")

    assert_saved(workspace.folder / "cluster.kubeconfig")


def test_ibm_before_the_deploy(workspace):
    workspace.write((ROOT / "clusters/ibm-stack.yaml").read_text())

    assert "not deployed yet" in refusal(workspace)


def test_before_the_deploy(workspace):
    assert "not deployed yet" in refusal(workspace)


@pytest.mark.parametrize(
    ("name", "overwrite", "message"),
    [
        ("taken", False, "exists already"),
        ("link", True, "name a plain file"),
        (".", True, "name a plain file"),
        ("missing/file", True, "cannot be written"),
    ],
)
def test_a_refused_write_changes_nothing(tmp_path, name, overwrite, message):
    write_private(tmp_path / "taken", "old", overwrite=False)
    (tmp_path / "link").symlink_to("taken")

    with pytest.raises(UserError, match=message):
        write_private(tmp_path / name, "new", overwrite=overwrite)

    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"taken": "old", "link": "old"}
