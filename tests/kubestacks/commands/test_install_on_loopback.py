"""`install` with real SSH, Ansible and API server. The playbooks and the kubelets are stand-ins."""

import base64
import json
import re
import shutil
import ssl
import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from tests.conftest import need
from tests.stacks.rke.builders import rke
from tests.support.clusters import ROOT, kubespray
from tests.support.servers import server
from tests.support.sshd import ADDRESSES, USER, make_key, ssh_network
from tests.support.workspace import Workspace

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("install")]
SECRET = "n0t-for-any-l0g_0123456789"
BASTION, MASTER, WORKER, LATER = "test-bastion-1", "test-master-1", "test-general-1", "test-general-2"
GROUPS = {
    BASTION: ["bastion"],
    MASTER: ["kube_control_plane", "etcd", "k8s_cluster"],
    WORKER: ["kube_node", "k8s_cluster"],
    LATER: ["kube_node", "k8s_cluster"],
}
ADDRESS = dict(zip(GROUPS, ADDRESSES, strict=False))
CLUSTER = kubespray(
    ssh={"public_key": "key.pub", "allow_from": "192.0.2.0/24"},
    pod_cidr="10.50.0.0/16",
    kubespray={"path": "my kubespray", "vars": {"helm_enabled": True, "own": "{{ inventory_hostname }}"}},
)


class Site:
    """A kubelet starts on each host that has its kubelet.conf."""

    def __init__(self, workspace, network, kubernetes):
        self.workspace, self.network, self.kubernetes = workspace, network, kubernetes
        self.roots, self.outputs, self.variables, self._running = {}, {}, {}, set()
        self.over = threading.Event()

    def boot(self, *names):
        for name in names:
            if name in self._running:
                self.kubernetes.silence(name)
            self.roots[name] = root = self.network.start(
                name, self.workspace.folder / "key.pub", ADDRESS[name]
            )
            self._running.discard(name)
            for folder in ("etc", "etc/kubernetes", "run", "run/cloud-init"):
                (root / folder).mkdir()
                (root / folder).chmod(0o777)
        self.deploy()

    def deploy(self):
        hosts = [
            {"name": name, "user": USER, "private_ip": ADDRESS[name], "groups": GROUPS[name]}
            | ({} if name == BASTION else {"via": BASTION})
            for name in self.roots
        ]
        inventory = {"hosts": hosts, "api_addresses": [], "use_access_ip": False, "variables": self.variables}
        outputs = {
            name: {"value": value} for name, value in (self.outputs | {"inventory": inventory}).items()
        }
        ids = {
            name: (root / "host_key.pub").read_text()[-60:].encode().hex()
            for name, root in self.roots.items()
        }
        servers = [server(name, id[:60], key=self.workspace.folder / "key") for name, id in ids.items()]
        state = {"version": 4, "outputs": outputs, "resources": servers}
        (self.workspace.folder / "terraform.cluster.tfstate").write_text(json.dumps(state))

    def run_kubelets(self):
        while not self.over.wait(0.1):
            for name, root in list(self.roots.items()):
                file = root / "etc/kubernetes/kubelet.conf"
                if name not in self._running and file.exists() and (version := file.read_text().strip()):
                    self._running.add(name)
                    self.kubernetes.join(name, version=f"v{version}", address=ADDRESS[name])

    def install(self, *options, status=0):
        return self.workspace.kubestacks("install", *options, status=status)


