"""What a pattern refuses, and its variables that do nothing."""

from collections.abc import Iterator, Set

from stacks.config.problems import Problem, error, listed, quoted, suggest, warning
from stacks.ibm.tfvars.patterns.networks import MOST_VPCS
from stacks.ibm.tfvars.patterns.variables import Pattern, PatternVariables

PATTERN_FIXES = {
    "no-cluster": "take a VPC out of ignore_vpcs_for_cluster_deployment",
    "too-few-workers": "raise workers_per_zone or cluster_zones",
}
_SHAPING = {
    "clusters": """ignore_vpcs_for_cluster_deployment cluster_zones workers_per_zone flavor kube_version
        operating_system entitlement secondary_storage kms_wait_for_apply cluster_addons update_all_workers
        manage_all_cluster_addons disable_outbound_traffic_protection cluster_force_delete_storage""",
    "key_management": "hs_crypto_instance_name existing_kms_instance_name existing_kms_endpoint_type",
    "cos": "existing_cos_instance_name",
    "wait_till": "wait_till",
    "network_cidr": "network_cidr",
}


def check_pattern(p: PatternVariables, pattern: Pattern, overridden: Set[str]) -> Iterator[Problem]:
    yield from p.secrets({"ibmcloud_api_key": "IC_API_KEY"})
    if not p.prefix:
        yield error("missing-key", ("prefix",), "this is required", 'add one like prefix = "demo"')
    yield from _vpcs(p, pattern)
    yield from _f5(p)
    for name in p.foreign_to(pattern) if p.pattern else ():
        cause = f"the {pattern} pattern has no such variable, so it is ignored"
        yield warning("unknown-key", (name,), cause, "remove it")
    shaping = (name for section, names in _SHAPING.items() if section in overridden for name in names.split())
    if lost := [name for name in shaping if p.is_set(name)]:
        cause = f"the override replaces whole sections, so these do nothing: {listed(lost, 20)}"
        yield warning("no-effect", (lost[0],), cause, "set their values in the override")


def _vpcs(p: PatternVariables, pattern: Pattern) -> Iterator[Problem]:
    if len(p.vpcs) > MOST_VPCS:
        yield error("limit", ("vpcs",), f"the pattern has ranges for {MOST_VPCS} VPCs", "list fewer")
        return
    if len(p.vpcs) < (2 if pattern == "mixed" else 1):
        cause = "the mixed pattern has its cluster in the second VPC" if p.vpcs else "this is empty"
        yield error("bad-value", ("vpcs",), cause, 'list them like ["management", "workload"]')
    for index, name in enumerate(p.vpcs):
        if name in p.vpcs[:index] or (p.add_edge_vpc and name == "edge"):
            yield error("duplicate-name", ("vpcs", index), f"a second VPC {quoted(name)}", "rename it")
    for index, name in enumerate(p.ignore_vpcs_for_cluster_deployment[:MOST_VPCS]):
        if name not in p.networks:
            path, cause = ("ignore_vpcs_for_cluster_deployment", index), f"there is no VPC {quoted(name)}"
            yield warning("no-effect", path, cause, suggest(name, p.vpcs))


def _f5(p: PatternVariables) -> Iterator[Problem]:
    places = "add_edge_vpc or create_f5_network_on_management_vpc"
    if p.add_edge_vpc and p.create_f5_network_on_management_vpc:
        yield error("conflict", ("add_edge_vpc",), "F5's network is in one VPC", f"keep either {places}")
    if p.vpn_firewall_type and not p.has_f5:
        yield error("conflict", ("vpn_firewall_type",), "F5 has no network", f"remove it, or set {places}")
    if not p.vpn_firewall_type and (p.has_f5 or p.provision_teleport_in_f5):
        fix = "set it to full-tunnel, waf or vpn-and-waf"
        yield error("missing-key", ("vpn_firewall_type",), "F5's subnets depend on this", fix)
    if p.provision_teleport_in_f5 and p.teleport_management_zones:
        fix = "keep either this or provision_teleport_in_f5"
        yield error("conflict", ("teleport_management_zones",), "Teleport runs in one place", fix)
