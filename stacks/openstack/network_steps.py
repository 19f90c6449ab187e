"""What a change of the network, or of the ways into it, leaves to do on running servers."""

from collections.abc import Iterable, Iterator

from constructs_lib.machine import ipv6_subnet_name, vip_name
from constructs_lib.roles import MASTERS
from stacks.base.plan_summary import Action, PlanSummary, Thing
from stacks.base.steps import Manual, Step, named
from stacks.base.turnover import Turnover
from stacks.config.problems import listed
from stacks.openstack.topology import Topology


def with_network_steps(
    own: Iterable[Step], topology: Topology, plan: PlanSummary, further: Iterable[Step]
) -> list[Step]:
    """A kind's `own` steps, and unless they call the deploy off, the shared ones and its `further` ones."""
    steps = list(own)
    if any(step.when == "instead" for step in steps):
        return steps
    return [*steps, *(_for_running(topology, plan) if plan.was_complete else ()), *further]


def changes_vip(topology: Topology, plan: PlanSummary, *actions: Action) -> bool:
    return plan.does(Thing.PORT, vip_name(topology.settings.name), *actions)


def adds_ipv6(topology: Topology, plan: PlanSummary) -> bool:
    return plan.was_complete and plan.does(Thing.SUBNET, ipv6_subnet_name(topology.settings.name), Action.ADD)


def moves_ingress(plan: PlanSummary) -> bool:
    return plan.changes_output("ingress_groups")


def _changes_ingress_pools(topology: Topology, plan: PlanSummary) -> bool:
    """They are new, or replaced for another protocol."""
    pool = f"{topology.ingress_listeners[0].name}-pool"
    return plan.does(Thing.BALANCER_POOL, pool, Action.ADD, Action.REBUILD)


def proxy_protocol_change(topology: Topology, plan: PlanSummary) -> bool | None:
    """Whether the ingress controller must now expect it. None where nothing changes for it."""
    if topology.ingress.proxy_protocol:
        return True if _changes_ingress_pools(topology, plan) else None
    return False if plan.drops_proxy_protocol else None


def _for_running(topology: Topology, plan: PlanSummary) -> Iterator[Step]:
    turnover = Turnover(plan)
    kept = turnover.kept(*{group for groups in plan.hosts_before.values() for group in groups})
    if kept and (plan.mtu_changes or any(change.thing is Thing.ROUTE for change in plan.changes)):
        why = "a running server takes up a new MTU or route when it boots or renews its DHCP lease"
        yield Manual("after", f"reboot {listed(map(named, kept))}, one at a time", why)
    if plan.does(Thing.SUBNET, ipv6_subnet_name(topology.settings.name), Action.REMOVE, Action.REBUILD):
        why = "its nodes know each other by the IPv6 addresses that they lose"
        yield Manual("before", "if Kubernetes runs on two stacks, put `ipv6_cidr` back and don't deploy", why)
    if plan.changes_output("ingress_ip"):
        where = "the ingress_ip output" if topology.ingress.load_balancer else "what takes ingress now"
        yield Manual(
            "after",
            f"point ingress names that the file doesn't manage at {where}",
            "the old address no longer serves",
        )
    if changes_vip(topology, plan, Action.REMOVE) and (masters := turnover.kept(MASTERS)):
        do = f"remove kube-vip's static pod from {named(*masters)}, and the address pair from their ports"
        yield Manual("after", do, "the address is free for another port to take")
