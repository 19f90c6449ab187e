"""The servers, rules and ways in that an RKE cluster file describes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from constructs_lib.machine import Host, Role
from constructs_lib.rke.rke2 import Rke2
from constructs_lib.traffic import Port, Rule
from stacks.openstack.planned import PlannedGroup, PlannedServer
from stacks.openstack.topology import Listener, Minimum, Topology, ingress_rules, rules_from
from stacks.rke.settings import RkeSettings

EDGE_LABEL = {"node_type": "edge"}
_NO_WORKLOADS = "CriticalAddonsOnly=true:NoExecute"


class RkeTopology(Topology):
    settings: RkeSettings

    def __init__(self, settings: RkeSettings) -> None:
        self.settings, self.firewall = settings, settings.firewall
        self.balancer = settings.api.load_balancer
        self.masters = self.plan_group(settings.masters, ("masters",), "master", Role.MASTER, etcd=True)
        self.pools = self.plan_pools(settings.pools)
        self.edges = (
            self.plan_group(settings.edges, ("edges",), "edge", Role.NODE) if settings.edges else None
        )
        self.groups = [self.masters, *self.pools.values(), *filter(None, [self.edges])]

    @property
    def listeners(self) -> list[Listener]:
        return self.api_listeners(self.settings.api)

    def minimum(self, node: PlannedServer) -> Minimum:
        return (
            Minimum(asked_by="RKE1") if self.settings.rke1 else Minimum(asked_by="RKE2", ram_mb=4000, vcpus=2)
        )

    @cached_property
    def ssh_entry(self) -> PlannedGroup | None:
        """The group through which SSH comes in: the edges, or masters that have floating IPs of their own."""
        candidates = filter(None, (self.edges, self.masters))
        return next(
            (group for group in candidates if any(node.machine.floating_ip for node in group.nodes)), None
        )

    @property
    def ingress_nodes(self) -> dict[str, str] | None:
        return EDGE_LABEL if self.edges and self.edges.nodes else None

    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        settings, firewall = self.settings, self.settings.firewall
        rules = rules_from(
            firewall.masters
            if group is self.masters
            else firewall.edges
            if group is self.edges
            else firewall.workers
        )
        if group is self.ssh_entry:
            rules += ingress_rules(Port.SSH, settings.ssh.allow_from, "SSH")
            rules += ingress_rules(
                Port.KUBE_API, [] if self.balancer else settings.api.allow_from, "Kubernetes API"
            )
        if group is self.edges:
            for port in (Port.HTTP, Port.HTTPS):
                rules += ingress_rules(port, settings.ingress.allow_from, "ingress")
        return rules

    def proxies_api(self, group: PlannedGroup) -> bool:
        return group is self.edges is self.ssh_entry and not self.balancer

    def rke2(self, servers: Sequence[Host], api_addresses: Sequence[str], tokens: Sequence[str]) -> Rke2:
        wanted = self.settings.rke2
        options = {
            "cni": wanted.cni,
            "ingress-controller": wanted.ingress_controller,
            "cluster-cidr": wanted.pod_cidr,
            "service-cidr": wanted.service_cidr,
            "disable": wanted.disable,
        }
        return Rke2(
            version=wanted.version,
            servers=servers,
            server_token=tokens[0],
            agent_token=tokens[1],
            api_addresses=api_addresses,
            server_options=options,
            ingress_nodes=self.ingress_nodes,
        )

    def complete_server(self, node: PlannedServer) -> PlannedServer:
        group, machine = node.group, node.machine
        has_workers = group is self.masters and any(other.settings.size for other in self.groups[1:])
        # RKE1 keeps workloads off its masters by itself.
        if has_workers and not self.settings.rke1:
            machine = replace(machine, taints=list(dict.fromkeys([_NO_WORKLOADS, *machine.taints])))
        labels = {"node_type": group.default_prefix, **machine.labels}
        groups = ["edge", *machine.groups] if group is self.edges else machine.groups
        return replace(node, machine=replace(machine, labels=labels, groups=groups))
