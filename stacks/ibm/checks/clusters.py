"""Checks of one cluster and its pools. The tables of versions and systems age, so they only warn."""

import ipaddress
import re
from collections.abc import Iterator

from constructs_lib.traffic import Cidr
from stacks.base.kubernetes_checks import check_labels, check_taints
from stacks.config.problems import KeyPath, Problem, error, judgement, listed, quoted, warning
from stacks.ibm.settings import IbmClusterSettings, IbmSettings, PoolSettings, SubnetSettings

_OLDEST_SUPPORTED = {"iks": (1, 34), "openshift": (4, 18)}
_NOT_FOR_WORKERS = [Cidr(f"172.{number}.0.0/16") for number in (16, 18, 19, 20)]
_FOR_PODS_AND_SERVICES = (
    ("172.17.0.0", "172.17.255.255"),
    ("172.21.0.0", "172.31.255.255"),
    ("192.168.0.0", "192.168.254.255"),
    ("198.18.0.0", "198.19.255.255"),
)


def check_cluster(settings: IbmSettings, name: str) -> Iterator[Problem]:
    cluster, path = settings.clusters[name], ("clusters", name)
    known = vpc.subnets if (vpc := settings.vpcs.get(cluster.vpc)) else {}
    used = {key: known[key] for pool in cluster.all_pools.values() for key in pool.subnets if key in known}
    yield from _check_name(f"{settings.name}-{name}", path)
    yield from _check_version(cluster, path)
    yield from _check_ranges(cluster, used, path)
    if not cluster.subnets:
        yield error("missing-key", (*path, "subnets"), "a cluster needs subnets", "list one for each zone")
    elif cluster.type == "openshift":
        yield from _check_openshift(cluster, used, path)
    elif not cluster.workers_per_zone:
        yield error(
            "too-few-workers", (*path, "workers_per_zone"), "a cluster starts with a worker", "use at least 1"
        )
    if cluster.type == "iks":
        for key in ("object_storage", "entitlement"):
            if getattr(cluster, key):
                yield warning("no-effect", (*path, key), "this is for OpenShift, and is ignored", "remove it")
    if "default" in cluster.pools:
        yield error(
            "duplicate-name", (*path, "pools", "default"), "the cluster's own pool has this name", "rename it"
        )
    if cluster.manage_all_addons and not cluster.addons:
        yield warning(
            "no-effect", (*path, "manage_all_addons"), "no add-on is listed, so none is managed", "list one"
        )
    if "cluster-autoscaler" in cluster.addons:
        cause, fix = "this scales no pool that has no bounds", "set them in the ConfigMap iks-ca-configmap"
        yield warning("no-effect", (*path, "addons", "cluster-autoscaler"), cause, fix)
    for inner, pool in cluster.all_pools.items():
        yield from _check_pool(cluster, pool, used, (*path, *inner))


def _check_name(name: str, path: KeyPath) -> Iterator[Problem]:
    if len(name) > 35:
        yield error(
            "bad-name",
            path,
            f"{quoted(name)} has {len(name)} characters, and IBM takes 35",
            "shorten it or the prefix",
        )
    elif not re.fullmatch(r"[A-Za-z][-.A-Za-z0-9]*", name):
        yield error(
            "bad-name", path, f"IBM refuses the cluster name {quoted(name)}", "use letters, digits and `-`"
        )


def _check_version(cluster: IbmClusterSettings, path: KeyPath) -> Iterator[Problem]:
    if not cluster.minor:
        return
    oldest = _OLDEST_SUPPORTED[cluster.type]
    if (cluster.minor[0] == 1) != (cluster.type == "iks"):
        cause = f"{cluster.version} is not a version of {cluster.type}"
        yield error("bad-value", (*path, "version"), cause, "IKS has 1.x, and OpenShift 4.x or later")
    elif cluster.minor < oldest:
        cause = f"IBM's support for {cluster.version} has ended, and it may refuse a new cluster"
        yield warning("old-version", (*path, "version"), cause, f"use {oldest[0]}.{oldest[1]} or later")
    if not (cluster.outbound_protection or cluster.has_outbound_protection):
        yield warning(
            "no-effect",
            (*path, "outbound_protection"),
            f"{cluster.version} has none to turn off",
            "remove it",
        )


