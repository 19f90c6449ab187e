"""Pair each resource of our configuration with the entry of the old state that is the same thing."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.resource_types import VOLUME
from constructs_lib.traffic import Cidr, Port
from kubestacks.commands.adopt.old_state import Entry, OldState

Json = Mapping[str, Any]
Key = tuple[str, str]
"""A type without `openstack_`, and our name for the resource."""

SERVER, PORT, RULE = "compute_instance_v2", "networking_port_v2", "networking_secgroup_rule_v2"
FLOATING_IP, ASSOCIATION = "networking_floatingip_v2", "networking_floatingip_associate_v2"


def target(reference: object) -> Key | None:
    """The resource that a `${type.name.attribute}` points at."""
    found = re.fullmatch(r"\$\{openstack_(\w+)\.([\w-]+)\.[^}]+\}", str(reference))
    return (found[1], found[2]) if found else None


class Matching:
    def __init__(self, old: OldState, configuration: Json, servers: Mapping[str, Entry]) -> None:
        self.old = old
        self.wanted: dict[Key, Json] = {
            (type.removeprefix("openstack_"), name): block
            for type, blocks in configuration["resource"].items()
            for name, block in blocks.items()
            if type != "terraform_data"
        }
        self.pairs: dict[Key, Entry] = {}
        self.used: set[Entry] = set()
        self.public_ips: dict[str, str] = {}
        """What is attached today, by our name for the association."""
        for name, server in servers.items():
            self._match_server(address(name), server)
        self._match_network(list(servers.values()))
        self._match_firewall()
        self._match_volumes()
        self._match_balancer()

    def of_type(self, type: str) -> dict[Key, Json]:
        return {key: block for key, block in self.wanted.items() if key[0] == type}

    def id_of(self, reference: object) -> object:
        key = target(reference)
        return self.pairs[key]["id"] if key in self.pairs else reference

    def _pair(self, key: Key | None, entry: Entry | None, converted: Entry | None = None) -> None:
        if key and entry and key in self.wanted and key not in self.pairs and entry not in self.used:
            self.pairs[key] = converted or entry
            self.used.add(entry)

    def _match_server(self, name: str, server: Entry) -> None:
        old, wanted = self.old, self.wanted.get((SERVER, name))
        if not wanted:
            return
        self._pair((SERVER, name), server)
        if port := old.find(PORT, "id", server["network.port"]):
            # Before v2.21 a port named no subnet. Adding one in a deploy could change its address.
            subnet = self._subnet_of(server)
            lacks = subnet and not port["fixed_ip"] and self.wanted.get((PORT, name), {}).get("fixed_ip")
            fixed = {"fixed_ip": [{"ip_address": "", "subnet_id": subnet["id"]}]} if subnet and lacks else {}
            self._pair((PORT, name), port, _with(port, port.type, port.attributes | fixed) if fixed else None)
        self._pair(target(wanted.get("key_pair")), old.find("compute_keypair_v2", "name", server["key_pair"]))
        for hint in wanted.get("scheduler_hints", ()):
            self._pair(
                target(hint["group"]),
                old.find("compute_servergroup_v2", "id", server["scheduler_hints.group"]),
            )
        link = old.find(ASSOCIATION, "port_id", server["network.port"])
        link = link or old.find("compute_floatingip_associate_v2", "instance_id", server["id"])
        self._match_floating_ip(name, link)
        if not link:
            self._match_unlinked_address(name, server)

    def _match_unlinked_address(self, name: str, server: Entry) -> None:
        """The module allocates some addresses that it never attaches, and operators attach them by hand."""
        by_hand = self.old.find(FLOATING_IP, "port_id", server["network.port"])
        if by_hand := by_hand or self.old.find(FLOATING_IP, "fixed_ip", server["network.fixed_ip_v4"]):
            self.public_ips[name] = by_hand["address"]
        meant = (server.name.removesuffix("_custom_volume_size"), server.index)
        spare = (ip for ip in self.old.all(FLOATING_IP) if (ip.name, ip.index) == meant and not ip["port_id"])
        self._pair((FLOATING_IP, name), by_hand or next(spare, None))

    def _match_floating_ip(self, name: str, link: Entry | None) -> None:
        if not link:
            return
        self.public_ips[name] = link["floating_ip"]
        floating_ip = self.old.find(FLOATING_IP, "address", link["floating_ip"])
        self._pair((FLOATING_IP, name), floating_ip)
        if link.type.endswith(ASSOCIATION):
            self._pair((ASSOCIATION, name), link)
        elif floating_ip:
            # Neutron's association has the floating IP's id, and the first refresh fills in the port.
            attributes = {
                "id": floating_ip["id"],
                "floating_ip": link["floating_ip"],
                "port_id": floating_ip["port_id"] or "",
                "region": link["region"],
            }
            self._pair((ASSOCIATION, name), link, _with(link, f"openstack_{ASSOCIATION}", attributes))

    def _subnet_of(self, server: Entry) -> Entry | None:
        own = (
            subnet
            for subnet in self.old.all("networking_subnet_v2")
            if subnet["network_id"] == server["network.uuid"]
        )
        ip = server["network.fixed_ip_v4"]
        return next((subnet for subnet in own if not ip or Cidr(subnet["cidr"]).overlaps(Cidr(ip))), None)

    def _match_network(self, servers: list[Entry]) -> None:
        old = self.old
        network = next(
            filter(None, (old.find("networking_network_v2", "id", s["network.uuid"]) for s in servers)), None
        )
        subnet = next(filter(None, map(self._subnet_of, servers)), None)
        interface = subnet and old.find("networking_router_interface_v2", "subnet_id", subnet["id"])
        router = interface and old.find("networking_router_v2", "id", interface["router_id"].strip())
        self.network_parts = [entry for entry in (network, subnet, interface, router) if entry]
        for entry in self.network_parts:
            for key in self.of_type(entry.type.removeprefix("openstack_")):
                self._pair(key, entry)

    def _match_firewall(self) -> None:
        for key, group in self.of_type("networking_secgroup_v2").items():
            self._pair(key, self.old.find("networking_secgroup_v2", "name", group["name"]))
        by_content = {_content(rule.attributes): rule for rule in self.old.all(RULE)}
        for key, rule in self.of_type(RULE).items():
            if "${" not in rule.get("remote_ip_prefix", ""):
                ids = {name: self.id_of(rule.get(name)) for name in ("security_group_id", "remote_group_id")}
                self._pair(key, by_content.get(_content({**rule, **ids})))

    def _match_volumes(self) -> None:
        for key, volume in self.of_type("blockstorage_volume_v3").items():
            found = self._volume("name", volume["name"]) or self._gluster_volume(key[1])
            self._pair(key, found, found and replace(found, type=VOLUME))
        for key, attachment in self.of_type("compute_volume_attach_v2").items():
            self._pair(key, self.old.find(key[0], "volume_id", self.id_of(attachment["volume_id"])))

    def _volume(self, path: str, value: object) -> Entry | None:
        return self.old.find("blockstorage_volume_v3", path, value) or self.old.find(
            "blockstorage_volume_v2", path, value
        )

    def _gluster_volume(self, name: str) -> Entry | None:
        """One that was renamed is still attached to its server."""
        server_id = self.id_of(self.wanted["compute_volume_attach_v2", name]["instance_id"])
        for attachment in self.old.all("compute_volume_attach_v2"):
            if attachment["instance_id"] == server_id and attachment.name.startswith("glusterfs_volume"):
                return self._volume("id", attachment["volume_id"])
        return None

    def _match_balancer(self) -> None:
        old = self.old
        for key, balancer in self.of_type("lb_loadbalancer_v2").items():
            self._pair(key, found := old.find(key[0], "name", balancer["name"]))
            self._match_floating_ip(key[1], found and old.find(ASSOCIATION, "port_id", found["vip_port_id"]))
        for type, parent in (
            ("lb_listener_v2", "loadbalancer_id"),
            ("lb_pool_v2", "listener_id"),
            ("lb_monitor_v2", "pool_id"),
        ):
            for key, block in self.of_type(type).items():
                self._pair(key, old.find(type, parent, self.id_of(block[parent])))
        for key, member in self.of_type("lb_member_v2").items():
            self._pair(key, old.find(key[0], "name", member["name"]))


def _with(entry: Entry, type: str, attributes: dict[str, Any]) -> Entry:
    return replace(
        entry, type=type, attributes=attributes, instance={"schema_version": 0, "attributes": attributes}
    )


def _content(rule: Json) -> tuple[object, ...]:
    version = 6 if rule.get("ethertype") == "IPv6" else 4
    try:
        port = Port(
            rule.get("protocol") or "any",
            int(rule.get("port_range_min") or 0),
            int(rule.get("port_range_max") or 0),
        )
        peer = rule.get("remote_group_id") or Cidr(
            rule.get("remote_ip_prefix") or ("::/0" if version == 6 else "0.0.0.0/0")
        )
    except ValueError:
        return (rule.get("id"),)
    return (rule["security_group_id"], rule["direction"], version, port.for_ip_version(version), peer)
