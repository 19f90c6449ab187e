"""A pattern's `config` output: the part that we build, and the rest in words."""

from collections.abc import Set
from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.ibm.tfvars.patterns.networks import MOST_VPCS, vpcs
from stacks.ibm.tfvars.patterns.variables import PatternVariables

_HANDED_ON = """prefix region network_cidr wait_till add_kms_block_storage_s2s skip_all_s2s_auth_policies
    skip_kms_block_storage_s2s_auth_policy"""
_OF_A_CLUSTER = """kube_version kms_wait_for_apply update_all_workers disable_outbound_traffic_protection
    cluster_force_delete_storage"""


def config(p: PatternVariables) -> dict[str, Any]:
    """The landing zone's variables, with `FromVariable` values anywhere inside."""
    hosts = list(enumerate(p.vpcs[:MOST_VPCS]))
    hosts = hosts[1:2] if p.pattern == "mixed" else sorted(hosts, key=lambda host: host[1])
    ignored = p.ignore_vpcs_for_cluster_deployment
    clusters = [p.gives(_cluster(p, vpc), "vpcs", n) for n, vpc in hosts if vpc not in ignored]
    return {
        **{name: p.gives(getattr(p, name), name) for name in _HANDED_ON.split()},
        "tags": p.gives(p.take_each("tags"), "tags"),
        "resource_groups": _groups(p),
        "vpcs": vpcs(p),
        "key_management": _key_management(p),
        "cos": _storage(p),
        "clusters": p.gives(clusters, "ignore_vpcs_for_cluster_deployment" if ignored else "vpcs"),
    }


def left_out(p: PatternVariables, overridden: Set[str]) -> list[str]:
    """An override's own sections are not among them."""
    parts = (
        ("vsi", "virtual servers", p.pattern == "mixed"),
        ("f5_vsi", "F5 servers", p.has_f5),
        ("teleport_vsi", "Teleport servers", p.has_teleport),
        ("appid", "App ID", p.has_teleport),
        ("ssh_keys", "the SSH key", p.has_ssh_key),
        ("enable_transit_gateway", "the transit gateway between the VPCs", p.enable_transit_gateway),
        ("vpn_gateways", "the VPN gateway", True),
        ("security_groups", "security groups", True),
        ("vpcs", "the emptying of each VPC's default security group and ACL", True),
        ("vpcs", "flow logs", True),
        ("atracker", "the Activity Tracker route", p.add_atracker_route),
        ("cos", "buckets", True),
        ("cos", "the random suffix of storage names", p.use_random_cos_suffix),
        ("existing_vpc_cbr_zone_id", "the VPCs' entries in the CBR zone", p.existing_vpc_cbr_zone_id),
        ("secrets_manager", "Secrets Manager", p.create_secrets_manager),
        ("security_compliance_center", "Security and Compliance Center", p.enable_scc),
    )
    return [words for section, words, is_there in parts if is_there and section not in overridden]


def _groups(p: PatternVariables) -> list[FromVariable]:
    owners = ("hs_crypto", "appid", "existing_kms", "existing_cos")
    given = {group.value: group for owner in owners if (group := p.take(f"{owner}_resource_group")).value}
    return [
        FromVariable({"name": name}, *given[name].origin)
        if name in given
        else p.gives({"name": f"{p.prefix}-{name}-rg", "create": True}, "prefix")
        for name in dict.fromkeys(["service", *given, *p.networks[: MOST_VPCS + 1]])
    ]


def _first(p: PatternVariables, *names: str, otherwise: str) -> FromVariable:
    return next((p.take(name) for name in names if getattr(p, name)), p.gives(otherwise, "prefix"))


def _key_management(p: PatternVariables) -> FromVariable:
    has_servers = p.pattern == "mixed" or p.has_f5 or p.teleport_management_zones
    keys = [
        {
            "name": f"{p.prefix}-{use}-key",
            "key_ring": f"{p.prefix}-slz-ring",
            "endpoint": p.existing_kms_endpoint_type,
            "policies": {"rotation": {"interval_month": 12}},
        }
        for use in ("slz", "atracker", "roks", *(["vsi-volume"] if has_servers else []))
    ]
    names = ("hs_crypto_instance_name", "existing_kms_instance_name")
    groups = ("hs_crypto_resource_group", "existing_kms_resource_group")
    instance = {
        "name": _first(p, *names, otherwise=f"{p.prefix}-slz-kms"),
        "resource_group": _first(p, *groups, otherwise=f"{p.prefix}-service-rg"),
        "use_hs_crypto": bool(p.hs_crypto_instance_name),
        "use_data": bool(p.existing_kms_instance_name),
        "keys": keys,
    }
    return p.gives(instance, "prefix")


def _storage(p: PatternVariables) -> list[FromVariable]:
    # The mixed pattern keeps the tracker's instance even without a route.
    tracked = p.pattern == "mixed" or (p.add_atracker_route and not p.use_existing_cos_for_atracker)
    instances = [
        p.gives({"name": name, "resource_group": f"{p.prefix}-service-rg"}, "prefix")
        for name in (("atracker-cos", "cos") if tracked else ("cos",))
    ]
    if name := p.existing_cos_instance_name:
        existing = {"name": name, "use_data": True, "resource_group": p.take("existing_cos_resource_group")}
        instances.append(p.gives(existing, "existing_cos_instance_name"))
    return instances


def _cluster(p: PatternVariables, vpc: str) -> dict[str, Any]:
    key, flavor = f"{p.prefix}-roks-key", p.gives(p.flavor, "flavor")
    zones = range(1, p.cluster_zones + 1)
    workers = {
        "vpc_name": vpc,
        "subnet_names": p.gives([f"vsi-zone-{zone}" for zone in zones], "cluster_zones"),
        "workers_per_subnet": p.take("workers_per_zone"),
        "boot_volume_crk_name": key,
        **{name: p.take(name) for name in ("operating_system", "entitlement", "secondary_storage")},
    }
    addons = {name: p.gives(version, "cluster_addons", name) for name, version in p.cluster_addons.items()}
    logging = {"name": "logging-worker-pool", "flavor": flavor, **workers}
    verify = f"verify_{'worker' if p.pattern == 'mixed' else 'cluster'}_network_readiness"
    return {
        "name": f"{vpc}-cluster",
        "kube_type": "openshift",
        "machine_type": flavor,
        **workers,
        **{name: p.take(name) for name in _OF_A_CLUSTER.split()},
        "resource_group": f"{p.prefix}-{vpc}-rg",
        "cos_name": "cos",
        "kms_config": {"crk_name": key, "private_endpoint": True},
        "addons": addons,
        "manage_all_addons": p.take("manage_all_cluster_addons"),
        "verify_cluster_network_readiness": p.take(verify) if p.is_set(verify) else None,
        "worker_pools": [logging] if p.pattern == "mixed" else [],
    }