def _check_openshift(
    cluster: IbmClusterSettings, used: dict[str, SubnetSettings], path: KeyPath
) -> Iterator[Problem]:
    if not cluster.object_storage:
        yield error(
            "missing-key",
            (*path, "object_storage"),
            "OpenShift's registry needs object storage",
            "name an instance",
        )
    if len(set(cluster.subnets)) * cluster.workers_per_zone < 2:
        cause = "OpenShift needs two workers in its default pool"
        yield error("too-few-workers", (*path, "workers_per_zone"), cause, "raise this, or add a zone")
    size = re.search(r"\.([0-9]{1,4})x([0-9]{1,5})", cluster.flavor)
    if size and (int(size[1]) < 4 or int(size[2]) < 16):
        yield warning(
            "small-flavor", (*path, "flavor"), "OpenShift needs 4 cores and 16 GB", "use 4x16 or larger"
        )
    closed = [key for key, subnet in used.items() if not (subnet.public_gateway or subnet.is_existing)]
    if cluster.public_endpoint and closed:
        cause = f"with a public endpoint, OpenShift needs a public gateway on {listed(closed)}"
        yield judgement("no-public-gateway", (*path, "public_endpoint"), cause, "attach one to each")


def _check_pool(
    cluster: IbmClusterSettings, pool: PoolSettings, used: dict[str, SubnetSettings], path: KeyPath
) -> Iterator[Problem]:
    yield from check_labels(pool.labels, (*path, "labels"))
    yield from check_taints(pool.taints, (*path, "taints"))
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


def _check_ranges(
    cluster: IbmClusterSettings, used: dict[str, SubnetSettings], path: KeyPath
) -> Iterator[Problem]:
    workers = {f"subnet {quoted(key)}": Cidr(subnet.cidr) for key, subnet in used.items() if subnet.cidr}
    for label, cidr in workers.items():
        if kept := next((other for other in _NOT_FOR_WORKERS if other.overlaps(cidr)), None):
            yield error(
                "reserved-range",
                (*path, "subnets"),
                f"{label} is in {kept}, which workers cannot use",
                "move it",
            )
    for key, smallest in (("service_subnet", 24), ("pod_subnet", 23)):
        if not (text := getattr(cluster, key)):
            continue
        network = ipaddress.ip_network(text)
        size_only = key == "pod_subnet" and text.startswith("0.0.0.0/") and network.prefixlen >= 13
        if network.prefixlen > smallest:
            yield error(
                "subnet-too-small", (*path, key), f"{text} is too small", f"use a /{smallest} or larger"
            )
        elif not size_only and not _is_for_pods_and_services(network):
            ranges = ", ".join("-".join(bounds) for bounds in _FOR_PODS_AND_SERVICES)
            yield error(
                "reserved-range", (*path, key), f"IBM refuses {text} here", f"stay within one of {ranges}"
            )
        others = workers | (
            {"the service subnet": Cidr(cluster.service_subnet or "172.21.0.0/16")}
            if key == "pod_subnet"
            else {}
        )
        for label, cidr in others.items():
            if not size_only and cidr.overlaps(Cidr(text)):
                yield error(
                    "overlapping-ranges",
                    (*path, key),
                    f"{text} overlaps {label}, {cidr}",
                    "move one of the two",
                )


def _is_for_pods_and_services(network: ipaddress.IPv4Network | ipaddress.IPv6Network) -> bool:
    first, last = int(network.network_address), int(network.broadcast_address)
    allowed = ([int(ipaddress.IPv4Address(bound)) for bound in bounds] for bounds in _FOR_PODS_AND_SERVICES)
    return any(low <= first and last <= high for low, high in allowed)
