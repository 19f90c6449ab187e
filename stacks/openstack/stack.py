"""What every stack on OpenStack builds alike: the site, the machines of each role, and the way to the API."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

from constructs_lib.cloud_provider import CREDENTIAL_OUTPUT, GIVEN_ID, GIVEN_SECRET, OUTPUT, CloudAccess
from constructs_lib.dns import Record, host_records
from constructs_lib.machine import Host, Role, key_pair_name, ref
from constructs_lib.openstack import (
    ApiLoadBalancer,
    Etcd,
    Firewall,
    Gfs,
    KeyPair,
    LoadBalancer,
    MachineGroup,
    Masters,
    Network,
    RoutedBastion,
    SecurityGroup,
    Site,
    VirtualIp,
    WorkerPool,
    add_provider,
)
from constructs_lib.openstack.cloud_provider import CloudProvider
from constructs_lib.server_marks import digest
from constructs_lib.terraform.escaping import literal_map, literals
from constructs_lib.terraform.secret_variables import SecretVariables
from constructs_lib.traffic import Cidr, Port
from stacks.base.dns import DnsSettings
from stacks.base.stack import ClusterStack
from stacks.openstack.planned import PlannedGroup, PlannedServer
from stacks.openstack.settings.access import ApiSettings, BalancerSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.topology import Listener, Topology

S = TypeVar("S", bound=OpenStackSettings)

_CONSTRUCTS: Mapping[Role, type[MachineGroup]] = {
    Role.BASTION: RoutedBastion,
    Role.ETCD: Etcd,
    Role.MASTER: Masters,
    Role.NODE: WorkerPool,
    Role.GFS: Gfs,
}


@dataclass(frozen=True)
class ApiEndpoint:
    addresses: Sequence[str]
    """All that the API's certificate must cover. Clients should use the first."""
    port: int

    @property
    def url(self) -> str:
        return f"https://{self.addresses[0]}:{self.port}" if self.addresses else ""


class ControlPlane(tuple[MachineGroup, ...]):
    """The groups of masters. Most files have one, so together they can stand in for a group."""

    @property
    def hosts(self) -> list[Host]:
        return [host for group in self for host in group.hosts]

    @property
    def connections(self) -> SecurityGroup:
        return self[0].connections


