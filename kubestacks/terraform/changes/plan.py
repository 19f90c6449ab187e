"""A whole plan: its changes, the quorum while they happen, and the consent that they need."""

from collections.abc import Iterator
from dataclasses import replace

from constructs_lib.cloud_provider import OUTPUT as CLOUD_PROVIDER
from constructs_lib.roles import ETCD, MASTERS
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.guard_names import CONSENT, GUARD, PIN_PREFIX, QUORUM_PREFIX, guarded_name
from kubestacks.terraform.changes.ibm_leftovers import with_leftovers
from kubestacks.terraform.changes.ibm_outages import ibm_outages
from kubestacks.terraform.changes.ignored_edits import OUTPUT, uncompared, unreached
from kubestacks.terraform.changes.outages import outages
from kubestacks.terraform.changes.reasons import reasons
from kubestacks.terraform.changes.resource import Json, changes_of, describe, looked_up
from kubestacks.terraform.changes.strays import strays
from stacks.base.plan_summary import Action, Change, PlanSummary, Quorum, Thing
from stacks.base.state.peek import IDENTITY_OUTPUT
from stacks.config.problems import quoted

_DOWN = (Action.REMOVE, Action.REBUILD, Action.RESIZE)


def read_plan(plan: Json) -> PlanSummary:
    """`plan` is the JSON of a plan made with consent for all, so that Terraform refused nothing."""
    resources = [r for r in plan.get("resource_changes", ()) if r["address"] != f"terraform_data.{CONSENT}"]
    inventory = plan["output_changes"].get("inventory", {})
    before, after = (
        {host["name"]: host for host in (inventory.get(side) or {}).get("hosts", ())}
        for side in ("before", "after")
    )
    hosts, flavors = before | after, _flavor_names(plan)
    changes = [change for resource in resources if (change := describe(resource, flavors))]
    vanished = _vanished(plan)
    summary = PlanSummary(
        is_first_deploy=all(resource["change"]["before"] is None for resource in resources),
        was_complete=bool(before),
        changes=[_with_groups(_as_vanished(change, vanished, before), hosts) for change in changes],
        hosts_before={name: host["groups"] for name, host in before.items()},
        hosts_after={name: host["groups"] for name, host in after.items()},
        mtu_changes=any(old and new and old != new for old, new in _sides(plan, "networking_network", "mtu")),
        drops_proxy_protocol=any(old == "PROXY" != new for old, new in _sides(plan, "lb_pool", "protocol")),
        had_cloud_provider=bool(plan["output_changes"].get(CLOUD_PROVIDER, {}).get("before")),
        repinned=_repinned(resources),
    )
    summary.changes += [
        Change(action=Action.UPDATE, thing=Thing.OUTPUT, name=name, address=f"output.{name}")
        for name, change in plan["output_changes"].items()
        if name != OUTPUT and change["actions"] != ["no-op"]
    ]
    summary.unreached, summary.outdated = unreached(plan)
    summary.unreached = with_leftovers(summary.unreached, plan)
    summary.uncompared = uncompared(plan)
    summary.needs_consent = _needs_consent(resources, summary)
    if before:
        summary.quorum = _quorum(before, after, summary)
        summary.leaving_etcd = [
            name for name in _members(before, ETCD) if name in after and ETCD not in after[name]["groups"]
        ]
        summary.relabelled = [
            name
            for name in after
            if name in before
            and any(before[name].get(key) != after[name].get(key) for key in ("labels", "taints"))
        ]
        first, new_first = (next(iter(_members(side, MASTERS)), None) for side in (before, after))
        summary.first_master_changes = first != new_first or first in summary.nodes(
            Action.REBUILD, Action.ADD
        )
        addresses = [(inventory[side] or {}).get("api_addresses") for side in ("before", "after")]
        summary.api_addresses_change = addresses[0] != addresses[1]
    summary.reasons = [
        *_other_cluster(plan),
        *strays(plan),
        *reasons(summary),
        *outages(plan, summary),
        *ibm_outages(plan),
    ]
    return summary


