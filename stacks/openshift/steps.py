"""What to do around a deploy of an OpenShift cluster."""

from collections.abc import Iterator

from stacks.base.plan_summary import Action, PlanSummary
from stacks.base.steps import Manual, Step, node_steps
from stacks.openshift.settings import OpenShiftSettings

_WAIT = "openshift-install wait-for bootstrap-complete"


def steps(settings: OpenShiftSettings, plan: PlanSummary) -> Iterator[Step]:
    def host_name(server: str) -> str:
        return server if settings.equinix else f"{server.removeprefix(f'{settings.name}-')}.{settings.domain}"

    if settings.dns.provider == "external" and plan.nodes(Action.ADD, Action.REMOVE):
        yield Manual("after", "bring DNS in line with the dns_records output")
    if plan.nodes(Action.REMOVE, among=("bootstrap",)):
        yield Manual("before", _WAIT, "the masters must not need the bootstrap any more")
    if plan.was_complete:
        yield from node_steps(plan, "oc", host_name)
    else:
        yield Manual("after", _WAIT, "then set `bootstrap: false`, and deploy again")
    if plan.nodes(Action.ADD, Action.REBUILD, among=("k8s_cluster",)):
        yield Manual("after", "kubestacks openshift approve FILE", "lets the new nodes in")
