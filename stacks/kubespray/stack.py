"""Kubespray's cluster, wired from the role constructs."""

from functools import partial

from constructs_lib.inventory import Inventory
from constructs_lib.machine import Host, Role
from constructs_lib.openstack import (
    Bastion,
    Etcd,
    Gfs,
    MachineGroup,
    Masters,
    SecurityGroup,
    Site,
    WorkerPool,
)
from constructs_lib.traffic import Rule
from stacks.base.stack import ClusterStack
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.topology import KubesprayTopology
from stacks.openstack.endpoints import Endpoints
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.site import build_site

_CONSTRUCTS = {Role.BASTION: Bastion, Role.ETCD: Etcd, Role.NODE: WorkerPool, Role.GFS: Gfs}
_MANUAL_GROUPS = {
    Role.MASTER: ("k8s-master", "Kubernetes Master"),
    Role.NODE: ("k8s-worker", "Kubernetes worker"),
}


class KubesprayStack(ClusterStack[KubespraySettings]):
    def build(self) -> None:
        settings, topology = self.settings, KubesprayTopology(self.settings)
        site = build_site(
            self,
            settings.firewall,
            key_name=settings.adopted.key_pair_name or f"kubernetes-{settings.name}",
            server_group_names=settings.adopted.server_group_names,
            subnet_name=f"{settings.name}-internal-network",
        )
        groups = [
            self._machines(site, group, topology.rules_of(group)) for group in topology.groups if group.nodes
        ]
        hosts = [host for group in groups for host in group.hosts]

        site.firewall.everyone.allow(topology.rules[None])

        masters = [group for group in groups if isinstance(group, Masters)]
        endpoints = Endpoints(
            self,
            site=site,
            api=settings.api,
            dns=settings.dns,
            masters=masters,
            api_hosts=[host for group in masters for host in group.hosts],
            ingress_hosts=[host for host in hosts if Role.NODE in host.roles],
        )
        jump = topology.jump_host
        Inventory(
            self,
            "inventory",
            hosts=hosts,
            jump_host=next((host for host in hosts if jump and host.name == jump.name), None),
            direct={node.name for node in topology.nodes if topology.is_direct(node)},
            api_addresses=endpoints.api_addresses,
            use_access_ip=settings.use_access_ip,
            depends_on=[
                server for group in groups if isinstance(group, Masters | Etcd) for server in group.instances
            ],
        )

        network = site.network
        self.output(
            "private_subnet_id", network.subnet_id if network.has_chosen_subnet else "", "The nodes' subnet"
        )
        self.output("floating_network_id", network.external_id or "", "The external network")
        self.output("router_id", network.router_id or "", "The router")
        self.output("k8s_master_fips", _public_ips(hosts, Role.MASTER), "Floating IPs of the masters")
        self.output("k8s_node_fips", _public_ips(hosts, Role.NODE), "Floating IPs of the workers")
        self.output("bastion_fips", _public_ips(hosts, Role.BASTION), "Floating IPs of the bastions")
        if endpoints.api_url:
            self.output("api_url", endpoints.api_url, "The Kubernetes API")

    def _machines(self, site: Site, group: PlannedGroup, rules: list[Rule]) -> MachineGroup:
        etcd = {node.member for node in group.nodes if Role.ETCD in node.roles}
        role = partial(Masters, etcd=etcd) if group.role is Role.MASTER else _CONSTRUCTS[group.role]
        manual = self._manual_groups(site, group.role)
        machines: MachineGroup = role(
            self, group.id, site=site, prefix=group.prefix, members=group.machines, security_groups=manual
        )
        if rules:
            machines.connections.allow(rules)
        return machines

    def _manual_groups(self, site: Site, role: Role) -> list[SecurityGroup]:
        if not (suffix := self.settings.firewall.manual_groups) or role not in _MANUAL_GROUPS:
            return []
        name, purpose = _MANUAL_GROUPS[role]
        return [site.firewall.group(f"{name}-{suffix}", f"{purpose} nodes - rules made by hand")]


def _public_ips(hosts: list[Host], role: Role) -> list[str]:
    return [host.public_ip for host in hosts if role in host.roles and host.public_ip]
