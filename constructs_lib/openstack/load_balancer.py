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
from constructs_lib.openstack.floating_ip import FloatingIp
from constructs_lib.openstack.machine_group import MachineGroup
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.traffic import API_IDLE_SECONDS, Cidr, Port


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
    ) -> None:
        super().__init__(scope, id)
        self._site = site
        self._listeners: dict[int, str] = {}
        # OVN has one algorithm and no source filter. It keeps the client's address, so the
        # members' security groups do the filtering.
        self._is_ovn = provider == "ovn"
        name = f"{site.cluster}-{id}-loadbalancer"
        self.resource = LbLoadbalancerV2(
            self,
            "balancer",
            name=literal(name),
            vip_subnet_id=site.network.subnet_id,
            loadbalancer_provider=literal(provider),
        )
        self.private_ip = addressed(self, name, self.resource).vip_address
        site.firewall.keep_balancer_open(f"{id}_balancer", self.private_ip)
        self.public_ip: str | None = None
        if floating_ip:
            port_id = self.resource.vip_port_id
            self.public_ip = FloatingIp(
                self, name, network=site.network, wanted=floating_ip, port_id=port_id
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
    ) -> None:
        """Balance `port` over every server of the groups, for the cluster's subnet and `allow_from` alone.

        `health_path` is asked by HTTPS. `allow_own_router` admits servers that call the public address.
        `idle_seconds` replaces Octavia's 50. OVN has no timeouts, and checks health by TCP alone.
        """
        if (first := self._listeners.setdefault(port, name)) != name:
            raise BadValueError(f'"{first}" and "{name}" would both listen on port {port}', "move one")
        network = self._site.network
        key = f"{self._site.cluster}-{name}"
        member_port = member_port or port
        sources = sorted({cidr for cidr in allow_from if cidr.version == 4})  # The address is IPv4.
        unfiltered = self._is_ovn or any(cidr.is_everywhere for cidr in sources)
        idle_ms = idle_seconds * 1000 if idle_seconds and not self._is_ovn else None
        health_path = None if self._is_ovn else health_path
        listener = LbListenerV2(
            self,
            f"{address(name)}.listener",
            name=literal(f"{name}-listener"),
            loadbalancer_id=self.resource.id,
            protocol="TCP",
            protocol_port=port,
            allowed_cidrs=None if unfiltered else self._allowed(sources, allow_own_router),
            timeout_client_data=idle_ms,
            timeout_member_data=idle_ms,
        )
        pool = LbPoolV2(
            self,
            f"{address(name)}.pool",
            name=literal(f"{name}-pool"),
            listener_id=addressed(self, key, listener).id,
            protocol="TCP",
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
            for peer in (network, *(sources if self._is_ovn else ())):
                group.connections.allow_from(peer, Port.tcp(member_port), "the load balancer")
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

    def _allowed(self, sources: Iterable[Cidr], own_router: bool) -> list[str]:
        """Octavia hands the list back sorted as text, and the provider compares the order."""
        network = self._site.network
        ranges = [network.cidr, *map(str, sources)]
        if own_router and self.public_ip and network.router:
            ranges.append(
                Fn.format("%s/32", [network.router.get_string_attribute("external_fixed_ip[0].ip_address")])
            )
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
        idle_seconds: int = API_IDLE_SECONDS,
    ) -> None:
        super().__init__(scope, id, site=site, floating_ip=floating_ip, provider=provider)
        self.port = port
        self.forward(
            id,
            port=port,
            to=masters,
            allow_from=allow_from,
            member_port=member_port,
            idle_seconds=idle_seconds,
        )
