"""What to do around a deploy of an RKE cluster."""

from collections.abc import Iterator

from stacks.base.plan_summary import Action, PlanSummary
from stacks.base.steps import Manual, Step, node_steps
from stacks.rke.settings import RkeSettings


def steps(settings: RkeSettings, plan: PlanSummary) -> Iterator[Step]:
    if not plan.was_complete:
        yield Manual("after", "kubestacks kubeconfig FILE", "once the first server has started")
        return
    yield from node_steps(plan)
    if settings.rke1:
        if rebuilt := plan.nodes(Action.REBUILD):
            yield Manual(
                "after",
                f"take {', '.join(rebuilt)} out with `without`, and in again",
                "RKE1 doesn't notice a rebuild",
            )
        return
    if plan.api_addresses_change:
        do = "on each server, update tls-san in /etc/rancher/rke2/config.yaml and restart rke2-server"
        yield Manual("after", do, "running servers keep their certificate's old addresses")
    if (
        plan.nodes(Action.ADD, Action.REMOVE, among=("kube_control_plane",))
        and not settings.api.load_balancer
    ):
        yield Manual(
            "after",
            "update /etc/haproxy/haproxy.cfg on each edge, or rebuild it",
            "its list of servers is from its first boot",
        )
    if plan.relabelled:
        yield Manual(
            "after",
            f"kubectl label and taint {' '.join(plan.relabelled)}",
            "RKE2 sets them at first registration only",
        )
