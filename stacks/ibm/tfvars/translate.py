"""A landing zone's variables as settings: its clusters and what they need, minus its bugs."""

from typing import Any, get_args

from stacks.config.tfvars_dialect import FromVariable
from stacks.ibm.settings import WaitTill
from stacks.ibm.tfvars.blocks import present
from stacks.ibm.tfvars.variables import Cluster, Cos, Key, LandingZoneVariables, ResourceGroup, Workers
from stacks.ibm.tfvars.vpcs import subnet_keys, vpc_settings

ADDONS = (
    "cluster-autoscaler",
    "debug-tool",
    "ibm-storage-operator",
    "image-key-synchronizer",
    "openshift-data-foundation",
    "static-route",
    "vpc-block-csi-driver",
    "vpc-file-csi-driver",
)
_WAIT_TILL = {word.lower(): word for word in get_args(WaitTill)}


def translate(variables: LandingZoneVariables) -> dict[str, Any]:
    v = variables
    return {
        "version": 1,
        "kind": "ibm",
        # The checks refuse a missing prefix or region. Stand-ins let the other checks run.
        "name": v.gives(v.prefix or "x", "prefix"),
        "region": v.gives(v.region or "us-south", "region"),
        "tags": v.take_each("tags"),
        "resource_groups": {group.name: _group(v, group) for group in present(v.resource_groups)},
        "vpcs": {vpc.name: vpc_settings(v, vpc) for vpc in present(v.vpcs)},
        "kms": _kms(v),
        "object_storage": {cos.name: _storage(cos) for cos in present(v.cos)},
        "clusters": v.gives({c.name: _cluster(v, c) for c in present(v.clusters)}, "clusters"),
    }


def has_foreign_system(cluster: Cluster, pool: Workers) -> bool:
    """The original's validation forces Red Hat's systems on IKS, which has none of them."""
    return cluster.kube_type == "iks" and pool.operating_system.startswith(("REDHAT", "RHEL", "RHCOS"))


def _group(v: LandingZoneVariables, group: ResourceGroup) -> FromVariable:
    name = f"{v.prefix}-{group.name}" if group.use_prefix else group.name
    return group.gives(
        {"name": None if group.create == group.use_prefix else name, "existing": not group.create}
    )


def _storage(cos: Cos) -> FromVariable:
    return cos.gives(
        {
            "existing": cos.use_data,
            "resource_group": cos.take("resource_group"),
            "access_tags": cos.take_each("access_tags"),
        }
    )


def _kms(v: LandingZoneVariables) -> FromVariable:
    kms = v.key_management
    skips_volumes = v.skip_kms_block_storage_s2s_auth_policy or not v.add_kms_block_storage_s2s
    return kms.gives(
        {
            "name": kms.take("name"),
            "existing": kms.use_data,
            "hyper_protect": kms.use_hs_crypto,
            "resource_group": kms.take("resource_group"),
            "private_only": kms.service_endpoints == "private",
            "access_tags": kms.take_each("access_tags"),
            "authorize_kubernetes": not (v.skip_all_s2s_auth_policies or v.skip_kms_kube_s2s_auth_policy),
            "authorize_block_storage": not (v.skip_all_s2s_auth_policies or skips_volumes),
            "keys": {key.name: _key(key) for key in present(kms.keys)},
        }
    )


def _key(key: Key) -> FromVariable:
    if key.existing_key_crn:
        return key.gives({"existing_crn": key.take("existing_key_crn")})
    return key.gives(
        {
            **{name: key.take(name) for name in ("root_key", "key_ring", "force_delete", "endpoint")},
            "rotation_months": key.policies.rotation.take("interval_month"),
            "dual_auth_delete": key.policies.dual_auth_delete.take("enabled"),
        }
    )


def _cluster(v: LandingZoneVariables, c: Cluster) -> FromVariable:
    openshift = c.kube_type == "openshift"
    unpinned = c.kube_version.lower() in ("", "default", "latest")
    private = openshift if c.kms_config.private_endpoint is None else c.kms_config.private_endpoint
    unchanged = ("resource_group", "update_all_workers", "entitlement", "pod_subnet", "service_subnet")
    return c.gives(
        {
            "type": c.gives(c.kube_type, "kube_type"),
            "vpc": c.gives(c.vpc_name, "vpc_name"),
            "flavor": c.gives(c.machine_type, "machine_type"),
            **_workers(v, c, c),
            **{name: c.take(name) for name in (*unchanged, "kms_wait_for_apply", "manage_all_addons")},
            "version": None if unpinned else c.take("kube_version"),
            "object_storage": c.take("cos_name") if openshift else None,
            "public_endpoint": c.gives(not c.disable_public_endpoint, "disable_public_endpoint"),
            "outbound_protection": c.gives(
                not c.disable_outbound_traffic_protection, "disable_outbound_traffic_protection"
            ),
            "force_delete_storage": c.cluster_force_delete_storage,
            "secrets_key": c.kms_config.take("crk_name"),
            "kms_private_endpoint": private if c.kms_config.crk_name else None,
            "addons": {
                name: addon.gives(addon.version)
                for name, addon in c.addons.items()
                if addon and name in ADDONS
            },
            "access_tags": c.take_each("access_tags"),
            "wait_till": v.gives(_WAIT_TILL.get(v.wait_till.lower(), v.wait_till), "wait_till"),
            "pools": {
                pool.name: pool.gives({"flavor": pool.gives(pool.flavor, "flavor"), **_workers(v, c, pool)})
                for pool in present(c.worker_pools)
            },
        }
    )


def _workers(v: LandingZoneVariables, cluster: Cluster, pool: Workers) -> dict[str, Any]:
    subnets = [
        FromVariable(key, *name.origin)
        for name in pool.take_each("subnet_names")
        for key in subnet_keys(v, cluster, name.value)
    ]
    labels = {key: pool.gives(value, "labels", key) for key, value in pool.labels.items()}
    return {
        "workers_per_zone": pool.take("workers_per_subnet"),
        "subnets": pool.gives(subnets, "subnet_names"),
        "operating_system": None if has_foreign_system(cluster, pool) else pool.take("operating_system"),
        "secondary_storage": pool.take("secondary_storage"),
        "boot_volume_key": pool.take("boot_volume_crk_name"),
        "labels": pool.gives(labels, "labels"),
    }
