"""Rancher's cluster, wired from the role constructs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from constructs_lib.inventory import Inventory
from constructs_lib.machine import Host
from constructs_lib.openstack import MachineGroup, Masters, Site, WorkerPool
from constructs_lib.rke.docker import docker_user_data
from constructs_lib.rke.first_server import first_server_rounds
from constructs_lib.terraform.utility_resources import utility_resource
from stacks.base.stack import ClusterStack
from stacks.openstack.endpoints import Endpoints
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.site import build_site
from stacks.rke.settings import Rke1Settings, RkeSettings
from stacks.rke.topology import RkeTopology


class Edges(WorkerPool):
    firewall_group = ("k8s-edge", "Kubernetes edge nodes")


class RkeStack(ClusterStack[RkeSettings]):
    def build(self) -> None:
        settings = self.settings
        topology = self._topology = RkeTopology(settings)
        site = build_site(self, settings.firewall, key_name=f"{settings.name}-keypair")
        groups = {group: self._machines(site, group) for group in topology.groups if group.nodes}
        masters = groups[topology.masters]
        hosts = [host for group in groups.values() for host in group.hosts]
        public = [host for host in groups[topology.ssh_entry or topology.masters].hosts if host.public_ip]
        edges = [host for host in hosts if "edge" in host.machine.groups and host.public_ip]
        endpoints = Endpoints(
            self,
            site=site,
            api=settings.api,
            dns=settings.dns,
            masters=[masters],
            api_hosts=[] if topology.balancer else public,
            ingress_hosts=edges,
        )
        if settings.rke1:
            self._install_rke1(settings.rke1, site, groups, endpoints, bastion=public[0])
        else:
            self._install_rke2(groups, endpoints)

        Inventory(
            self,
            "inventory",
            hosts=hosts,
            jump_host=public[0],
            direct={host.name for host in public},
            api_addresses=endpoints.api_addresses,
            depends_on=masters.instances,
        )
        self.output("api_url", endpoints.api_url, "The Kubernetes API")
        self.output("edge_fips", [host.public_ip for host in edges], "Floating IPs of the edges")

    def _machines(self, site: Site, group: PlannedGroup) -> MachineGroup:
        topology = self._topology
        role = Masters if group is topology.masters else Edges if group is topology.edges else WorkerPool
        machines = role(self, group.id, site=site, prefix=group.prefix, members=group.machines)
        machines.connections.allow(topology.rules_of(group))
        return machines

    def _install_rke2(self, groups: Mapping[PlannedGroup, MachineGroup], endpoints: Endpoints) -> None:
        topology = self._topology
        tokens = [
            utility_resource(
                self, "random_password", f"{self.settings.name}_{role}", length=48, special=False
            ).get_string_attribute("result")
            for role in ("server", "agent")
        ]
        rke2 = topology.rke2(groups[topology.masters].hosts, endpoints.api_addresses, tokens)
        rke2 = replace(
            rke2, first_server_rounds=first_server_rounds(self, self.settings.name, rke2.servers[0])
        )
        for group, machines in groups.items():
            machines.boot_with(partial(rke2.user_data, proxies_api=topology.proxies_api(group)))

    def _install_rke1(
        self,
        wanted: Rke1Settings,
        site: Site,
        groups: Mapping[PlannedGroup, MachineGroup],
        endpoints: Endpoints,
        *,
        bastion: Host,
    ) -> None:
        from constructs_lib.rke.rke1 import Rke1Cluster

        for machines in groups.values():
            machines.boot_with(lambda host: docker_user_data(host.machine, wanted.docker_version))
        servers = [server for machines in groups.values() for server in machines.servers]
        firewall = [site.firewall.everyone, *(machines.connections for machines in groups.values())]
        cluster = Rke1Cluster(
            self,
            "rke1",
            name=self.settings.name,
            hosts=[server.host for server in servers],
            bastion=bastion,
            api_url=endpoints.api_url,
            api_addresses=endpoints.api_addresses,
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
