"""Where the file would change the running cluster. The state is right, so each names the line to change."""

from collections.abc import Iterator, Mapping
from typing import Any

from constructs_lib.kubespray import inventory_groups
from constructs_lib.machine import Id, Role, ref
from constructs_lib.roles import ETCD, MASTERS
from constructs_lib.terraform.addresses import address
from kubestacks.commands.adopt.matching import ASSOCIATION, FLOATING_IP, PORT, RULE, SERVER, Matching, target
from kubestacks.commands.adopt.old_state import Entry
from kubestacks.commands.adopt.record import groups_of
from kubestacks.commands.adopt.refusal import differs, has
from stacks.base.cluster import Cluster
from stacks.config.problems import KeyPath, Place, Problem, Severity, listed, quoted
from stacks.openstack.checks.key_file import read_key_file
from stacks.openstack.planned import PlannedServer

# Arguments whose change would replace something or cut the cluster off, and the setting behind each.
_MUST_AGREE: dict[tuple[str, str], KeyPath] = {
    ("networking_subnet_v2", "cidr"): ("network", "cidr"),
    ("networking_router_v2", "external_network_id"): ("network", "external_id"),
    ("networking_router_interface_v2", "router_id"): ("network", "router_id"),
    (FLOATING_IP, "pool"): ("network", "floating_ip_pool"),
    ("lb_listener_v2", "protocol_port"): ("api", "load_balancer", "port"),
    ("lb_member_v2", "protocol_port"): ("api", "load_balancer", "member_port"),
}
_IMPLIED_GROUPS = {"", "vault", "no_floating", "kube_master", "etcd"}
_MODULE_RULES = ("k8s", "bastion", "worker", "egress", "master_egress")
_RULE_SETTINGS = {"-bastion": "bastion", "-master": "masters", "-worker": "workers", "-k8s": "all"}


def server_disagreements(
    cluster: Cluster[Any], nodes: list[PlannedServer], servers: Mapping[str, Entry]
) -> Iterator[Problem]:
    """Checked first: nothing else can be matched until the servers are."""
    missing: dict[KeyPath, list[str]] = {}
    for node in nodes:
        if node.name not in servers:
            missing.setdefault(node.group.size_path, []).append(node.name)
    for path, names in missing.items():
        yield differs(
            path,
            f"the state has no {listed(names)}",
            "describe what is running, and add nodes after adopting",
        )
    known = {node.name for node in nodes}
    extra: dict[str, list[Entry]] = {}
    for server in (server for name, server in servers.items() if name not in known):
        extra.setdefault(server.name.removesuffix("_custom_volume_size"), []).append(server)
    for kind, own in extra.items():
        sibling = next(
            (node for node in nodes if node.name in servers and servers[node.name].name == own[0].name), None
        )
        place = cluster.place(sibling.group.size_path) if sibling else Place(_variable(kind))
        cause = f"the state also has {listed(server['name'] for server in own)}, which a deploy would destroy"
        yield Problem(
            Severity.ERROR,
            "disagrees",
            (),
            cause,
            "describe what is running, and remove nodes after adopting",
            place,
        )


def _variable(kind: str) -> str:
    if kind in ("k8s_nodes", "k8s_masters"):
        return kind
    stem, no, rest = kind.replace("glusterfs", "gfs").partition("_no_")
    return f"number_of_{stem}{'' if stem == 'etcd' else 's'}{no}{rest}"


def disagreements(
    cluster: Cluster[Any], nodes: list[PlannedServer], servers: Mapping[str, Entry], matching: Matching
) -> Iterator[Problem]:
    for node in nodes:
        yield from _node(node, servers[node.name], matching)
        yield from _access(node, servers[node.name])
        yield from _wiring(node, servers[node.name], matching)
    yield from _order(nodes, servers)
    yield from _arguments(matching)
    yield from _left_out(cluster, matching)
    yield from _public_key(cluster, matching)
    # Only "0" turns it off for Kubespray's inventory script.
    in_use = {server["metadata.use_access_ip"] != "0" for server in servers.values()}
    if in_use == {not cluster.settings.use_access_ip}:
        yield differs(
            ("use_access_ip",), "peers would use other addresses than today", f"set it to {int(in_use.pop())}"
        )


