"""A pattern's VPCs, with its names and address ranges."""

from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.ibm.tfvars.patterns.variables import PatternVariables

MOST_VPCS = 8
"""The next one's ranges would pass 10.255."""
_ZONES = (1, 2, 3)
_TIERS = ("vsi", "vpe", "vpn", "bastion")
_F5_TIERS = {
    None: "",
    "waf": "f5-management f5-external f5-workload",
    "full-tunnel": "vpn-1 vpn-2 f5-management f5-external f5-bastion",
    "vpn-and-waf": "vpn-1 vpn-2 f5-management f5-external f5-workload f5-bastion",
}
_HTTPS_PORT = {"bastion": "source_port", "f5-external": "port"}
"""The tiers with an ACL of their own, and the port that it admits 443 as."""


def vpcs(p: PatternVariables) -> list[FromVariable]:
    own = [p.gives(_vpc(p, name, n), "vpcs", n) for n, name in enumerate(p.vpcs[:MOST_VPCS])]
    return [p.gives(_vpc(p, "edge", None), "add_edge_vpc"), *own] if p.add_edge_vpc else own


def _vpc(p: PatternVariables, name: str, position: int | None) -> dict[str, Any]:
    """The edge VPC has no position in `vpcs`."""
    has_f5 = p.has_f5 and position == (None if p.add_edge_vpc else 0)
    managed = p.teleport_management_zones if position == 0 else 0
    bastion_zones = _ZONES if has_f5 and p.provision_teleport_in_f5 else _ZONES[:managed]
    guarded = [tier for tier, there in (("bastion", bastion_zones), ("f5-external", has_f5)) if there]
    subnets, prefixes = {}, {}
    for zone in _ZONES:
        plain, f5 = _plain_ranges(position, zone, has_f5, zone <= managed), _f5_ranges(p, zone)
        subnets[f"zone-{zone}"] = [
            {
                "name": f"{tier}-zone-{zone}",
                "cidr": cidr,
                "public_gateway": tier == "bastion",
                "acl_name": f"{tier if tier in _HTTPS_PORT else name}-acl",
            }
            for tier, cidr in sorted((plain | f5 if has_f5 else plain).items())
        ]
        prefixes[f"zone-{zone}"] = [f"10.{zone + 4}.0.0/16", *plain.values()] if has_f5 else []
    return {
        "prefix": name,
        "resource_group": f"{p.prefix}-{name}-rg",
        "address_prefixes": prefixes,
        "use_public_gateways": {f"zone-{zone}": True for zone in bastion_zones},
        "network_acls": [_acl(name, name, []), *(_acl(name, tier, [_https(tier)]) for tier in guarded)],
        "subnets": subnets,
    }


def _plain_ranges(position: int | None, zone: int, has_f5: bool, has_bastion: bool) -> dict[str, str]:
    if position is None:
        return {}
    wanted = (True, not has_f5, position == 0 and zone == 1, has_bastion and not has_f5)
    second = (position * len(_ZONES) + zone) * 10
    return {tier: f"10.{second}.{(n + 1) * 10}.0/24" for n, tier in enumerate(_TIERS) if wanted[n]}


def _f5_ranges(p: PatternVariables, zone: int) -> dict[str, str]:
    tiers = [*_F5_TIERS[p.vpn_firewall_type].split(), *(["bastion"] if p.provision_teleport_in_f5 else [])]
    return {tier: f"10.{zone + 4}.{n * 10}.0/24" for n, tier in enumerate([*tiers, "vpe"], 1)}


def _acl(vpc: str, name: str, rules: list[dict[str, Any]]) -> dict[str, Any]:
    switches = ("add_ibm_cloud_internal_rules", "add_vpc_connectivity_rules", "prepend_ibm_rules")
    return {"name": f"{name}-acl", "rules": rules, **dict.fromkeys(switches, vpc != "edge")}


def _https(tier: str) -> dict[str, Any]:
    return {
        "name": f"allow-{tier}-443-inbound",
        "action": "allow",
        "direction": "inbound",
        "source": "0.0.0.0/0",
        "destination": "10.0.0.0/8",
        "protocol": "tcp",
        **{f"{_HTTPS_PORT[tier]}_{end}": 443 for end in ("min", "max")},
    }
