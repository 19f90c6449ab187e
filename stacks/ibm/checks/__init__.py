"""What an IBM cluster file needs, beyond settings of the right type."""

import re
from collections.abc import Iterable, Iterator

from stacks.config.problems import KeyPath, Problem, error, judgement, quoted, suggest, warning
from stacks.ibm.checks.clusters import check_cluster
from stacks.ibm.checks.rules import check_rules
from stacks.ibm.checks.vpcs import NAME, check_vpc
from stacks.ibm.settings import IbmSettings


def check(settings: IbmSettings) -> Iterator[Problem]:
    if not re.fullmatch(NAME, settings.name):
        fix = "use lower-case letters, digits and `-`, with a letter first and no `-` last"
        yield error("bad-name", ("name",), f"IBM refuses names that start with {quoted(settings.name)}", fix)
        return
    if not settings.clusters:
        yield judgement("no-cluster", ("clusters",), "the file describes no cluster", "add one")
    for path, name, what, known in _references(settings):
        if name is not None and name not in known:
            yield error("unknown-reference", path, f"there is no {what} {quoted(name)}", suggest(name, known))
    for name in settings.vpcs:
        yield from check_vpc(settings, name)
        yield from check_rules(settings, name)
    for name in settings.clusters:
        yield from check_cluster(settings, name)
    yield from _check_keys(settings)


def _references(settings: IbmSettings) -> Iterator[tuple[KeyPath, str | None, str, Iterable[str]]]:
    groups, keys = settings.resource_groups, settings.kms.keys
    yield ("kms", "resource_group"), settings.kms.resource_group, "resource group", groups
    for section in ("vpcs", "object_storage", "clusters"):
        for name, item in getattr(settings, section).items():
            yield (section, name, "resource_group"), item.resource_group, "resource group", groups
    for name, vpc in settings.vpcs.items():
        for key, subnet in vpc.subnets.items():
            yield ("vpcs", name, "subnets", key, "acl"), subnet.acl, "network ACL", vpc.acls
    for name, cluster in settings.clusters.items():
        path = ("clusters", name)
        yield (*path, "vpc"), cluster.vpc, "VPC", settings.vpcs
        yield (*path, "object_storage"), cluster.object_storage, "object storage", settings.object_storage
        yield (*path, "secrets_key"), cluster.secrets_key, "key", keys
        for inner, pool in cluster.all_pools.items():
            yield (*path, *inner, "boot_volume_key"), pool.boot_volume_key, "key", keys
            for key, what in (("subnets", "subnet"), ("security_groups", "security group")):
                for index, named in enumerate(getattr(pool, key) if cluster.vpc in settings.vpcs else ()):
                    yield (*path, *inner, key, index), named, what, getattr(settings.vpcs[cluster.vpc], key)


def _check_keys(settings: IbmSettings) -> Iterator[Problem]:
    kms = settings.kms
    if not kms.name and (
        kms.existing or kms.hyper_protect or any(not key.existing_crn for key in kms.keys.values())
    ):
        yield error("missing-key", ("kms", "name"), "the keys need an instance", "add its name")
    used = {
        name
        for cluster in settings.clusters.values()
        for name in (cluster.secrets_key, *(pool.boot_volume_key for pool in cluster.all_pools.values()))
    }
    for name, key in kms.keys.items():
        path = ("kms", "keys", name)
        if name in used and not key.root_key:
            yield error(
                "standard-key",
                (*path, "root_key"),
                "a cluster uses this key, and needs a root key",
                "make it one",
            )
        if key.existing and not (kms.existing or kms.hyper_protect):
            yield error(
                "conflict", (*path, "existing"), "a new instance has no keys yet", "use `existing_crn`"
            )
        if name in used and key.existing_crn and not key.existing:
            cause = "no policy for this key is made here, unless it is in `kms.name`"
            fix = "in the key's account, give containers-kubernetes and server-protect the Reader role on it"
            yield warning("key-authorization", (*path, "existing_crn"), cause, fix)
