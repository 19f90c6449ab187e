"""What the first deploy would change in place, and could hurt. The landing zone ignored much of it."""

from collections.abc import Iterator, Mapping
from typing import Any

from constructs_lib.machine import split_taint
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.resource_types import ADDONS, CLUSTER
from kubestacks.commands.adopt.landing_zone.clusters import Running
from kubestacks.commands.adopt.landing_zone.surroundings import Surroundings
from stacks.config.problems import KeyPath, listed

_Edits = Iterator[tuple[KeyPath, str]]


def dangerous_edits(one: Running, around: Surroundings, configuration: Mapping[str, Any]) -> _Edits:
    block = configuration["resource"][CLUSTER][address(one.name)]
    for path, effect in (*_cluster(one, around, block), *_addons(one, around)):
        yield (*one.path, *path), f"{one.name} {effect}"
    for name, (outer, _) in one.wanted_pools.items():
        for path, effect in _pool(one, name, around):
            yield (*outer, *path), f"pool {name} of {one.name} {effect}"


def _cluster(one: Running, around: Surroundings, block: Mapping[str, Any]) -> _Edits:
    wanted, entry = one.wanted, one.entry
    if wanted.minor and wanted.minor != one.minor:
        yield ("version",), f"is upgraded from {'.'.join(map(str, one.minor))} to {wanted.version}, for good"
    for key in ("update_all_workers", "patch_version"):
        if block.get(key) and block[key] != entry[key]:
            yield (key,), "has each outdated worker replaced"
    is_open = bool(block.get("disable_outbound_traffic_protection"))
    if is_open != bool(entry["disable_outbound_traffic_protection"]):
        yield ("outbound_protection",), f"{'gains' if is_open else 'loses'} its way out to the internet"
    if wanted.force_delete_storage and not entry["force_delete_storage"]:
        yield ("force_delete_storage",), "will take its volumes along when it is deleted"
    if entry["image_security_enforcement"] and not block.get("image_security_enforcement"):
        yield (), "stops enforcing image security"
    if isinstance(tags := entry["tags"], list) and (lost := set(map(str, tags)) - {*block.get("tags", ())}):
        yield (), f"loses the tags {listed(sorted(lost))}"
    key_id = entry["kms_config.crk_id"]
    if not wanted.secrets_key:
        return
    if not key_id or around.key_ids[wanted.secrets_key] not in (None, key_id):
        yield ("secrets_key",), "has its secrets encrypted with another key, and cannot go back"
    elif wanted.kms_private_endpoint != bool(entry["kms_config.private_endpoint"]):
        yield ("kms_private_endpoint",), "has encryption enabled again, which IBM may refuse for the same key"


def _addons(one: Running, around: Surroundings) -> _Edits:
    held = [entry for entry in around.old.all(ADDONS) if one.owns(entry)]
    installed = {str(each.get("name")): each.get("version") for own in held for each in own.blocks("addons")}
    for name, version in one.wanted.addons.items():
        if version and installed.get(name) not in (None, version):
            yield (
                ("addons", name),
                f"has {name} {installed[name]} changed to {version}, maybe by reinstalling",
            )
    if one.wanted.manage_all_addons and (one.wanted.addons or one.wanted.bounds):
        yield ("manage_all_addons",), "loses each add-on that is neither listed nor preinstalled"


def _pool(one: Running, name: str, around: Surroundings) -> _Edits:
    (_, wanted), entry = one.wanted_pools[name], one.pools[name]
    is_scaled = wanted.autoscale or entry["autoscale_enabled"]
    if wanted.workers_per_zone != entry["worker_count"] and not is_scaled:
        yield (
            ("workers_per_zone",),
            f"goes from {entry['worker_count']} to {wanted.workers_per_zone} in each zone",
        )
    ids = {around.subnet_ids[one.wanted.vpc, key] for key in wanted.subnets or one.wanted.subnets}
    running = {str(zone.get("subnet_id")): zone.get("name") for zone in entry.blocks("zones")}
    if None in ids:
        yield ("subnets",), "may change subnets: the old state doesn't know these names"
    elif left := sorted(str(zone) for id, zone in running.items() if id not in ids):
        yield ("subnets",), f"leaves its subnet in {listed(left)}, and loses the workers there"
    elif ids != running.keys():
        yield ("subnets",), "gets workers in further zones"
    system = one.wanted.system_of(wanted)
    if entry["operating_system"] not in (None, "", system):
        yield ("operating_system",), f"gives new workers {system} instead of {entry['operating_system']}"
    labels = entry["labels"] if isinstance(entry["labels"], dict) else {}
    if changed := sorted(
        {key for key in labels | wanted.labels if labels.get(key) != wanted.labels.get(key)}
    ):
        yield ("labels",), f"has its labels changed: {listed(changed)}"
    taints = {
        tuple(str(taint.get(key)) for key in ("key", "value", "effect")) for taint in entry.blocks("taints")
    }
    if wanted.taints and taints != {tuple(split_taint(taint)) for taint in wanted.taints}:
        yield ("taints",), "has its taints changed, which can evict pods"
