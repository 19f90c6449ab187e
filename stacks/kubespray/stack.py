"""Kubespray's cluster, wired from the role constructs."""

from constructs_lib.inventory import Inventory
from constructs_lib.kubespray import cloud_provider_variables, kube_vip_variables
from constructs_lib.machine import Host, Role
from constructs_lib.openstack import (
    Etcd,
    LoadBalancer,
    Masters,
    SecurityGroup,
)
from constructs_lib.openstack.birth import DUAL_STACK, born_with
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.guard_names import MANUAL_RULES
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.topology import KubesprayTopology
from stacks.openstack.planned import nodes_of
from stacks.openstack.stack import OpenStackStack

_MANUAL_GROUPS = {
    Role.MASTER: ("k8s-master", "Kubernetes Master"),
    Role.NODE: ("k8s-worker", "Kubernetes worker"),
}


class KubesprayStack(OpenStackStack[KubespraySettings]):
    def build(self) -> None:
        settings, topology = self.settings, KubesprayTopology(self.settings)
        self._build_machines(
            topology,
            key_name=settings.adopted.key_pair_name or f"kubernetes-{settings.name}",
            server_group_names=settings.adopted.server_group_names,
            subnet_name=f"{settings.name}-internal-network",
        )
        hosts = self.hosts
        masters = self._hosts_of(topology.reachable(nodes_of(topology.groups, Role.MASTER)))
        api = self._build_endpoints(settings.api, settings.dns, masters)
        # Kubespray puts the masters' fixed addresses in the certificate by itself.
        further = api.addresses[: -len(masters) or None] if topology.is_routed else api.addresses
        jump = topology.jump_host
        Inventory(
            self,
            "inventory",
            hosts=hosts,
            jump_host=next((host for host in hosts if jump and host.name == jump.name), None),
            direct={node.name for node in topology.nodes if topology.is_direct(node)},
            api_addresses=further,
            variables=self._variables(),
            use_access_ip=settings.use_access_ip,
            depends_on=[
                server
                for group in self.groups
                if isinstance(group, Masters | Etcd)
                for server in group.instances
            ],
        )

        network = self.site.network
        self.output(
            "private_subnet_id", network.subnet_id if network.has_chosen_subnet else "", "The nodes' subnet"
        )
        self.output("floating_network_id", network.external_id or "", "The external network")
        self.output("router_id", network.router_id or "", "The router")
        self.output("k8s_master_fips", _public_ips(hosts, Role.MASTER), "Floating IPs of the masters")
        self.output("k8s_node_fips", _public_ips(hosts, Role.NODE), "Floating IPs of the workers")
        self.output("bastion_fips", _public_ips(hosts, Role.BASTION), "Floating IPs of the bastions")
        if api.url:
            self.output("api_url", api.url, "The Kubernetes API")

    def _variables(self) -> dict[str, object]:
        variables: dict[str, object] = {}
        if self.vip:
            variables |= kube_vip_variables(self.vip.private_ip)
        if (
            self.balancer
            and (wanted := self.settings.api.load_balancer)
            and not self.settings.kubespray.local_proxy
        ):
            variables["loadbalancer_apiserver"] = self._endpoint(self.balancer, wanted.port)
        if self.settings.network.ipv6_cidr:
            variables["ipv6_stack"] = (
                f"${{{born_with(DUAL_STACK, self, self.site, self.masters.hosts)} ? true : null}}"
            )
        if access := self._build_cloud_provider():
            variables |= cloud_provider_variables(access)
        return variables

    def _endpoint(self, balancer: LoadBalancer, port: int) -> str:
        """Its fixed address: calls to the public one come from the router, which is not admitted."""
        endpoint = f"{{address = {address_of(balancer.resource)}.vip_address, port = {port}}}"
        if self.settings.kubespray.local_proxy is False:
            return f"${{{endpoint}}}"
        # On a running cluster, the next playbook would restart every kube-proxy and kubelet for it.
        return f"${{{born_with('endpoint', self, self.site, self.masters.hosts)} ? {endpoint} : null}}"

    def _further_security_groups(self, role: Role) -> list[SecurityGroup]:
        if not (suffix := self.settings.firewall.manual_groups) or role not in _MANUAL_GROUPS:
            return []
        name, purpose = _MANUAL_GROUPS[role]
        return [self.site.firewall.group(f"{name}-{suffix}", f"{purpose} nodes - rules made {MANUAL_RULES}")]


def _public_ips(hosts: list[Host], role: Role) -> list[str]:
    return [host.public_ip for host in hosts if role in host.roles and host.public_ip]
