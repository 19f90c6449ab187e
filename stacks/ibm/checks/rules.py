"""Checks of what a VPC's ACLs and security groups let through."""

from collections.abc import Iterator, Sequence

from constructs_lib.traffic import Cidr
from stacks.config.problems import KeyPath, Problem, error, warning
from stacks.ibm.settings import SERVICE_RANGES, AclRuleSettings, GroupRuleSettings, IbmSettings

_WITH_TCP = (None, "tcp", "icmp_tcp_udp", "any")


def check_rules(settings: IbmSettings, name: str) -> Iterator[Problem]:
    vpc, path = settings.vpcs[name], ("vpcs", name)
    for key, group in vpc.security_groups.items():
        for index, group_rule in enumerate(group.rules):
            yield from _check_rule(group_rule, (*path, "security_groups", key, "rules", index))
    used = {
        subnet
        for cluster in settings.clusters.values()
        for pool in cluster.all_pools.values()
        for subnet in pool.subnets
        if cluster.vpc == name
    }
    for key, rules in vpc.acls.items():
        for index, rule in enumerate(rules):
            yield from _check_rule(rule, (*path, "acls", key, index))
        workers = [
            each.cidr for at, each in vpc.subnets.items() if at in used and each.acl == key and each.cidr
        ]
        if not all(
            _lets_through(rules, direction, Cidr(own), service)
            for own in workers
            for direction in ("inbound", "outbound")
            for service in SERVICE_RANGES.values()
        ):
            cause = "this cuts workers off from IBM's services, as an ACL drops all that no rule allows"
            fix = f"allow {' and '.join(SERVICE_RANGES.values())}, inbound and outbound"
            yield warning("acl-blocks-workers", (*path, "acls", key), cause, fix)


def _check_rule(rule: AclRuleSettings | GroupRuleSettings, path: KeyPath) -> Iterator[Problem]:
    given = rule.model_dump(exclude_none=True)
    has_ports, is_icmp = any("port_" in key for key in given), bool({"type", "code"} & given.keys())
    if (has_ports and rule.protocol not in ("tcp", "udp")) or (is_icmp and rule.protocol != "icmp"):
        cause = "ports go with tcp or udp, and a type or code with icmp"
        yield error("conflict", path, cause, "set the protocol that fits")
    for ports in ("port", "source_port"):
        if given.get(f"{ports}_min", 1) > given.get(f"{ports}_max", 65535):
            yield error(
                "bad-value", (*path, f"{ports}_min"), "the range ends before it starts", "swap its ends"
            )


def _lets_through(rules: Sequence[AclRuleSettings], direction: str, own: Cidr, service: str) -> bool:
    """Whether any TCP passes. The first rule that matches decides."""
    for rule in rules:
        far, near = (rule.source, rule.destination)[:: 1 if direction == "inbound" else -1]
        if rule.direction != direction or rule.protocol not in _WITH_TCP:
            continue
        if rule.action == "allow" and Cidr(far).overlaps(Cidr(service)) and Cidr(near).overlaps(own):
            return True
        is_total = not (rule.port_min or rule.port_max or rule.source_port_min or rule.source_port_max)
        if rule.action == "deny" and is_total and Cidr(far).covers(Cidr(service)) and Cidr(near).covers(own):
            return False
    return False
