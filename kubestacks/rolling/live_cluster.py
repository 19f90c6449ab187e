"""A running cluster as it is now, asked over SSH."""

import getpass
import secrets
import socket
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from constructs_lib.roles import NODES
from kubestacks.access.hosts import DeployedCluster, read_deployed
from kubestacks.kubernetes.drain import CORDONED
from kubestacks.kubernetes.etcd import Etcd, ask_etcd
from kubestacks.kubernetes.kubectl import ApiError, KubectlOnMaster
from kubestacks.kubernetes.lease import Lease
from kubestacks.kubernetes.nodes import NodeStatus, trouble_of
from kubestacks.kubernetes.pods import pod_of
from stacks.base.cluster import Cluster
from stacks.base.kubeconfig import FromHost
from stacks.base.membership import Membership
from stacks.config.problems import UserError


@dataclass(frozen=True)
class Health:
    nodes: Mapping[str, NodeStatus]
    """By their hosts' names."""
    etcd: Etcd
    troubles: Mapping[str, str]
    """A sentence for each host that is not well."""
    ailing: Collection[str] = ()
    """Those of them that still serve, and have only a pod that is not Ready."""

    @property
    def down(self) -> set[str]:
        return self.troubles.keys() - self.ailing

    @property
    def cordoned(self) -> list[str]:
        """By a roll."""
        return [name for name, node in self.nodes.items() if CORDONED in node.annotations]


class LiveCluster:
    def __init__(self, cluster: Cluster[Any], membership: Membership) -> None:
        self.cluster, self.membership = cluster, membership
        self.silence: str | None = None
        """Why the API did not answer."""
        self._lease: Lease | None = None
        self._left: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """After a change of the state."""
        self.deployed = without(read_deployed(self.cluster), self._left)
        self.avoid(())

    def avoid(self, names: Collection[str]) -> None:
        source = self.cluster.kind.kubeconfig(self.cluster)
        assert isinstance(source, FromHost)
        self.kubectl = KubectlOnMaster(deployed=self.deployed, kubeconfig=source, avoided=names)

    def forget(self, name: str) -> None:
        """It has left for good, though the state still has it."""
        self._left.add(name)
        self.deployed = without(self.deployed, [name])
        self.avoid(())

    @property
    def groups(self) -> dict[str, Collection[str]]:
        return {name: host.groups for name, host in self.deployed.hosts.items()}

    def answers(self) -> bool:
        try:
            self.kubectl.items("namespaces", "--field-selector=metadata.name=default")
            self.silence = None
        except (ApiError, UserError) as failure:
            self.silence = str(failure)
        return not self.silence

    @contextmanager
    def reserved(self, folder: Path) -> Iterator[None]:
        """Against a roll from any other folder. Call it from within this one's lock."""
        self._lease = Lease(lambda: self.kubectl, _holder(folder))
        with ExitStack() as stack:
            try:
                stack.enter_context(self._lease.held())
            except ApiError as failure:
                raise UserError(
                    f"The cluster could not be reserved, so nothing was changed: {failure}"
                ) from None
            yield

    def keep_reserved(self) -> None:
        if self._lease:
            self._lease.renew()

    def nodes(self) -> dict[str, NodeStatus]:
        nodes = self.kubectl.nodes()
        return {name: nodes[name.lower()] for name in self.deployed.hosts if name.lower() in nodes}

    def health(self) -> Health:
        nodes, names = self.nodes(), {name.lower(): name for name in self.deployed.among(NODES)}
        pods = map(pod_of, self.kubectl.items("pods", "--namespace=kube-system"))
        ailing: dict[str, str] = {}
        down: dict[str, str] = {}
        for pod in pods:
            name = names.get(pod.node)
            if name and pod.is_critical and not (pod.is_ready or pod.is_over or pod.is_terminating):
                is_api = pod.labels.get("component") == "kube-apiserver"
                (down if is_api else ailing)[name] = f"the pod {pod} on {name} is not Ready"
        etcd = ask_etcd(self.deployed, self.membership.etcdctl)
        down |= etcd.troubles
        down |= {name: f"{name} {cause}" for name in names.values() if (cause := trouble_of(nodes.get(name)))}
        return Health(nodes, etcd, ailing | down, ailing.keys() - down)

    def heartbeats(self) -> dict[str, str]:
        """When each kubelet last called, by its Node's name."""
        leases = self.kubectl.items("leases", "--namespace=kube-node-lease")
        return {lease["metadata"]["name"]: lease["spec"].get("renewTime", "") for lease in leases}


def without(deployed: DeployedCluster, names: Collection[str]) -> DeployedCluster:
    """They stay in no group, as one of them may be the jump host."""
    hosts = {
        name: replace(host, groups=()) if name in names else host for name, host in deployed.hosts.items()
    }
    return replace(deployed, hosts=hosts)


def _holder(folder: Path) -> str:
    """With a token of the folder's, since CI's machines share their names and paths."""
    if not (token := folder / "holder").exists():
        token.write_text(secrets.token_hex(4))
    user = ""
    with suppress(KeyError, OSError):
        user = f"{getpass.getuser()}@"
    return f"{user}{socket.gethostname()} in {folder} ({token.read_text()})"
