"""What every stack on OpenStack builds alike: the site, the machines of each role, and the way to the API."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

from constructs_lib.dns import Record, public_records
from constructs_lib.machine import Host, Role, key_pair_name, ref
from constructs_lib.openstack import (
    ApiLoadBalancer,
    Bastion,
    Etcd,
    Firewall,
    Gfs,
    KeyPair,
    LoadBalancer,
    MachineGroup,
    Masters,
    Network,
    SecurityGroup,
    Site,
    WorkerPool,
    add_provider,
)
from constructs_lib.traffic import Cidr, Port
from stacks.base.dns import DnsSettings
from stacks.base.stack import ClusterStack
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.settings.access import ApiSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.topology import Topology, rules_from

S = TypeVar("S", bound=OpenStackSettings)

_CONSTRUCTS: Mapping[Role, type[MachineGroup]] = {
    Role.BASTION: Bastion,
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
        )
        self.site.firewall.everyone.allow(topology.common_rules)
        self._built = {group: self._group(group) for group in topology.groups if group.nodes}
        # For extensions. Set last, since a group of the file may have opted out of the zones.
        self.site.zones = settings.zones

    def _construct_for(self, group: PlannedGroup) -> type[MachineGroup]:
        return _CONSTRUCTS[group.role]

    def _further_security_groups(self, role: Role) -> list[SecurityGroup]:
        return []

    def _build_endpoints(
        self,
        api: ApiSettings,
        dns: DnsSettings | None,
        *,
        api_hosts: Sequence[Host],
        ingress_hosts: Sequence[Host],
    ) -> ApiEndpoint:
        """The API's balancer and the cluster's DNS names. `api_hosts` answer where there is no balancer."""
        balanced, port = [], Port.KUBE_API.first
        if wanted := api.load_balancer:
            self.balancer = balancer = ApiLoadBalancer(
                self,
                "api",
                site=self.site,
                masters=self.masters,
                allow_from=api.balancer_sources,
                port=wanted.port,
                member_port=wanted.member_port,
                floating_ip=wanted.floating_ip,
                provider=wanted.provider,
                idle_seconds=wanted.idle_seconds,
            )
            balanced, port = [ip for ip in (balancer.public_ip, balancer.private_ip) if ip], wanted.port
        named = [dns.api_name] if dns and dns.api_name else []
        if dns:
            records = [
                record
                for name in dns.ingress_names
                for record in public_records(name, ingress_hosts, proxied=dns.proxied)
            ]
            for name in named:
                records += (
                    [Record(name=name, owner="balancer", content=balanced[0])]
                    if balanced
                    else public_records(name, api_hosts)
                )
            self._publish(dns, records)
        public = [host.public_ip for host in api_hosts if host.public_ip]
        return ApiEndpoint([*named, *balanced, *public], port)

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
        if group.firewall:
            machines.own_connections.allow(rules_from(group.firewall))
        return machines
