"""Roles, names, records and balancer ports: the same on every platform."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from constructs_lib.dns import Record
from constructs_lib.machine import Role
from constructs_lib.traffic import API_IDLE_SECONDS, Port, Rule
from stacks.base.cluster import Cluster
from stacks.openshift.settings import OpenShiftSettings
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of, overridden
from stacks.openstack.settings.access import LoadBalancerSettings
from stacks.openstack.settings.machines import GroupSettings
from stacks.openstack.topology import Listener, Minimum, Topology, ingress_rules, rules_from

MACHINE_CONFIG_PORT = 22623


class OpenShiftTopology(Topology):
    settings: OpenShiftSettings
    may_name_provider = False

    def __init__(self, settings: OpenShiftSettings) -> None:
        self.settings, self.firewall = settings, settings.firewall
        self.balancer = LoadBalancerSettings(floating_ip=settings.api.floating_ip)
        self.bootstrap = self._bootstrap()
        self.masters = self.plan_group(settings.masters, ("masters",), "master", Role.MASTER, etcd=True)
        self.pools = self.plan_pools(settings.pools)
        self.workers = [pool for pool in self.pools.values() if pool.settings.size]
        self.groups = [*self.bootstrap, self.masters, *self.pools.values()]

    def host_name(self, node: PlannedServer) -> str:
        """Its name in DNS and in Kubernetes."""
        return f"{node.group.prefix}-{node.member}.{self.settings.domain}"

    @property
    def kubernetes_nodes(self) -> list[str]:
        return [self.host_name(node) for node in nodes_of([self.masters, *self.workers])]

    @property
    def listeners(self) -> list[Listener]:
        control, ingress = [*self.bootstrap, self.masters], self.workers or [self.masters]
        visitors = self.settings.ingress.allow_from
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
            Listener(name="http", port=80, groups=ingress, allow_from=visitors),
            Listener(name="https", port=443, groups=ingress, allow_from=visitors),
        ]

    def records(self, addresses: Mapping[str, str], *, public_ip: str, private_ip: str) -> list[Record]:
        """`addresses` has each node's by its name. The other two are the balancer's."""
        domain = self.settings.domain
        fronts = {"api": public_ip, "api-int": private_ip, "*.apps": public_ip}
        records = [
            Record(name=f"{name}.{domain}", owner="balancer", content=ip) for name, ip in fronts.items()
        ]
        records += [
            Record(name=self.host_name(node), owner="node", content=addresses[node.name])
            for node in self.nodes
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
        is_worker = Role.NODE in node.roles
        return Minimum(
            asked_by="OpenShift",
            ram_mb=8000 if is_worker else 16000,
            vcpus=2 if is_worker else 4,
            disk_gb=100,
        )

    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        firewall = self.settings.firewall
        own = rules_from(firewall.workers if group.role is Role.NODE else firewall.masters)
        return own + ingress_rules(Port.SSH, self.settings.ssh.allow_from, "SSH")

    def complete_server(self, node: PlannedServer) -> PlannedServer:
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
        )
        member = "0" if masters.declared_names[:1] == ["0"] else "1"
        settings = GroupSettings(
            members=[member],
            zones=[own.zone] if own.zone else masters.zones,
            **{key: getattr(shape, key) for key in kept},
        )
        return [self.plan_group(settings, ("bootstrap",), "bootstrap", Role.BOOTSTRAP)]


def install_folder(cluster: Cluster[OpenShiftSettings]) -> Path:
    """It holds the cluster's identity: Ignition files, keys and the admin's kubeconfig."""
    return cluster.expanded(cluster.settings.install.folder or f"{cluster.stack_name}.openshift")
