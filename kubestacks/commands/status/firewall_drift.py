"""Rules and security groups that were added or taken away by hand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from constructs_lib.terraform.guard_names import MANUAL_RULES
from kubestacks.commands.status.finding import Finding
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.nodes import Node
from kubestacks.commands.status.recorded import Recorded
from kubestacks.openstack.cloud import Thing

# Kubernetes' cloud controller attaches one for each Service of type LoadBalancer, named after its UID.
_OF_A_SERVICE = re.compile(r"lb-sg-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}-")


def rule_drift(recorded: Recorded, live: Live, file: str) -> Iterator[Finding]:
    groups, deploy = live.security_groups, ("kubestacks", "deploy", file)
    for ours in recorded.security_groups:
        if ours["id"] not in groups:
            yield Finding("group-gone", ours["name"], "the security group was deleted", "Restore it", deploy)
        elif MANUAL_RULES not in (ours.get("description") or ""):
            for rule in groups[ours["id"]]["security_group_rules"]:
                if rule["id"] not in recorded.ids:
                    cause = f"{_traffic(rule, live)} was allowed by hand"
                    fix = "Delete the rule. To keep it, then write it under `firewall` and deploy"
                    delete = ("openstack", "security", "group", "rule", "delete", rule["id"])
                    yield Finding("foreign-rule", ours["name"], cause, fix, delete)
    present = {rule["id"] for group in groups.values() for rule in group["security_group_rules"]}
    for rule in recorded.all("networking_secgroup_rule_v2"):
        if rule["security_group_id"] in groups and rule["id"] not in present:
            cause = f"the rule for {_traffic(rule, live)} was deleted"
            yield Finding("rule-gone", groups.name(rule["security_group_id"]), cause, "Restore it", deploy)


def membership_drift(nodes: Sequence[Node], recorded: Recorded, live: Live) -> Iterator[Finding]:
    """The provider never compares a port's groups with the cloud's, so no deploy would put these right."""
    by_port: dict[str, set[str]] = defaultdict(set)
    for port in recorded.ports:
        by_port[port["id"]].update(port.get("security_group_ids") or port.get("all_security_group_ids") or ())
    for link in recorded.all("networking_port_secgroup_associate_v2"):
        by_port[link["port_id"]].update(link["security_group_ids"])
    for node in nodes:
        for port in node.ports:
            expected = by_port[port["id"]] if port["id"] in by_port else _by_name(node, port, recorded, live)
            yield from _compared(node.name, port, expected & live.security_groups.keys(), live)


def _by_name(node: Node, port: Thing, recorded: Recorded, live: Live) -> set[str]:
    """For a port that Nova made, the state has only names, which other groups may bear too."""
    ids = {live.security_groups.name(id): id for id in (*live.security_groups, *port["security_groups"])}
    ids |= {group["name"]: group["id"] for group in recorded.security_groups}
    return {ids.get(name, name) for name in node.recorded.get("security_groups") or ()}


def _compared(node: str, port: Thing, expected: set[str], live: Live) -> Iterator[Finding]:
    groups, attached = live.security_groups, set(port.get("security_groups") or ())

    def command(verb: str, ids: Sequence[str], *options: str) -> Sequence[str]:
        named = (word for id in ids for word in ("--security-group", groups.handle(id)))
        return ("openstack", "port", verb, *options, *named, live.ports.handle(port["id"]))

    if expected and port.get("port_security_enabled") is False:
        restore = command("set", sorted(expected, key=groups.name), "--enable-port-security")
        yield Finding("firewall-off", node, "port security is off: all traffic passes", "Turn it on", restore)
        return
    for id in sorted(attached - expected, key=groups.name):
        if not _OF_A_SERVICE.match(groups.name(id)):
            cause = f"security group {groups.name(id)} was attached by hand"
            fix = "Write it under `security_groups` and deploy, or detach it"
            yield Finding("foreign-group", node, cause, fix, command("unset", [id]))
    for id in sorted(expected - attached, key=groups.name):
        cause = f"security group {groups.name(id)} was detached"
        yield Finding("group-detached", node, cause, "Attach it again", command("set", [id]))


def _traffic(rule: Thing, live: Live) -> str:
    """Not through `Port`, which refuses some of what Neutron takes."""
    protocol, first, last = rule.get("protocol"), rule.get("port_range_min"), rule.get("port_range_max")
    ports = "" if not first else f" {first}" if last in (first, None) else f" {first}-{last}"
    if group := rule.get("remote_group_id"):
        peer = f"group {live.security_groups.name(group)} ({rule['ethertype']})"
    elif addresses := rule.get("remote_address_group_id"):
        peer = f"address group {addresses}"
    else:
        peer = rule.get("remote_ip_prefix") or ("::/0" if rule["ethertype"] == "IPv6" else "0.0.0.0/0")
    return f"{protocol or 'all traffic'}{ports} {'from' if rule['direction'] == 'ingress' else 'to'} {peer}"
