"""`kubestacks deploy`."""

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from kubestacks.commands.deploy.gradual import Gradual, gradually
from kubestacks.custom_app import refuse_custom_app
from kubestacks.deployment.applying import apply, refuse_unsaved_state
from kubestacks.deployment.cloud_checks import require_lasting_token, require_preflight
from kubestacks.deployment.consent import consent_for_this_run, require_terminal
from kubestacks.deployment.proposal import is_unfinished, propose
from kubestacks.deployment.review import Review, deploy_command, review
from kubestacks.deployment.text import afterwards, described_for_deploy
from kubestacks.deployment.work import Work, tasks_of
from kubestacks.terminal import duration, progress
from kubestacks.terraform.workspace import Workspace, workspace_of
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError, listed


@dataclass(frozen=True, kw_only=True)
class Options:
    yes: bool = False
    skip_preflight: bool = False
    drain: bool | None = None
    timeout: int = 900


def run(cluster: Cluster[Any], variables: Iterable[str], allowed: Iterable[str], options: Options) -> None:
    refuse_custom_app(cluster.file, "deploy")
    consent = consent_for_this_run(allowed)
    with workspace_of(cluster) as workspace:
        refuse_unsaved_state(workspace)
        workspace.providers.will_commit = True
        with progress("Planning"):
            proposal = propose(
                workspace, consent, variables, preflight=not options.skip_preflight, resume=True
            )
        if not proposal.plan:
            click.echo(described_for_deploy(cluster.stack_name, proposal.review))
            raise UserError(f"\nNothing was changed: {proposal.refusal}")
        tasks = tasks_of(proposal.review.summary.changes, proposal.plan.actions)
        with gradually(
            workspace,
            tasks,
            lambda: proposal.review,
            options.timeout,
            drain=options.drain,
            preflight=not options.skip_preflight,
        ) as gradual:
            found = gradual.review if gradual else proposal.review
            click.echo(gradual.described if gradual else described_for_deploy(cluster.stack_name, found))
            if proposal.half_built:
                names = listed(sorted(proposal.half_built))
                click.echo(
                    f"\nThe first deploy never ended, so this one replaces {names} without that consent."
                )
            if proposal.has_changes and not options.yes:
                require_terminal("deploy")
                if not click.confirm(f"\nDeploy {cluster.stack_name}?"):
                    raise UserError("Nothing was changed.")
            if not options.skip_preflight:
                require_lasting_token(workspace, proposal.plan.file, tasks)
            workspace.providers.commit()
            if gradual:
                _apply_gradually(workspace, gradual, consent)
            elif proposal.has_changes:
                _apply(workspace, proposal.plan.file, Work(tasks), afterwards(found), consent)


def run_saved(cluster: Cluster[Any], path: Path, options: Options) -> None:
    from kubestacks.deployment.saved_plan import read_plan_file, require_current

    refuse_custom_app(cluster.file, "deploy")
    saved, terraforms = read_plan_file(path)
    with workspace_of(cluster) as workspace:
        refuse_unsaved_state(workspace)
        with progress("Checking the plan"):
            state = require_current(path, saved, workspace)
            if not options.skip_preflight and is_unfinished(state):
                require_preflight(workspace, frozenset(), state)

        def planned_again() -> Review:
            found = review(workspace, ())
            if tasks_of(found.summary.changes, found.actions) != saved.tasks:
                raise UserError(f"{path} is stale, so nothing was changed: the cloud has changed; plan again")
            return found

        with gradually(
            workspace,
            saved.tasks,
            planned_again,
            options.timeout,
            drain=options.drain,
            preflight=not options.skip_preflight,
        ) as gradual:
            click.echo(gradual.described if gradual else saved.text)
            if saved.consent:
                click.echo(f"\nThis plan has consent to destroy {listed(sorted(saved.consent))}.")
            if gradual:
                _apply_gradually(workspace, gradual, saved.consent)
            elif saved.has_changes:
                (file := workspace.plan_file("saved")).write_bytes(terraforms)
                if not options.skip_preflight:
                    require_lasting_token(workspace, file, saved.tasks)
                _apply(workspace, file, Work(saved.tasks), saved.afterwards, saved.consent)


def _apply_gradually(workspace: Workspace, gradual: Gradual, consent: frozenset[str]) -> None:
    found, work = gradual.review, Work(())
    rest = gradual.run(consent)
    tasks = [*gradual.servers.done, *tasks_of(found.summary.changes, rest.actions)]
    work.tasks = {task.address: task for task in tasks}
    _apply(workspace, rest.file, work, afterwards(found), consent)


def _apply(
    workspace: Workspace, plan: Path, work: Work, steps: Sequence[str], consent: frozenset[str]
) -> None:
    cluster = workspace.cluster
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
    has_status = cluster.kind.topology(cluster.settings) or not cluster.kind.has_hosts(cluster.settings)
    look = f"kubestacks {'status' if has_status else 'plan'} {shlex.quote(str(cluster.file))}"
    for step in steps or [look]:
        click.echo(f"Next:   {step}")
