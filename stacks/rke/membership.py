"""How a node leaves RKE2."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from constructs_lib.roles import MASTERS
from stacks.base.installer import FoundHost, version_numbers
from stacks.base.membership import Leaving, Membership
from stacks.base.steps import DeleteNode, OnHost
from stacks.config.problems import listed
from stacks.rke.topology import RkeTopology

_DATA = "/var/lib/rancher/rke2"
_CRICTL = f"crictl --config {_DATA}/agent/etc/crictl.yaml"
_TLS = f"{_DATA}/server/tls/etcd"


class Rke2Membership(Membership):
    # The host has no etcdctl, and `kubectl exec` would need the API.
    etcdctl = (
        f'{_CRICTL} exec "$({_CRICTL} ps --label io.kubernetes.container.name=etcd --quiet)" etcdctl '
        f"--cacert {_TLS}/server-ca.crt --cert {_TLS}/server-client.crt --key {_TLS}/server-client.key"
    )
    snapshot = "rke2 etcd-snapshot save"

    def __init__(self, topology: RkeTopology) -> None:
        self._topology = topology

    def leave(self, host: FoundHost, hosts: Sequence[FoundHost], *, is_graceful: bool) -> Iterator[Leaving]:
        is_server = MASTERS in host.groups
        if host.answers:
            unit = "rke2-server" if is_server else "rke2-agent"
            stop = f"if systemctl cat {unit} >/dev/null 2>&1; then systemctl disable --now {unit}; fi"
            yield OnHost([host.name], stop, "stops RKE2, which would join again")
        why = "frees the name, and its place in etcd" if is_server else "frees the name for a new machine"
        yield DeleteNode([host.name], why=why)
        if host.answers and is_server:
            folder = f"{_DATA}/server/db/etcd"
            empty = f"if [ -d {folder} ]; then find {folder} -mindepth 1 -delete; fi"
            yield OnHost([host.name], empty, "empties etcd's folder, which may be on a volume")

    def objection(self, names: Collection[str], versions: Mapping[str, str]) -> str | None:
        """A new server installs the file's version, and RKE2 checks nothing."""
        version = self._topology.settings.rke2.version
        servers = {
            node.name: version_numbers(versions[node.name.lower()])
            for node in self._topology.masters.nodes
            if versions.get(node.name.lower())
        }
        if not servers:
            return None
        wanted, oldest, newest = (
            version_numbers(version)[:2],
            min(servers.values())[:2],
            max(servers.values())[:2],
        )
        said = f"`rke2.version` is {version}"
        if wanted < newest:
            return f"{said}, and the cluster runs v{newest[0]}.{newest[1]}; write the version that it runs"
        if wanted[1] > oldest[1] + 1:
            return f"{said}, and the cluster runs v{oldest[0]}.{oldest[1]}; go up one minor release at a time"
        behind = [name for name, own in servers.items() if own[:2] < wanted and name not in names]
        if behind and set(names) - {node.name for node in self._topology.masters.nodes}:
            return f"{said}, and no agent may be newer than {listed(behind)}; roll the masters first"
        return None
