"""The one implementation behind every role."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, TypedDict

from cdktf_cdktf_provider_openstack.compute_instance_v2 import ComputeInstanceV2
from constructs import Construct

from constructs_lib.arguments import as_list
from constructs_lib.bad_value import BadValueError
from constructs_lib.machine import Host, Machine, Role
from constructs_lib.openstack.firewall import SecurityGroup
from constructs_lib.openstack.server import Server
from constructs_lib.openstack.site import Site
from constructs_lib.roles import Brick, plan_members
from constructs_lib.terraform.escaping import literal


class GroupOptions(TypedDict, total=False):
    """The optional arguments of `MachineGroup`, for roles that pass them on."""

    machine: Machine
    count: int
    members: Sequence[str] | Mapping[str, Machine]
    zones: Sequence[str]
    security_groups: Sequence[SecurityGroup]
    prefix: str


class MachineGroup(Construct):
    """Servers named `<cluster>-<prefix>-<member>`, where the prefix defaults to the construct's id.

    Give a `machine` with a `count` or with a list of `members`, or map each member to its own machine.
    """

    roles: ClassVar[frozenset[Role]] = frozenset()
    firewall_group: ClassVar[tuple[str, str] | None] = None
    """Name and purpose of the security group that all groups of this role share."""
    _etcd: bool | Collection[str] = False
    _brick: Brick | None = None
    _is_public = False

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        machine: Machine | None = None,
        count: int | None = None,
        members: Sequence[str] | Mapping[str, Machine] | None = None,
        zones: Sequence[str] | None = None,
        security_groups: Sequence[SecurityGroup] = (),
        prefix: str | None = None,
    ) -> None:
        super().__init__(scope, id)
        self._site = site
        self._prefix = prefix or id
        machines = _machines(machine, count, members)
        shared = [site.firewall.group(*self.firewall_group)] if self.firewall_group else []
        for group in security_groups:
            group.let_servers_leave()
        planned = plan_members(
            machines.items(),
            cluster=site.cluster,
            prefix=self._prefix,
            roles=self.roles,
            zones=as_list(zones or site.zones),
            etcd=_etcd_among(machines, self._etcd),
            brick=self._brick,
        )
        self.servers = [
            Server(
                self,
                member.name,
                site=site,
                roles=member.roles,
                machine=_public(member.machine) if self._is_public else member.machine,
                security_groups=[site.firewall.everyone, *shared, *security_groups],
                server_group_id=self._server_group_id(member.machine),
            )
            for member in planned
        ]
        self.hosts = [server.host for server in self.servers]

    @cached_property
    def connections(self) -> SecurityGroup:
        """The security group of the role: a rule here reaches all masters, or all workers, of the site."""
        if self.firewall_group:
            return self._site.firewall.group(*self.firewall_group)
        return self._join(self._site.firewall.group(self._prefix, f"{self._prefix} nodes"))

    @cached_property
    def own_connections(self) -> SecurityGroup:
        """A security group of these servers alone, made on first use."""
        cluster, pool = self._site.cluster, self._pool_name
        group = SecurityGroup(
            self,
            "own-connections",
            name=f"{cluster}-pool-{pool}",
            description=f"{cluster} - pool {pool}",
            cluster=cluster,
        )
        return self._join(group)

    @property
    def _pool_name(self) -> str:
        return self._prefix

    def _join(self, group: SecurityGroup) -> SecurityGroup:
        group.let_servers_leave()
        for server in self.servers:
            server.join(group)
        return group

    @property
    def instances(self) -> list[ComputeInstanceV2]:
        return [server.instance for server in self.servers]

    def boot_with(self, user_data: Callable[[Host], str]) -> None:
        """Replace each server's user data. It may name any address: ports exist before servers do."""
        for server in self.servers:
            server.instance.user_data = literal(user_data(server.host))

    def _server_group_id(self, machine: Machine) -> str | None:
        group = machine.server_group
        return self._site.server_group_id(group.name or self._prefix, group.policy) if group else None


def _public(machine: Machine) -> Machine:
    return replace(machine, floating_ip=machine.floating_ip or True)


def _machines(
    machine: Machine | None, count: int | None, members: Sequence[str] | Mapping[str, Machine] | None
) -> dict[str, Machine]:
    numbers = range(1, (1 if count is None else count) + 1)
    names = _names(numbers if members is None else members)
    if count is not None and count != len(names):
        raise BadValueError(f"`count` is {count}, and `members` has {len(names)}", "keep one of the two")
    if repeated := [name for name, times in Counter(names).items() if times > 1]:
        raise BadValueError(f'`members` has "{repeated[0]}" twice', "rename one")
    if isinstance(members, Mapping):
        if machine:
            raise BadValueError("`machine` does nothing beside a mapping of `members`", "keep one of the two")
        return dict(zip(names, members.values(), strict=True))
    if machine is None:
        raise ValueError("give a `machine`, or map each of the `members` to its own")
    return dict.fromkeys(names, machine)


def _etcd_among(members: Collection[str], etcd: bool | Collection[str]) -> bool | list[str]:
    if isinstance(etcd, bool):
        return etcd
    if unknown := [name for name in _names(etcd) if name not in members]:
        raise BadValueError(
            f'`etcd` names "{unknown[0]}", which is not a member', f"choose from {', '.join(members)}"
        )
    return _names(etcd)


def _names(members: Iterable[object]) -> list[str]:
    return [str(member) for member in as_list(members)]
