"""Rancher's cluster, wired from the role constructs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cdktf import Fn, Token

from constructs_lib.inventory import Inventory
from constructs_lib.machine import Host, Role
from constructs_lib.openstack import MachineGroup, WorkerPool
from constructs_lib.openstack.birth import DUAL_STACK, born_with
from constructs_lib.rke.docker import docker_user_data
from constructs_lib.rke.first_server import first_server_rounds
from constructs_lib.rke.manifests import NODE_TYPE
from constructs_lib.terraform.blocks import expression
from constructs_lib.terraform.utility_resources import utility_resource
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.stack import ApiEndpoint, OpenStackStack
from stacks.rke.settings import Rke1Settings, RkeSettings
from stacks.rke.shared_config import NAME, REFUSAL, shared_config
from stacks.rke.topology import RkeTopology


class Edges(WorkerPool):
    firewall_group = ("k8s-edge", "Kubernetes edge nodes")


class RkeStack(OpenStackStack[RkeSettings]):
    _topology: RkeTopology

    def build(self) -> None:
        settings = self.settings
        topology = RkeTopology(settings)
        self._build_machines(topology, key_name=f"{settings.name}-keypair")
        masters, hosts = self._built[topology.masters], self.hosts
        jumps = self._outer_hosts(topology.ssh_entry)
        api_hosts = [] if topology.vip else self._outer_hosts(topology.api_entry)
        api = self._build_endpoints(settings.api, settings.dns, api_hosts)
        if settings.rke1:
            self._install_rke1(settings.rke1, api, bastion=jumps[0])
        else:
            self._install_rke2(api)

        Inventory(
            self,
            "inventory",
            hosts=hosts,
            jump_host=jumps[0],
            direct={host.name for host in jumps},
            api_addresses=api.addresses,
            depends_on=masters.instances,
        )
        self.output("api_url", api.url, "The Kubernetes API")
        edges = [host.public_ip for host in hosts if "edge" in host.machine.groups and host.public_ip]
        self.output("edge_fips", edges, "Floating IPs of the edges")
        self._output_bastions()

    def _outer_hosts(self, group: PlannedGroup | None) -> list[Host]:
        hosts = self._built[group].hosts if group else []
        return [host for host in hosts if host.public_ip] or hosts

    @property
    def _nodes(self) -> dict[PlannedGroup, MachineGroup]:
        return {group: machines for group, machines in self._built.items() if group.role is not Role.BASTION}

    def _construct_for(self, group: PlannedGroup) -> type[MachineGroup]:
        return Edges if group is self._topology.edges else super()._construct_for(group)

    def _install_rke2(self, api: ApiEndpoint) -> None:
        topology = self._topology
        tokens = [
            utility_resource(
                self, "random_password", f"{self.settings.name}_{role}", length=48, special=False
            ).get_string_attribute("result")
            for role in ("server", "agent")
        ]
        masters = self._built[topology.masters]
        agents = [
            server for group in self._nodes.values() if group is not masters for server in group.servers
        ]
        rke2 = topology.rke2(
            masters.hosts,
            api.addresses,
            tokens,
            vip=self.vip.private_ip if self.vip else None,
            subnet=lambda: self.site.network.cidr,
            if_dual_stack=self._if_dual_stack(masters),
            cloud=self._build_cloud_provider(),
        )
        rke2 = replace(
            rke2, first_server_rounds=first_server_rounds(self, self.site, masters.servers, agents)
        )
        for group, machines in self._nodes.items():
            files = list(topology.files_of(group).files(self._secrets.reveal, lambda: self.site.network.cidr))
            machines.boot_with(partial(rke2.user_data, proxies_api=topology.proxies_api(group), files=files))
        self.site.safeguards.protection.pin(NAME, shared_config(self.settings), REFUSAL)

    def _if_dual_stack(self, masters: MachineGroup) -> Callable[[str], str]:
        """A server with other ranges than its peers' could not join them."""
        if not self.settings.network.ipv6_cidr:
            return lambda _: ""
        holds = expression(self, "dual_stack", born_with(DUAL_STACK, self, self.site, masters.hosts))
        return lambda text: Token.as_string(Fn.conditional(holds, text, ""))

    def _install_rke1(self, wanted: Rke1Settings, api: ApiEndpoint, *, bastion: Host) -> None:
        from constructs_lib.rke.rke1 import Rke1Cluster

        for machines in self._nodes.values():
            machines.boot_with(partial(docker_user_data, version=wanted.docker_version))
        node_types = self._topology.ingress_node_types
        servers = [server for machines in self.groups for server in machines.servers]
        firewall = [self.site.firewall.everyone, *(machines.connections for machines in self.groups)]
        cluster = Rke1Cluster(
            self,
            "rke1",
            name=self.settings.name,
            hosts=[host for machines in self._nodes.values() for host in machines.hosts],
            bastion=bastion,
            api_url=api.url,
            api_addresses=api.addresses,
            private_key_file=wanted.private_key and self.cluster.path_to(wanted.private_key),
            ingress_nodes={NODE_TYPE: node_types[0]} if len(node_types) == 1 else None,
            kubernetes_version=wanted.kubernetes_version,
            ignore_docker_version=wanted.ignore_docker_version,
            docker_wait_seconds=wanted.docker_wait_seconds,
            server_ids=[server.instance.id for server in servers],
            depends_on=[
                *(server.instance for server in servers),
                *(server.floating_ip.association for server in servers if server.floating_ip),
                *(rule for group in dict.fromkeys(firewall) for rule in group.rules.values()),
            ],
        )
        # In a folder, or they would be taken for cluster files.
        folder = self.cluster.path_to(f"{self.cluster.stack_name}.rke")
        if wanted.write_kubeconfig:
            cluster.save("kubeconfig", cluster.kubeconfig, f"{folder}/kube_config_cluster.yml")
        if wanted.write_cluster_yaml:
            cluster.save("cluster", cluster.cluster_yaml, f"{folder}/cluster.yml")
        self.output("kube_config_cluster", cluster.kubeconfig, "The admin's kubeconfig", sensitive=True)
        self.output("cluster_yml", cluster.cluster_yaml, "RKE's cluster.yml", sensitive=True)
