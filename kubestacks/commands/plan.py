"""`kubestacks plan`."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from constructs_lib.consent import VARIABLE, Consent
from kubestacks.terminal import progress
from kubestacks.terraform.changes.ignored_edits import with_wanted_values
from kubestacks.terraform.changes.plan import read_plan
from kubestacks.terraform.configuration import configuration_of
from kubestacks.terraform.workspace import initialised
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import Action, Change, PlanSummary
from stacks.base.steps import Step
from stacks.config.problems import counted, listed

_STATUS = {"unchanged": 0, "safe": 2, "destructive": 3}
_SIGNS = {Action.ADD: "+", Action.REMOVE: "-", Action.REBUILD: "!"}
# They go with another thing, and get a row only when they change by themselves.
_PARTS = ("port", "floating IP link", "volume attachment", "balancer member")
_BOOKKEEPING = ("safeguard", "output")


def run(cluster: Cluster[Any], *, as_json: bool) -> int:
    outcome = read_plan(_terraform_plan(cluster))
    steps = sorted(cluster.kind.steps(cluster.settings, outcome), key=lambda step: step.when != "before")
    verdict = "destructive" if outcome.is_destructive else "safe" if outcome.changes else "unchanged"
    consent = f"{VARIABLE}={shlex.quote(','.join(outcome.needs_consent))} " if outcome.needs_consent else ""
    command = f"{consent}cdktf deploy {cluster.stack_name}" if outcome.changes else None
    if as_json:
        fields = {
            key: value
            for key, value in asdict(outcome).items()
            if key in ("changes", "quorum", "unreached", "needs_consent")
        }
        summary = {"stack": cluster.stack_name, "verdict": verdict, "command": command}
        click.echo(json.dumps(summary | fields | {"steps": [asdict(step) for step in steps]}, indent=2))
    else:
        click.echo(
            f"{cluster.stack_name}: {'no changes' if verdict == 'unchanged' else f'{verdict} changes'}"
        )
        for section in (_changes(outcome), _quorum(outcome), _unreached(outcome), _steps(steps, command)):
            if lines := list(section):
                click.echo("\n" + "\n".join(lines))
    return _STATUS[verdict]


def _terraform_plan(cluster: Cluster[Any]) -> dict[str, Any]:
    lock_file = Path("cdktf.out/stacks", cluster.stack_name, ".terraform.lock.hcl")
    with progress("Planning"):
        # With consent for all, Terraform shows what it would otherwise refuse. This plan is never applied.
        configuration = with_wanted_values(configuration_of(cluster, Consent.parse("all")))
        with initialised(configuration, lock_file) as terraform:
            terraform.run("plan", "-input=false", "-out=plan")
            return dict(json.loads(terraform.run("show", "-json", "plan")))


def _changes(outcome: PlanSummary) -> Iterator[str]:
    owners = {
        _key(change)
        for change in outcome.changes
        if change.thing not in _PARTS and change.action is not Action.UPDATE
    }
    owners |= set(outcome.nodes(Action.ADD, Action.REMOVE, Action.REBUILD))
    rows = [
        change
        for change in outcome.changes
        if change.thing not in _BOOKKEEPING
        and not (change.thing in _PARTS and {_key(change), change.name} & owners)
    ]
    if outcome.is_first_deploy:
        totals = Counter(change.thing for change in rows if change.thing != "node")
        rows = [change for change in rows if change.thing == "node"]
    width = max((len(change.thing) for change in rows), default=0)
    for change in sorted(rows, key=lambda change: (change.thing != "node", change.thing, change.action)):
        verb = "replace" if change.action is Action.REBUILD and change.thing != "node" else change.action
        row = f"  {_SIGNS.get(change.action, '~')} {verb:<7} {change.thing:<{width}}  {change.name}"
        yield click.style(
            row + (f" ({change.detail})" if change.detail else ""), fg="red" if change.destructive else None
        )
    if outcome.is_first_deploy and totals:
        yield f"  + add     {', '.join(f'{thing} ({number})' for thing, number in sorted(totals.items()))}"
    yield from (click.style(f"  - remove  etcd from {name}", fg="red") for name in outcome.leaving_etcd)
    if outcome.relabelled:
        yield f"  ~ labels or taints of {listed(outcome.relabelled)}, in the inventory"
    elif outcome.changes and not rows and not outcome.leaving_etcd and not outcome.is_first_deploy:
        yield "  ~ only outputs and safeguards in the state; nothing in the cloud"


def _key(change: Change) -> str:
    return change.address.partition(".")[2]


def _quorum(outcome: PlanSummary) -> Iterator[str]:
    if quorum := outcome.quorum:
        lost = quorum.up_during < quorum.needed
        state = click.style("QUORUM IS LOST", fg="red", bold=True) if lost else "quorum holds"
        yield (
            f"etcd: {counted(quorum.members_before, 'member')} now, {quorum.members_after} after. "
            f"{quorum.up_during} up during the change and {quorum.needed} needed: {state}."
        )


def _unreached(outcome: PlanSummary) -> Iterator[str]:
    if outcome.unreached:
        yield "These settings differ from what is running, and reach only what is created or rebuilt:"
        yield from (f"  {edit.setting}: {listed(edit.names)}" for edit in outcome.unreached)


def _steps(steps: Sequence[Step], command: str | None) -> Iterator[str]:
    rows: list[tuple[str, str]] = [
        (step.when, step.do + (f"  # {step.why}" if step.why else "")) for step in steps
    ]
    if command:
        rows.insert(sum(step.when == "before" for step in steps), ("deploy", command))
    yield from (f"{when.capitalize() + ':':<7} {text}" for when, text in rows)
