"""The original's variables as settings for Equinix Metal, under its own names for the devices."""

from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.openshift.tfvars.variables import OpenShiftVariables

# Facilities became metros, and the API takes only those.
METROS = {
    "dfw": "da", "ewr": "ny", "sjc": "sv", "ams": "am", "nrt": "ty", "iad": "dc", "lax": "la", "ord": "ch",
    "sea": "se", "atl": "at", "fra": "fr", "sin": "sg", "syd": "sy", "hkg": "hk", "yyz": "tr",
}  # fmt: skip


def translate(variables: OpenShiftVariables) -> dict[str, Any]:
    v = variables
    small = "c3.small.x86"
    master_plan = _or(
        v, v.spelling("plan_controlplane", "plan_master"), small if v.is_from_2024 else "c3.medium.x86"
    )
    workers = _group(v, "count_compute", _or(v, "plan_compute", small if v.is_from_2024 else "c2.medium.x86"))
    cloudflare = {"provider": "cloudflare", "zone_id": v.take("cf_zone_id")}
    equinix = {
        "project_id": v.take(v.spelling("metal_project_id", "project_id")),
        "metro": _metro(v),
        "bastion_plan": _or(v, "plan_bastion", small if v.is_from_2024 else master_plan.value),
        "bastion_system": v.take("bastion_operating_system"),
    }
    return {
        "version": 1,
        "kind": "openshift",
        "name": _or(v, "cluster_name", "metal" if v.is_from_2024 else "jr"),
        "base_domain": FromVariable(v.cluster_basedomain, "cluster_basedomain"),
        "ssh": {"public_key": v.take("ssh_public_key_path")},
        "bootstrap": FromVariable(bool(v.count_bootstrap), "count_bootstrap"),
        "masters": _group(v, v.spelling("count_controlplane", "count_master"), master_plan),
        "pools": {"worker": workers if v.count_compute else None},
        "dns": cloudflare if v.dns_provider == "cloudflare" else None,
        "equinix": FromVariable(equinix, v.spelling("metal_project_id", "project_id")),
    }


def _or(v: OpenShiftVariables, name: str, default: str) -> FromVariable:
    return FromVariable(getattr(v, name) or default, name)


def _group(v: OpenShiftVariables, count: str, plan: FromVariable) -> FromVariable:
    return FromVariable(
        {"members": [str(number) for number in range(getattr(v, count))], "flavor": plan}, count
    )


def _metro(v: OpenShiftVariables) -> FromVariable:
    name = v.spelling("metal_metro", "metro", "facility")
    site = v.facility.lower().rstrip("0123456789")
    return FromVariable(METROS.get(site, site) or None, name) if name == "facility" else v.take(name)
