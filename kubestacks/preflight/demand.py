"""How much of each quota the next deploy takes, under the quota's name in the API."""

from collections import Counter

from constructs_lib.terraform.resource_types import BALANCER, PORT, SERVER, VOLUME
from kubestacks.openstack.cloud import FLAVORS, Thing
from kubestacks.preflight.finder import Finder
from kubestacks.preflight.node_checks import flavor_of
from kubestacks.preflight.pending_deploy import PendingDeploy
from stacks.openstack.topology import Topology

_ONE_EACH = {
    SERVER: ("instances",),
    "openstack_compute_servergroup_v2": ("server_groups",),
    "openstack_compute_keypair_v2": ("key_pairs",),
    "openstack_networking_network_v2": ("network",),
    "openstack_networking_subnet_v2": ("subnet", "port"),  # The port serves DHCP.
    "openstack_networking_router_v2": ("router",),
    "openstack_networking_router_interface_v2": ("port",),
    PORT: ("port",),
    "openstack_networking_floatingip_v2": ("floatingip",),
    "openstack_networking_secgroup_v2": ("security_group",),
    "openstack_networking_secgroup_rule_v2": ("security_group_rule",),
    BALANCER: ("load_balancer", "port"),
}


class Demand:
    def __init__(self, topology: Topology, deploy: PendingDeploy, finder: Finder) -> None:
        self.need: Counter[str] = Counter()
        self.is_partial = False
        """An unknown flavor's cores and RAM are left out."""
        self.staying_members = 0
        """Of the server group that grows the fullest, since that quota holds for each group."""
        for type, quotas in _ONE_EACH.items():
            self.need.update(dict.fromkeys(quotas, len(deploy.new(type))))
        self._add_servers(topology, deploy, finder)
        for key, volume in deploy.wanted(VOLUME).items():
            size_now = deploy.existing(VOLUME).get(key, {}).get("size", 0)
            # An extension may leave the size to Terraform.
            size = volume["size"] if isinstance(volume.get("size"), int) else 0
            self._add_volume(size, volume.get("volume_type"), size_now)

    def _add_servers(self, topology: Topology, deploy: PendingDeploy, finder: Finder) -> None:
        servers = deploy.by_name(SERVER)
        flavors = {flavor["id"]: flavor for flavor in finder.cloud.all(FLAVORS) or ()}
        staying: Counter[str | None] = Counter()
        joining: Counter[str | None] = Counter()
        for node in topology.nodes:
            machine, server = node.machine, servers.get(node.name)
            flavor, now = (
                flavor_of(node, server, finder),
                flavors.get(server["flavor_id"]) if server else None,
            )
            if not flavor:
                self.is_partial |= not server or bool(now)
            elif not (server and server["flavor_id"] == flavor["id"]):
                self._add_flavor(flavor, now or {})
            if machine.root_volume_gb and not server:
                self._add_volume(machine.root_volume_gb, machine.root_volume_type)
            if machine.server_group:
                (staying if server else joining)[machine.server_group.name] += 1
        if joining:
            fullest = max(joining, key=lambda group: staying[group] + joining[group])
            self.need["server_group_members"], self.staying_members = joining[fullest], staying[fullest]

    def _add_flavor(self, flavor: Thing, now: Thing) -> None:
        # Shrinking frees nothing: Terraform may get to it last.
        for quota, key in (("cores", "vcpus"), ("ram", "ram")):
            self.need[quota] += max(0, flavor[key] - now.get(key, 0))

    def _add_volume(self, size: int, type: str | None, size_now: int = 0) -> None:
        for suffix in ("", f"_{type}") if type else ("",):
            self.need[f"volumes{suffix}"] += 0 if size_now else 1
            self.need[f"gigabytes{suffix}"] += max(0, size - size_now)
