"""`kubestacks deploy`."""

import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from kubestacks.custom_app import refuse_custom_app
from kubestacks.deployment.applying import apply, refuse_unsaved_state
from kubestacks.deployment.cloud_checks import require_preflight
from kubestacks.deployment.consent import consent_for_this_run, require_terminal
from kubestacks.deployment.proposal import is_unfinished, propose
from kubestacks.deployment.review import deploy_command
from kubestacks.deployment.text import afterwards, described_for_deploy
from kubestacks.deployment.work import Task, Work, tasks_of
from kubestacks.terminal import duration, progress
from kubestacks.terraform.workspace import Workspace, workspace_of
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError, listed


def run(
    cluster: Cluster[Any], variables: Iterable[str], allowed: Iterable[str], *, yes: bool, preflight: bool
) -> None:
    refuse_custom_app(cluster.file, "deploy")
    consent = consent_for_this_run(allowed)
    with workspace_of(cluster) as workspace:
        refuse_unsaved_state(workspace)
        workspace.providers.will_commit = True
        with progress("Planning"):
            proposal = propose(workspace, consent, variables, preflight=preflight, resume=True)
        found = proposal.review
        click.echo(described_for_deploy(cluster.stack_name, found))
        if not proposal.plan:
            raise UserError(f"\nNothing was changed: {proposal.refusal}")
        if proposal.half_built:
            names = listed(sorted(proposal.half_built))
            click.echo(f"\nThe first deploy never ended, so this one replaces {names} without that consent.")
        if proposal.has_changes and not yes:
            require_terminal("deploy")
            if not click.confirm(f"\nDeploy {cluster.stack_name}?"):
                raise UserError("Nothing was changed.")
        workspace.providers.commit()
        if proposal.has_changes:
            tasks = tasks_of(found.summary.changes, proposal.plan.actions)
            _apply(workspace, proposal.plan.file, tasks, afterwards(found), consent)


def run_saved(cluster: Cluster[Any], path: Path, *, preflight: bool) -> None:
    from kubestacks.deployment.saved_plan import read_plan_file, require_current

    refuse_custom_app(cluster.file, "deploy")
    saved, terraforms = read_plan_file(path)
    with workspace_of(cluster) as workspace:
        refuse_unsaved_state(workspace)
        with progress("Checking the plan"):
            state = require_current(path, saved, workspace)
            if preflight and is_unfinished(state):
                require_preflight(workspace, frozenset(), state)
        click.echo(saved.text)
        if saved.consent:
            click.echo(f"\nThis plan has consent to destroy {listed(sorted(saved.consent))}.")
        if saved.has_changes:
            (file := workspace.plan_file("saved")).write_bytes(terraforms)
            _apply(workspace, file, saved.tasks, saved.afterwards, saved.consent)


def _apply(
    workspace: Workspace, plan: Path, tasks: Iterable[Task], steps: Sequence[str], consent: frozenset[str]
) -> None:
    cluster, work = workspace.cluster, Work(tasks)
    click.echo()
    apply(
        workspace,
        plan,
        work,
        title=f"Deploying {cluster.stack_name}",
        again=deploy_command(cluster, consent),
        building=workspace.configuration(consent),
    )
    click.echo(f"\nDeployed {cluster.stack_name} in {duration(work.seconds)}: {work.tally()}.")
    is_on_openstack = cluster.kind.topology(cluster.settings) is not None
    look = f"kubestacks {'status' if is_on_openstack else 'plan'} {shlex.quote(str(cluster.file))}"
    for step in steps or [look]:
        click.echo(f"Next:   {step}")
