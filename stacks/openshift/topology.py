"""Roles, names, records and balancer ports: the same on every platform."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from constructs_lib.dns import Record
from constructs_lib.machine import Role, ref
from constructs_lib.traffic import API_IDLE_SECONDS, Port, Rule
from stacks.base.cluster import Cluster
from stacks.openshift.settings import OpenShiftSettings
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of, overridden
from stacks.openstack.settings.access import BalancerSettings
from stacks.openstack.settings.machines import GroupSettings
from stacks.openstack.topology import Listener, Minimum, Topology, ingress_rules, rules_from

MACHINE_CONFIG_PORT = 22623


class OpenShiftTopology(Topology):
    settings: OpenShiftSettings
    balancer: BalancerSettings
    balancer_id = "openshift"
    without_octavia = "use a cloud that has it, as the install needs a balancer"
    balancer_floating_ip_path = ("api", "floating_ip")
    ingress_listener_prefix = ""

    def __init__(self, settings: OpenShiftSettings) -> None:
        self.settings, self.firewall = settings, settings.firewall
        self.balancer = BalancerSettings(
            floating_ip=settings.api.floating_ip, **dict(settings.api.load_balancer)
        )
        self.ingress = settings.ingress
        self.bootstrap = self._bootstrap()
        self.masters = self.plan_group(settings.masters, ("masters",), "master", Role.MASTER, etcd=True)
        self.pools = self.plan_pools(settings.pools)
        self.workers = [pool for pool in self.pools.values() if pool.settings.size]
        self.groups = [
            *self.bootstrap,
            self.masters,
            *self.pools.values(),
            *self.plan_bastion(settings.bastion),
        ]

    def host_name(self, node: PlannedServer) -> str:
        """Its name in DNS and in Kubernetes."""
        return f"{node.group.prefix}-{node.member}.{self.settings.domain}"

    @property
    def kubernetes_nodes(self) -> list[str]:
        return [self.host_name(node) for node in nodes_of([self.masters, *self.workers])]

    @property
    def listeners(self) -> list[Listener]:
        control = [*self.bootstrap, self.masters]
        return [
            Listener(
                name="api",
                port=6443,
                groups=control,
                allow_from=self.settings.api.allow_from,
                health_path="/readyz",
                idle_seconds=API_IDLE_SECONDS,
            ),
            # It hands a node's credentials to anyone who asks.
            Listener(name="machine-config", port=MACHINE_CONFIG_PORT, groups=control, allow_from=None),
            *([] if self.ingress.load_balancer else self.ingress_listeners),
        ]

    @property
    def usual_ingress_groups(self) -> list[PlannedGroup]:
        return self.workers or [self.masters]

    @property
    def ingress_balancer(self) -> BalancerSettings:
        return self.ingress.load_balancer or self.balancer

    @property
    def members(self) -> list[PlannedServer]:
        """All but the bastions."""
        return [node for node in self.nodes if Role.BASTION not in node.roles]

    @property
    def ways_in(self) -> list[PlannedGroup]:
        """The groups that take SSH from outside. The first is the jump host of all others."""
        public = [group for group in self.bootstrap if group.settings.floating_ip]
        return [self.bastion, *public] if self.bastion else public

    def boots_with_ignition(self, node: PlannedServer) -> bool:
        """A bastion may have an image of its own, with cloud-init."""
        return Role.BASTION not in node.roles or node.machine.image == ref(
            self.settings.image, self.settings.image_id
        )

    def records(
        self, addresses: Mapping[str, str], *, public_ip: str, private_ip: str, ingress_ip: str
    ) -> list[Record]:
        """`addresses` has each node's by its name. The others are the balancers'."""
        domain = self.settings.domain
        fronts = {"api": public_ip, "api-int": private_ip, "*.apps": ingress_ip}
        records = [
            Record(name=f"{name}.{domain}", owner="balancer", content=ip) for name, ip in fronts.items()
        ]
        records += [
            Record(name=self.host_name(node), owner="node", content=addresses[node.name])
            for node in self.members
        ]
        for node in self.masters.nodes if self.settings.dns.etcd_records else ():
            name = f"etcd-{self.masters.settings.declared_names.index(node.member)}.{domain}"
            records += [
                Record(name=name, owner="node", content=addresses[node.name]),
                Record(
                    name=f"_etcd-server-ssl._tcp.{domain}",
                    owner=node.name,
                    type="SRV",
                    content=name,
                    port=2380,
                ),
            ]
        return records

    def minimum(self, node: PlannedServer) -> Minimum:
        if Role.BASTION in node.roles:
            return Minimum(asked_by="SSH")
        is_worker = Role.NODE in node.roles
        return Minimum(
            asked_by="OpenShift",
            ram_mb=8000 if is_worker else 16000,
            vcpus=2 if is_worker else 4,
            disk_gb=100,
        )

    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        firewall = self.settings.firewall
        written = {Role.NODE: firewall.workers, Role.BASTION: firewall.bastion}.get(
            group.role, firewall.masters
        )
        visitors = self.settings.ssh.allow_from if self.bastion in (None, group) else []
        return rules_from(written) + ingress_rules(Port.SSH, visitors, "SSH")

    def own_rules(self, group: PlannedGroup) -> list[Rule]:
        """Beside a bastion, the group that a public bootstrap shares with the masters admits no SSH."""
        if self.bastion and group.role is Role.BOOTSTRAP and group in self.ways_in:
            return ingress_rules(Port.SSH, self.settings.ssh.allow_from, "SSH")
        return super().own_rules(group)

    def complete_server(self, node: PlannedServer) -> PlannedServer:
        if not self.boots_with_ignition(node):
            return node
        return replace(node, machine=replace(node.machine, ssh_user="core"))

    def _bootstrap(self) -> list[PlannedGroup]:
        """A group of one, shaped like a master, or none in the second phase."""
        masters, own = self.settings.masters, self.settings.bootstrap
        if not own:
            return []
        shape = overridden(masters, own)
        kept = (
            "flavor",
            "flavor_id",
            "image",
            "image_id",
            "root_volume_gb",
            "root_volume_type",
            "network_id",
            "security_groups",
            "security_group_ids",
            "config_drive",
            "tags",
            "metadata",
        )
        member = "0" if masters.declared_names[:1] == ["0"] else "1"
        settings = GroupSettings(
            members=[member],
            zones=[own.zone] if own.zone else masters.zones,
            floating_ip=own.floating_ip,
            generation={member: own.generation},
            **{key: getattr(shape, key) for key in kept},
        )
        return [self.plan_group(settings, ("bootstrap",), "bootstrap", Role.BOOTSTRAP)]


def install_folder(cluster: Cluster[OpenShiftSettings]) -> Path:
    """It holds the cluster's identity: Ignition files, keys and the admin's kubeconfig."""
    return cluster.expanded(cluster.settings.install.folder or f"{cluster.stack_name}.openshift")