class OpenStackStack(ClusterStack[S]):
    site: Site
    balancer: LoadBalancer | None = None
    ingress_balancer: LoadBalancer | None = None
    vip: VirtualIp | None = None
    _topology: Topology
    _built: dict[PlannedGroup, MachineGroup]

    @property
    def groups(self) -> list[MachineGroup]:
        return list(self._built.values())

    @property
    def masters(self) -> ControlPlane:
        return ControlPlane(machines for group, machines in self._built.items() if group.role is Role.MASTER)

    @cached_property
    def pools(self) -> Mapping[str, MachineGroup]:
        """Empty ones too, so that scaling a pool to nothing breaks no extension."""
        return {key: self._built.get(pool) or self._group(pool) for key, pool in self._topology.pools.items()}

    @property
    def hosts(self) -> list[Host]:
        return [host for group in self.groups for host in group.hosts]

    def _build_machines(
        self,
        topology: Topology,
        *,
        key_name: str,
        subnet_name: str | None = None,
        server_group_names: Mapping[str, str] | None = None,
    ) -> None:
        settings, self._topology = self.settings, topology
        add_provider(self, cloud=settings.cloud, region=settings.region)
        network, egress_to = self._network(subnet_name), map(Cidr, topology.firewall.egress_to)
        self.site = Site(
            self,
            "site",
            cluster=settings.name,
            network=network,
            key_pair=self._key_pair(topology.adopted_key_pair or key_pair_name(key_name)),
            firewall=Firewall(self, "firewall", cluster=settings.name, egress_to=egress_to, network=network),
            image=ref(settings.image, settings.image_id),
            server_group_names=server_group_names,
            port_security_on_ports=settings.network.port_security_on_ports,
            tags=sorted(set(settings.tags)),
        )
        self.site.firewall.everyone.allow(topology.common_rules)
        self._built = {group: self._group(group) for group in topology.groups if group.nodes}
        # For extensions. Set last, since a group of the file may have opted out of the zones.
        self.site.zones = settings.zones

    def _construct_for(self, group: PlannedGroup) -> type[MachineGroup]:
        return _CONSTRUCTS[group.role]

    def _further_security_groups(self, role: Role) -> list[SecurityGroup]:
        return []

    def _output_bastions(self) -> None:
        if bastion := self._topology.bastion:
            addresses = [host.public_ip for host in self._built[bastion].hosts if host.public_ip]
            self.output("bastion_fips", addresses, "Floating IPs of the bastions")

    def _hosts_of(self, nodes: Iterable[PlannedServer]) -> list[Host]:
        names = {node.name for node in nodes}
        return [host for host in self.hosts if host.name in names]

    def _build_endpoints(
        self, api: ApiSettings, dns: DnsSettings | None, api_hosts: Sequence[Host]
    ) -> ApiEndpoint:
        """The fronts of the API and ingress, and their names. `api_hosts` answer where the API has none."""
        topology, port = self._topology, Port.KUBE_API.first
        if wanted := api.load_balancer:
            self.balancer = ApiLoadBalancer(
                self,
                "api",
                site=self.site,
                masters=self.masters,
                allow_from=api.balancer_sources,
                port=wanted.port,
                member_port=wanted.member_port,
                floating_ip=wanted.floating_ip,
                provider=wanted.provider,
                flavor=ref(wanted.flavor, wanted.flavor_id),
                idle_seconds=wanted.idle_seconds,
            )
            port = wanted.port
        if api.vip:
            self.vip = VirtualIp(
                self, "api", site=self.site, held_by=self.masters, floating_ip=api.vip.floating_ip
            )
        front = self.balancer or self.vip
        fronted = [ip for ip in (front.public_ip, front.private_ip) if ip] if front else []
        ingress_ip = self._build_ingress_balancer()
        named = [dns.api_name] if dns and dns.api_name else []
        if dns:
            workers = self._hosts_of(topology.reachable(topology.ingress_servers))
            records = [_records(name, ingress_ip, workers, proxied=dns.proxied) for name in dns.ingress_names]
            records += [_records(name, next(iter(fronted), None), api_hosts) for name in named]
            self._publish(dns, [record for of_one_name in records for record in of_one_name])
        return ApiEndpoint([*named, *fronted, *(host.outer_ip for host in api_hosts)], port)

    def _build_ingress_balancer(self) -> str | None:
        """Its address."""
        ingress = self._topology.ingress
        if ingress.pools or ingress.load_balancer:
            prefixes = literals(group.prefix for group in self._topology.ingress_groups)
            self.output("ingress_groups", prefixes, "The groups of servers that take ingress")
        if not (wanted := ingress.load_balancer):
            return None
        self.ingress_balancer = balancer = self._balancer("ingress", wanted, self._topology.ingress_listeners)
        address = balancer.public_ip or balancer.private_ip
        self.output("ingress_ip", address, "The address of the ingress balancer")
        return address

    def _balancer(self, id: str, wanted: BalancerSettings, listeners: Iterable[Listener]) -> LoadBalancer:
        balancer = LoadBalancer(
            self,
            id,
            site=self.site,
            floating_ip=wanted.floating_ip,
            provider=wanted.provider,
            flavor=ref(wanted.flavor, wanted.flavor_id),
        )
        for listener in listeners:
            balancer.forward(
                listener.name,
                port=listener.port,
                member_port=listener.member_port,
                to=[self._built[group] for group in listener.groups if group.nodes],
                allow_from=map(Cidr, listener.allow_from or ()),
                health_path=listener.health_path,
                idle_seconds=listener.idle_seconds,
                proxy_protocol=listener.proxy_protocol,
                own_connections=listener.own_connections,
                # The cluster calls its own public names.
                allow_own_router=listener.allow_from is not None,
            )
        return balancer

    @cached_property
    def _secrets(self) -> SecretVariables:
        return SecretVariables(self, "secrets")

    def _build_cloud_provider(self) -> CloudAccess | None:
        if not (planned := self._topology.cloud_provider):
            return None
        cloud, network = CloudProvider(self, "cloud-provider", site=self.site), self.site.network
        pool = self.settings.network.floating_ip_pool
        if balancers := planned.settings.load_balancers:
            groups = [built for group, built in self._built.items() if group.role in (Role.MASTER, Role.NODE)]
            cloud.open_node_ports(
                groups, map(Cidr, balancers.allow_from if planned.provider == "ovn" else ())
            )
        access = planned.access(
            auth_url=cloud.auth_url,
            region=cloud.region,
            credential=cloud.create_credential()
            if planned.settings.credential == "create"
            else (self._secrets.reveal(GIVEN_ID), self._secrets.reveal(GIVEN_SECRET)),
            has_octavia=cloud.has_octavia,
            subnet_id=lambda: network.subnet_id,
            external_id=lambda: network.find(pool) if pool else network.external_id,
        )
        told = {
            "name": access.cluster,
            "auth_url": access.auth_url,
            "region": access.region,
            "ca": access.authority and digest(access.authority),
            "load_balancers": access.balancer_options,
            "volumes": access.volume_options is not None and literal_map(access.volume_options),
        }
        self.output(OUTPUT, told, "What the cloud controller and the CSI driver are told")
        credential = {"id": access.credential_id, "secret": access.credential_secret}
        self.output(CREDENTIAL_OUTPUT, credential, "Their application credential", sensitive=True)
        return access

    def _network(self, subnet_name: str | None) -> Network:
        wanted = self.settings.network
        return Network(
            self,
            "network",
            cluster=self.settings.name,
            cidr=wanted.created_cidr,
            name=wanted.name,
            subnet_name=subnet_name,
            existing=ref(wanted.existing, wanted.existing_id),
            existing_subnet=ref(wanted.subnet, wanted.subnet_id),
            existing_router=ref(wanted.router, wanted.router_id),
            external=ref(wanted.external, wanted.external_id),
            floating_ip_pool=wanted.floating_ip_pool,
            dns_servers=wanted.dns_servers,
            dns_domain=wanted.dns_domain,
            port_security=wanted.port_security,
            ipv6_cidr=wanted.ipv6_cidr,
            mtu=wanted.mtu,
            routes={route.to: route.via for route in wanted.routes},
            tags=sorted(set(self.settings.tags)),
        )

    def _key_pair(self, name: str) -> KeyPair | None:
        ssh = self.settings.ssh
        if file := ssh.public_key_file:
            return KeyPair(self, "key", name=name, public_key_file=self.cluster.path_to(file))
        if ssh.public_key or ssh.key_pair:
            return KeyPair(self, "key", name=ssh.key_pair or name, public_key=(ssh.public_key or "").strip())
        return None

    def _group(self, group: PlannedGroup) -> MachineGroup:
        construct: Callable[..., MachineGroup] = self._construct_for(group)
        if group.role is Role.MASTER:
            construct = partial(
                construct, etcd=[node.member for node in group.nodes if Role.ETCD in node.roles]
            )
        machines = construct(
            self,
            group.id,
            site=self.site,
            prefix=group.prefix,
            members=group.machines,
            security_groups=self._further_security_groups(group.role),
        )
        if not group.nodes:
            return machines
        if rules := self._topology.rules_of(group):
            machines.connections.allow(rules)
        if rules := self._topology.own_rules(group):
            machines.own_connections.allow(rules)
        return machines


def _records(name: str, front: str | None, hosts: Sequence[Host], *, proxied: bool = False) -> list[Record]:
    if front:
        return [Record(name=name, owner="balancer", content=front, proxied=proxied)]
    return host_records(name, hosts, proxied=proxied)
