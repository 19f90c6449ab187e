"""Cordon a node, and evict its pods within their disruption budgets."""

import json
import math
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.kubernetes.nodes import NodeStatus
from kubestacks.kubernetes.pods import Pod, covers, pod_of
from kubestacks.terminal import duration
from stacks.base.steps import DRAIN_OPTIONS
from stacks.config.problems import UserError, listed

CORDONED = "kubestacks/cordoned"
"""A Node's annotation. It says what was set with it, so that an operator's own cordon is never lifted."""
_NO_BALANCERS = "node.kubernetes.io/exclude-from-external-load-balancers"
_ROUND_SECONDS = 10
_DETACH_SECONDS = 120


def cordon(kubectl: Kubectl, name: str, node: NodeStatus) -> None:
    if CORDONED in node.annotations:
        return
    ours = {"unschedulable": not node.is_cordoned, _NO_BALANCERS: _NO_BALANCERS not in node.labels}
    metadata = {
        "annotations": {CORDONED: ",".join(key for key, is_ours in ours.items() if is_ours)},
        "labels": {_NO_BALANCERS: node.labels.get(_NO_BALANCERS, "true")},
    }
    _patch(kubectl, name, {"metadata": metadata, "spec": {"unschedulable": True}})


def uncordon(kubectl: Kubectl, name: str, node: NodeStatus) -> None:
    """Undo what `cordon` did, if anything."""
    if CORDONED not in node.annotations:
        return
    ours = node.annotations[CORDONED].split(",")
    metadata = {
        "annotations": {CORDONED: None},
        "labels": {_NO_BALANCERS: None} if _NO_BALANCERS in ours else {},
    }
    _patch(
        kubectl,
        name,
        {"metadata": metadata, "spec": {"unschedulable": None} if "unschedulable" in ours else {}},
    )


def evict(kubectl: Kubectl, name: str, seconds: int, *, is_ready: bool) -> None:
    """A node that is not Ready may never confirm the end of a pod, so that isn't waited for."""
    deadline, said = time.monotonic() + seconds, None
    options = [*DRAIN_OPTIONS, *(() if is_ready else ["--skip-wait-for-delete-timeout=1"])]
    while pods := [pod for pod in _pods_on(kubectl, name) if is_ready or not pod.is_terminating]:
        if bare := [pod for pod in pods if not (pod.has_controller or pod.is_terminating)]:
            raise UserError(
                f"{name} cannot be drained, as no controller would make {listed(bare)} again.\n"
                "Move or delete such pods yourself."
            )
        left = deadline - time.monotonic()
        if left <= 0 and said is not None:
            causes = "\n  ".join(_causes(kubectl, pods, said))
            raise UserError(
                f"{name} was not drained in {duration(seconds)}:\n  {causes}\n"
                "Give those pods room elsewhere, loosen their budget, or raise --timeout."
            )
        try:
            said = ""
            kubectl.run(
                "drain", *options, f"--timeout={max(1, min(_ROUND_SECONDS, math.ceil(left)))}s", "--", name
            )
        except ApiError as failure:
            said = str(failure)
            time.sleep(1)
    if is_ready:
        _let_volumes_go(kubectl, name, min(deadline, time.monotonic() + _DETACH_SECONDS))


def _patch(kubectl: Kubectl, name: str, patch: object) -> None:
    kubectl.run("patch", "node", "--type=merge", f"--patch={json.dumps(patch)}", "--", name)


def _pods_on(kubectl: Kubectl, name: str) -> list[Pod]:
    pods = map(pod_of, kubectl.items("pods", "--all-namespaces", f"--field-selector=spec.nodeName={name}"))
    return [pod for pod in pods if not (pod.stays or pod.is_over)]


def _causes(kubectl: Kubectl, pods: Sequence[Pod], said: str) -> Iterator[str]:
    waiting = [pod for pod in pods if not pod.is_terminating]
    unexplained = list(waiting)
    for budget in kubectl.items("poddisruptionbudgets", "--all-namespaces"):
        if held := [pod for pod in waiting if covers(budget, pod)]:
            status, name = budget.get("status", {}), "{namespace}/{name}".format_map(budget["metadata"])
            wanted, present = status.get("desiredHealthy", 0), status.get("currentHealthy", 0)
            yield f"the budget {name} holds {listed(held, 10)}: it wants {wanted} healthy, and has {present}"
            unexplained = [pod for pod in unexplained if pod not in held]
    if unexplained:
        yield f"not evicted: {listed(unexplained, 10)}" + (said and f" ({said})")
    if ending := [pod for pod in pods if pod.is_terminating]:
        yield f"still terminating: {listed(ending, 10)}"


def _let_volumes_go(kubectl: Kubectl, name: str, deadline: float) -> None:
    """Or the evicted pods would wait minutes for them. A DaemonSet's may stay, so it is no failure."""
    with suppress(ApiError):
        while time.monotonic() < deadline and any(
            each["spec"]["nodeName"] == name for each in kubectl.items("volumeattachments")
        ):
            time.sleep(2)
