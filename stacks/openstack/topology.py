"""What every kind on OpenStack can say about its cluster without starting Node."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from constructs_lib.machine import Role, balancer_name
from constructs_lib.roles import Brick
from constructs_lib.traffic import Cidr, Port, Rule
from stacks.config.problems import KeyPath
from stacks.openstack.cloud_provider import PlannedCloudProvider
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of
from stacks.openstack.settings.access import (
    ApiSettings,
    BalancerSettings,
    IngressBalancerSettings,
    IngressSettings,
    VipSettings,
)
from stacks.openstack.settings.cloud_provider import CloudProviderSettings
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
    """A port of a balancer."""

    name: str
    port: int
    groups: Sequence[PlannedGroup]
    allow_from: Sequence[str] | None
    """None keeps it inside the cluster, whatever the file says."""
    member_port: int | None = None
    health_path: str | None = None
    idle_seconds: int | None = None
    proxy_protocol: bool = False
    own_connections: bool = False
    """Its rules are for these groups alone."""


@dataclass(frozen=True, kw_only=True)
class PlannedBalancer:
    name: str
    title: str
    without_octavia: str
    """What to do on a cloud that has none."""
    path: KeyPath
    settings: BalancerSettings
    listeners: Sequence[Listener]
    floating_ip_path: KeyPath


class Topology(ABC):
    settings: OpenStackSettings
    firewall: FirewallSettings
    groups: list[PlannedGroup]
    """In the inventory's order."""
    pools: dict[str, PlannedGroup]
    ingress: IngressSettings
    bastion: PlannedGroup | None = None
    """None, too, while it has no server."""
    balancer: BalancerSettings | None
    """The API's."""
    balancer_id = "api"
    without_octavia = "use `api.vip` in place of the balancer"
    balancer_floating_ip_path: KeyPath = ("api", "load_balancer", "floating_ip")
    vip: VipSettings | None = None
    ingress_listener_prefix = "ingress-"
    """It leaves `http` and `https` to extensions."""
    adopted_key_pair: str | None = None
    cloud_provider: PlannedCloudProvider | None = None

    @cached_property
    def nodes(self) -> list[PlannedServer]:
        return nodes_of(self.groups)

    @property
    @abstractmethod
    def listeners(self) -> list[Listener]:
        """Of the API's balancer."""

    @property
    def balancers(self) -> list[PlannedBalancer]:
        balancers = []
        if self.balancer:
            balancers.append(
                PlannedBalancer(
                    name=balancer_name(self.settings.name, self.balancer_id),
                    title="load balancer",
                    without_octavia=self.without_octavia,
                    path=("api", "load_balancer"),
                    settings=self.balancer,
                    listeners=self.listeners,
                    floating_ip_path=self.balancer_floating_ip_path,
                )
            )
        if own := self.ingress.load_balancer:
            balancers.append(
                PlannedBalancer(
                    name=balancer_name(self.settings.name, "ingress"),
                    title="ingress balancer",
                    without_octavia="remove the balancer",
                    path=("ingress", "load_balancer"),
                    settings=own,
                    listeners=self.ingress_listeners,
                    floating_ip_path=("ingress", "load_balancer", "floating_ip"),
                )
            )
        return balancers

    @property
    def floating_ips(self) -> list[tuple[bool | str, KeyPath]]:
        """All that the file asks for, each with its setting."""
        wanted: list[tuple[bool | str, KeyPath]] = [
            (node.machine.floating_ip, node.path("floating_ip"))
            for node in self.nodes
            if node.machine.floating_ip
        ]
        wanted += [(each.settings.floating_ip, each.floating_ip_path) for each in self.balancers]
        wanted += [(self.vip.floating_ip, ("api", "vip", "floating_ip"))] if self.vip else []
        return [(address, path) for address, path in wanted if address]

    @cached_property
    def is_routed(self) -> bool:
        """Whether fixed addresses are the way in: the network is somebody else's, and no server is public."""
        return self.settings.network.is_existing and not any(node.machine.floating_ip for node in self.nodes)

    def reachable(self, nodes: Iterable[PlannedServer]) -> list[PlannedServer]:
        return [node for node in nodes if node.machine.floating_ip or self.is_routed]

    @property
    def ingress_choices(self) -> Mapping[str, PlannedGroup]:
        return self.pools

    @property
    def usual_ingress_groups(self) -> list[PlannedGroup]:
        return [pool for pool in self.pools.values() if pool.settings.size]

    @cached_property
    def ingress_groups(self) -> list[PlannedGroup]:
        if not (named := set(self.ingress.pools)):
            return self.usual_ingress_groups
        return [group for key, group in self.ingress_choices.items() if key in named]

    @property
    def ingress_servers(self) -> list[PlannedServer]:
        """Those that ingress names point at where there is no balancer."""
        return nodes_of(self.ingress_groups)

    @cached_property
    def _takes_ingress(self) -> set[PlannedGroup]:
        return set(self.ingress_groups)

    @property
    def ingress_balancer(self) -> BalancerSettings | None:
        return self.ingress.load_balancer

    @property
    def ingress_listeners(self) -> list[Listener]:
        ingress, wanted = self.ingress, self.ingress.load_balancer or IngressBalancerSettings()
        ports = {"http": (80, wanted.http_member_port), "https": (443, wanted.https_member_port)}
        return [
            Listener(
                name=self.ingress_listener_prefix + name,
                port=port,
                member_port=member_port,
                groups=self.ingress_groups,
                allow_from=ingress.allow_from,
                idle_seconds=wanted.idle_seconds,
                proxy_protocol=ingress.proxy_protocol,
                own_connections=bool(ingress.pools),
            )
            for name, (port, member_port) in ports.items()
        ]

    @abstractmethod
    def minimum(self, node: PlannedServer) -> Minimum: ...

    @property
    def common_rules(self) -> list[Rule]:
        """The rules of the security group that every server is in."""
        return rules_from(self.firewall.all)

    @abstractmethod
    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        """The rules of the security group that the group shares with others of its role."""

    def own_rules(self, group: PlannedGroup) -> list[Rule]:
        """The rules of the security group that the group has to itself."""
        return rules_from(group.firewall) + (self.web_rules(group) if self.ingress.pools else [])

    def web_rules(self, group: PlannedGroup) -> list[Rule]:
        """Behind a balancer there are none, or a client could pass it by and forge its PROXY header."""
        if self.ingress_balancer or group not in self._takes_ingress:
            return []
        sources = self.ingress.allow_from
        return [rule for port in (Port.HTTP, Port.HTTPS) for rule in ingress_rules(port, sources, "ingress")]

    def rules_reaching(self, group: PlannedGroup) -> list[Rule]:
        return [*self.common_rules, *self.rules_of(group), *self.own_rules(group)]

    @cached_property
    def open_to_ssh(self) -> set[PlannedGroup]:
        unguarded = self.settings.network.port_security is False
        return {
            group
            for group in self.groups
            if unguarded or any(rule.admits(Port.SSH) for rule in self.rules_reaching(group))
        }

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

    def plan_bastion(self, settings: GroupSettings | None) -> list[PlannedGroup]:
        groups = [self.plan_group(settings, ("bastion",), "bastion", Role.BASTION)] if settings else []
        self.bastion = next((group for group in groups if group.settings.size), None)
        return groups

    def plan_cloud_provider(self, settings: CloudProviderSettings | None) -> None:
        providers = (each.provider for each in (self.ingress.load_balancer, self.balancer) if each)
        if settings:
            self.cloud_provider = PlannedCloudProvider(
                self.settings, settings, next(filter(None, providers), None)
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
