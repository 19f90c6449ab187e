"""The traffic that each server's firewall admits, before and after a plan."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from constructs_lib.terraform.resource_types import PORT, SERVER
from constructs_lib.traffic import EVERYWHERE, Cidr, Port
from kubestacks.terraform.changes.resource import Json, changes_of, port_of

Side = Literal["before", "after"]

_GROUP = "openstack_networking_secgroup_v2"
_RULE = "openstack_networking_secgroup_rule_v2"


@dataclass(frozen=True)
class Opening:
    direction: str
    port: Port
    peer: Cidr | str
    """A range, or a security group."""


_NO_FIREWALL = frozenset(Opening(way, Port.ALL, peer) for way in ("ingress", "egress") for peer in EVERYWHERE)


class Traffic:
    """A group of the stack goes by its address, since a new one has no id yet. Any other goes by its id."""

    def __init__(self, plan: Json, side: Side) -> None:
        self._plan, self._side = plan, side
        self._expressions = {
            resource["address"]: resource.get("expressions", {})
            for resource in plan["configuration"]["root_module"].get("resources", ())
        }
        self._addresses = {
            values[key]: address
            for address, values in self._all(_GROUP)
            for key in ("id", "name")
            if values.get(key)
        }
        self._new = {address for address, group in self._all(_GROUP) if not group.get("id")}
        self._rules: dict[str, set[Opening]] = defaultdict(set)
        for address, rule in self._all(_RULE):
            self._add(address, rule)
        self.groups: dict[str, frozenset[str] | None] = {}
        """By server. None where port security is off."""
        for address, server in self._all(SERVER):
            if "security_groups" in self._expressions.get(address, {}):
                self.groups[server.get("name", "")] = self._groups(address, server, "security_groups")
        for address, port in self._all(PORT):
            is_open = port.get("port_security_enabled") is False
            self.groups[port.get("name", "")] = (
                None if is_open else self._groups(address, port, "security_group_ids")
            )
        self._openings = cache(lambda groups: frozenset().union(*(self._rules[group] for group in groups)))

    def of(self, server: str) -> frozenset[Opening]:
        groups = self.groups.get(server, frozenset())
        return _NO_FIREWALL if groups is None else self._openings(groups)

    def foreign_groups(self, server: str) -> set[str]:
        """Those whose rules no plan shows."""
        return {group for group in self.groups.get(server) or () if not group.startswith(_GROUP)}

    def has_new_group(self, server: str) -> bool:
        return not self._new.isdisjoint(self.groups.get(server) or ())

    def _all(self, type: str) -> Iterator[tuple[str, Json]]:
        for change in changes_of(self._plan, type):
            if values := change["change"][self._side]:
                yield change["address"], values

    def _add(self, address: str, rule: Json) -> None:
        port = port_of(rule)
        prefix = rule.get("remote_ip_prefix")
        peers = [Cidr(prefix)] if prefix else self._groups(address, rule, "remote_group_id")
        for group in self._groups(address, rule, "security_group_id"):
            self._rules[group].update(Opening(rule["direction"], port, peer) for peer in peers)

    def _groups(self, address: str, values: Json, key: str) -> frozenset[str]:
        value = values.get(key) or ()
        known = [value] if isinstance(value, str) else filter(None, value)
        planned = self._expressions.get(address, {}).get(key, {}).get("references", ())
        ours = (name for name in planned if name.rpartition(".")[0] == _GROUP and self._side == "after")
        return frozenset({*(self._addresses.get(name, name) for name in known), *ours})
