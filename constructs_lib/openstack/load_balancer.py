"""TCP load balancing with Octavia."""

from collections.abc import Iterable, Sequence

from cdktf import Fn, Token
from cdktf_cdktf_provider_openstack.lb_listener_v2 import LbListenerV2
from cdktf_cdktf_provider_openstack.lb_loadbalancer_v2 import LbLoadbalancerV2
from cdktf_cdktf_provider_openstack.lb_member_v2 import LbMemberV2
from cdktf_cdktf_provider_openstack.lb_monitor_v2 import LbMonitorV2
from cdktf_cdktf_provider_openstack.lb_pool_v2 import LbPoolV2
from constructs import Construct

from constructs_lib.bad_value import BadValueError
from constructs_lib.machine import Id, Ref, balancer_name
from constructs_lib.openstack.firewall import SecurityGroup
from constructs_lib.openstack.floating_ip import FloatingIp
from constructs_lib.openstack.machine_group import MachineGroup
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.traffic import API_IDLE_SECONDS, Cidr, Port, is_narrowed

_FLAVOR = "openstack_lb_flavor_v2"


class LoadBalancer(Construct):
    """A balancer on the cluster's subnet, named `<cluster>-<id>-loadbalancer`."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        floating_ip: bool | str = True,
        provider: str | None = None,
        flavor: Ref | None = None,
    ) -> None:
        super().__init__(scope, id)
        self._site = site
        self._listeners: dict[int, str] = {}
        # OVN has one algorithm and no source filter. It keeps the client's address, so the
        # members' security groups do the filtering.
        self._is_ovn = provider == "ovn"
        if self._is_ovn and flavor:
            raise BadValueError("OVN has no flavors", "leave `flavor` out, or use another provider")
        name = balancer_name(site.cluster, id)
        self.resource = LbLoadbalancerV2(
            self,
            "balancer",
            name=literal(name),
            vip_subnet_id=site.network.subnet_id,
            loadbalancer_provider=literal(provider),
            flavor_id=self._flavor_id(address(name), flavor) if flavor else None,
            tags=literals(site.tags) or None,
        )
        self.private_ip = addressed(self, name, self.resource).vip_address
        site.firewall.keep_balancer_open(f"{id}_balancer", self.private_ip)
        self.public_ip: str | None = None
        if floating_ip:
            port_id = self.resource.vip_port_id
            self.public_ip = FloatingIp(
                self, name, network=site.network, wanted=floating_ip, port_id=port_id, tags=site.tags
            ).address
            site.firewall.keep_balancer_open(f"{id}_balancer_public", self.public_ip)

    def forward(
        self,
        name: str,
        *,
        port: int,
        to: Sequence[MachineGroup],
        allow_from: Iterable[Cidr] = (),
        member_port: int | None = None,
        health_path: str | None = None,
        allow_own_router: bool = False,
        idle_seconds: int | None = None,
        proxy_protocol: bool = False,
        own_connections: bool = False,
    ) -> None:
        """Balance `port` over every server of the groups, for the cluster's subnet and `allow_from` alone.

        `health_path` is asked by HTTPS. `allow_own_router` admits servers that call the public address.
        `idle_seconds` replaces Octavia's 50. OVN has no timeouts, and checks health by TCP alone.
        `own_connections` puts the members' rules on those groups alone, not on their whole role.
        """
        if proxy_protocol and self._is_ovn:
            raise BadValueError("OVN has no PROXY protocol", "leave it out: OVN keeps the client's address")
        if (first := self._listeners.setdefault(port, name)) != name:
            raise BadValueError(f'"{first}" and "{name}" would both listen on port {port}', "move one")
        key = f"{self._site.cluster}-{name}"
        member_port = member_port or port
        sources = sorted({cidr for cidr in allow_from if cidr.version == 4})  # The address is IPv4.
        unfiltered = self._is_ovn or not is_narrowed(sources)
        router_ip = self._site.network.router_ip if allow_own_router and self.public_ip else None
        idle_ms = idle_seconds * 1000 if idle_seconds and not self._is_ovn else None
        health_path = None if self._is_ovn else health_path
        listener = LbListenerV2(
            self,
            f"{address(name)}.listener",
            name=literal(f"{name}-listener"),
            loadbalancer_id=self.resource.id,
            protocol="TCP",
            protocol_port=port,
            allowed_cidrs=None if unfiltered else self._allowed(sources, router_ip),
            timeout_client_data=idle_ms,
            timeout_member_data=idle_ms,
        )
        pool = LbPoolV2(
            self,
            f"{address(name)}.pool",
            name=literal(f"{name}-pool"),
            listener_id=addressed(self, key, listener).id,
            protocol="PROXY" if proxy_protocol else "TCP",
            lb_method="SOURCE_IP_PORT" if self._is_ovn else "ROUND_ROBIN",
        )
        pool_id = addressed(self, key, pool).id
        monitor = LbMonitorV2(
            self,
            f"{address(name)}.monitor",
            name=literal(f"{name}-monitor"),
            pool_id=pool_id,
            type="HTTPS" if health_path else "TCP",
            url_path=literal(health_path),
            delay=10,
            timeout=5,
            max_retries=2,
            max_retries_down=3,
        )
        addressed(self, key, monitor)
        for group in to:
            firewall = group.own_connections if own_connections else group.connections
            self._admit(firewall, Port.tcp(member_port), sources, router_ip)
            for host in group.hosts:
                member = LbMemberV2(
                    self,
                    f"{address(name)}.member.{address(host.name)}",
                    name=literal(host.name),
                    pool_id=pool_id,
                    address=host.private_ip,
                    protocol_port=member_port,
                )
                addressed(self, f"{host.name}_{name}", member)

    def _flavor_id(self, key: str, flavor: Ref) -> str:
        if isinstance(flavor, Id):
            return literal(flavor.value)
        # The binding lacks this look-up.
        Blocks(self, "flavor", {"data": {_FLAVOR: {key: {"name": literal(flavor)}}}})
        return f"${{data.{_FLAVOR}.{key}.id}}"

    def _admit(
        self, group: SecurityGroup, port: Port, sources: Sequence[Cidr], router_ip: str | None
    ) -> None:
        group.allow_from(self._site.network, port, "the load balancer")
        for source in sources if self._is_ovn else ():
            group.allow_from(source, port, "the load balancer")
        if self._is_ovn and router_ip and is_narrowed(sources):
            group.allow_from_address("router", router_ip, port, "the load balancer")

    def _allowed(self, sources: Iterable[Cidr], router_ip: str | None) -> list[str]:
        """Octavia hands the list back sorted as text, and the provider compares the order."""
        ranges = [self._site.network.cidr, *map(str, sources)]
        if router_ip:
            ranges.append(Fn.format("%s/32", [router_ip]))
        return Fn.sort(Fn.distinct(ranges)) if any(map(Token.is_unresolved, ranges)) else sorted(set(ranges))


class ApiLoadBalancer(LoadBalancer):
    """One address for the Kubernetes API, in front of every control-plane node."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        masters: Sequence[MachineGroup],
        allow_from: Iterable[Cidr] = (),
        port: int = 6443,
        member_port: int = 6443,
        floating_ip: bool | str = True,
        provider: str | None = None,
        flavor: Ref | None = None,
        idle_seconds: int = API_IDLE_SECONDS,
    ) -> None:
        super().__init__(scope, id, site=site, floating_ip=floating_ip, provider=provider, flavor=flavor)
        self.port = port
        self.forward(
            id,
            port=port,
            to=masters,
            allow_from=allow_from,
            member_port=member_port,
            idle_seconds=idle_seconds,
        )
