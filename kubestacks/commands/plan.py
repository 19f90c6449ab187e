"""`kubestacks plan`."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import click

from constructs_lib.consent import VARIABLE, Consent
from kubestacks.custom_app import warn_of_custom_app
from kubestacks.terminal import progress
from kubestacks.terraform.changes.ignored_edits import with_wanted_values
from kubestacks.terraform.changes.plan import read_plan
from kubestacks.terraform.configuration import scratch_copy
from kubestacks.terraform.workspace import initialised
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import Action, Change, PlanSummary, Thing
from stacks.base.steps import Step
from stacks.config.problems import counted, listed

_STATUS = {"unchanged": 0, "safe": 2, "destructive": 3}
_SIGNS = {Action.ADD: "+", Action.REMOVE: "-", Action.REBUILD: "!"}
# They go with another thing, and get a row only when they change by themselves.
_PARTS = (Thing.PORT, Thing.FLOATING_IP_LINK, Thing.VOLUME_ATTACHMENT, Thing.BALANCER_MEMBER)
_BOOKKEEPING = (Thing.SAFEGUARD, Thing.OUTPUT)


def run(cluster: Cluster[Any], *, as_json: bool) -> int:
    warn_of_custom_app(cluster.file, "plan", "a deploy may do more, and what shows as removed may stay")
    plan = read_plan(_terraform_plan(cluster))
    steps = sorted(cluster.kind.steps(cluster.settings, plan), key=lambda step: step.when != "before")
    verdict = "destructive" if plan.is_destructive else "safe" if plan.changes else "unchanged"
    consent = f"{VARIABLE}={shlex.quote(','.join(plan.needs_consent))} " if plan.needs_consent else ""
    command = f"{consent}cdktf deploy {cluster.stack_name}" if plan.changes else None
    if as_json:
        fields = {
            key: value
            for key, value in asdict(plan).items()
            if key in ("changes", "quorum", "unreached", "needs_consent")
        }
        heading = {"stack": cluster.stack_name, "verdict": verdict, "command": command}
        click.echo(
            json.dumps(
                heading
                | fields
                | {"steps": [{"when": step.when, "do": step.do, "why": step.why} for step in steps]},
                indent=2,
            )
        )
    else:
        click.echo(
            f"{cluster.stack_name}: {'no changes' if verdict == 'unchanged' else f'{verdict} changes'}"
        )
        for section in (_changes(plan), _quorum(plan), _unreached(plan), _steps(steps, command)):
            if lines := list(section):
                click.echo("\n" + "\n".join(lines))
    return _STATUS[verdict]


def _terraform_plan(cluster: Cluster[Any]) -> dict[str, Any]:
    # With consent for all, Terraform shows what it would otherwise refuse. This plan is never applied.
    with progress("Planning"), scratch_copy(cluster, Consent.parse("all")) as file:
        file.write_text(json.dumps(with_wanted_values(json.loads(file.read_bytes())), indent=1))
        terraform = initialised(file.parent, cluster)
        terraform.run("plan", "-input=false", "-out=plan")
        return dict(json.loads(terraform.run("show", "-json", "plan")))


def _changes(plan: PlanSummary) -> Iterator[str]:
    owners = {
        _key(change)
        for change in plan.changes
        if change.thing not in _PARTS and change.action is not Action.UPDATE
    }
    owners |= set(plan.nodes(Action.ADD, Action.REMOVE, Action.REBUILD))
    rows = [
        change
        for change in plan.changes
        if change.thing not in _BOOKKEEPING
        and not (change.thing in _PARTS and {_key(change), change.name} & owners)
    ]
    if plan.is_first_deploy:
        totals = Counter(change.thing for change in rows if change.thing is not Thing.NODE)
        rows = [change for change in rows if change.thing is Thing.NODE]
    width = max((len(change.thing) for change in rows), default=0)
    for change in sorted(
        rows, key=lambda change: (change.thing is not Thing.NODE, change.thing, change.action)
    ):
        verb = (
            "replace" if change.action is Action.REBUILD and change.thing is not Thing.NODE else change.action
        )
        row = f"  {_SIGNS.get(change.action, '~')} {verb:<7} {change.thing:<{width}}  {change.name}"
        yield click.style(
            row + (f" ({change.detail})" if change.detail else ""), fg="red" if change.destructive else None
        )
    if plan.is_first_deploy and totals:
        yield f"  + add     {', '.join(f'{thing} ({number})' for thing, number in sorted(totals.items()))}"
    yield from (click.style(f"  - remove  etcd from {name}", fg="red") for name in plan.leaving_etcd)
    if plan.relabelled:
        yield f"  ~ labels or taints of {listed(plan.relabelled)}, in the inventory"
    elif plan.changes and not rows and not plan.leaving_etcd and not plan.is_first_deploy:
        yield "  ~ only outputs and safeguards in the state; nothing in the cloud"


def _key(change: Change) -> str:
    return change.address.partition(".")[2]


def _quorum(plan: PlanSummary) -> Iterator[str]:
    if quorum := plan.quorum:
        lost = quorum.up_during < quorum.needed
        state = click.style("QUORUM IS LOST", fg="red", bold=True) if lost else "quorum holds"
        yield (
            f"etcd: {counted(quorum.members_before, 'member')} now, {quorum.members_after} after. "
            f"{quorum.up_during} up during the change and {quorum.needed} needed: {state}."
        )


def _unreached(plan: PlanSummary) -> Iterator[str]:
    if plan.unreached:
        yield "These settings differ from what is running, and reach only what is created or rebuilt:"
        yield from (f"  {edit.setting}: {listed(edit.names)}" for edit in plan.unreached)


def _steps(steps: Sequence[Step], command: str | None) -> Iterator[str]:
    rows: list[tuple[str, str]] = [
        (step.when, step.do + (f"  # {step.why}" if step.why else "")) for step in steps
    ]
    if command:
        rows.insert(sum(step.when == "before" for step in steps), ("deploy", command))
    yield from (f"{when.capitalize() + ':':<7} {text}" for when, text in rows)
