"""A landing zone's VPCs as settings, and the subnets that its clusters name."""

import re
from contextlib import suppress
from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.ibm.tfvars.acls import acl_keys, acl_rules
from stacks.ibm.tfvars.blocks import present
from stacks.ibm.tfvars.variables import Cluster, LandingZoneVariables, Vpc


def vpc_settings(v: LandingZoneVariables, vpc: Vpc) -> FromVariable:
    prefixes = {
        zone: [vpc.address_prefixes.gives(cidr, f"zone-{zone}", n) for n, cidr in enumerate(cidrs) if cidr]
        for zone, cidrs in vpc.address_prefixes.filled().items()
        if any(cidrs)
    }
    ranges = [cidr for cidrs in prefixes.values() for cidr in cidrs] or [
        subnet.take("cidr") for _, subnet in vpc.new_subnets if not subnet.no_addr_prefix
    ]
    keys = acl_keys(vpc)
    acls = {
        keys[acl.name]: acl_rules(acl, v.take("network_cidr"), ranges) for acl in present(vpc.network_acls)
    }
    subnets = _found_subnets(v, vpc) if vpc.finds_subnets else _new_subnets(vpc, keys)
    return vpc.gives(
        {
            "existing_id": vpc.take("existing_vpc_id"),
            "resource_group": vpc.take("resource_group"),
            "access_tags": vpc.take_each("access_tags"),
            "gateways": list(vpc.use_public_gateways.filled()),
            "address_prefixes": prefixes,
            "acls": None if vpc.finds_subnets else acls,
            "subnets": vpc.gives(subnets, "subnets"),
        }
    )


def exact_subnet(v: LandingZoneVariables, vpc: Vpc, name: str) -> str | None:
    """The subnet whose short or full name this is."""
    known = {subnet.name for _, subnet in vpc.new_subnets}
    return next((key for key in (name, name.removeprefix(f"{v.prefix}-{vpc.name}-")) if key in known), None)


def matched_subnets(v: LandingZoneVariables, vpc: Vpc, name: str) -> dict[str, int]:
    """The subnets, with their zones, that the original takes: it reads a name as a pattern."""
    pattern = re.compile(re.escape(name))
    # Python would backtrack without end on some patterns that Terraform runs quickly.
    if len(re.findall(r"[*+?{]", name)) <= 2 and not re.search(r"\)[*+{]|\[\[", name):
        with suppress(re.error, OverflowError):
            pattern = re.compile(name)
    return {s.name: zone for zone, s in vpc.new_subnets if pattern.search(f"{v.prefix}-{vpc.name}-{s.name}")}


def subnet_keys(v: LandingZoneVariables, cluster: Cluster, name: str) -> list[str]:
    if not (vpc := v.vpc_of(cluster)):
        return [name]
    if exact := exact_subnet(v, vpc, name):
        return [exact]
    # The checks refuse a pattern. One match for each zone keeps the checks from refusing it again.
    return list({zone: key for key, zone in matched_subnets(v, vpc, name).items()}.values()) or [name]


def _new_subnets(vpc: Vpc, acls: dict[str, str]) -> dict[str, Any]:
    return {
        subnet.name: subnet.gives(
            {
                "zone": zone,
                "cidr": subnet.take("cidr"),
                "acl": acls.get(subnet.acl_name),
                "public_gateway": subnet.public_gateway and zone in vpc.use_public_gateways.filled(),
                "address_prefix": not subnet.no_addr_prefix,
            }
        )
        for zone, subnet in vpc.new_subnets
    }


def _found_subnets(v: LandingZoneVariables, vpc: Vpc) -> dict[str, Any]:
    """The file lists them by id, and only the cloud knows which name goes with which."""
    return {
        name: vpc.gives({"existing": True}, "existing_subnets")
        for cluster in present(v.clusters)
        if cluster.vpc_name == vpc.name
        for pool in cluster.all_pools
        for name in pool.subnet_names
        if name
    }
