"""Each node as the file, the state and the cloud have it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from constructs_lib.machine import Role
from constructs_lib.roles import ROLES
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.recorded import Recorded
from kubestacks.openstack.cloud import Thing
from stacks.base.cluster import Cluster
from stacks.openstack.planned import PlannedServer
from stacks.openstack.topology import Topology
from stacks.project import project_of

_POWER = {"ACTIVE": "running", "SHUTOFF": "stopped", "SHELVED_OFFLOADED": "shelved"}


@dataclass(frozen=True, kw_only=True)
class Node:
    name: str
    roles: list[Role]
    wanted: PlannedServer | None
    recorded: Thing
    server: Thing
    """These two are empty where the state, or the cloud, lacks it."""
    ports: list[Thing]
    is_removed: bool
    has_code: bool
    """Python may have given it more than the file does."""

    @property
    def power(self) -> str | None:
        if self.server:
            return _POWER.get(self.server["status"], self.server["status"].lower())
        if not self.recorded:
            return None
        # Nova leaves the servers of an unreachable cell out of its list. A deleted one frees its ports.
        is_plugged = any(port["device_id"] == self.recorded["id"] for port in self.ports)
        return "unknown" if is_plugged else "gone"

    @property
    def zone(self) -> str | None:
        return self.server.get("OS-EXT-AZ:availability_zone") or None

    @property
    def flavor(self) -> str | None:
        return self.server.get("flavor", {}).get("original_name") or None

    @property
    def recorded_image_id(self) -> str | None:
        devices = self.recorded.get("block_device") or ()
        sources = (device["uuid"] for device in devices if device.get("source_type") == "image")
        return next(sources, self.recorded.get("image_id"))

    @property
    def image_id(self) -> str | None:
        """Nova names no image for a server that boots from a volume."""
        return (self.server["image"] or {}).get("id", self.recorded_image_id) if self.server else None

    @property
    def private_ip(self) -> str | None:
        addresses = (fixed["ip_address"] for port in self.ports for fixed in port["fixed_ips"])
        return min(addresses, key=lambda address: ":" in address, default=None)


def nodes_of(cluster: Cluster[Any], topology: Topology, recorded: Recorded, live: Live) -> Iterator[Node]:
    """In the file's order, and then those that only the state has."""
    wanted = {node.name: node for node in topology.nodes}
    deployed = {server["name"]: server for server in recorded.servers}
    has_code = _has_code(cluster)
    for name in wanted | deployed:
        node, record = wanted.get(name), deployed.get(name, {})
        groups = recorded.hosts.get(name, {}).get("groups", ())
        roles = node.roles if node else {role for role in Role if ROLES[role].inventory_groups[0] in groups}
        yield Node(
            name=name,
            roles=sorted(roles, key=lambda role: (role is Role.ETCD, role)),
            wanted=node,
            recorded=record,
            server=live.servers.get(record.get("id", ""), {}),
            ports=_ports(record, recorded, live) if record else [],
            is_removed=not node and (name in recorded.hosts or not has_code),
            has_code=has_code,
        )


def _has_code(cluster: Cluster[Any]) -> bool:
    """Python may add servers that are in neither the file nor the inventory."""
    project = project_of(cluster.file)
    return bool(cluster.extensions or (project and project.app and not project.has_stock_app))


def _ports(record: Thing, recorded: Recorded, live: Live) -> list[Thing]:
    """Its own port first, which outlives it. An adopted server may have only the one that Nova made."""
    own = [live.ports[id] for net in record.get("network") or () if (id := net.get("port")) in live.ports]
    further = {port["id"] for port in recorded.further_ports(record["id"])}
    others = (port for port in live.ports_of(record["id"]) if port not in own)
    return own + sorted(others, key=lambda port: port["id"] in further)
