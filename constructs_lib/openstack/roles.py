"""The roles: each says only how it differs from a plain machine group."""

from collections.abc import Collection
from dataclasses import replace
from typing import Unpack

from constructs import Construct

from constructs_lib.machine import Machine, Role, gluster_volume
from constructs_lib.openstack.machine_group import GroupOptions, MachineGroup
from constructs_lib.openstack.site import Site


class Bastion(MachineGroup):
    """Jump hosts. They always have a floating IP."""

    roles = frozenset({Role.BASTION})
    firewall_group = ("bastion", "Bastion Server")

    def _shape(self, member: str, machine: Machine) -> Machine:
        return replace(machine, floating_ip=machine.floating_ip or True)


class Etcd(MachineGroup):
    """etcd members on servers of their own."""

    roles = frozenset({Role.ETCD})


class Masters(MachineGroup):
    """Control-plane nodes. `etcd` puts an etcd member on all of them, on none, or on the members named."""

    roles = frozenset({Role.MASTER})
    firewall_group = ("k8s-master", "Kubernetes Master")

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

    def _roles_of(self, member: str) -> frozenset[Role]:
        has_etcd = self._etcd if isinstance(self._etcd, bool) else member in self._etcd
        return self.roles | {Role.ETCD} if has_etcd else self.roles


class WorkerPool(MachineGroup):
    """Workers that share a shape."""

    roles = frozenset({Role.NODE})
    firewall_group = ("k8s-worker", "Kubernetes worker nodes")


class Node(WorkerPool):
    """A single worker, named `<cluster>-node-<id>`."""

    def __init__(self, scope: Construct, id: str, *, site: Site, machine: Machine) -> None:
        super().__init__(scope, id, site=site, members={id: machine}, prefix="node")
        (self.host,) = self.hosts


class Gfs(MachineGroup):
    """Gluster nodes. `volume_gb` gives each its brick, beside any volumes of its machine."""

    roles = frozenset({Role.GFS})

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        volume_gb: int | None = None,
        **options: Unpack[GroupOptions],
    ) -> None:
        self._volume_gb = volume_gb
        super().__init__(scope, id, site=site, **options)

    def _shape(self, member: str, machine: Machine) -> Machine:
        if not self._volume_gb:
            return machine
        brick = gluster_volume(self._site.cluster, member, self._volume_gb)
        return replace(machine, volumes=[brick, *machine.volumes])
