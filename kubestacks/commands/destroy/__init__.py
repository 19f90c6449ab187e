"""`kubestacks destroy`."""

import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import click

from kubestacks.commands.destroy.survey import survey
from kubestacks.custom_app import refuse_custom_app
from kubestacks.deployment.applying import apply, refuse_unsaved_state
from kubestacks.deployment.consent import consent_for_this_run, require_terminal
from kubestacks.deployment.failures import plan_or_explain
from kubestacks.deployment.review import EVERYTHING
from kubestacks.deployment.text import totals_row
from kubestacks.deployment.work import Task, Work, tasks_of
from kubestacks.terminal import duration, progress
from kubestacks.terraform.changes.resource import describe
from kubestacks.terraform.workspace import Plan, Workspace, workspace_of
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import Thing
from stacks.config.problems import UserError

# These are listed one by one, and the rest counted.
_NAMED = (Thing.NODE, Thing.VOLUME, Thing.FLOATING_IP, Thing.CLUSTER, Thing.WORKER_POOL)


def run(
    cluster: Cluster[Any], allowed: Iterable[str], *, yes: bool, preflight: bool, balancers: bool
) -> None:
    refuse_custom_app(cluster.file, "destroy")
    has_consent = consent_for_this_run(allowed) >= EVERYTHING
    with workspace_of(cluster) as workspace:
        refuse_unsaved_state(workspace)
        with progress("Planning"):
            workspace.use(workspace.configuration(EVERYTHING))
            state = workspace.state()
            is_deployed = any(resource["mode"] == "managed" for resource in state.get("resources", ()))
            if is_deployed:
                found = survey(cluster, state, preflight=preflight, delete_balancers=balancers)
                plan, tasks = _plan(workspace)
        if not is_deployed:
            click.echo(f"{cluster.stack_name}: nothing to destroy, as its state is empty")
            return
        click.echo("\n".join([f"{cluster.stack_name}: all of it would be destroyed\n", *_rows(tasks)]))
        for section in found.sections():
            click.echo(f"\n{section}")
        _require_consent(cluster, has_consent=has_consent, yes=yes)
        work = Work(tasks)
        click.echo()
        found.delete_balancers(cluster)
        again = f"kubestacks destroy {shlex.quote(str(cluster.file))}"
        apply(
            workspace, plan.file, work, title=f"Destroying {cluster.stack_name}", again=again, building=None
        )
    click.echo(f"\nDestroyed {cluster.stack_name} in {duration(work.seconds)}: {work.tally()}.")


def _plan(workspace: Workspace) -> tuple[Plan, list[Task]]:
    configuration = workspace.configuration(EVERYTHING)
    plan = plan_or_explain(workspace, "destroy", configuration, "-destroy")
    changes = (describe(resource, {}) for resource in workspace.show(plan).get("resource_changes", ()))
    return plan, tasks_of(filter(None, changes), plan.actions)


def _rows(tasks: Sequence[Task]) -> Iterator[str]:
    width = max((len(task.thing) for task in tasks if task.thing in _NAMED), default=0)
    for thing in _NAMED:
        names = (task.name for task in tasks if task.thing == thing)
        yield from (click.style(f"  - remove  {thing:<{width}}  {name}", fg="red") for name in names)
    if totals := Counter(task.thing for task in tasks if task.thing not in _NAMED):
        yield totals_row("  - remove  ", totals)


def _require_consent(cluster: Cluster[Any], *, has_consent: bool, yes: bool) -> None:
    """Typing the cluster's name is consent too."""
    if yes and not has_consent:
        raise UserError("\nNothing was destroyed: to consent with --yes, add --allow-destroy all")
    if not yes:
        require_terminal("destroy", "--yes --allow-destroy all")
        name = cluster.settings.name
        typed = click.prompt(f"\nThis cannot be undone. Type {name} to destroy it", "", show_default=False)
        if typed.strip() != name:
            raise UserError("Nothing was destroyed.")
