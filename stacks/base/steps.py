"""What an operator has to do around a deploy."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from stacks.base.plan_summary import Action, PlanSummary


@dataclass(frozen=True)
class Step:
    when: Literal["before", "after"]
    do: str
    why: str = ""


def node_steps(
    plan: PlanSummary, client: str = "kubectl", node_name: Callable[[str], str] = str
) -> Iterator[Step]:
    """Draining and deleting, for distributions that have no playbook for it."""
    drain = (
        f"{client} {'adm drain' if client == 'oc' else 'drain'} --ignore-daemonsets --delete-emptydir-data"
    )
    if leaving := " ".join(map(node_name, plan.leaving(("k8s_cluster",)))):
        yield Step("before", f"{drain} {leaving}")
        yield Step("before", f"{client} delete node {leaving}", "frees the name for a new machine")
    if resized := " ".join(map(node_name, plan.nodes(Action.RESIZE, among=("k8s_cluster",)))):
        yield Step("before", f"{drain} {resized}", "a resize reboots")
        yield Step("after", f"{client} {'adm uncordon' if client == 'oc' else 'uncordon'} {resized}")
