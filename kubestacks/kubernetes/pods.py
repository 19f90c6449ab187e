"""What the API says about pods and their disruption budgets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_MIRROR = "kubernetes.io/config.mirror"
_CRITICAL = ("system-node-critical", "system-cluster-critical")


@dataclass(frozen=True, kw_only=True)
class Pod:
    namespace: str
    name: str
    node: str
    labels: Mapping[str, str]
    is_ready: bool
    is_over: bool
    is_terminating: bool
    is_critical: bool
    has_controller: bool
    stays: bool
    """It belongs to its node, and no drain moves it."""

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}"


def pod_of(item: Mapping[str, Any]) -> Pod:
    metadata, status = item["metadata"], item.get("status", {})
    owners = [owner["kind"] for owner in metadata.get("ownerReferences", ()) if owner.get("controller")]
    return Pod(
        namespace=metadata["namespace"],
        name=metadata["name"],
        node=item["spec"].get("nodeName", ""),
        labels=metadata.get("labels", {}),
        is_ready=any((c["type"], c["status"]) == ("Ready", "True") for c in status.get("conditions", ())),
        is_over=status.get("phase") in ("Succeeded", "Failed"),
        is_terminating="deletionTimestamp" in metadata,
        is_critical=item["spec"].get("priorityClassName") in _CRITICAL,
        has_controller=bool(owners),
        stays="DaemonSet" in owners or _MIRROR in metadata.get("annotations", {}),
    )


def covers(budget: Mapping[str, Any], pod: Pod) -> bool:
    selector = budget["spec"].get("selector")
    if selector is None or budget["metadata"]["namespace"] != pod.namespace:
        return False
    return selector.get("matchLabels", {}).items() <= pod.labels.items() and all(
        _meets(pod.labels, requirement) for requirement in selector.get("matchExpressions", ())
    )


def _meets(labels: Mapping[str, str], requirement: Mapping[str, Any]) -> bool:
    key, operator = requirement["key"], requirement["operator"]
    holds = labels.get(key) in requirement["values"] if operator in ("In", "NotIn") else key in labels
    return holds == (operator in ("In", "Exists"))
