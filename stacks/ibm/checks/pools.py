"""Checks of a cluster's pools. The table of systems ages, so it only warns."""

from collections.abc import Iterator

from constructs_lib.machine import split_taint
from stacks.base.kubernetes_checks import check_labels, check_taints
from stacks.config.problems import KeyPath, Problem, counted, error, judgement, quoted, warning
from stacks.ibm.settings import IbmClusterSettings, PoolSettings, SubnetSettings

_HIDDEN_LABELS = ("kubernetes.io/", "k8s.io/", "ibm-cloud.kubernetes.io/")
_MOST_GROUPS = 4


def check_pools(
    cluster: IbmClusterSettings, used: dict[str, SubnetSettings], path: KeyPath
) -> Iterator[Problem]:
    fewest = 2 if cluster.type == "openshift" else 1
    workers = sum(
        len(set(pool.subnets or cluster.subnets))
        * (pool.autoscale.min if pool.autoscale else pool.workers_per_zone)
        for pool in cluster.all_pools.values()
    )
    if cluster.subnets and workers < fewest:
        cause = f"the cluster needs {counted(fewest, 'worker')} at all times, and its pools have {workers}"
        at = ("autoscale", "min") if cluster.autoscale else ("workers_per_zone",)
        yield error("too-few-workers", (*path, *at), cause, "raise this, or add a zone or a pool")
    for inner, pool in cluster.all_pools.items():
        yield from _check_pool(cluster, pool, used, (*path, *inner))
        yield from _check_marks(pool, (*path, *inner))
        if pool.autoscale and pool.autoscale.min > pool.autoscale.max:
            yield error("bad-value", (*path, *inner, "autoscale", "min"), "this is above `max`", "lower it")
        if pool.security_groups and len({*cluster.security_groups, *pool.security_groups}) > _MOST_GROUPS:
            cause = f"a worker takes {_MOST_GROUPS} security groups beside IBM's, with its cluster's"
            yield error("limit", (*path, *inner, "security_groups"), cause, "list fewer")


def _check_marks(pool: PoolSettings, path: KeyPath) -> Iterator[Problem]:
    """What the provider cannot read back is a change in every plan."""
    yield from check_labels(pool.labels, (*path, "labels"))
    yield from check_taints(pool.taints, (*path, "taints"))
    for label in pool.labels:
        if label.startswith(_HIDDEN_LABELS) and "node-local-dns-enabled" not in label:
            cause = "IBM's provider hides labels with this prefix, so every plan would set it again"
            yield judgement("reserved-label", (*path, "labels", label), cause, "use a prefix of your own")
    seen = set()
    for index, taint in enumerate(pool.taints):
        if (key := split_taint(taint)[0]) in seen:
            cause = f"IBM keeps one taint for each key, and {quoted(key)} has two"
            yield judgement(
                "duplicate-taint", (*path, "taints", index), cause, "keep one, or use another key"
            )
        seen.add(key)


def _check_pool(
    cluster: IbmClusterSettings, pool: PoolSettings, used: dict[str, SubnetSettings], path: KeyPath
) -> Iterator[Problem]:
    taken: dict[object, str] = {}
    for index, key in enumerate(pool.subnets):
        zone = (key in used and used[key].zone) or key
        if zone in taken:
            cause = (
                f"{quoted(key)} is listed twice"
                if taken[zone] == key
                else f"{quoted(taken[zone])} is in the same zone"
            )
            yield error("duplicate-zone", (*path, "subnets", index), cause, "list one subnet for each zone")
        taken[zone] = key
    is_own = pool is cluster or pool.operating_system != cluster.operating_system
    if is_own and pool.operating_system and pool.operating_system not in (offered := _systems(cluster)):
        cause = f"IBM is not known to offer {quoted(pool.operating_system)} with this type and version"
        yield warning("unknown-system", (*path, "operating_system"), cause, f"use {' or '.join(offered)}")
    elif (
        cluster.minor
        and cluster.minor < (4, 18)
        and cluster.system_of(pool) == "RHCOS" != cluster.system_of(cluster)
    ):
        cause = "before 4.18, an RHCOS pool needs a cluster that was created with RHCOS"
        yield warning("unknown-system", (*path, "operating_system"), cause, "use the cluster's system")


def _systems(cluster: IbmClusterSettings) -> list[str]:
    if cluster.type == "iks":
        return ["UBUNTU_24_64", "UBUNTU_20_64"]
    minor = cluster.minor or (4, 21)
    offered = {
        "RHCOS": minor >= (4, 15),
        "RHEL_9_64": (4, 16) <= minor < (4, 22),
        "REDHAT_8_64": minor < (4, 18),
    }
    return [system for system, is_offered in offered.items() if is_offered]
