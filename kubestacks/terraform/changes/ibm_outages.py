"""Updates on IBM Cloud that cut traffic or replace workers, and those that IBM would refuse."""

from collections.abc import Iterator

from kubestacks.terraform.changes.resource import Json, changes_of
from stacks.base.installer import version_numbers
from stacks.config.problems import UserError, listed

CLUSTER, POOL = "ibm_container_vpc_cluster", "ibm_container_vpc_worker_pool"
ACL, ADDONS, SUBNET = "ibm_is_network_acl", "ibm_container_addons", "ibm_is_subnet"
_MATCH = ("action", "direction", "source", "destination", "protocol")
_DETAILS = {
    "tcp": ("port_min", "port_max", "source_port_min", "source_port_max"),
    "udp": ("port_min", "port_max", "source_port_min", "source_port_max"),
    "icmp": ("type", "code"),
}


def updates(plan: Json, type: str) -> Iterator[tuple[str, Json, Json]]:
    """Each as its name in the configuration, and its values before and after."""
    for resource in changes_of(plan, type):
        if (change := resource["change"])["actions"] == ["update"]:
            yield resource["name"], change["before"], change["after"]


def ibm_outages(plan: Json) -> Iterator[str]:
    for _, old, new in updates(plan, CLUSTER):
        _refuse_a_leap(old, new)
        edited = {key for key in old if (old[key] or None) != (new.get(key) or None)}
        if {"patch_version", "retry_patch_version"} & edited or (
            new.get("update_all_workers") and {"kube_version", "update_all_workers"} & edited
        ):
            yield f"replaces each outdated worker of {old['name']}, one by one and without a drain"
    for key, old, new in updates(plan, POOL):
        _refuse_another_subnet(key, old, new)
    for _, old, new in updates(plan, ACL):
        yield from _acl(old, new)
    for _, old, new in updates(plan, SUBNET):
        if old.get("network_acl") != new.get("network_acl"):
            yield f"subnet {old['name']} gets another ACL"
    for resource in changes_of(plan, ADDONS):
        yield from _addons(resource["name"].partition("_")[0], resource["change"])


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


def _is_same(old: Json, new: Json | None) -> bool:
    """A plan fills what a rule leaves out from whichever rule had its place."""
    if new is None:
        return False
    return all(old.get(key) in (None, new.get(key)) for key in (*_MATCH, *_DETAILS.get(new["protocol"], ())))


def _addons(cluster: str, change: Json) -> Iterator[str]:
    if (
        change["actions"] not in (["update"], ["delete"])
        or (change.get("after_unknown") or {}).get("addons") is True
    ):
        return
    wanted = {addon.get("name"): addon.get("version") for addon in (change["after"] or {}).get("addons", ())}
    for addon in change["before"]["addons"]:
        name, direct = addon["name"], (None, addon["version"], *(addon.get("allowed_upgrade_versions") or ()))
        if name not in wanted:
            yield f"uninstalls the add-on {name} from {cluster}"
        elif wanted[name] not in direct:
            yield f"reinstalls the add-on {name} of {cluster}, which has no upgrade to {wanted[name]}"