def _sides(plan: Json, type: str, key: str) -> Iterator[tuple[object, object]]:
    for resource in changes_of(plan, f"openstack_{type}_v2"):
        change = resource["change"]
        yield (change["before"] or {}).get(key), (change["after"] or {}).get(key)


def _repinned(resources: list[Json]) -> dict[str, list[str]]:
    pins = {
        resource["name"].removeprefix(PIN_PREFIX): resource["change"]
        for resource in resources
        if resource["address"].startswith(f"terraform_data.{PIN_PREFIX}")
        and resource["change"]["actions"] == ["update"]
    }
    return {
        name: [
            key
            for key, old in pin["before"]["input"].items()
            if pin["after"].get("input", {}).get(key) != old
        ]
        for name, pin in pins.items()
    }


def _other_cluster(plan: Json) -> Iterator[str]:
    identity = plan["output_changes"].get(IDENTITY_OUTPUT, {})
    old, new = ((identity.get(side) or {}).get("name") for side in ("before", "after"))
    if old and old != new:
        yield f"the state holds the cluster {quoted(old)}, and this plan is for {quoted(new)}"


def _vanished(plan: Json) -> set[str]:
    drift = plan.get("resource_drift", ())
    return {resource["address"] for resource in drift if resource["change"]["actions"] == ["delete"]}


def _as_vanished(change: Change, vanished: set[str], hosts: Json) -> Change:
    # A failed deploy may have dropped it from the state. The inventory waits for these roles to be built.
    groups = hosts.get(change.name, {}).get("groups", ()) if change.thing is Thing.NODE else ()
    was_listed = ETCD in groups or MASTERS in groups
    if change.action is not Action.ADD or not (change.address in vanished or was_listed):
        return change
    # What a volume or a floating IP held is gone for good.
    lost = change.thing in (Thing.NODE, Thing.VOLUME, Thing.FLOATING_IP, Thing.CREDENTIAL)
    return replace(change, vanished=True, destructive=lost, detail="it was deleted outside Terraform")


def _with_groups(change: Change, hosts: Json) -> Change:
    groups = hosts.get(change.name, {}).get("groups", ()) if change.thing in (Thing.NODE, Thing.PORT) else ()
    # OpenShift's bootstrap is made to be thrown away.
    return replace(change, groups=groups, destructive=change.destructive and "bootstrap" not in groups)


def _members(hosts: Json, group: str) -> list[str]:
    return [name for name, host in hosts.items() if group in host["groups"]]


def _flavor_names(plan: Json) -> dict[str, str]:
    return {flavor["id"]: flavor["name"] for flavor in looked_up(plan, "openstack_compute_flavor_v2")}


def _quorum(before: Json, after: Json, summary: PlanSummary) -> Quorum | None:
    members, later = set(_members(before, ETCD)), set(_members(after, ETCD))
    up = (members & later) - set(summary.nodes(*_DOWN, Action.ADD))
    if not members or up == members == later:
        return None
    return Quorum(
        members_before=len(members), members_after=len(later), up_during=len(up), needed=len(members) // 2 + 1
    )


def _needs_consent(resources: list[Json], summary: PlanSummary) -> list[str]:
    actions = {resource["address"]: resource["change"]["actions"] for resource in resources}
    resized = set(summary.nodes(Action.RESIZE))
    names, quorums = set(), []
    for resource in resources:
        change = resource["change"]
        if resource["type"] != "terraform_data":
            continue
        if resource["name"] == GUARD and "index" in resource:
            key, guarded = resource["index"], (change["after"] or change["before"])["input"]
            repinned = actions.get(f"terraform_data.{PIN_PREFIX}{address(key)}") == ["update"]
            if repinned or "delete" in (*change["actions"], *actions.get(guarded, ())):
                names.add(guarded_name(key))
        elif resource["name"].startswith(QUORUM_PREFIX) and change["after"]:
            quorums.append(change["after"]["input"])
    for quorum in quorums:
        running = set(quorum["members"]) - set(summary.nodes(Action.ADD))
        staying = running - resized - names
        if 2 * len(staying) <= (len(running) if quorum["majority"] else 0):
            names |= running & resized
    return sorted(names)
