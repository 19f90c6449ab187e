"""A plan, for people."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import click

from constructs_lib.roles import ETCD, NODES
from kubestacks.deployment.review import Review
from stacks.base.plan_summary import Action, PlanSummary, Thing
from stacks.base.steps import Step
from stacks.config.problems import counted, listed

_SIGNS = {Action.ADD: "+", Action.REMOVE: "-", Action.REBUILD: "!"}
# They go with another thing, and get a row only when they change by themselves.
_PARTS = (
    Thing.PORT,
    Thing.FLOATING_IP_LINK,
    Thing.VOLUME_ATTACHMENT,
    Thing.NETWORK_ATTACHMENT,
    Thing.BALANCER_MEMBER,
)
_BOOKKEEPING = (Thing.SAFEGUARD, Thing.OUTPUT)


def described(stack: str, found: Review, command: str | None) -> str:
    return "\n\n".join([f"{stack}: {outcome(found)}", *sections(found, command)])


def described_for_deploy(stack: str, found: Review) -> str:
    """What comes after a deploy is told after it."""
    return described(
        stack, replace(found, steps=[step for step in found.steps if step.when != "after"]), None
    )


def afterwards(found: Review) -> list[str]:
    return [_step(step) for step in found.steps if step.when == "after"]


def outcome(found: Review) -> str:
    return f"{'no' if found.verdict == 'unchanged' else found.verdict} changes"


def sections(found: Review, command: str | None) -> Iterator[str]:
    plan = found.summary
    for section in (
        change_rows(plan),
        _quorum(plan),
        _reasons(plan),
        _unreached(found),
        _taken_by_deploy(found) if command else (),
        _steps(found.steps, command),
    ):
        if lines := list(section):
            yield "\n".join(lines)


def change_rows(plan: PlanSummary) -> Iterator[str]:
    owners = {
        change.key
        for change in plan.changes
        if change.thing not in _PARTS and change.action not in (Action.UPDATE, Action.FORGET)
    }
    owners |= set(plan.nodes(Action.ADD, Action.REMOVE, Action.REBUILD))
    rows = [
        change
        for change in plan.changes
        if change.thing not in _BOOKKEEPING
        and not (change.thing in _PARTS and {change.key, change.name} & owners)
    ]
    if plan.is_first_deploy:
        things = (change.thing for change in plan.changes)
        totals = Counter(thing for thing in things if thing not in (Thing.NODE, *_BOOKKEEPING))
        rows = [change for change in rows if change.thing is Thing.NODE]
    width = max((len(change.thing) for change in rows), default=0)
    for change in sorted(
        rows, key=lambda change: (change.thing is not Thing.NODE, change.thing, change.action)
    ):
        action = Action.REBUILD if change.vanished else change.action
        verb = "replace" if action is Action.REBUILD and change.thing is not Thing.NODE else action
        row = f"  {_SIGNS.get(action, '~')} {verb:<7} {change.thing:<{width}}  {change.name}"
        yield click.style(
            row + (f" ({change.detail})" if change.detail else ""), fg="red" if change.destructive else None
        )
    if plan.is_first_deploy and totals:
        yield totals_row("  + add     ", totals)
    yield from (click.style(f"  - remove  etcd from {name}", fg="red") for name in plan.leaving_etcd)
    if plan.relabelled:
        yield f"  ~ labels or taints of {listed(plan.relabelled)}, in the inventory"
    elif plan.changes and not rows and not plan.leaving_etcd and not plan.is_first_deploy:
        yield "  ~ only outputs and safeguards in the state; nothing in the cloud"


def totals_row(start: str, totals: Mapping[Any, int]) -> str:
    items = ", ".join(f"{thing} ({number})".replace(" ", "\0") for thing, number in sorted(totals.items()))
    return textwrap.fill(items, 80, initial_indent=start, subsequent_indent=" " * len(start)).replace(
        "\0", " "
    )


def _reasons(plan: PlanSummary) -> Iterator[str]:
    if plan.reasons:
        yield "Not safe:"
        yield from (click.style(f"  ! {reason}", fg="red") for reason in plan.reasons)


def _quorum(plan: PlanSummary) -> Iterator[str]:
    if quorum := plan.quorum:
        lost = quorum.up_during < quorum.needed
        state = click.style("QUORUM IS LOST", fg="red", bold=True) if lost else "quorum holds"
        yield (
            f"etcd: {counted(quorum.members_before, 'member')} now, {quorum.members_after} after. "
            f"{quorum.up_during} up during the change and {quorum.needed} needed: {state}."
        )


def _unreached(found: Review) -> Iterator[str]:
    plan = found.summary
    if plan.unreached:
        yield "These settings differ from what is running, and reach only what is created or rebuilt:"
        yield from (f"  {edit.setting}: {listed(edit.names)}" for edit in plan.unreached)
    if plan.outdated and found.can_roll:
        yield f"Roll:   kubestacks roll {plan.file}" + "  # after the deploy" * bool(plan.changes)


def _taken_by_deploy(found: Review) -> Iterator[str]:
    plan = found.summary
    going = (plan.hosts_before.get(name, ()) for name in plan.nodes(Action.REMOVE, Action.RESIZE))
    if found.can_roll and any(NODES in groups or ETCD in groups for groups in going):
        yield "If the cluster answers, `kubestacks deploy` drains these nodes one at a time, and says"
        yield "which of the following steps are left to you."


def _steps(steps: Sequence[Step], command: str | None) -> Iterator[str]:
    rows: list[tuple[str, str]] = [(step.when, _step(step)) for step in steps]
    if command:
        rows.insert(sum(step.when == "before" for step in steps), ("deploy", command))
    yield from (f"{when.capitalize() + ':':<7} {text}" for when, text in rows)


def _step(step: Step) -> str:
    return step.do + (f"  # {step.why}" if step.why else "")
