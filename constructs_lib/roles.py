"""What each role means, and how a group's members are laid out. Constructs and checks both work from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from constructs_lib.machine import Machine, Role, Volume, gluster_volume, in_zone, server_name, zone_for

# The inventory's groups, as Kubespray names them.
MASTERS, ETCD, WORKERS, NODES = "kube_control_plane", "etcd", "kube_node", "k8s_cluster"


@dataclass(frozen=True, kw_only=True)
class RoleTraits:
    inventory_groups: tuple[str, ...]
    firewall_group: tuple[str, str] | None = None
    """Name and purpose of the security group that all its servers share."""
    protected: bool = False


_CONTROL_PLANE = ("k8s-master", "Kubernetes Master")

# A server with several roles lists their inventory groups in this order.
ROLES: Mapping[Role, RoleTraits] = {
    Role.BASTION: RoleTraits(inventory_groups=("bastion",), firewall_group=("bastion", "Bastion Server")),
    Role.ETCD: RoleTraits(inventory_groups=(ETCD,), protected=True),
    Role.MASTER: RoleTraits(inventory_groups=(MASTERS, NODES), firewall_group=_CONTROL_PLANE, protected=True),
    Role.NODE: RoleTraits(
        inventory_groups=(WORKERS, NODES), firewall_group=("k8s-worker", "Kubernetes worker nodes")
    ),
    Role.BOOTSTRAP: RoleTraits(inventory_groups=("bootstrap",), firewall_group=_CONTROL_PLANE),
    Role.GFS: RoleTraits(inventory_groups=("gfs_cluster", "network_storage")),
}


def is_protected(roles: Set[Role]) -> bool:
    return any(ROLES[role].protected for role in roles)


@dataclass(frozen=True)
class Brick:
    """The volume that each Gluster node serves."""

    size_gb: int
    type: str | None = None
    zone: str | None = None

    def volume(self, cluster: str, member: str) -> Volume:
        return in_zone(gluster_volume(cluster, member, self.size_gb, self.type), self.zone)


@dataclass(frozen=True, kw_only=True)
class Member:
    name: str
    """The server's, in full."""
    member: str
    roles: frozenset[Role]
    machine: Machine


def plan_members(
    machines: Iterable[tuple[str, Machine]],
    *,
    cluster: str,
    prefix: str,
    roles: frozenset[Role],
    zones: Sequence[str] = (),
    etcd: bool | Collection[str] = False,
    brick: Brick | None = None,
) -> list[Member]:
    """Settle each member's name, zone, part in etcd and brick. A machine's own zone stands."""
    with_etcd = set() if isinstance(etcd, bool) else set(etcd)
    members = []
    for member, machine in machines:
        bricks = [brick.volume(cluster, member)] if brick else []
        zone = machine.zone or zone_for(member, zones)
        is_settled = zone == machine.zone and not bricks
        settled = machine if is_settled else replace(machine, zone=zone, volumes=[*bricks, *machine.volumes])
        members.append(
            Member(
                name=server_name(cluster, prefix, member),
                member=member,
                roles=roles | {Role.ETCD} if etcd is True or member in with_etcd else roles,
                machine=settled,
            )
        )
    return members
