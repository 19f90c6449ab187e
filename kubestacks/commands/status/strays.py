"""Servers that bear the cluster's name, though the state doesn't know them."""

import re
from collections.abc import Iterator, Sequence

from constructs_lib.machine import Role
from kubestacks.commands.status.finding import Finding
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.nodes import Node
from kubestacks.commands.status.recorded import Recorded
from stacks.openstack.topology import Topology

# Of the security group that every cluster has, Kubespray's own too.
_EVERYONE = "-k8s"


def strays(nodes: Sequence[Node], topology: Topology, recorded: Recorded, live: Live) -> Iterator[Finding]:
    start = f"{topology.settings.name}-"
    our_groups = {group["id"] for group in recorded.security_groups}
    others = {
        id: group["name"].removesuffix(_EVERYONE) + "-"
        for id, group in live.security_groups.items()
        if group["name"].endswith(_EVERYONE) and id not in our_groups
    }
    longer = tuple(other for other in others.values() if other.startswith(start) and other != start)
    prefixes = "|".join(map(re.escape, {group.prefix for group in topology.groups} | set(Role)))
    names = {node.name for node in nodes}

    def is_ours(id: str, name: str) -> bool:
        """`prod-eu-master-1` may be a node of `prod-eu`, and `prod-eu-1` one of `prod`."""
        groups = {group for port in live.ports_of(id) for group in port.get("security_groups") or ()}
        if name in names or groups & our_groups:
            return True
        if name.startswith(longer) or any(others.get(group, start) != start for group in groups):
            return False
        rest = name.removeprefix(start)
        return bool(re.match(rf"({prefixes})-", rest)) or not re.search(rf"-({prefixes})-", rest)

    for id, server in sorted(live.servers.items(), key=lambda item: item[1]["name"]):
        if server["name"].startswith(start) and id not in recorded.ids and is_ours(id, server["name"]):
            fix = (
                "If a deploy made it, restore the newest state or delete the server. "
                "If it is no node, rename it"
            )
            cause = "has the cluster's name, and is not in the state"
            yield Finding("stray-server", server["name"], cause, fix, ("openstack", "server", "show", id))
