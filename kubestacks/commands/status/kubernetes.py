"""What Kubernetes says of the nodes, where this machine has a kubeconfig and the API answers."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from constructs_lib.machine import Role
from kubestacks.access.kubeconfig import saved_kubeconfig
from kubestacks.commands.status.finding import Finding
from kubestacks.commands.status.nodes import Node
from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.kubernetes.nodes import NodeStatus, trouble_of
from stacks.base.cluster import Cluster
from stacks.base.kubeconfig import FromFile
from stacks.config.problems import UserError

_SECONDS = 10


@dataclass(frozen=True)
class Kubernetes:
    nodes: Mapping[str, NodeStatus] | None = None
    silence: str | None = None
    """Why there are none."""

    def expects(self, node: Node) -> bool:
        return self.nodes is not None and bool(node.server and {Role.MASTER, Role.NODE} & set(node.roles))

    def of(self, node: Node) -> NodeStatus | None:
        return (self.nodes or {}).get(self.name_of(node))

    def name_of(self, node: Node) -> str:
        """OpenShift's nodes have other names than their servers."""
        name = node.name.lower()
        return name if name in (self.nodes or ()) else self._by_address.get(node.private_ip or "", name)

    @cached_property
    def _by_address(self) -> dict[str, str]:
        """A Node that is Ready wins, as a dead one's address may have been handed out again."""
        nodes = sorted((self.nodes or {}).items(), key=lambda item: item[1].ready)
        return {address: name for name, node in nodes for address in node.addresses}


def ask_kubernetes(cluster: Cluster[Any]) -> Kubernetes:
    source = cluster.kind.kubeconfig(cluster)
    files = [saved_kubeconfig(cluster), *([source.path] if isinstance(source, FromFile) else [])]
    if not (file := next(filter(os.path.isfile, files), None)):
        return Kubernetes(silence="was not asked, as `kubestacks kubeconfig` has saved no file")
    try:
        return Kubernetes(Kubectl(env={"KUBECONFIG": str(file)}, seconds=_SECONDS).nodes())
    except ApiError as failure:
        return Kubernetes(silence=f"does not answer ({failure})")
    except UserError as refusal:
        return Kubernetes(silence=f"was not asked: {refusal}")


def readiness_of(nodes: Iterable[Node], kubernetes: Kubernetes, file: str) -> Iterator[Finding]:
    for node in filter(kubernetes.expects, nodes):
        status = kubernetes.of(node)
        if (trouble := trouble_of(status)) and status:
            yield Finding(
                "not-ready",
                node.name,
                trouble,
                "See its conditions",
                ("kubectl", "describe", "node", kubernetes.name_of(node)),
            )
        elif trouble:
            yield Finding("not-joined", node.name, trouble, "Bring it in", ("kubestacks", "install", file))
