"""Updates on IBM Cloud that cut traffic or replace workers, and those that IBM would refuse."""

import ipaddress
from collections.abc import Iterator

from constructs_lib.terraform.resource_types import ACL, ADDONS, CLUSTER, KEY_POLICIES, POOL, SUBNET, VPC
from kubestacks.terraform.changes.resource import Json, changes_of, looked_up, updates
from stacks.base.installer import version_numbers
from stacks.config.problems import UserError, listed

_TAGGED = (ACL, SUBNET, VPC, "ibm_is_public_gateway", "ibm_is_security_group")
# Whom a cluster cannot do without. To deny others is what an ACL is for.
_INNER = [
    ipaddress.ip_network(cidr)
    for cidr in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "161.26.0.0/16", "166.8.0.0/14")
]
_MATCH = ("action", "direction", "source", "destination", "protocol")
_DETAILS = {
    "tcp": ("port_min", "port_max", "source_port_min", "source_port_max"),
    "udp": ("port_min", "port_max", "source_port_min", "source_port_max"),
    "icmp": ("type", "code"),
}


def ibm_outages(plan: Json) -> Iterator[str]:
    for _, old, new in updates(plan, CLUSTER):
        _refuse_a_leap(old, new)
        edited = {key for key in old if (old[key] or None) != (new.get(key) or None)}
        if {"patch_version", "retry_patch_version"} & edited or (
            new.get("update_all_workers") and {"kube_version", "update_all_workers"} & edited
        ):
            yield f"replaces each outdated worker of {old['name']}, one by one and without a drain"
        if old.get("disable_outbound_traffic_protection") and "disable_outbound_traffic_protection" in edited:
            yield f"cuts the workers of {old['name']} off from the internet"
    for key, old, new in updates(plan, POOL):
        _refuse_another_subnet(key, old, new)
        if lost := _lost(old, new, "labels"):
            yield f"takes the label {listed(lost)} off the workers of {key}"
    for type in _TAGGED:
        for _, old, new in updates(plan, type):
            if lost := _lost(old, new, "access_tags"):
                yield f"ends the access to {old['name']} by the tag {listed(lost)}"
    for key, old, new in updates(plan, KEY_POLICIES):
        before, after = (
            [each["enabled"] for each in side.get("dual_auth_delete") or ()] for side in (old, new)
        )
        if (before, after) == ([True], [False]):
            raise UserError(
                f"IBM cannot take dual authorization off the key {key}; restore `dual_auth_delete`"
            )
    for _, old, new in updates(plan, ACL):
        yield from _acl(old, new)
    for _, old, new in updates(plan, SUBNET):
        if old.get("network_acl") != new.get("network_acl"):
            yield f"subnet {old['name']} gets another ACL"
    yield from _addons(plan)


def _lost(old: Json, new: Json, key: str) -> list[str]:
    return sorted(set(old.get(key) or ()) - set(new.get(key) or ()))


def _refuse_a_leap(old: Json, new: Json) -> None:
    """The provider forces the update past IBM's own checks."""
    running, wanted = (version_numbers(side.get("kube_version") or "")[:2] for side in (old, new))
    if len(running) == len(wanted) == 2:
        major, minor = running
        if wanted not in (running, (major, minor + 1), (major + 1, 0)):
            raise UserError(
                f"{old['name']} runs {major}.{minor}, and cannot go to {wanted[0]}.{wanted[1]}; "
                f"set its `version` to {major}.{minor}, or go up one minor release at a time"
            )


def _refuse_another_subnet(pool: str, old: Json, new: Json) -> None:
    subnets = {zone["name"]: zone["subnet_id"] for zone in old["zones"]}
    for zone in new.get("zones", ()):
        if zone.get("name") in subnets and subnets[zone["name"]] != zone.get("subnet_id"):
            raise UserError(
                f"IBM cannot move pool {pool} to another subnet within {zone['name']}; "
                "add a new pool there, or remove the zone in one deploy and add it in the next"
            )


def _acl(old: Json, new: Json) -> Iterator[str]:
    before, after = ({rule["name"]: rule for rule in side.get("rules") or ()} for side in (old, new))
    if [name for name in before if name in after] != [name for name in after if name in before]:
        yield f"reorders the rules of ACL {old['name']}, which the provider may get wrong: plan again then"
    allowing = (name for name, rule in before.items() if rule["action"] == "allow")
    if lost := [name for name in allowing if not _is_same(before[name], after.get(name))]:
        yield f"ACL {old['name']} may stop traffic that it allows by {listed(lost)}"
    cutting: list[str] = []
    allowed = set()
    for name, rule in reversed(after.items()):
        if rule["action"] == "allow":
            allowed.add(rule["direction"])
        elif (
            rule["direction"] in allowed
            and _is_inner(rule)
            and not (name in before and _is_same(before[name], rule))
        ):
            cutting.insert(0, name)
    if cutting:
        yield f"ACL {old['name']} denies traffic with private or IBM's addresses by {listed(cutting)}"


def _is_inner(rule: Json) -> bool:
    far = rule["source" if rule["direction"] == "inbound" else "destination"]
    return any(ipaddress.ip_network(far, strict=False).overlaps(inner) for inner in _INNER)


def _is_same(old: Json, new: Json | None) -> bool:
    """A plan fills what a rule leaves out from whichever rule had its place."""
    if new is None:
        return False
    return all(old.get(key) in (None, new.get(key)) for key in (*_MATCH, *_DETAILS.get(new["protocol"], ())))


def _addons(plan: Json) -> Iterator[str]:
    installed = {found["cluster"]: found["addons"] or () for found in looked_up(plan, ADDONS)}
    changes = [
        (resource["name"].partition("_")[0], resource["change"]) for resource in changes_of(plan, ADDONS)
    ]
    listed_later = {(cluster, name) for cluster, change in changes for name in _versions(change)}
    for cluster, change in changes:
        wanted, is_known = _versions(change), (change.get("after_unknown") or {}).get("addons") is not True
        if change["actions"] == ["create"]:  # It takes over what is there.
            running = [
                each for each in installed.get(change["after"].get("cluster"), ()) if each["name"] in wanted
            ]
        else:
            running = (
                change["before"]["addons"]
                if is_known and change["actions"] in (["update"], ["delete"])
                else []
            )
        for addon in running:
            name, upgrades = addon["name"], addon.get("allowed_upgrade_versions") or ()
            if name not in wanted and (cluster, name) in listed_later:
                raise UserError(
                    f"{name} of {cluster} would be uninstalled to gain or lose its `addon_options`; "
                    "leave them as they were, or remove the add-on in one deploy and add it in the next"
                )
            if name not in wanted:
                yield f"uninstalls the add-on {name} from {cluster}"
            elif wanted[name] not in (None, addon["version"], *upgrades):
                yield f"reinstalls {name} on {cluster}, or fails: it has no upgrade to {wanted[name]}"


def _versions(change: Json) -> dict[str, str | None]:
    return {addon.get("name"): addon.get("version") for addon in (change["after"] or {}).get("addons", ())}
