"""What the last deploy left in the state."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.guard_names import GENERATIONS_PREFIX
from kubestacks.openstack.cloud import Thing
from kubestacks.openstack.location import Location
from kubestacks.terraform.state import managed_resources


class Recorded:
    def __init__(self, state: Mapping[str, Any]) -> None:
        self._by_type: dict[str, list[Thing]] = defaultdict(list)
        self._generations: dict[str, int] = {}
        for type, name, attributes in managed_resources(state):
            self._by_type[type.removeprefix("openstack_")].append(dict(attributes))
            if type == "terraform_data" and name.startswith(GENERATIONS_PREFIX):
                self._generations |= attributes["input"]
        instances = [
            (instance["attributes"].get("id"), instance.get("status"))
            for resource in state.get("resources", [])
            if resource.get("mode") == "managed"
            for instance in resource.get("instances", ())
            if instance.get("attributes")
        ]
        self.ids = {id for id, _ in instances}
        """Also of what a deploy has replaced, and has yet to delete."""
        self.tainted = {id for id, status in instances if status == "tainted"}
        self.servers = self.all("compute_instance_v2")
        self.ports = self.all("networking_port_v2")
        self.security_groups = self.all("networking_secgroup_v2")
        claimed = Location.of_state(state)
        # An older or adopted state has no claim.
        owner = next((group.get("tenant_id") or "" for group in self.security_groups), "")
        self.location = Location(claimed.project or owner, claimed.region)
        self.balancers = self.all("lb_loadbalancer_v2")
        self.floating_ips: dict[str, str] = {
            link["port_id"]: link["floating_ip"] for link in self.all("networking_floatingip_associate_v2")
        }
        """By the id of the port that holds each."""
        volumes = {volume["id"]: volume for volume in self.all("blockstorage_volume_v3")}
        self.volumes: dict[str, dict[str, Thing]] = defaultdict(dict)
        """By the id of the server, then their own. One that the state only attaches is empty."""
        for link in self.all("compute_volume_attach_v2"):
            self.volumes[link["instance_id"]][link["volume_id"]] = volumes.get(link["volume_id"], {})
        ports = {port["id"]: port for port in self.ports}
        self._further: dict[str, list[Thing]] = defaultdict(list)
        for link in self.all("compute_interface_attach_v2"):
            if link["port_id"] in ports:
                self._further[link["instance_id"]].append(ports[link["port_id"]])
        inventory = state.get("outputs", {}).get("inventory", {}).get("value") or {}
        self.hosts: dict[str, Thing] = {host["name"]: host for host in inventory.get("hosts", ())}

    def all(self, type: str) -> list[Thing]:
        return self._by_type[type]

    def further_ports(self, server_id: str) -> list[Thing]:
        return self._further[server_id]

    def generation(self, server: str) -> int:
        return self._generations.get(address(server), 1)
