"""Why a plan is not safe. Without a reason, it is."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from constructs_lib.roles import MASTERS
from stacks.base.plan_summary import Action, PlanSummary, Thing
from stacks.config.problems import listed

# They go with their server, and are a reason only by themselves.
_PARTS = (Thing.PORT, Thing.FLOATING_IP_LINK)
_LOSSES = {
    Action.ADD: "{thing} {names} vanished, and what takes its place is new",
    Action.REMOVE: "destroys {thing} {names}",
    Action.REBUILD: "replaces {thing} {names}",
    Action.RESIZE: "shrinks {thing} {names}",
}


def reasons(plan: PlanSummary) -> Iterator[str]:
    yield from _losses(plan)
    if resized := plan.nodes(Action.RESIZE):
        yield f"reboots {listed(resized)}"
    yield from reasons_of_haste(plan)
    if plan.leaving_etcd:
        yield f"takes etcd off {listed(plan.leaving_etcd)}"
    if plan.first_master_changes:
        old, new = (
            next((name for name, groups in hosts.items() if MASTERS in groups), "none")
            for hosts in (plan.hosts_before, plan.hosts_after)
        )
        yield (
            f"the first master, {old}, is built anew"
            if old == new
            else f"the first master changes from {old} to {new}"
        )
    if plan.needs_consent:
        yield f"needs consent for {listed(plan.needs_consent)}"


def reasons_of_haste(plan: PlanSummary) -> Iterator[str]:
    """They don't hold where nodes go one at a time."""
    yield from _whole_groups(plan)
    if plan.quorum and plan.quorum.up_during < plan.quorum.needed:
        yield "etcd loses its quorum"


def _losses(plan: PlanSummary) -> Iterator[str]:
    keys = {change.key for change in plan.changes if change.thing is Thing.NODE and change.destructive}
    names = defaultdict(list)
    for change in plan.changes:
        is_reboot = (change.thing, change.action) == (Thing.NODE, Action.RESIZE)
        if change.destructive and not is_reboot and not (change.thing in _PARTS and change.key in keys):
            names[change.action, change.thing].append(change.name)
    for (action, thing), lost in names.items():
        yield _LOSSES[action].format(thing=thing, names=listed(lost))


def _whole_groups(plan: PlanSummary) -> Iterator[str]:
    """A group's servers are named alike but for the end."""
    down = Counter(
        name.rpartition("-")[0] for name in plan.nodes(Action.REMOVE, Action.REBUILD, Action.RESIZE)
    )
    sizes = Counter(name.rpartition("-")[0] for name in plan.hosts_before)
    yield from (
        f"all {size} of {stem}-* go down at once" for stem, size in sizes.items() if down[stem] == size > 1
    )
