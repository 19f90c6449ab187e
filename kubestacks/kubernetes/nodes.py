"""What the API says about a node."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kubestacks.terminal import printable

_UNINITIALIZED = "node.cloudprovider.kubernetes.io/uninitialized"


@dataclass(frozen=True, kw_only=True)
class NodeStatus:
    ready: bool
    addresses: frozenset[str]
    created: str
    version: str = ""
    complaint: str = ""
    """The kubelet's, or that of the controller that misses it."""
    awaits_cloud: bool = False
    uid: str = ""
    is_cordoned: bool = False
    labels: Mapping[str, str] = field(default_factory=dict)
    annotations: Mapping[str, str] = field(default_factory=dict)


def node_status(node: dict[str, Any]) -> NodeStatus:
    status = node.get("status", {})
    readiness: dict[str, str] = next((c for c in status.get("conditions", []) if c["type"] == "Ready"), {})
    return NodeStatus(
        ready=readiness.get("status") == "True",
        version=status.get("nodeInfo", {}).get("kubeletVersion", ""),
        complaint=printable(readiness.get("message", "")),
        awaits_cloud=any(taint["key"] == _UNINITIALIZED for taint in node.get("spec", {}).get("taints", [])),
        addresses=frozenset(
            entry["address"]
            for entry in status.get("addresses", [])
            if entry["type"] in ("InternalIP", "ExternalIP")
        ),
        uid=node["metadata"].get("uid", ""),
        is_cordoned=node.get("spec", {}).get("unschedulable", False),
        labels=node["metadata"].get("labels", {}),
        annotations=node["metadata"].get("annotations", {}),
        created=node["metadata"]["creationTimestamp"],
    )


def nodes_in(answer: dict[str, Any]) -> dict[str, NodeStatus]:
    """By name. Kubernetes has them in lower case."""
    return {
        item["metadata"]["name"]: node_status(item)
        for item in answer.get("items", [])
        if item["kind"] == "Node"
    }


def trouble_of(node: NodeStatus | None) -> str | None:
    """Why it takes no pods, as the end of a sentence."""
    if node is None:
        return "has not joined"
    if not node.ready:
        return "is not Ready" + (f" ({node.complaint})" if node.complaint else "")
    return "waits for the cloud controller" if node.awaits_cloud else None
