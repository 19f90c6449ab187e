"""The servers, rules and ways in that an RKE cluster file describes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from constructs_lib.cloud_provider import CloudAccess
from constructs_lib.machine import Host, Role
from constructs_lib.rke.boot_unit import INSTALLER
from constructs_lib.rke.cloud_charts import cloud_files
from constructs_lib.rke.manifests import NODE_TYPE, ingress_config, kube_vip
from constructs_lib.rke.rke2 import Rke2
from constructs_lib.traffic import Port, Rule
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of
from stacks.openstack.topology import Listener, Minimum, Topology, ingress_rules, rules_from
from stacks.rke.manifests import ingress_manifest
from stacks.rke.node_files import NodeFiles
from stacks.rke.settings import RkeSettings

EDGE_LABEL = {NODE_TYPE: "edge"}
_NO_WORKLOADS = "CriticalAddonsOnly=true:NoExecute"


class RkeTopology(Topology):
    settings: RkeSettings

    def __init__(self, settings: RkeSettings) -> None:
        self.settings, self.firewall = settings, settings.firewall
        self.balancer, self.vip, self.ingress = settings.api.load_balancer, settings.api.vip, settings.ingress
        self.plan_cloud_provider(settings.cloud_provider)
        self.masters = self.plan_group(settings.masters, ("masters",), "master", Role.MASTER, etcd=True)
        self.pools = self.plan_pools(settings.pools)
        self.edges = (
            self.plan_group(settings.edges, ("edges",), "edge", Role.NODE) if settings.edges else None
        )
        self.workers = [*self.pools.values(), *filter(None, [self.edges])]
        self.groups = [*self.plan_bastion(settings.bastion), self.masters, *self.workers]

    @property
    def listeners(self) -> list[Listener]:
        return self.api_listeners(self.settings.api)

    def minimum(self, node: PlannedServer) -> Minimum:
        if Role.BASTION in node.roles:
            return Minimum(asked_by="SSH")
        return (
            Minimum(asked_by="RKE1") if self.settings.rke1 else Minimum(asked_by="RKE2", ram_mb=4000, vcpus=2)
        )

    @cached_property
    def _front(self) -> PlannedGroup | None:
        """The nodes that outsiders reach: public edges or masters, or on an existing network any."""
        groups = [group for group in (self.edges, self.masters) if group and group.nodes]
        public = [group for group in groups if any(node.machine.floating_ip for node in group.nodes)]
        return next(iter(public or (groups if self.settings.network.is_existing else ())), None)

    @property
    def ssh_entry(self) -> PlannedGroup | None:
        return self.bastion or self._front

    @property
    def api_entry(self) -> PlannedGroup | None:
        """The group whose own ports take the API's clients."""
        return None if self.balancer else self.masters if self.vip else self._front or self.masters

    @property
    def ingress_choices(self) -> Mapping[str, PlannedGroup]:
        return {"edges": self.edges, **self.pools} if self.edges else self.pools

    @property
    def usual_ingress_groups(self) -> list[PlannedGroup]:
        if self.edges and self.edges.nodes:
            return [self.edges]
        return (super().usual_ingress_groups or [self.masters]) if self.ingress.load_balancer else []

    @property
    def ingress_servers(self) -> list[PlannedServer]:
        if self.ingress.pools:
            return super().ingress_servers
        return [node for node in self.nodes if "edge" in node.machine.groups]

    @property
    def ingress_node_types(self) -> list[str]:
        """Where the controller is to run. Empty leaves it on every worker."""
        is_placed = self.ingress.pools or self.ingress.load_balancer or self.edges in self.ingress_groups
        chosen = self.ingress_groups if is_placed else []
        return sorted({node.machine.labels[NODE_TYPE] for node in nodes_of(chosen)})

    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        settings, firewall = self.settings, self.settings.firewall
        written = {self.bastion: firewall.bastion, self.masters: firewall.masters, self.edges: firewall.edges}
        rules = rules_from(written.get(group, firewall.workers))
        if group is self.ssh_entry:
            rules += ingress_rules(Port.SSH, settings.ssh.allow_from, "SSH")
        if group is self.api_entry:
            rules += ingress_rules(Port.KUBE_API, settings.api.allow_from, "Kubernetes API")
        return rules + ([] if self.ingress.pools else self.web_rules(group))

    def proxies_api(self, group: PlannedGroup) -> bool:
        return group is self.edges is self.api_entry

    def rke2(
        self,
        servers: Sequence[Host],
        api_addresses: Sequence[str],
        tokens: Sequence[str],
        *,
        vip: str | None,
        subnet: Callable[[], str],
        if_dual_stack: Callable[[str], str],
        cloud: CloudAccess | None,
    ) -> Rke2:
        """The arguments are what only Terraform knows. `if_dual_stack` gives its text, or nothing."""
        wanted = self.settings.rke2
        options = {
            "cni": wanted.cni,
            "ingress-controller": wanted.ingress_controller,
            "cluster-cidr": wanted.pod_cidr + if_dual_stack(f",{wanted.pod_cidr_ipv6}"),
            "service-cidr": wanted.service_cidr + if_dual_stack(f",{wanted.service_cidr_ipv6}"),
            "disable": wanted.disable,
        }
        proxies = subnet() if self.ingress.proxy_protocol else None
        installer = wanted.source.installer or INSTALLER
        own_config = ingress_config(wanted.ingress_controller, self.ingress_node_types, proxies)
        return Rke2(
            version=wanted.version,
            servers=servers,
            server_token=tokens[0],
            agent_token=tokens[1],
            api_addresses=api_addresses,
            server_options=options,
            server_files=[
                *([] if ingress_manifest(self.settings) else own_config),
                *(self._cloud_files(cloud) if cloud else []),
                *([kube_vip(vip, wanted.kube_vip_image)] if vip else []),
            ],
            if_dual_stack=if_dual_stack,
            installer=PurePosixPath(installer).as_uri() if installer.startswith("/") else installer,
            artifacts=wanted.source.artifacts,
        )

    def _cloud_files(self, cloud: CloudAccess) -> list[dict[str, Any]]:
        wanted, config = self.settings.cloud_provider, self.settings.rke2.config
        assert wanted
        added = (
            options.get(key, [])
            for options in (config.all, config.servers)
            for key in ("node-taint", "node-taint+")
        )
        return cloud_files(
            cloud,
            repository=wanted.chart_repository,
            version=wanted.chart_version or f"2.{self.settings.rke2.minor}.x",
            # The first comes with the first worker, when running servers have their chart already.
            taints=[
                _NO_WORKLOADS,
                *(taint for node in self.masters.nodes for taint in node.machine.taints),
                *(str(taint) for each in added for taint in (each if isinstance(each, list) else [each])),
            ],
        )

    def files_of(self, group: PlannedGroup) -> NodeFiles:
        return NodeFiles(self.settings, None if group is self.masters else str(group.path[-1]))

    @cached_property
    def _digests(self) -> dict[PlannedGroup, dict[str, str]]:
        return {group: self.files_of(group).digests for group in (self.masters, *self.workers)}

    def complete_server(self, node: PlannedServer) -> PlannedServer:
        group, machine = node.group, node.machine
        if group.role is Role.BASTION:
            return node
        has_workers = group is self.masters and any(other.settings.size for other in self.workers)
        # RKE1 keeps workloads off its masters by itself.
        if has_workers and not self.settings.rke1:
            machine = replace(machine, taints=list(dict.fromkeys([_NO_WORKLOADS, *machine.taints])))
        labels = {NODE_TYPE: group.default_prefix, **machine.labels}
        groups = ["edge", *machine.groups] if group is self.edges else machine.groups
        return replace(
            node, machine=replace(machine, labels=labels, groups=groups, further_setup=self._digests[group])
        )
