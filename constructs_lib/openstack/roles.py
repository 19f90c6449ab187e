"""The roles: each says only how it differs from a plain machine group."""

from collections.abc import Collection
from typing import Unpack

from constructs import Construct

from constructs_lib.machine import Machine, Role
from constructs_lib.openstack.machine_group import GroupOptions, MachineGroup
from constructs_lib.openstack.site import Site
from constructs_lib.roles import ROLES, Brick


class Bastion(MachineGroup):
    """Jump hosts. They always have a floating IP."""

    roles = frozenset({Role.BASTION})
    firewall_group = ROLES[Role.BASTION].firewall_group
    _is_public = True


class RoutedBastion(Bastion):
    """Jump hosts that have a floating IP only if their machine asks for one."""

    _is_public = False


class Etcd(MachineGroup):
    """etcd members on servers of their own."""

    roles = frozenset({Role.ETCD})


class Masters(MachineGroup):
    """Control-plane nodes. `etcd` puts an etcd member on all of them, on none, or on the members named."""

    roles = frozenset({Role.MASTER})
    firewall_group = ROLES[Role.MASTER].firewall_group

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        etcd: bool | Collection[str] = True,
        **options: Unpack[GroupOptions],
    ) -> None:
        self._etcd = etcd
        super().__init__(scope, id, site=site, **options)


class WorkerPool(MachineGroup):
    """Workers that share a shape."""

    roles = frozenset({Role.NODE})
    firewall_group = ROLES[Role.NODE].firewall_group


class Node(WorkerPool):
    """A single worker, named `<cluster>-node-<id>`."""

    def __init__(self, scope: Construct, id: str, *, site: Site, machine: Machine) -> None:
        super().__init__(scope, id, site=site, members={id: machine}, prefix="node")
        (self.host,) = self.hosts

    @property
    def _pool_name(self) -> str:
        return f"node-{self.node.id}"


class Gfs(MachineGroup):
    """Gluster nodes. `volume_gb` gives each its brick, beside any volumes of its machine.

    The brick is in its server's zone, unless `volume_zone` names another or is `any`.
    """

    roles = frozenset({Role.GFS})

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        volume_gb: int | None = None,
        volume_zone: str | None = None,
        **options: Unpack[GroupOptions],
    ) -> None:
        self._brick = Brick(volume_gb, zone=volume_zone) if volume_gb else None
        super().__init__(scope, id, site=site, **options)
