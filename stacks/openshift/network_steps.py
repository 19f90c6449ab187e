"""What OpenShift has to be told when its network, routers or keys change."""

import json
import shlex
from collections.abc import Iterator

from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step, named
from stacks.openshift.topology import OpenShiftTopology
from stacks.openstack.network_steps import adds_ipv6, moves_ingress, proxy_protocol_change

_ROUTERS = "oc -n openshift-ingress-operator {verb} ingresscontroller/default"


def network_steps(topology: OpenShiftTopology, plan: PlanSummary) -> Iterator[Step]:
    if adds_ipv6(topology, plan):
        do = "for IPv6 in pods and services, follow OpenShift's guide to converting to dual stack"
        yield Manual("after", do, "only the servers gain it")
    if (is_on := proxy_protocol_change(topology, plan)) is not None:
        strategy = {"type": "HostNetwork", "hostNetwork": {"protocol": "PROXY" if is_on else "TCP"}}
        patch = shlex.quote(json.dumps({"spec": {"endpointPublishingStrategy": strategy}}))
        why = "until the routers agree with the balancer, the console and every route fail"
        yield Manual("after", f"{_ROUTERS.format(verb='patch')} --type=merge -p {patch}", why)
    if (pools := topology.ingress.pools) and moves_ingress(plan):
        why = f"with `nodePlacement`, keep the routers on the nodes of {named(*pools)}"
        yield Manual("after", _ROUTERS.format(verb="edit"), why)
    if any(edit.setting == "authorized keys" for edit in plan.unreached):
        why = "the cluster writes every node's keys from these"
        yield Manual("after", "oc edit machineconfig 99-master-ssh 99-worker-ssh", why)
