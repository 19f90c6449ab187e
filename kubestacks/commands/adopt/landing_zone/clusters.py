"""The file's clusters and pools beside the state's, and the differences that would replace one."""

from collections.abc import Iterator
from dataclasses import dataclass

from constructs_lib.terraform.resource_types import ACCESS_TAGS, CLUSTER, POOL
from kubestacks.commands.adopt.landing_zone.surroundings import Surroundings
from kubestacks.commands.adopt.old_state import Entry, OldState
from kubestacks.commands.adopt.refusal import differs, has
from stacks.base.installer import version_numbers
from stacks.config.problems import KeyPath, Problem, listed, quoted
from stacks.ibm.settings import IbmClusterSettings, IbmSettings, PoolSettings

DEFAULT = "default"


@dataclass(frozen=True, kw_only=True)
class Running:
    name: str
    path: KeyPath
    wanted: IbmClusterSettings
    entry: Entry
    pools: dict[str, Entry]
    """By name. The state has the default pool only for OpenShift, from v6 on."""

    @property
    def wanted_pools(self) -> dict[str, tuple[KeyPath, PoolSettings]]:
        return {
            inner[-1] if inner else DEFAULT: ((*self.path, *inner), pool)
            for inner, pool in self.wanted.all_pools.items()
        }

    @property
    def minor(self) -> tuple[int, ...]:
        return version_numbers(self.entry["kube_version"])[:2]

    def owns(self, entry: Entry) -> bool:
        """For a pool, the add-ons or the access tags."""
        return entry["cluster"] in (self.entry["id"], self.name) or (
            entry.type == ACCESS_TAGS and entry["resource_id"] == self.entry["crn"]
        )


class Clusters:
    def __init__(self, settings: IbmSettings, old: OldState) -> None:
        self._settings, self._old = settings, old
        self.entries = [*old.all(CLUSTER), *old.all(POOL)]
        self.running = [
            Running(name=name, path=("clusters", key), wanted=wanted, entry=entry, pools={})
            for key, wanted in settings.clusters.items()
            for name in (f"{settings.name}-{key}",)
            if (entry := next((one for one in old.all(CLUSTER) if one["name"] == name and one["id"]), None))
        ]
        for one in self.running:
            one.pools.update(
                (str(pool["worker_pool_name"]), pool) for pool in old.all(POOL) if one.owns(pool)
            )

    def strays(self) -> Iterator[Problem]:
        """What only one side has. The old module gives up all its clusters, so none may be left out."""
        add, remove = (
            f"describe what is running, and {verb} it after adopting" for verb in ("add", "remove")
        )
        names = [entry["name"] for entry in self._old.all(CLUSTER)]
        if not self.running:
            cause = f"no cluster of the file is in the state, which has {listed(names)}"
            yield differs(("name",), cause, "a cluster's name is this, a dash and its key")
            return
        found = {one.path: one.entry for one in self.running}
        for key in self._settings.clusters:
            if ("clusters", key) not in found:
                yield differs(("clusters", key), f"the state has no cluster {self._settings.name}-{key}", add)
        for entry in self._old.all(CLUSTER):
            if entry not in found.values():
                yield differs(
                    ("clusters",), f"the state also has the cluster {quoted(entry['name'])}", remove
                )
        for one in self.running:
            for name, (path, _) in one.wanted_pools.items():
                if name != DEFAULT and name not in one.pools:
                    yield differs(path, f"the state has no pool {quoted(name)} of {one.name}", add)
            for name in sorted(one.pools.keys() - one.wanted_pools.keys()):
                yield differs((*one.path, "pools"), f"{one.name} also has the pool {quoted(name)}", remove)

    def replacements(self, around: Surroundings) -> Iterator[Problem]:
        for one in self.running:
            yield from self._cluster(one, around)
            for name, (path, pool) in one.wanted_pools.items():
                yield from _pool(f"pool {name} of {one.name}", path, pool, one.pools.get(name, one.entry))
                if (held := one.pools.get(name)) and held["cluster"] != one.entry["id"]:
                    cause = f"{held.address} has its cluster by name, so a deploy would replace the pool"
                    yield differs(path, cause, f"in the old module, import it again as {one.entry['id']}/ID")

    def _cluster(self, one: Running, around: Surroundings) -> Iterator[Problem]:
        wanted, entry, path = one.wanted, one.entry, one.path
        type = "openshift" if str(entry["kube_version"]).endswith("_openshift") else "iks"
        if wanted.type != type:
            yield has((*path, "type"), f"{one.name} is of type {type}")
        elif wanted.minor and wanted.minor < one.minor:
            yield has((*path, "version"), f"{one.name} runs {'.'.join(map(str, one.minor))} already")
        region = str(entry["zones.name"] or "").rpartition("-")[0]
        if region and region != self._settings.region:
            yield has(("region",), f"{one.name} is in {region}")
        if around.vpc_ids[wanted.vpc] not in (None, entry["vpc_id"]):
            yield differs((*path, "vpc"), f"{one.name} is in the VPC {entry['vpc_id']}", "name that one")
        yield from around.other_group(path, wanted.resource_group, entry)
        for key in ("pod_subnet", "service_subnet"):
            # The landing zone never sent these for OpenShift.
            if getattr(wanted, key) not in (None, entry[key]):
                cause = f"{one.name} has {entry[key] or 'the default'}, and another range would replace it"
                yield differs((*path, key), cause, "remove this")


def _pool(title: str, path: KeyPath, wanted: PoolSettings, entry: Entry) -> Iterator[Problem]:
    if wanted.flavor != entry["flavor"]:
        yield has((*path, "flavor"), f"{title} has flavor {quoted(entry['flavor'])}")
    if wanted.secondary_storage not in (None, entry["secondary_storage"]):
        cause = f"{title} has {entry['secondary_storage'] or 'no secondary storage'}"
        yield differs((*path, "secondary_storage"), cause, "say so")
    if entry["host_pool_id"]:
        cause = f"{title} runs on dedicated hosts, which a cluster file cannot say"
        yield differs(path, cause, "leave this landing zone as it is")
