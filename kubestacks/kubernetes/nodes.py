"""What the API says about a node."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class NodeStatus:
    ready: bool
    addresses: frozenset[str]
    created: str


def node_status(node: dict[str, Any]) -> NodeStatus:
    status = node.get("status", {})
    return NodeStatus(
        ready=any(c["type"] == "Ready" and c["status"] == "True" for c in status.get("conditions", [])),
        addresses=frozenset(
            entry["address"]
            for entry in status.get("addresses", [])
            if entry["type"] in ("InternalIP", "ExternalIP")
        ),
        created=node["metadata"]["creationTimestamp"],
    )
