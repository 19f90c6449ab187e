"""The chart of a cluster of servers."""

from collections.abc import Iterator

from constructs_lib.machine import Role
from constructs_lib.traffic import Cidr, Port
from stacks.base.chart import ANYONE, Arrow, Chart, Frame, Front, Machines
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.topology import Topology

_Frames = dict[PlannedGroup, Frame]


def openstack_chart(topology: Topology) -> Chart:
    settings, frames = topology.settings, frames_of(topology)
    network = settings.network
    where = network.created_cidr or network.existing or network.existing_id
    is_public = bool(topology.balancer and topology.balancer.floating_ip)
    balancer = Front(["load balancer", "public IP" if is_public else "private"])
    entering = (
        Arrow(_outsider(source), balancer, f"tcp {listener.port}", dotted=not is_public)
        for listener in topology.listeners
        for source in map(Cidr, listener.allow_from or ())
        if source.version == 4  # The balancer has no IPv6 address.
    )
    arrows = [*_admitted(topology, frames), *entering, *balanced(balancer, topology, frames)]
    return Chart(f"{settings.name} ({where})", list(frames.values()), arrows)


def frames_of(topology: Topology, *, all_public: bool = False) -> _Frames:
    frames = {}
    for group in topology.groups:
        machines = [
            Machines(
                name=f"{group.prefix}-{node.member}",
                flavor=str(node.machine.flavor),
                zone=node.machine.zone,
                public=all_public or bool(node.machine.floating_ip),
            )
            for node in group.nodes
        ]
        if machines:
            frames[group] = Frame(_title(group), machines)
    return frames


def balanced(balancer: Front, topology: Topology, frames: _Frames) -> Iterator[Arrow]:
    for listener in topology.listeners:
        traffic = f"tcp {listener.member_port or listener.port}"
        yield from (Arrow(balancer, frames[group], traffic) for group in listener.groups if group in frames)


def _title(group: PlannedGroup) -> str:
    if group.path[0] == "pools":
        return f"pool {group.path[1]}"
    with_etcd = group.role is Role.MASTER and any(Role.ETCD in node.roles for node in group.nodes)
    return "masters with etcd" if with_etcd else str(group.path[0])


def _admitted(topology: Topology, frames: _Frames) -> Iterator[Arrow]:
    """What the security groups let in."""
    for group, frame in frames.items():
        if topology.settings.network.port_security is False:
            yield Arrow(ANYONE, frame, str(Port.ALL), dotted=not frame.is_public)
            continue
        for rule in topology.rules_reaching(group):
            if rule.direction == "ingress":
                yield Arrow(_outsider(rule.peer), frame, str(rule.port), dotted=not frame.is_public)


def _outsider(source: Cidr) -> str:
    if source.is_everywhere:
        return ANYONE if source.version == 4 else f"{ANYONE} on IPv6"
    return str(source)
