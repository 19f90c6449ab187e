"""What a state manages in OpenStack, and a destroy therefore deletes."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from kubestacks.openstack.cloud import Thing

_FIRST_DISK = re.compile(r"/dev/[a-z]+da")


class Ours:
    def __init__(self, state: Mapping[str, Any]) -> None:
        self._by_type: dict[str, dict[str, Thing]] = defaultdict(dict)
        for resource in state.get("resources", []):
            if resource["mode"] == "managed" and resource["type"].startswith("openstack_"):
                for instance in resource["instances"]:
                    self._by_type[resource["type"]][instance["attributes"]["id"]] = instance["attributes"]
        self.ids = {id for things in self._by_type.values() for id in things}
        self.servers = self.all("compute_instance_v2")
        self._macs = {nic.get("mac") for server in self.servers.values() for nic in server.get("network", [])}
        self._vips = {balancer.get("vip_port_id") for balancer in self.all("lb_loadbalancer_v2").values()}

    def all(self, type: str) -> dict[str, Thing]:
        return self._by_type[f"openstack_{type}"]

    def has_port(self, port: Thing) -> bool:
        if port["id"] in self.ids or port["id"] in self._vips:
            return True
        return port["device_id"] in self.servers and (port["mac_address"] in self._macs or is_novas(port))

    def carries(self, port: Thing) -> bool:
        return port["network_id"] in self.ids or any(ip["subnet_id"] in self.ids for ip in port["fixed_ips"])

    def is_root_volume(self, attachment: Thing) -> bool:
        """One that Nova deletes with its server."""
        disks = self.servers[attachment["server_id"]].get("block_device") or ()
        return bool(_FIRST_DISK.fullmatch(attachment.get("device") or "")) and any(
            disk["destination_type"] == "volume" and disk["delete_on_termination"] for disk in disks
        )


def is_novas(port: Thing) -> bool:
    """Nova deletes only the ports that it made, and it gives them no name."""
    return not port["name"]
