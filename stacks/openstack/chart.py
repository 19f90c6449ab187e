"""The chart of a cluster of servers."""

from collections.abc import Iterator, Sequence

from constructs_lib.machine import Role
from constructs_lib.traffic import Cidr, Port
from stacks.base.chart import ANYONE, Arrow, Chart, Frame, Front, Machines
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.topology import Listener, Topology

_Frames = dict[PlannedGroup, Frame]


def openstack_chart(topology: Topology) -> Chart:
    settings, frames = topology.settings, frames_of(topology)
    network = settings.network
    where = network.created_cidr or network.existing or network.existing_id
    arrows = list(_admitted(topology, frames))
    for balancer in topology.balancers:
        arrows += _through(balancer.title, bool(balancer.settings.floating_ip), balancer.listeners, frames)
    if topology.vip:
        arrows += _through("virtual IP", bool(topology.vip.floating_ip), [_to_masters(topology)], frames)
    ranges = ", ".join(filter(None, (where, network.ipv6_cidr)))
    return Chart(f"{settings.name} ({ranges})", list(frames.values()), arrows)


def _through(title: str, is_public: bool, listeners: Sequence[Listener], frames: _Frames) -> list[Arrow]:
    front = Front([title, "public IP" if is_public else "private"])
    entering = (
        Arrow(_outsider(source), front, f"tcp {listener.port}", dotted=not is_public)
        for listener in listeners
        for source in map(Cidr, listener.allow_from or ())
        if source.version == 4  # A front has no IPv6 address.
    )
    return [*entering, *balanced(front, listeners, frames)]


def _to_masters(topology: Topology) -> Listener:
    """Their own rules say who may use the virtual address."""
    masters = [group for group in topology.groups if group.role is Role.MASTER]
    rules = (rule for group in masters for rule in topology.rules_reaching(group))
    sources = [rule.peer.text for rule in rules if rule.admits(Port.KUBE_API)]
    return Listener(name="api", port=Port.KUBE_API.first, groups=masters, allow_from=sources)


def frames_of(topology: Topology, *, all_public: bool = False) -> _Frames:
    frames = {}
    for group in topology.groups:
        machines = [
            Machines(
                name=f"{group.prefix}-{node.member}",
                flavor=str(node.machine.flavor),
                zone=node.machine.zone,
                public=all_public or bool(node.machine.floating_ip),
                networks=[str(further.network) for further in node.machine.networks],
            )
            for node in group.nodes
        ]
        if machines:
            frames[group] = Frame(_title(group), machines)
    return frames


def balanced(balancer: Front, listeners: Sequence[Listener], frames: _Frames) -> Iterator[Arrow]:
    for listener in listeners:
        traffic = f"{'PROXY' if listener.proxy_protocol else 'tcp'} {listener.member_port or listener.port}"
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
