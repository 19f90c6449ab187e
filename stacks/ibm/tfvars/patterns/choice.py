"""Which pattern a file is for. A wrong guess would build other clusters, so doubt is told."""

from collections.abc import Set

from stacks.config.problems import Problem, error, warning
from stacks.ibm.tfvars.patterns.variables import Pattern, PatternVariables

_OF_OTHERS = {
    "resource_tags": "a quickstart",
    "user_data": "the vsi",
    "allow_ip_spoofing": "the vsi",
    "use_legacy_network_interface": "the vsi",
}
_OF_QUICKSTART = {"ibmcloud_api_key", "prefix", "region", "flavor", "kube_version", "entitlement"}
_OF_CLUSTERS = """flavor kube_version entitlement cluster_zones workers_per_zone secondary_storage wait_till
    ignore_vpcs_for_cluster_deployment kms_wait_for_apply cluster_addons manage_all_cluster_addons
    operating_system disable_outbound_traffic_protection cluster_force_delete_storage
    verify_cluster_network_readiness verify_worker_network_readiness"""
_SAY = 'write pattern = "roks" or "mixed" in the file, or pass it with --var'


def choose(p: PatternVariables, overridden: Set[str]) -> tuple[Pattern, list[Problem]]:
    others = [name for name in _OF_OTHERS if p.is_set(name)]
    if others:
        cause = f"this is a variable of {_OF_OTHERS[others[0]]} pattern, and only roks and mixed are read"
        fix = "remove it, or save that pattern's `config` output as an override.json and read that"
        return p.pattern or "roks", [error("which-pattern", (others[0],), cause, fix)]
    if p.pattern:
        return p.pattern, []
    of_roks, of_mixed = p.foreign_to("mixed"), p.foreign_to("roks")
    if of_roks and of_mixed:
        cause = f"only the mixed pattern has this, and only roks has {of_roks[0]}"
        return "roks", [error("which-pattern", (of_mixed[0],), cause, _SAY)]
    likely: Pattern = "mixed" if of_mixed else "roks"
    # The patterns differ only in these sections.
    if {"clusters", "key_management"} <= overridden:
        return likely, []
    about_clusters = any(map(p.is_set, _OF_CLUSTERS.split())) or "clusters" in overridden
    # Without an override, mixed refuses a file that has no SSH key.
    if not (of_roks or of_mixed) and (p.has_ssh_key or overridden):
        cause = "the file fits the roks pattern and the mixed one, which build different clusters and keys"
        return likely, [error("which-pattern", (), cause, _SAY)]
    if of_mixed and not about_clusters:
        cause = "the file fits the mixed pattern and the vsi one, which has no cluster"
        return likely, [error("which-pattern", (), cause, 'write pattern = "mixed" in the file, if it is')]
    if not about_clusters or p.model_fields_set <= _OF_QUICKSTART:
        cause = "the file fits several of the landing zone's patterns, and is read as roks"
        return likely, [warning("which-pattern", (), cause, _SAY)]
    return likely, []