def _node(node: PlannedServer, server: Entry, matching: Matching) -> Iterator[Problem]:
    machine, key = node.machine, address(node.name)
    running = server["flavor_id" if isinstance(machine.flavor, Id) else "flavor_name"]
    if running and str(machine.flavor) != running:  # It is empty once the flavor is gone from the cloud.
        yield has(node.path("flavor_id", "flavor"), f"{node.name} has flavor {quoted(running)}")
    if (Role.ETCD in node.roles or "etcd" in machine.groups) != ("etcd" in groups_of(server)):
        yield differs(
            (*node.group.path, "etcd"),
            f"{node.name} {'runs' if 'etcd' in groups_of(server) else 'has no'} etcd",
            "say so",
        )
    if machine.generation != 1:
        yield differs(
            (*node.group.path, "generation"), "an adopted server starts at generation 1", "remove this"
        )
    attached = matching.public_ips.get(key)
    if (
        attached
        and machine.floating_ip != attached
        and not (machine.floating_ip is True and (FLOATING_IP, key) in matching.pairs)
    ):
        yield differs(
            node.path("floating_ip"),
            f"{node.name} has the floating IP {attached}",
            "reserve that address for it",
        )
    group = matching.old.find("compute_servergroup_v2", "id", server["scheduler_hints.group"])
    if group and (policy := group["policies"][0]) != (machine.server_group and machine.server_group.policy):
        yield differs(
            node.path("server_group"),
            f"the running servers are in a group with policy {policy}",
            "write that policy",
        )
    for volume in machine.volumes:
        name = volume.name_on(node.name)
        if (old := matching.pairs.get(("blockstorage_volume_v3", address(name)))) and int(
            old["size"]
        ) > volume.size_gb:
            yield differs((*node.group.path, "volume_gb"), f"{name} has {old['size']} GB", "write that size")


def _access(node: PlannedServer, server: Entry) -> Iterator[Problem]:
    """What Ansible knows the server by."""
    if (user := server["metadata.ssh_user"]) and user != node.machine.ssh_user:
        own = "ssh_user" in node.group.settings.model_fields_set
        yield has(
            node.path("ssh_user") if own else ("ssh", "user"), f"{node.name} has the login {quoted(user)}"
        )
    ours = {group.replace("-", "_") for group in inventory_groups(node.roles, node.machine)}
    if lacking := sorted(groups_of(server) - ours - _IMPLIED_GROUPS):
        yield has(node.path("groups"), f"{node.name} is also in {listed(lacking)}")


def _wiring(node: PlannedServer, server: Entry, matching: Matching) -> Iterator[Problem]:
    key, settings = address(node.name), node.group.cluster.network
    network = node.machine.network or ref(settings.existing, settings.existing_id)
    running = server["network.uuid" if isinstance(network, Id) else "network.name"]
    if network and running and str(network) != running:
        path = node.path("network_id") if node.machine.network else ("network", "existing")
        yield has(path, f"{node.name} is on the network {quoted(running)}")
    port = matching.pairs.get((PORT, key))
    is_secured = settings.port_security is not False
    if port and port["port_security_enabled"] is (not is_secured):
        yield has(("network", "port_security"), f"port security is {'off' if is_secured else 'on'} today")
        return
    block = matching.wanted[(PORT if port else SERVER, key)]
    groups = [
        matching.pairs.get(target(group) or ("", ""))
        for group in block.get("security_group_ids" if port else "security_groups", ())
    ]
    kept = {group["id" if port else "name"] for group in groups if group} | set(
        map(str, node.machine.security_groups)
    )
    lost = set((port["security_group_ids"] if port else server["security_groups"]) or ()) - kept
    # A group given by name is found at plan time, so here it stands for any one id.
    if len(lost) > (sum(isinstance(group, str) for group in node.machine.security_groups) if port else 0):
        names = [
            (found["name"] if (found := matching.old.find("networking_secgroup_v2", "id", id)) else id)
            for id in sorted(lost)
        ]
        fix = "turn on extra_sec_groups, or convert to YAML and list it under `security_groups`"
        yield differs(
            node.group.path, f"a deploy would take the security group {listed(names)} off its servers", fix
        )


