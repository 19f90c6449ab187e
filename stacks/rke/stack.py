"""Rancher's cluster, wired from the role constructs."""

from dataclasses import replace
from functools import partial

from constructs_lib.inventory import Inventory
from constructs_lib.machine import Host
from constructs_lib.openstack import MachineGroup, WorkerPool
from constructs_lib.rke.docker import docker_user_data
from constructs_lib.rke.first_server import first_server_rounds
from constructs_lib.terraform.utility_resources import utility_resource
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.stack import ApiEndpoint, OpenStackStack
from stacks.rke.settings import Rke1Settings, RkeSettings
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
        public = [
            host for host in self._built[topology.ssh_entry or topology.masters].hosts if host.public_ip
        ]
        edges = [host for host in hosts if "edge" in host.machine.groups and host.public_ip]
        api = self._build_endpoints(
            settings.api, settings.dns, api_hosts=[] if topology.balancer else public, ingress_hosts=edges
        )
        if settings.rke1:
            self._install_rke1(settings.rke1, api, bastion=public[0])
        else:
            self._install_rke2(api)

        Inventory(
            self,
            "inventory",
            hosts=hosts,
            jump_host=public[0],
            direct={host.name for host in public},
            api_addresses=api.addresses,
            depends_on=masters.instances,
        )
        self.output("api_url", api.url, "The Kubernetes API")
        self.output("edge_fips", [host.public_ip for host in edges], "Floating IPs of the edges")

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
        agents = [server for group in self.groups if group is not masters for server in group.servers]
        rke2 = topology.rke2(masters.hosts, api.addresses, tokens)
        rke2 = replace(
            rke2, first_server_rounds=first_server_rounds(self, self.site, masters.servers, agents)
        )
        for group, machines in self._built.items():
            machines.boot_with(partial(rke2.user_data, proxies_api=topology.proxies_api(group)))

    def _install_rke1(self, wanted: Rke1Settings, api: ApiEndpoint, *, bastion: Host) -> None:
        from constructs_lib.rke.rke1 import Rke1Cluster

        for machines in self.groups:
            machines.boot_with(lambda host: docker_user_data(host.machine, wanted.docker_version))
        servers = [server for machines in self.groups for server in machines.servers]
        firewall = [self.site.firewall.everyone, *(machines.connections for machines in self.groups)]
        cluster = Rke1Cluster(
            self,
            "rke1",
            name=self.settings.name,
            hosts=[server.host for server in servers],
            bastion=bastion,
            api_url=api.url,
            api_addresses=api.addresses,
            private_key_file=wanted.private_key and self.cluster.path_to(wanted.private_key),
            ingress_nodes=self._topology.ingress_nodes,
            kubernetes_version=wanted.kubernetes_version,
            ignore_docker_version=wanted.ignore_docker_version,
            docker_wait_seconds=wanted.docker_wait_seconds,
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
