"""What a deploy to IBM Cloud leaves undone, since the provider keeps whatever the file leaves out."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from constructs_lib.terraform.guard_names import OPTIONS_PREFIX, PIN_PREFIX
from constructs_lib.terraform.resource_types import (
    ACL,
    ADDONS,
    CLUSTER,
    GATEWAY_ATTACHMENT,
    KEY_POLICIES,
    KMS_KEY,
    POOL,
    SUBNET,
)
from kubestacks.terraform.changes.resource import Json, changes_of, updates
from stacks.base.installer import BOUNDS_OUTPUT
from stacks.base.plan_summary import IgnoredEdit
from stacks.base.steps import Manual

# By argument, the setting. Nothing takes these off a running thing.
_OF_WORKERS = {"crk": "boot volume key", "security_groups": "security groups"}
_FOR_LIFE = {CLUSTER: _OF_WORKERS | {"kms_config": "secrets key"}, POOL: _OF_WORKERS}
_PINNED = ("resource_group", "pod_subnet", "service_subnet")


class _Leftover(NamedTuple):
    setting: str
    name: str
    do: str = ""
    why: str = ""


class _Staying(NamedTuple):
    key: str
    running: Json
    stated: Json
    """The expressions of its arguments."""


def with_leftovers(unreached: Iterable[IgnoredEdit], plan: Json) -> list[IgnoredEdit]:
    names = defaultdict(list, {edit.setting: list(edit.names) for edit in unreached})
    for leftover in _leftovers(plan):
        names[leftover.setting].append(leftover.name)
    return [
        IgnoredEdit(setting=setting, names=list(dict.fromkeys(names[setting]))) for setting in sorted(names)
    ]


def steps_on_ibm(plan: Json, file: str) -> Iterator[Manual]:
    bounds = plan["output_changes"].get(BOUNDS_OUTPUT, {})
    are_new = any(resource["change"]["actions"][-1] == "create" for resource in changes_of(plan, POOL))
    if bounds.get("before") and bounds["before"].keys() - (bounds.get("after") or {}).keys():
        yield Manual("before", f"kubestacks install {file}", "stops the autoscaler, while it is still there")
    if bounds.get("after") and (are_new or bounds["after"] != bounds.get("before")):
        yield Manual("after", f"kubestacks install {file}", "gives the autoscaler its bounds")
    for resource in changes_of(plan, POOL):
        pool = resource["change"]["after"] or {}
        if (
            "create" in resource["change"]["actions"]
            and pool.get("import_on_create")
            and not pool["worker_count"]
        ):
            yield Manual(
                "after", f"kubestacks deploy {file}", f"empties {resource['name']}, which starts with workers"
            )
    yield from dict.fromkeys(Manual("after", each.do, each.why) for each in _leftovers(plan) if each.do)


def _leftovers(plan: Json) -> Iterator[_Leftover]:
    for type, settings in _FOR_LIFE.items():
        for key, running, stated in _staying(plan, type):
            for argument, setting in settings.items():
                if running.get(argument) and argument not in stated and not running.get("import_on_create"):
                    yield _Leftover(setting, key)
    yield from _of_pins(plan)
    yield from _of_pools(plan)
    yield from _of_networks(plan)
    yield from _of_keys(plan)
    yield from _of_addons(plan)


def _staying(plan: Json, type: str) -> Iterator[_Staying]:
    blocks = plan.get("configuration", {}).get("root_module", {}).get("resources", ())
    stated = {block["address"]: block.get("expressions", {}) for block in blocks if block["type"] == type}
    for resource in changes_of(plan, type):
        if resource["change"]["actions"] in (["no-op"], ["update"]) and resource["address"] in stated:
            yield _Staying(resource["name"], resource["change"]["before"], stated[resource["address"]])


def _of_pins(plan: Json) -> Iterator[_Leftover]:
    clusters = {PIN_PREFIX + key: key for key, _, _ in _staying(plan, CLUSTER)}
    for pin, old, new in updates(plan, "terraform_data"):
        for setting in _PINNED if pin in clusters else ():
            if old["input"].get(setting) and not new["input"][setting]:
                yield _Leftover(setting.replace("_", " "), clusters[pin])


def _of_pools(plan: Json) -> Iterator[_Leftover]:
    bounds = plan["output_changes"].get(BOUNDS_OUTPUT, {}).get("after") or {}
    names = {running["id"]: running["name"] for _, running, _ in _staying(plan, CLUSTER)}
    for key, pool, stated in _staying(plan, POOL):
        cluster, name = names.get(pool["cluster"]) or pool["cluster"], pool["worker_pool_name"]
        if pool.get("taints") and not stated.get("taints"):
            command = (
                "ibmcloud",
                "ks",
                "worker-pool",
                "taint",
                "rm",
                "--cluster",
                cluster,
                "--worker-pool",
                name,
            )
            yield _Leftover("taints", key, shlex.join(command), "the provider cannot remove the last taint")
        if pool.get("secondary_storage") and "secondary_storage" not in stated:
            yield _Leftover("secondary storage", key)
        is_resized = stated["worker_count"].get("constant_value") != pool["worker_count"]
        if pool.get("autoscale_enabled") and is_resized and name not in bounds.get(cluster, ()):
            yield _Leftover("workers per zone (the autoscaler sets it, until it is turned off)", key)
    for key, old, new in updates(plan, POOL):
        if old.get("operating_system") != new.get("operating_system"):
            do = f"give {names.get(old['cluster'], 'the cluster')} a new `patch_version`, and deploy again"
            yield _Leftover("operating system", key, do, "running workers keep their system")


def _of_networks(plan: Json) -> Iterator[_Leftover]:
    attached = {resource["name"] for resource in changes_of(plan, GATEWAY_ATTACHMENT)}
    for key, subnet, _ in _staying(plan, SUBNET):
        if subnet.get("public_gateway") and key not in attached:
            command = shlex.join(("ibmcloud", "is", "subnet-public-gateway-detach", subnet["id"]))
            yield _Leftover(
                "public gateway", subnet["name"], command, f"{subnet['name']} is open to the internet"
            )
    for _, acl, stated in _staying(plan, ACL):
        wanted = {rule["name"].get("constant_value"): rule for rule in stated.get("rules") or ()}
        if acl.get("rules") and not wanted:
            yield _Leftover(
                "rules", acl["name"], f"list a rule in {acl['name']}", "the provider cannot empty an ACL"
            )
        for rule in acl.get("rules") or ():
            given = wanted.get(rule["name"], {})
            is_icmp = given.get("protocol", {}).get("constant_value") == rule["protocol"] == "icmp"
            if is_icmp and any(rule.get(key) and key not in given for key in ("type", "code")):
                do = f"rename the rule {rule['name']} of {acl['name']}"
                yield _Leftover("ICMP type or code", acl["name"], do, "a rule cannot lose them")


def _of_keys(plan: Json) -> Iterator[_Leftover]:
    keys = {key for key, _, _ in _staying(plan, KMS_KEY)}
    stated = {key: given for key, _, given in _staying(plan, KEY_POLICIES)}
    for resource in changes_of(plan, KEY_POLICIES):
        key, change = resource["name"], resource["change"]
        if key not in keys or "create" in change["actions"]:
            continue
        for block, do in (("rotation", f"give the key {key} `rotation_months: 0`"), ("dual_auth_delete", "")):
            is_on = any(policy["enabled"] is not False for policy in change["before"].get(block) or ())
            if is_on and not stated.get(key, {}).get(block):
                yield _Leftover(block.replace("_", " "), key, do, "leaving it out turns nothing off")


def _of_addons(plan: Json) -> Iterator[_Leftover]:
    addons = {resource["name"]: resource["change"] for resource in changes_of(plan, ADDONS)}
    for record in changes_of(plan, "terraform_data"):
        key = record["name"].removeprefix(OPTIONS_PREFIX)
        if key == record["name"] or record["change"]["actions"] not in (["create"], ["update"]):
            continue
        if not (change := addons.get(key)):  # An extension's, of a like name.
            continue
        is_unknown = any(each.get("parameters_json") for each in change["after_unknown"].get("addons", ()))
        if not (
            "create" in change["actions"]
            and (is_unknown or change["after"]["addons"][0].get("parameters_json"))
        ):
            do = f"set the options of {key.partition('_')[2]} inside the cluster"
            yield _Leftover(
                "add-on options", key, do, "the provider sends them only when it installs an add-on"
            )
