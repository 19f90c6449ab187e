"""A cluster's network, subnet and router, each created or existing."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from cdktf import ITerraformDependable, Token
from cdktf_cdktf_provider_openstack.data_openstack_networking_network_v2 import (
    DataOpenstackNetworkingNetworkV2,
)
from cdktf_cdktf_provider_openstack.data_openstack_networking_router_v2 import DataOpenstackNetworkingRouterV2
from cdktf_cdktf_provider_openstack.data_openstack_networking_subnet_v2 import DataOpenstackNetworkingSubnetV2
from cdktf_cdktf_provider_openstack.networking_network_v2 import NetworkingNetworkV2
from cdktf_cdktf_provider_openstack.networking_router_interface_v2 import NetworkingRouterInterfaceV2
from cdktf_cdktf_provider_openstack.networking_router_v2 import NetworkingRouterV2
from cdktf_cdktf_provider_openstack.networking_subnet_route_v2 import NetworkingSubnetRouteV2
from cdktf_cdktf_provider_openstack.networking_subnet_v2 import NetworkingSubnetV2
from constructs import Construct

from constructs_lib.arguments import as_list, refuse_together
from constructs_lib.machine import Id, Machine, Ref, id_of, ipv6_subnet_name, name_of
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed


class Network(Construct):
    """With a `cidr`, a subnet is created and joined to a router. Without, `existing` is used as it is.

    A cluster's second network needs a `key`, which is its address and goes into its names.
    `routes` maps each range to its next hop, and the subnet hands them out.
    """

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        cluster: str,
        key: str | None = None,
        cidr: str | None = None,
        name: str | None = None,
        subnet_name: str | None = None,
        existing: Ref | None = None,
        existing_subnet: Ref | None = None,
        existing_router: Ref | None = None,
        external: Ref | None = None,
        floating_ip_pool: str | None = None,
        dns_servers: Sequence[str] = (),
        dns_domain: str | None = None,
        port_security: bool | None = None,
        ipv6_cidr: str | None = None,
        mtu: int | None = None,
        routes: Mapping[str, str] | None = None,
        tags: Sequence[str] = (),
    ) -> None:
        super().__init__(scope, id)
        if not (cidr or existing):
            raise ValueError("a network needs a cidr to create, or an existing network to use")
        refuse_together(cidr=cidr, existing_subnet=existing_subnet)
        refuse_together(existing=existing, name=name)
        refuse_together(existing=existing, ipv6_cidr=ipv6_cidr)
        refuse_together(existing=existing, mtu=mtu)
        if routes and not cidr:
            raise ValueError("`routes` are for a subnet that is created, so they need a `cidr`")
        self._tags = literals(tags) or None
        self.key = key or cluster
        self._stem = cluster if self.key == cluster else f"{cluster}-{key}"
        self._existing_subnet = existing_subnet
        self._external = external
        self._floating_ip_pool = floating_ip_pool
        self._found: dict[str, str] = {}

        self.existing = existing
        self.created_cidr = cidr
        self.ipv6_cidr = ipv6_cidr
        self.dns_servers = as_list(dns_servers)
        self.port_security = port_security
        self.network: NetworkingNetworkV2 | None = None
        self.subnet: NetworkingSubnetV2 | None = None
        self.router: NetworkingRouterV2 | None = None
        self.router_id: str | None = None
        self.way_out: list[ITerraformDependable] = []
        """What has to exist before a server boots or a floating IP is attached."""

        if not existing:
            self.network = NetworkingNetworkV2(
                self,
                "network",
                name=literal(name or f"{self._stem}-network"),
                admin_state_up=True,
                dns_domain=literal(_qualified(dns_domain)),
                port_security_enabled=port_security,
                mtu=mtu,
                tags=self._tags,
            )
            addressed(self, self.key, self.network)
        if cidr:
            self.subnet = NetworkingSubnetV2(
                self,
                "subnet",
                name=literal(subnet_name or f"{self._stem}-subnet"),
                network_id=self.network_id,
                cidr=cidr,
                ip_version=4,
                dns_nameservers=literals(dns_servers),
                tags=self._tags,
            )
            addressed(self, self.key, self.subnet)
            self.router_id = self._router(existing_router)
            interface = NetworkingRouterInterfaceV2(
                self, "interface", router_id=self.router_id, subnet_id=self.subnet_id
            )
            self.way_out.append(addressed(self, self.key, interface))
            self.way_out += [self._route(to, via) for to, via in sorted((routes or {}).items())]
            if ipv6_cidr:
                # Neutron can miss a port that is made while the subnet is, and all ports wait for IPv4's.
                self.subnet.depends_on = [address_of(self._ipv6_subnet(self.router_id))]

    @cached_property
    def network_id(self) -> str:
        """Looked up on first use: if every machine names a network of its own, this one needn't exist."""
        return self.network.id if self.network else self.find(self.existing or "")

    def id_for(self, machine: Machine) -> str:
        return self.find(machine.network) if machine.network else self.network_id

    def find(self, network: Ref) -> str:
        """The id of any network that exists already."""
        if isinstance(network, Id):
            return literal(network.value)
        if network not in self._found:
            key = f"{self.key}-{network}"
            lookup = DataOpenstackNetworkingNetworkV2(self, address(f"find-{key}"), name=literal(network))
            self._found[network] = addressed(self, key, lookup).id
        return self._found[network]

    @cached_property
    def replace_ports_with(self) -> list[str] | None:
        """A subnet that is replaced takes its ports along. Left alone, they would block its deletion."""
        return [f"{address_of(self.subnet)}.id"] if self.subnet else None

    @property
    def has_chosen_subnet(self) -> bool:
        """False where Neutron picks a port's subnet."""
        return bool(self.subnet or self._existing_subnet)

    @cached_property
    def subnet_id(self) -> str:
        return (self.subnet or self._found_subnet).id

    @property
    def cidr(self) -> str:
        return self.created_cidr or self._found_subnet.cidr

    @property
    def router_ip(self) -> str | None:
        """Where calls from the network come from, if the router is its own."""
        return self.router.get_string_attribute("external_fixed_ip[0].ip_address") if self.router else None

    @property
    def external_id(self) -> str | None:
        return self.find(self._external) if self._external else None

    @cached_property
    def floating_ip_pool(self) -> str:
        if pool := self._floating_ip_pool or name_of(self._external):
            return literal(pool)
        if not self._external:
            raise ValueError("floating IPs need the network's `external` or `floating_ip_pool`")
        lookup = DataOpenstackNetworkingNetworkV2(self, "pool", network_id=self.external_id)
        return addressed(self, f"{self.key}_external", lookup).name

    @cached_property
    def _found_subnet(self) -> DataOpenstackNetworkingSubnetV2:
        lookup = DataOpenstackNetworkingSubnetV2(
            self,
            "subnet",
            network_id=self.network_id,
            name=literal(name_of(self._existing_subnet)),
            subnet_id=literal(id_of(self._existing_subnet)),
            ip_version=4,
        )
        return addressed(self, self.key, lookup)

    def _ipv6_subnet(self, router_id: str) -> NetworkingSubnetV2:
        """With SLAAC, every port of the network gets an address, those that exist too."""
        key = f"{self.key}_ipv6"
        subnet = NetworkingSubnetV2(
            self,
            "ipv6-subnet",
            name=literal(ipv6_subnet_name(self._stem)),
            network_id=self.network_id,
            cidr=self.ipv6_cidr,
            ip_version=6,
            ipv6_address_mode="slaac",
            ipv6_ra_mode="slaac",
            tags=self._tags,
        )
        interface = NetworkingRouterInterfaceV2(
            self, "ipv6-interface", router_id=router_id, subnet_id=addressed(self, key, subnet).id
        )
        self.way_out.append(addressed(self, key, interface))
        return subnet

    def _route(self, to: str, via: str) -> NetworkingSubnetRouteV2:
        key = f"{self.key}_to_{to.replace('/', '_').replace('.', '-')}"
        route = NetworkingSubnetRouteV2(
            self, f"route.{address(key)}", subnet_id=self.subnet_id, destination_cidr=to, next_hop=via
        )
        return addressed(self, key, route)

    def _router(self, existing: Ref | None) -> str:
        if isinstance(existing, Id):
            return literal(existing.value)
        if existing:
            lookup = DataOpenstackNetworkingRouterV2(self, "router", name=literal(existing))
            return addressed(self, self.key, lookup).id
        self.router = NetworkingRouterV2(
            self,
            "router",
            name=literal(f"{self._stem}-router"),
            admin_state_up=True,
            external_network_id=self.external_id,
            tags=self._tags,
        )
        return addressed(self, self.key, self.router).id


def _qualified(domain: str | None) -> str | None:
    """The provider wants the final dot, and Neutron hands the name back in lower case."""
    if not domain or Token.is_unresolved(domain):
        return domain
    return f"{domain.lower().removesuffix('.')}."
