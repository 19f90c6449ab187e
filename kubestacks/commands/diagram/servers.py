"""Charts of clusters that are made of servers: on OpenStack, and on Equinix Metal."""

from collections.abc import Iterable, Iterator

from constructs_lib.machine import Role
from constructs_lib.traffic import Cidr, Port
from stacks.base.chart import Arrow, Chart, Frame, Front, Machines
from stacks.kubespray.topology import KubesprayTopology
from stacks.openshift.settings import EquinixSettings
from stacks.openshift.topology import OpenShiftTopology
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.topology import Topology, rules_from
from stacks.rke.topology import RkeTopology

_ANYONE = "anyone"
_Frames = dict[PlannedGroup, Frame]


def on_openstack(topology: Topology) -> Chart:
    settings, frames = topology.settings, _frames(topology)
    network = settings.network
    where = network.created_cidr or network.existing or network.existing_id
    arrows = [*_admitted(topology, frames)]
    if isinstance(topology, OpenShiftTopology):
        balancer = _balancer(topology)
        for listener in topology.listeners:
            arrows += _entering(balancer, listener.port, map(Cidr, listener.allow_from or ()), topology)
        arrows += _listeners(balancer, topology, frames)
    elif isinstance(topology, KubesprayTopology | RkeTopology):
        arrows += _to_the_api(topology, frames)
    return Chart(f"{settings.name} ({where})", list(frames.values()), arrows)


def on_equinix(topology: OpenShiftTopology, equinix: EquinixSettings) -> Chart:
    """Every device has a public address, and nothing filters its traffic."""
    frames = _frames(topology, all_public=True)
    bastion = Front(["bastion (HAProxy)", equinix.bastion_plan, "public IP"])
    arrows = [
        Arrow(_ANYONE, bastion, f"tcp {x.port}") for x in topology.listeners if x.allow_from is not None
    ]
    arrows.append(Arrow(_ANYONE, bastion, "tcp 22, 8080"))
    arrows += [Arrow(_ANYONE, frame, str(Port.ALL)) for frame in frames.values()]
    arrows += _listeners(bastion, topology, frames)
    return Chart(f"{topology.settings.name} (Equinix Metal, {equinix.metro})", list(frames.values()), arrows)


def _frames(topology: Topology, *, all_public: bool = False) -> _Frames:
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


def _title(group: PlannedGroup) -> str:
    if group.path[0] == "pools":
        return f"pool {group.path[1]}"
    with_etcd = group.role is Role.MASTER and any(Role.ETCD in node.roles for node in group.nodes)
    return "masters with etcd" if with_etcd else str(group.path[0])


def _admitted(topology: Topology, frames: _Frames) -> Iterator[Arrow]:
    """What the security groups let in."""
    firewall = getattr(topology.settings, "firewall", None)
    shared = rules_from(firewall.all) if firewall else []
    if isinstance(topology, KubesprayTopology):
        shared = topology.rules[None]
    for group, frame in frames.items():
        if topology.settings.network.port_security is False:
            yield Arrow(_ANYONE, frame, str(Port.ALL), dotted=not frame.is_public)
            continue
        for rule in (*shared, *topology.rules_of(group)):
            if rule.direction == "ingress":
                yield Arrow(_outsider(rule.peer), frame, str(rule.port), dotted=not frame.is_public)


def _to_the_api(topology: KubesprayTopology | RkeTopology, frames: _Frames) -> Iterator[Arrow]:
    if not (wanted := topology.balancer):
        return
    balancer = _balancer(topology)
    yield from _entering(balancer, wanted.port, topology.settings.api.balancer_sources, topology)
    for group, frame in frames.items():
        if group.role is Role.MASTER:
            yield Arrow(balancer, frame, f"tcp {wanted.member_port}")


def _listeners(balancer: Front, topology: OpenShiftTopology, frames: _Frames) -> Iterator[Arrow]:
    for listener in topology.listeners:
        yield from (
            Arrow(balancer, frames[g], f"tcp {listener.port}") for g in listener.groups if g in frames
        )


def _balancer(topology: Topology) -> Front:
    return Front(["load balancer", "public IP" if _balances_in_public(topology) else "private"])


def _entering(balancer: Front, port: int, sources: Iterable[Cidr], topology: Topology) -> Iterator[Arrow]:
    for source in sources:
        if source.version == 4:  # The balancer has no IPv6 address.
            yield Arrow(_outsider(source), balancer, f"tcp {port}", dotted=not _balances_in_public(topology))


def _balances_in_public(topology: Topology) -> bool:
    return bool(topology.balancer and topology.balancer.floating_ip)


def _outsider(source: Cidr) -> str:
    if source.is_everywhere:
        return _ANYONE if source.version == 4 else f"{_ANYONE} on IPv6"
    return str(source)
