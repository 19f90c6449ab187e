"""What to do around a deploy of an OpenShift cluster."""

from collections.abc import Iterator

from stacks.common.outcome import Action, Outcome, Step, node_steps
from stacks.openshift.settings import OpenShiftSettings

_WAIT = "openshift-install wait-for bootstrap-complete"


def advise(settings: OpenShiftSettings, outcome: Outcome) -> Iterator[Step]:
    def host_name(server: str) -> str:
        return server if settings.equinix else f"{server.removeprefix(f'{settings.name}-')}.{settings.domain}"

    if settings.dns.provider == "external" and outcome.nodes(Action.ADD, Action.REMOVE):
        yield Step("after", "bring DNS in line with the dns_records output")
    if outcome.nodes(Action.REMOVE, among=("bootstrap",)):
        yield Step("before", _WAIT, "the masters must not need the bootstrap any more")
    if outcome.was_complete:
        yield from node_steps(outcome, "oc", host_name)
    else:
        yield Step("after", _WAIT, "then set `bootstrap: false`, and deploy again")
    if outcome.nodes(Action.ADD, Action.REBUILD, among=("k8s_cluster",)):
        yield Step("after", "kubestacks openshift approve FILE", "lets the new nodes in")
