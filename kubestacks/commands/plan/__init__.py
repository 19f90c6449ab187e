"""`kubestacks plan`."""

import json
import shlex
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import click

from constructs_lib.consent import VARIABLE
from kubestacks.commands.plan.markdown import markdown
from kubestacks.custom_app import refuse_custom_app, warn_of_custom_app
from kubestacks.deployment.consent import consent_for_this_run
from kubestacks.deployment.proposal import propose
from kubestacks.deployment.review import Review, deploy_command, review
from kubestacks.deployment.saved_plan import SavedPlan, location_of, state_version, write_plan
from kubestacks.deployment.text import afterwards, described, described_for_deploy
from kubestacks.deployment.work import tasks_of
from kubestacks.terminal import progress, say
from kubestacks.terraform.workspace import workspace_of
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError

Form = Literal["text", "json", "markdown"]
_STATUS = {"unchanged": 0, "safe": 2, "destructive": 3}
_JSON_KEYS = ("changes", "quorum", "unreached", "needs_consent", "reasons")


def run(cluster: Cluster[Any], variables: Iterable[str], form: Form) -> int:
    warn_of_custom_app(cluster.file, "plan", "a deploy may do more, and what shows as removed may stay")
    with workspace_of(cluster, only_looks=True) as workspace, progress("Planning"):
        found = review(workspace, variables)
    _show(cluster, found, form, deploy_command(cluster, found.summary.needs_consent))
    return _STATUS[found.verdict]


def save(
    cluster: Cluster[Any], variables: Iterable[str], form: Form, out: Path, allowed: Iterable[str]
) -> int:
    refuse_custom_app(cluster.file, "plan --out")
    consent = consent_for_this_run(allowed)
    with workspace_of(cluster) as workspace:
        workspace.providers.will_commit = True
        with progress("Planning"):
            proposal = propose(workspace, consent, variables)
        found = proposal.review
        if not proposal.plan:
            _show(cluster, found, form, None)
            raise UserError(f"\nNo plan was saved: {proposal.refusal}")
        saved = SavedPlan(
            stack=cluster.stack_name,
            consent=consent,
            digests=workspace.digests(consent),
            state=state_version(workspace.state()),
            location=location_of(workspace),
            lock=workspace.providers.lock,
            has_changes=proposal.has_changes,
            text=described_for_deploy(cluster.stack_name, found),
            tasks=tasks_of(found.summary.changes, proposal.plan.actions),
            afterwards=afterwards(found),
        )
        write_plan(out, saved, proposal.plan.file)
        workspace.providers.commit()
    _show(cluster, found, form, f"{deploy_command(cluster)} --plan {shlex.quote(str(out))}")
    say(f"Saved the plan as {out}. It holds the state's secrets, so keep it as you keep the state.")
    return _STATUS[found.verdict]


def _show(cluster: Cluster[Any], found: Review, form: Form, command: str | None) -> None:
    can_deploy = bool(found.summary.changes) and not found.is_harmful
    if form == "json":
        fields = {key: value for key, value in asdict(found.summary).items() if key in _JSON_KEYS}
        steps = [{"when": step.when, "do": step.do, "why": step.why} for step in found.steps]
        heading = {
            "stack": cluster.stack_name,
            "verdict": found.verdict,
            "command": _cdktf_command(cluster, found) if can_deploy else None,
        }
        click.echo(json.dumps(heading | fields | {"steps": steps}, indent=2))
    else:
        render = markdown if form == "markdown" else described
        click.echo(render(cluster.stack_name, found, command if can_deploy else None))


def _cdktf_command(cluster: Cluster[Any], found: Review) -> str:
    names = ",".join(found.summary.needs_consent)
    consent = f"{VARIABLE}={shlex.quote(names)} " if names else ""
    return f"{consent}cdktf deploy {shlex.quote(cluster.stack_name)}"