@pytest.fixture
def site(tmp_path, quick_cluster):
    need("ansible-playbook")
    workspace = Workspace(tmp_path, {"HOME": str(tmp_path), "ANSIBLE_SSH_ARGS": "-o ControlMaster=no"})
    workspace.write(CLUSTER)
    make_key(tmp_path / "key")
    shutil.copytree(ROOT / "tests/support/playbooks", tmp_path / "my kubespray")
    (tmp_path / "cluster.kubespray/group_vars").mkdir(parents=True)
    (tmp_path / "cluster.kubespray/group_vars/all.yml").write_text("grouped: yours\nkube_pods_subnet: lost\n")
    with ssh_network() as network:
        workspace.environment |= network.environment
        shutil.copy(shutil.which("kubectl"), network.folder / "remote")
        admin = quick_cluster.kubectl("config", "view", "--raw", "--flatten").stdout
        (network.folder / "admin.conf").write_text(admin)
        site = Site(workspace, network, quick_cluster)
        site.boot(BASTION, MASTER, WORKER)
        kubelets = threading.Thread(target=site.run_kubelets)
        kubelets.start()
        yield site
        site.over.set()
        kubelets.join()


def playbooks(result):
    return re.findall(r"^(\S+\.yml.*?)(?:  #.*)?$", result.stdout, re.MULTILINE)


def test_from_empty_servers_to_a_cluster_that_grows(site):
    folder, kubernetes = site.workspace.folder, site.kubernetes
    site.variables = {"cloud_provider": "external"}
    site.outputs = {"cloud_provider": {}, "cloud_credential": {"id": "1", "secret": SECRET}}
    site.deploy()
    dry = site.install("--dry-run").stdout
    assert dry.endswith("/cluster.kubespray/hosts.yaml cluster.yml  # installs Kubernetes\n")
    assert [path.name for path in (folder / "cluster.kubespray").iterdir()] == ["group_vars"]

    (site.roots[WORKER] / "broken").touch()
    failed = site.install(status=1)
    (log,) = folder.glob("cluster.kubespray/install/*.log")
    assert failed.stderr.splitlines()[:3] == [
        "cluster.yml failed:",
        f'  {WORKER}, at "Start the kubelet": The disk is full',
        f"The log is {log}",
    ]
    assert "  Install the control plane\n" in failed.stdout
    assert f"pods=10.50.0.0/16 helm=bool of={MASTER} yours" in log.read_text()
    assert log.read_text().count("(hidden)") == 2
    assert stat.S_IMODE(log.stat().st_mode) == 0o600
    written = [log.read_text(), (folder / "cluster.kubespray/hosts.yaml").read_text(), dry, failed.stdout]
    for secret in (SECRET, base64.b64encode(f"secret={SECRET}".encode()).decode()):
        assert not any(secret in text for text in written)

    # The master has joined, and still the first install is not over.
    (site.roots[WORKER] / "broken").unlink()
    finished = site.install()
    assert playbooks(finished) == ["cluster.yml -e kube_version=1.34.0"]
    assert "cluster: all 2 nodes Ready." in finished.stdout
    assert site.install().stdout.splitlines()[:2] == [
        "Every node has joined, so no playbook is due.",
        "cluster: all 2 nodes Ready.",
    ]

    uid = kubernetes.node(WORKER)["metadata"]["uid"]
    site.boot(WORKER, LATER)
    with ThreadPoolExecutor() as together:
        runs = [together.submit(site.install) for _ in range(2)]
    assert [line.split(" -e ")[:2] for run in runs for line in playbooks(run.result())] == [
        ["remove-node.yml", f"node={WORKER}"],
        ["playbooks/facts.yml", "kube_version=1.34.0"],
        [f"scale.yml --limit={WORKER},{LATER}", "kube_version=1.34.0"],
    ]
    assert kubernetes.node(WORKER)["metadata"]["uid"] != uid

    site.network.down(ADDRESS[LATER])
    site.install("--", "remove-node.yml", "-e", f"node={LATER}", "-e", "reset_nodes=false")
    assert kubernetes.kubectl("get", "nodes", "-o", "name").stdout.split() == [
        f"node/{WORKER}",
        f"node/{MASTER}",
    ]


