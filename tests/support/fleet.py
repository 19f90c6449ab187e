"""What would run on a lab project's servers: a real sshd and etcd, and stand-ins for all else.

A host comes and goes with its server in Nova. As an RKE2 node it joins by itself, unless its old Node
is in the way. As Kubespray's it joins when the stand-in playbooks have left their files.
"""

import shutil
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.lab.client import connect
from tests.lab.kubernetes.api import NOT_FOUND, Api
from tests.lab.kubernetes.kubelet import Kubelet
from tests.lab.kubernetes.waiting import wait_until
from tests.support.etcd_members import EtcdMembers
from tests.support.sshd import script, ssh_network

REBOOT_SECONDS = 3
PROGRAMS = {
    "kubectl": '"$ROOT/../real/kubectl" --cache-dir="$ROOT/cache" "$@"',
    "etcdctl.sh": 'said=$("$ROOT/../real/etcdctl" --endpoints="$(cat "$ROOT/etcd")" "$@") &&\n'
    'printf "%s\\n" "$said" | sed -f "$ROOT/../peers.sed"',
    "crictl": '[ "$3" = ps ] && echo etcd && exit\nshift 11; etcdctl.sh "$@"',
    "rke2": 'etcdctl.sh snapshot save "$ROOT/snapshot.db"',
    "sync": "true",
    "systemctl": '[ "$1" != disable ] || touch "$ROOT/stopped"',
}
# Each call is logged. One that matches the trap hangs after its work, until the trap is emptied.
AFTERWARDS = """
status=$?
echo "${ROOT##*/} ${0##*/} $*" >>"$ROOT/../calls"
if grep -qs . "$ROOT/../trap" && echo "${0##*/} $*" | grep -qf "$ROOT/../trap"; then
  touch "$ROOT/../sprung"
  while [ -s "$ROOT/../trap" ]; do sleep 0.1; done
fi
exit $status
"""


@dataclass
class Host:
    id: str
    flavor: str
    root: Path
    kubelet: Kubelet | None = None
    has_etcd: bool = False
    has_joined: bool = False
    boots_at: float = 0


@contextmanager
def fleet_of(workspace, cloud, kubernetes, *, is_rke2):
    with ssh_network() as network, ExitStack() as cleanup:
        network.reroute()
        workspace.environment |= network.environment
        fleet = Fleet(workspace, network, kubernetes, cleanup, is_rke2=is_rke2)
        fleet.follow(cleanup.enter_context(closing(connect(cloud.environment))))
        yield fleet
        fleet.check()


