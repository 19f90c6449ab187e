"""What an operator has to do around a deploy. Every step gives `when`, `do` and `why`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from stacks.base.plan_summary import Action, PlanSummary

When = Literal["instead", "before", "after"]
"""A step `instead` of the deploy says that the deploy would harm the cluster."""
Client = Literal["kubectl", "oc"]
_ADMIN = {"kubectl": "kubectl", "oc": "oc adm"}


@dataclass(frozen=True)
class Manual:
    when: When
    do: str
    why: str = ""


@dataclass(frozen=True)
class _OnNodes:
    nodes: Sequence[str]
    """By their names in Kubernetes."""
    client: Client = "kubectl"
    why: str = ""


@dataclass(frozen=True)
class Drain(_OnNodes):
    when: ClassVar[When] = "before"
    deletes_local_data: bool = True

    @property
    def do(self) -> str:
        options = "--ignore-daemonsets" + " --delete-emptydir-data" * self.deletes_local_data
        return f"{_ADMIN[self.client]} drain {options} {' '.join(self.nodes)}"


@dataclass(frozen=True)
class DeleteNode(_OnNodes):
    when: ClassVar[When] = "before"

    @property
    def do(self) -> str:
        return f"{self.client} delete node {' '.join(self.nodes)}"


@dataclass(frozen=True)
class Uncordon(_OnNodes):
    when: ClassVar[When] = "after"

    @property
    def do(self) -> str:
        return f"{_ADMIN[self.client]} uncordon {' '.join(self.nodes)}"


Step = Manual | Drain | DeleteNode | Uncordon


def node_steps(
    plan: PlanSummary, client: Client = "kubectl", node_name: Callable[[str], str] = str
) -> Iterator[Step]:
    """Draining and deleting, for distributions that have no playbook for it."""
    if leaving := [node_name(name) for name in plan.leaving(("k8s_cluster",))]:
        yield Drain(leaving, client)
        yield DeleteNode(leaving, client, "frees the name for a new machine")
    if resized := [node_name(name) for name in plan.nodes(Action.RESIZE, among=("k8s_cluster",))]:
        yield Drain(resized, client, "a resize reboots")
        yield Uncordon(resized, client)