def test_nothing_is_installed_before_every_host_has_booted_cleanly(site):
    cloud_init = site.roots[WORKER] / "run/cloud-init"
    (cloud_init / "status.json").touch()
    (site.roots[MASTER] / "no-sudo").touch()
    assert site.install("--timeout", "0", status=1).stderr.splitlines()[1:] == [
        f"  {MASTER}: sudo: a password is required; let ubuntu use sudo without a password",
        f"  {WORKER}: cloud-init is still running",
    ]

    (site.roots[MASTER] / "no-sudo").unlink()
    result = json.dumps({"v1": {"errors": ["bootcmd"]}}, indent=1)
    threading.Timer(3, (cloud_init / "result.json").write_text, [result]).start()
    assert f"cloud-init failed on {WORKER}" in site.install(status=1).stderr
    assert not (site.roots[MASTER] / "etc/etcd.env").exists()


def test_a_hosts_file_of_the_users_is_spared(site):
    (hosts := site.workspace.folder / "cluster.kubespray/hosts.yaml").write_text("mine")

    assert "move it away" in site.install(status=1).stderr
    assert hosts.read_text() == "mine"


def test_on_rke2_it_waits_and_names_the_nodes_that_are_not_ready(site):
    site.workspace.write(rke(ssh=CLUSTER["ssh"]))
    site.boot(LATER)
    assert "The API does not answer" in site.install("--timeout", "0", status=1).stderr
    (site.roots[MASTER] / "etc/rancher/rke2").mkdir(parents=True)
    shutil.copy(site.network.folder / "admin.conf", site.roots[MASTER] / "etc/rancher/rke2/rke2.yaml")
    uninitialized = {"key": "node.cloudprovider.kubernetes.io/uninitialized", "effect": "NoSchedule"}
    site.kubernetes.join(MASTER, taints=[uninitialized])
    site.kubernetes.join(WORKER, ready=False)

    heading, *causes, advice = site.install("--timeout", "0", status=1).stderr.splitlines()

    assert heading == f"Not Ready after 0 s: {MASTER}, {WORKER}, {LATER}"
    assert [cause.partition(" (")[0] for cause in causes] == [
        f"  {MASTER} waits for the cloud controller",
        f"  {WORKER} is not Ready",
        f"  {LATER} has not joined",
    ]
    assert "journalctl -n 50 -u kubestacks-rke2" in advice
    site.kubernetes.kubectl("taint", "node", MASTER, f"{uninitialized['key']}-")
    site.kubernetes.join(WORKER)
    threading.Timer(2, site.kubernetes.join, [LATER]).start()
    assert "all 3 nodes Ready" in site.install().stdout


def test_kubesprays_kubeconfig_leads_to_the_api(site):
    workspace, etc = site.workspace, site.roots[MASTER] / "etc/kubernetes"
    assert "run `kubestacks install` first" in workspace.kubestacks("kubeconfig", status=1).stderr
    shutil.copy(site.network.folder / "admin.conf", etc)
    url = yaml.safe_load((etc / "admin.conf").read_text())["clusters"][0]["cluster"]["server"]
    (etc / "ssl").mkdir()
    (etc / "ssl/apiserver.crt").write_text(
        ssl.get_server_certificate(("127.0.0.1", int(url.rpartition(":")[2])))
    )
    site.kubernetes.join(MASTER)

    def fetched(api_url):
        site.outputs = {"api_url": api_url}
        site.deploy()
        note = workspace.kubestacks("kubeconfig").stderr
        saved = yaml.safe_load((workspace.folder / "cluster.kubeconfig").read_text())
        return {
            key: value for key, value in saved["clusters"][0]["cluster"].items() if "authority" not in key
        }, note

    assert fetched(url)[0] == {"server": url}
    assert MASTER in workspace.run("kubectl", "--kubeconfig=cluster.kubeconfig", "get", "nodes").stdout
    later = "https://api.example.com:443"
    assert fetched(later)[0] == {"server": later, "tls-server-name": "kubernetes"}
    cluster, note = fetched("")
    assert (cluster, f"-L 6443:127.0.0.1:6443 {MASTER}" in note) == (
        {"server": "https://127.0.0.1:6443"},
        True,
    )
