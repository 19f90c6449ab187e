"""Checks of a VPC: its names, and its address ranges."""

import re
from collections.abc import Iterator
from itertools import combinations

from constructs_lib.traffic import Cidr
from stacks.base.settings import check_name_or_id
from stacks.config.problems import KeyPath, Problem, error, quoted
from stacks.ibm.settings import SERVICE_RANGES, IbmSettings, SubnetSettings, VpcSettings

NAME = r"[a-z]([-a-z0-9]*[a-z0-9])?"
_RESERVED = [
    Cidr(text) for text in ("127.0.0.0/8", *SERVICE_RANGES.values(), "169.254.0.0/16", "224.0.0.0/4")
]
_MOST_SUBNETS = 100


def check_vpc(settings: IbmSettings, name: str) -> Iterator[Problem]:
    vpc, path, stem = settings.vpcs[name], ("vpcs", name), f"{settings.name}-{name}"
    if len(vpc.subnets) > _MOST_SUBNETS:
        yield error("limit", (*path, "subnets"), f"a VPC holds at most {_MOST_SUBNETS} subnets", "use fewer")
        return
    yield from check_name_or_id(vpc, path, "existing")
    yield from _check_name(f"{stem}-public-gateway-zone-1" if vpc.gateways else f"{stem}-vpc", path)
    for zone in set(vpc.gateways) & vpc.gateway_ids.keys():
        yield error(
            "conflict", (*path, "gateway_ids"), f"zone {zone} also gets a new gateway", "keep one of the two"
        )
    for acl, rules in vpc.acls.items():
        yield from _check_name(f"{stem}-{acl}", (*path, "acls", acl))
        names = [rule.name for rule in rules]
        for index, rule in enumerate(rules):
            yield from _check_name(rule.name, (*path, "acls", acl, index, "name"))
            if names.index(rule.name) != index:
                yield error(
                    "duplicate-name",
                    (*path, "acls", acl, index),
                    f"a second rule {quoted(rule.name)}",
                    "rename it",
                )
    for key, group in vpc.security_groups.items():
        at = (*path, "security_groups", key)
        if not group.is_existing:
            yield from _check_name(f"{stem}-{key}", at)
        elif not vpc.is_existing:
            yield error("conflict", at, "a new VPC has no security groups yet", "name the existing VPC")
        elif group.rules:
            yield error("conflict", (*at, "rules"), "an existing group keeps its own rules", "remove these")
    for key, subnet in vpc.subnets.items():
        if not subnet.is_existing:
            yield from _check_name(f"{stem}-{key}", (*path, "subnets", key))
            yield from _check_new_subnet(vpc, subnet, (*path, "subnets", key))
        elif not vpc.is_existing:
            yield error(
                "conflict", (*path, "subnets", key), "a new VPC has no subnets yet", "name the existing VPC"
            )
    ranges = [(key, Cidr(subnet.cidr)) for key, subnet in vpc.subnets.items() if subnet.cidr]
    for (first, one), (second, other) in combinations(ranges, 2):
        if one.overlaps(other):
            cause = f"{other} overlaps subnet {quoted(first)}, {one}"
            yield error(
                "overlapping-ranges", (*path, "subnets", second, "cidr"), cause, "move one of the two"
            )


def _check_name(name: str, path: KeyPath) -> Iterator[Problem]:
    if len(name) > 63 or not re.fullmatch(NAME, name):
        fix = "use up to 63 lower-case letters, digits and `-`, with a letter first and no `-` last"
        yield error("bad-name", path, f"IBM refuses the name {quoted(name)}", fix)


def _check_new_subnet(vpc: VpcSettings, subnet: SubnetSettings, path: KeyPath) -> Iterator[Problem]:
    yield from check_name_or_id(subnet, path, "acl")
    if not (subnet.zone and subnet.cidr):
        yield error(
            "missing-key", (*path, "cidr" if subnet.zone else "zone"), "a new subnet needs this", "add it"
        )
        return
    if subnet.public_gateway and subnet.zone not in (*vpc.gateways, *vpc.gateway_ids):
        yield error(
            "no-gateway",
            (*path, "public_gateway"),
            f"zone {subnet.zone} has no gateway",
            "add it to `gateways`",
        )
    for reserved in _RESERVED:
        if reserved.overlaps(Cidr(subnet.cidr)):
            yield error("reserved-range", (*path, "cidr"), f"IBM reserves {reserved}", "choose another range")
    own = Cidr(subnet.cidr)
    if not 9 <= own.prefix_length <= 29:
        yield error("bad-value", (*path, "cidr"), f"IBM refuses a /{own.prefix_length}", "use a /9 to a /29")
    prefixes = vpc.address_prefixes.get(subnet.zone, ())
    inside = any(Cidr(prefix).covers(own) for prefix in prefixes)
    if vpc.address_prefixes and not vpc.is_existing and not inside:
        cause = f"{own} is in none of zone {subnet.zone}'s address prefixes"
        yield error("outside-prefix", (*path, "cidr"), cause, "move it, or add a prefix")
