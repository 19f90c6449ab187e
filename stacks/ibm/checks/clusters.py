"""Checks of one cluster. The table of versions ages, so it only warns."""

import ipaddress
import re
from collections.abc import Iterator

from constructs_lib.traffic import Cidr
from stacks.config.problems import KeyPath, Problem, error, judgement, listed, quoted, warning
from stacks.ibm.checks.pools import check_pools
from stacks.ibm.settings import AUTOSCALER, IbmClusterSettings, IbmSettings, SubnetSettings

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
    if cluster.type == "iks":
        for key in ("object_storage", "entitlement"):
            if getattr(cluster, key):
                yield warning("no-effect", (*path, key), "this is for OpenShift, and is ignored", "remove it")
    if "default" in cluster.pools:
        yield error(
            "duplicate-name", (*path, "pools", "default"), "the cluster's own pool has this name", "rename it"
        )
    yield from _check_addons(cluster, path)
    yield from check_pools(cluster, used, path)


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
    size = re.search(r"\.([0-9]{1,4})x([0-9]{1,5})", cluster.flavor)
    if size and (int(size[1]) < 4 or int(size[2]) < 16):
        yield warning(
            "small-flavor", (*path, "flavor"), "OpenShift needs 4 cores and 16 GB", "use 4x16 or larger"
        )
    closed = [key for key, subnet in used.items() if not (subnet.public_gateway or subnet.is_existing)]
    if cluster.public_endpoint and closed:
        cause = f"with a public endpoint, OpenShift needs a public gateway on {listed(closed)}"
        yield judgement("no-public-gateway", (*path, "public_endpoint"), cause, "attach one to each")


def _check_addons(cluster: IbmClusterSettings, path: KeyPath) -> Iterator[Problem]:
    if cluster.manage_all_addons and not (cluster.addons or cluster.bounds):
        yield warning(
            "no-effect", (*path, "manage_all_addons"), "no add-on is listed, so none is managed", "list one"
        )
    if AUTOSCALER in cluster.addons and not cluster.bounds:
        cause, fix = "this scales no pool that has no bounds", "give a pool `autoscale`"
        yield warning("no-effect", (*path, "addons", AUTOSCALER), cause, fix)
    for name in cluster.addon_options:
        if not cluster.addons.get(name):
            cause = "options belong to one version of an add-on"
            yield error("missing-key", (*path, "addon_options", name), cause, "give it under `addons`")
        elif cluster.manage_all_addons:
            cause = "`manage_all_addons` would uninstall an add-on with options"
            yield error("conflict", (*path, "addon_options", name), cause, "turn that off")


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