def _order(nodes: list[PlannedServer], servers: Mapping[str, Entry]) -> Iterator[Problem]:
    for role, group in ((Role.MASTER, MASTERS), (Role.ETCD, ETCD)):
        ours = next((node for node in nodes if role in node.roles), None)
        theirs = next((name for name, server in servers.items() if group in groups_of(server)), None)
        if ours and theirs and ours.name != theirs:
            yield differs(
                ours.group.path,
                f"{theirs} is first in {group} today, which Kubespray relies on",
                "list it first",
            )


def _arguments(matching: Matching) -> Iterator[Problem]:
    for (type, argument), path in _MUST_AGREE.items():
        for key, block in matching.of_type(type).items():
            wanted = str(block.get(argument, ""))
            if (
                key in matching.pairs
                and "${" not in wanted
                and wanted != (running := str(matching.pairs[key][argument] or "").strip())
            ):
                yield has(path, f"the running cluster has {quoted(running)}")
    for key, block in matching.of_type(ASSOCIATION).items():
        attached = matching.public_ips.get(key[1])
        if (
            key[1].endswith("-loadbalancer")
            and attached
            and block["floating_ip"] != attached
            and (FLOATING_IP, key[1]) not in matching.pairs
        ):
            yield has(("api", "load_balancer", "floating_ip"), f"the balancer has {attached}")


def _left_out(cluster: Cluster[Any], matching: Matching) -> Iterator[Problem]:
    """Parts of the running cluster that the file lacks, or would build a second time."""
    settings = cluster.settings
    for type, path, fix in (
        ("networking_network_v2", ("network", "existing"), "name the existing network (use_neutron = 0)"),
        ("networking_router_v2", ("network", "router_id"), "give the id of the existing router"),
    ):
        wanted, running = (
            bool(matching.of_type(type)),
            any(part.type.endswith(type) for part in matching.network_parts),
        )
        thing = type.split("_")[1]
        if wanted and not running:
            yield differs(
                path, f"the servers' {thing} is not in the state, and the file would create another", fix
            )
        elif running and not wanted:
            yield differs(path, f"the state owns the servers' {thing}", "let the file create it")
    if not settings.api.load_balancer and matching.old.find(
        "lb_loadbalancer_v2", "name", f"{settings.name}-api-loadbalancer"
    ):
        yield differs(("api", "load_balancer"), "the running cluster has a load balancer", "turn it on")
    groups = {
        entry["id"]: entry["name"]
        for (type, _), entry in matching.pairs.items()
        if type == "networking_secgroup_v2"
    }
    for rule in matching.old.all(RULE):
        if rule not in matching.used and (name := groups.get(rule["security_group_id"])):
            key = next((key for suffix, key in _RULE_SETTINGS.items() if name.endswith(suffix)), None)
            if key and rule.name.startswith(_MODULE_RULES):
                cause = f"{name} has a rule that the file lacks: {_rule_text(rule)} ({rule.name})"
                yield differs(("firewall", key), cause, "add it, and remove it after adopting")


def _rule_text(rule: Entry) -> str:
    ports = f" {rule['port_range_min']}-{rule['port_range_max']}" if int(rule["port_range_min"] or 0) else ""
    return f"{rule['direction']} {rule['protocol'] or 'any'}{ports} {rule['remote_ip_prefix'] or 'by group'}"


def _public_key(cluster: Cluster[Any], matching: Matching) -> Iterator[Problem]:
    ssh = cluster.settings.ssh
    if (wanted := read_key_file(cluster) if ssh.public_key_file else ssh.public_key) is None:
        return  # Terraform will say so.
    for key in matching.of_type("compute_keypair_v2"):
        if key in matching.pairs and (matching.pairs[key]["public_key"] or "").strip() != wanted.strip():
            yield differs(
                ("ssh", "public_key"),
                "the running cluster has another key",
                "name the file that it was built with",
            )