class Fleet:
    def __init__(self, workspace, network, kubernetes, cleanup, *, is_rke2):
        self._key, self._network, self._cleanup = workspace.folder / "key.pub", network, cleanup
        self._kubeconfig, self._is_rke2, self.folder = kubernetes.kubeconfig, is_rke2, network.folder
        self._api = cleanup.enter_context(closing(Api(kubernetes.kubeconfig)))
        (members := workspace.folder / "etcd").mkdir()
        self.etcd, self.hosts, self.turn = EtcdMembers(members, cleanup), {}, threading.RLock()
        self.never_ready, self._addresses, self._error = set(), {}, None
        (self.folder / "real").mkdir()
        for program in ("kubectl", "etcdctl"):
            shutil.copy(shutil.which(program), self.folder / "real")
        for name, text in PROGRAMS.items():
            script(self.folder / "remote" / name, text + AFTERWARDS)
        (self.folder / "admin.conf").write_text(
            kubernetes.kubectl("config", "view", "--raw", "--flatten").stdout
        )
        (self.folder / "calls").touch()

    def follow(self, api):
        over = threading.Event()

        def run():
            try:
                while not over.wait(0.5):
                    servers = {each.name: each for each in api.compute.servers()}
                    with self.turn:
                        self._follow(servers)
            except Exception as error:
                self._error = error
            finally:
                for host in self.hosts.values():
                    self._stop_kubelet(host)

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        self._cleanup.callback(thread.join)
        self._cleanup.callback(over.set)

    def check(self):
        if self._error:
            raise AssertionError("The fleet has crashed") from self._error

    def wait_until(self, condition, what):
        wait_until(condition, what, [self.check])

    def calls(self):
        return (self.folder / "calls").read_text().splitlines()

    @contextmanager
    def trap(self, pattern):
        """Yields a function that says whether a host has made such a call."""
        (self.folder / "sprung").unlink(missing_ok=True)
        (self.folder / "trap").write_text(f"{pattern}\n")
        try:
            yield (self.folder / "sprung").exists
        finally:
            (self.folder / "trap").unlink()

    def _follow(self, servers):
        for name in list(self.hosts):
            if name not in servers or servers[name].id != self.hosts[name].id:
                self._power_off(name, self.hosts.pop(name))
                self._network.down(name)
        for name, server in sorted(servers.items()):
            if name not in self.hosts and server.status == "ACTIVE":
                self._boot(name, server)
            if (host := self.hosts.get(name)) and host.flavor != server.flavor.original_name:
                self._power_off(name, host)
                host.flavor, host.boots_at = server.flavor.original_name, time.monotonic() + REBOOT_SECONDS
            if host and time.monotonic() >= host.boots_at and "bastion" not in name:
                (self._run_rke2 if self._is_rke2 else self._run_kubespray)(name, host)
        for name in self.etcd.peers if self._is_rke2 else ():
            host = self.hosts.get(name)
            if (not host or host.has_joined) and not self._has_node(name):
                self.etcd.remove(name)

    def _boot(self, name, server):
        root = self._network.start(name, self._key)
        entries = [entry for entries in server.addresses.values() for entry in entries]
        self._network.alias(name, [entry["addr"] for entry in entries])
        self._addresses[name] = next(each["addr"] for each in entries if each["OS-EXT-IPS:type"] == "fixed")
        for folder in ("etc", "etc/kubernetes", "etc/rancher", "etc/rancher/rke2"):
            (root / folder).mkdir()
            (root / folder).chmod(0o777)
        self.hosts[name] = Host(server.id, server.flavor.original_name, root)

    def _run_rke2(self, name, host):
        if (host.root / "stopped").exists():
            self._stop_kubelet(host)  # Its containers run on.
        elif not host.kubelet and (host.has_joined or not self._has_node(name)):
            if "master" in name:
                if not host.has_joined and not self.etcd.remove(name):
                    return
                self._start_etcd(name, host)
                shutil.copy(self.folder / "admin.conf", host.root / "etc/rancher/rke2/rke2.yaml")
            self._start_kubelet(name, host, "v1.35.7+rke2r1")

    def _run_kubespray(self, name, host):
        if (host.root / "etc/etcd.env").exists() and not host.has_etcd:
            self._start_etcd(name, host)
        version = (file := host.root / "etc/kubernetes/kubelet.conf").exists() and file.read_text().strip()
        if not version:
            self._stop_kubelet(host)
        elif not host.kubelet:
            self._start_kubelet(name, host, f"v{version}")

    def _start_etcd(self, name, host):
        self.etcd.start(name)
        host.has_etcd = True
        # Its peers are on loopback, and the roll knows them by their servers' addresses.
        edits = (
            f"s#{peer}\\>#https://{self._addresses[each]}:2380#g\n" for each, peer in self.etcd.peers.items()
        )
        (draft := self.folder / "peers.new").write_text("".join(edits))
        draft.replace(self.folder / "peers.sed")
        (host.root / "etcd").write_text(self.etcd.clients[name])

    def _start_kubelet(self, name, host, version):
        taints = [{"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"}] * (
            "master" in name
        )
        host.kubelet = Kubelet(
            self._kubeconfig, name, version=version, taints=taints, ready=name not in self.never_ready
        )
        host.kubelet.start()
        host.has_joined = True

    def _power_off(self, name, host):
        self._stop_kubelet(host)
        self.etcd.stop(name)
        host.has_etcd = False

    def _stop_kubelet(self, host):
        if host.kubelet:
            host.kubelet.stop()
            host.kubelet.check()
            host.kubelet = None

    def _has_node(self, name):
        return bool(self._api.call("GET", f"/api/v1/nodes/{name}", tolerate=[NOT_FOUND]))
