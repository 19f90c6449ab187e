"""What synth must be told about the old cluster, before the two can be matched."""

from collections.abc import Mapping, Sequence
from typing import Any

from constructs_lib.machine import key_pair_name
from constructs_lib.roles import MASTERS, WORKERS
from kubestacks.commands.adopt.old_state import Entry, OldState
from stacks.base.adoption import VERSION
from stacks.openstack.planned import PlannedServer

# Each came with a default that opens something, or names a volume type, which the old cluster never had.
_IPV6_LISTS = (
    "bastion_allowed_remote_ipv6_ips",
    "master_allowed_remote_ipv6_ips",
    "k8s_allowed_egress_ipv6_ips",
    "worker_allowed_ports_ipv6",
    "master_allowed_ports_ipv6",
)


def make_record(
    old: OldState, name: str, nodes: Sequence[PlannedServer], servers: Mapping[str, Entry]
) -> dict[str, Any]:
    pairs = [(node, servers[node.name]) for node in nodes if node.name in servers]
    group_names = {
        node.machine.server_group.name: group["name"]
        for node, server in pairs
        if node.machine.server_group
        and (group := old.find("compute_servergroup_v2", "id", server["scheduler_hints.group"]))
    }
    key_pair = next(
        (
            key["name"]
            for _, server in pairs
            if (key := old.find("compute_keypair_v2", "name", server["key_pair"]))
        ),
        None,
    )
    adopted = {
        "without_ports": [
            node.name
            for node, server in pairs
            if not old.find("networking_port_v2", "id", server["network.port"])
        ],
        "server_group_names": group_names,
        "key_pair_name": None if key_pair == key_pair_name(f"kubernetes-{name}") else key_pair,
    }
    return {
        "version": VERSION,
        "adopted": {key: value for key, value in adopted.items() if value},
        "defaults": _old_defaults(old, [server for _, server in pairs]),
    }


def _old_defaults(old: OldState, servers: Sequence[Entry]) -> dict[str, Any]:
    defaults: dict[str, Any] = {}
    if not any("ipv6" in rule.name for rule in old.all("networking_secgroup_rule_v2")):
        defaults |= {name: [] for name in _IPV6_LISTS}
    for role, group in (("master", MASTERS), ("node", WORKERS)):
        own = [
            server for server in servers if group in groups_of(server) and server["block_device.volume_size"]
        ]
        if own and not any(server["block_device.volume_type"] for server in own):
            defaults[f"{role}_volume_type"] = ""
    workers = [
        server for server in servers if server.name.startswith("k8s_node") and isinstance(server.index, int)
    ]
    if zones := list(
        dict.fromkeys(server["availability_zone"] for server in workers if server["availability_zone"])
    ):
        defaults |= {} if zones == ["nova"] else {"az_list_node": zones}
    return defaults


def groups_of(server: Entry) -> set[str]:
    """In today's spelling."""
    groups = {group.strip().replace("-", "_") for group in server["metadata.kubespray_groups"].split(",")}
    return groups | ({MASTERS} if "kube_master" in groups else set())
