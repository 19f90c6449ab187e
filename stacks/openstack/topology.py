"""What every kind on OpenStack can say about its cluster without starting Node."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from constructs_lib.machine import Role
from constructs_lib.roles import Brick
from constructs_lib.traffic import Cidr, Port, Rule
from stacks.config.problems import KeyPath
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of
from stacks.openstack.settings.access import ApiSettings, LoadBalancerSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings, RuleSettings
from stacks.openstack.settings.machines import GroupSettings


@dataclass(frozen=True, kw_only=True)
class Minimum:
    """The least that a distribution asks of a node. 0 asks for nothing."""

    asked_by: str
    ram_mb: int = 0
    vcpus: int = 0
    disk_gb: int = 0


@dataclass(frozen=True, kw_only=True)
class Listener:
    """A port of the balancer."""

    name: str
    port: int
    groups: Sequence[PlannedGroup]
    allow_from: Sequence[str] | None
    """None keeps it inside the cluster, whatever the file says."""
    member_port: int | None = None
    health_path: str | None = None
    idle_seconds: int | None = None


class Topology(ABC):
    settings: OpenStackSettings
    firewall: FirewallSettings
    groups: list[PlannedGroup]
    """In the inventory's order."""
    pools: dict[str, PlannedGroup]
    balancer: LoadBalancerSettings | None
    may_name_provider = True
    """Whether the file can choose Octavia's provider."""
    adopted_key_pair: str | None = None

    @cached_property
    def nodes(self) -> list[PlannedServer]:
        return nodes_of(self.groups)

    @property
    @abstractmethod
    def listeners(self) -> list[Listener]: ...

    @abstractmethod
    def minimum(self, node: PlannedServer) -> Minimum: ...

    @property
    def common_rules(self) -> list[Rule]:
        """The rules of the security group that every server is in."""
        return rules_from(self.firewall.all)

    @abstractmethod
    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        """The rules of the security group that the group shares with others of its role."""

    def rules_reaching(self, group: PlannedGroup) -> list[Rule]:
        return [*self.common_rules, *self.rules_of(group), *rules_from(group.firewall)]

    def complete_server(self, node: PlannedServer) -> PlannedServer:
        """The kind's own additions to each node."""
        return node

    def plan_group(
        self,
        settings: GroupSettings,
        path: KeyPath,
        prefix: str,
        role: Role,
        *,
        etcd: bool | Collection[str] = False,
        brick: Brick | None = None,
    ) -> PlannedGroup:
        return PlannedGroup(
            cluster=self.settings,
            settings=settings,
            path=path,
            default_prefix=prefix,
            role=role,
            etcd=etcd,
            brick=brick,
            complete_server=self.complete_server,
        )

    def plan_pools(self, pools: Mapping[str, GroupSettings]) -> dict[str, PlannedGroup]:
        """Sorted, so that their order in the file is of no account."""
        return {key: self.plan_group(pools[key], ("pools", key), key, Role.NODE) for key in sorted(pools)}

    def api_listeners(self, api: ApiSettings) -> list[Listener]:
        if not (wanted := api.load_balancer):
            return []
        masters = [group for group in self.groups if group.role is Role.MASTER]
        sources = [source.text for source in api.balancer_sources]
        return [
            Listener(
                name="api",
                port=wanted.port,
                member_port=wanted.member_port,
                groups=masters,
                allow_from=sources,
                idle_seconds=wanted.idle_seconds,
            )
        ]


def rules_from(written: Iterable[RuleSettings]) -> list[Rule]:
    return [rule for entry in written for rule in entry.rules()]


def ingress_rules(port: Port, sources: Iterable[str], reason: str) -> list[Rule]:
    return [Rule("ingress", port, Cidr(source), reason) for source in sources]
