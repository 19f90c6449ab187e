"""The servers, rules and SSH routes that a Kubespray cluster file describes."""

from dataclasses import replace
from functools import cached_property

from constructs_lib.kubespray import server_metadata
from constructs_lib.machine import Role
from constructs_lib.roles import Brick
from constructs_lib.traffic import Port, Rule
from stacks.kubespray.settings import KubespraySettings
from stacks.openstack.planned import PlannedGroup, PlannedServer
from stacks.openstack.topology import Listener, Minimum, Topology, ingress_rules, rules_from


class KubesprayTopology(Topology):
    settings: KubespraySettings

    def __init__(self, settings: KubespraySettings) -> None:
        self.settings, self.firewall = settings, settings.firewall
        self._without_ports = set(settings.adopted.without_ports)
        self.adopted_key_pair = settings.adopted.key_pair_name
        self.balancer, self.vip, self.ingress = settings.api.load_balancer, settings.api.vip, settings.ingress
        self.plan_cloud_provider(settings.cloud_provider)
        self.pools = self.plan_pools(settings.pools)
        self.groups = self.plan_bastion(settings.bastion)
        if settings.etcd:
            self.groups.append(self.plan_group(settings.etcd, ("etcd",), "etcd", Role.ETCD))
        has_own_etcd = bool(settings.etcd and settings.etcd.size)
        for index, masters in enumerate(settings.masters):
            etcd = not has_own_etcd if masters.etcd is None else masters.etcd
            self.groups.append(self.plan_group(masters, ("masters", index), "master", Role.MASTER, etcd=etcd))
        self.groups += self.pools.values()
        if gfs := settings.gfs:
            brick = Brick(gfs.volume_gb, gfs.volume_type, settings.volume_zone)
            self.groups.append(self.plan_group(gfs, ("gfs",), "gfs", Role.GFS, brick=brick))

    @property
    def listeners(self) -> list[Listener]:
        return self.api_listeners(self.settings.api)

    def minimum(self, node: PlannedServer) -> Minimum:
        # kubeadm wants 1700 MB and Kubespray 1024, as the guest sees them: less than its flavor has.
        if Role.MASTER in node.roles:
            return Minimum(asked_by="kubeadm", ram_mb=2000, vcpus=2)
        return Minimum(asked_by="Kubespray", ram_mb=1100 if Role.NODE in node.roles else 0)

    @cached_property
    def _rules(self) -> dict[Role | None, list[Rule]]:
        """Each role's rules, and under None those of every server."""
        settings, firewall = self.settings, self.settings.firewall
        rules = {
            None: rules_from(firewall.all),
            Role.BASTION: rules_from(firewall.bastion),
            Role.MASTER: rules_from(firewall.masters),
            Role.NODE: rules_from(firewall.workers),
        }
        way_in = Role.BASTION if self.bastion else None
        rules[way_in] += ingress_rules(Port.SSH, settings.ssh.allow_from, "SSH")
        rules[Role.MASTER] += ingress_rules(Port.KUBE_API, settings.api.allow_from, "Kubernetes API")
        return rules

    @property
    def common_rules(self) -> list[Rule]:
        return self._rules[None]

    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        return self._rules.get(group.role, []) + ([] if self.ingress.pools else self.web_rules(group))

    @cached_property
    def jump_host(self) -> PlannedServer | None:
        """The first server that SSH reaches from outside, which is a bastion if there is one."""
        routed = self.bastion if self.settings.network.is_existing else None
        outer = (node for node in self.nodes if node.machine.floating_ip or node.group is routed)
        return next(filter(self.admits_ssh, outer), None)

    def is_direct(self, node: PlannedServer) -> bool:
        """Whether SSH goes straight to the node."""
        if self.jump_host and Role.BASTION in self.jump_host.roles:
            return Role.BASTION in node.roles
        on_routed_network = self.settings.network.is_existing and not self.jump_host
        return bool(node.machine.floating_ip or on_routed_network) and self.admits_ssh(node)

    def admits_ssh(self, node: PlannedServer) -> bool:
        return node.group in self.open_to_ssh

    def complete_server(self, node: PlannedServer) -> PlannedServer:
        machine = node.machine
        if node.name in self._without_ports and machine.generation == 1:
            machine = replace(machine, keeps_novas_port=True)
        metadata = server_metadata(node.roles, machine, use_access_ip=self.settings.use_access_ip)
        return replace(node, machine=replace(machine, metadata={**machine.metadata, **metadata}))
