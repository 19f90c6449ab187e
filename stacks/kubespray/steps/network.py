"""What Kubespray leaves to the operator when the network or ingress changes."""

from collections.abc import Iterator

from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step
from stacks.kubespray.topology import KubesprayTopology
from stacks.openstack.network_steps import adds_ipv6, proxy_protocol_change


def network_steps(topology: KubesprayTopology, plan: PlanSummary) -> Iterator[Step]:
    if adds_ipv6(topology, plan):
        do = "if Kubernetes is still to be installed, set `ipv6_stack: true` in your variables"
        yield Manual("after", do, "a running cluster stays on IPv4, while its servers gain IPv6")
    if (is_on := proxy_protocol_change(topology, plan)) is not None:
        do = f"turn PROXY protocol {'on' if is_on else 'off'} in your ingress controller"
        yield Manual("after", do, "until it agrees with the balancer, every request fails")
