"""`kubestacks openshift approve`: let this cluster's nodes join, and no others."""

import time
from collections.abc import Sequence
from typing import Any

import click

from kubestacks.commands.openshift.prerequisites import require_program
from kubestacks.kubernetes.csr import SERVING_SIGNER, RefusedError, Request, rightful_node
from kubestacks.kubernetes.kubectl import ApiError
from kubestacks.kubernetes.nodes import NodeStatus
from kubestacks.kubernetes.oc import Oc, connect
from stacks.base.cluster import Cluster
from stacks.base.kind import expect
from stacks.config.problems import counted, quoted
from stacks.openshift import KIND
from stacks.openshift.topology import OpenShiftTopology, install_folder

_POLL_SECONDS = 5
# Kubernetes deletes approved requests after an hour, so an older node has none to show.
_GRACE_SECONDS = 30


def run(cluster: Cluster[Any], timeout: int) -> int:
    cluster = expect(cluster, KIND, "openshift approve")
    require_program("oc")
    expected = OpenShiftTopology(cluster.settings).kubernetes_nodes
    approver = _Approver(connect(install_folder(cluster), cluster.settings.domain), expected)
    deadline = time.monotonic() + timeout
    click.echo(f"Waiting for {counted(len(expected), 'node')} of {cluster.settings.domain}", err=True)
    while True:
        is_last = time.monotonic() >= deadline
        approver.poll(grace=0 if is_last else _GRACE_SECONDS)
        if not approver.missing:
            click.echo(f"All nodes are Ready ({len(expected)})")
            return 0
        if is_last:
            rows = [f"  {name}: {why}" for name, why in approver.missing.items()]
            click.echo("\n".join([f"Gave up after {timeout} s, still waiting for:", *rows]), err=True)
            return 1
        time.sleep(max(0, min(_POLL_SECONDS, deadline - time.monotonic())))


class _Approver:
    def __init__(self, oc: Oc, expected: Sequence[str]) -> None:
        self._oc = oc
        self._expected = expected
        self._said: set[str] = set()
        self._ready_since: dict[str, float] = {}
        self.missing: dict[str, str] = {}

    def poll(self, grace: float) -> None:
        try:
            requests, nodes = self._oc.look()
        except ApiError as fault:
            self._say_once(f"The API does not answer yet: {fault}")
            self.missing = dict.fromkeys(self.missing or self._expected, "the API does not answer")
            return
        asking = {self._answer(request, nodes) for request in requests if request.pending}
        now = time.monotonic()
        self._ready_since = {
            name: self._ready_since.get(name, now) for name, node in nodes.items() if node.ready
        }
        self.missing = {}
        for name in self._expected:
            if name not in nodes:
                self.missing[name] = "has not joined"
            elif not nodes[name].ready:
                self.missing[name] = "is not Ready"
            elif name in asking:
                self.missing[name] = "had a request pending"
            elif why := _unserved(name, nodes[name], requests, patient=now - self._ready_since[name] < grace):
                self.missing[name] = why

    def _answer(self, request: Request, nodes: dict[str, NodeStatus]) -> str | None:
        """Returns the node whose request it is, unless it is refused."""
        try:
            name = rightful_node(request, self._expected, nodes)
        except RefusedError as reason:
            self._say_once(f"Left {quoted(request.name)} pending: {reason}")
            return None
        what = f"the {'serving' if request.signer == SERVING_SIGNER else 'client'} request of {name}"
        try:
            self._oc.approve(request)
        except ApiError as fault:
            self._say_once(f"Could not approve {what}: {fault}")
        else:
            click.echo(f"Approved {quoted(request.name)}, {what}")
        return name

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            click.echo(message, err=True)


def _unserved(name: str, node: NodeStatus, requests: Sequence[Request], *, patient: bool) -> str | None:
    # Requests older than the node are those of a machine that it replaced.
    own = [
        r for r in requests if r.signer == SERVING_SIGNER and r.is_from(name) and r.created >= node.created
    ]
    if any("Approved" in request.conditions for request in own):
        return None
    if any(request.pending for request in own):
        return "its serving request was left pending"
    return "has made no serving request" if patient else None
