"""Apply a plan, show how it goes, and say where that leaves the cluster."""

import os
import shlex
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any

import click

from kubestacks.deployment.failures import failed_apply
from kubestacks.deployment.work import STOPPING_NOTE, Stage, Work
from kubestacks.terminal import duration
from kubestacks.terraform.diagnostics import TerraformError
from kubestacks.terraform.interruption import Interrupted
from kubestacks.terraform.runner import STOPPING, Message
from kubestacks.terraform.workspace import Workspace
from stacks.app import keep_state_private
from stacks.config.problems import UserError, counted

_UNSAVED = "errored.tfstate"


def apply(
    workspace: Workspace,
    plan: Path,
    work: Work,
    *,
    title: str,
    again: str,
    building: Mapping[str, Any] | None,
    indent: str = "",
) -> None:
    """`again` is the command that goes on after a failure, and `building` the configuration of a deploy."""
    keep_state_private(workspace.cluster, workspace.folder)
    is_live = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"

    def hear(message: Message) -> None:
        ended = work.hear(message)
        if is_live:
            return
        if message["type"] == STOPPING:
            click.echo(STOPPING_NOTE)
        elif ended:
            verb = "stopped" if work.is_stopping and ended.stage is Stage.FAILED else ended.verb
            click.echo(f"{indent}{verb:<7} {ended.thing} {ended.name} ({duration(ended.seconds)})")

    try:
        with _display(title, work) if is_live else nullcontext():
            workspace.apply(plan, hear)
    except Interrupted:
        with suppress(OSError):  # After a hang-up there is nobody to tell.
            click.echo(f"\nInterrupted. {_where_it_stands(workspace, work, again)}", err=True)
        raise
    except TerraformError as failure:
        causes = failed_apply(failure, workspace, work.tasks, building)
        raise UserError(f"\n{causes}\n\nFailed. {_where_it_stands(workspace, work, again)}") from None


def refuse_unsaved_state(workspace: Workspace) -> None:
    if (workspace.folder / _UNSAVED).exists():
        raise UserError(_rescue(workspace))


def _display(title: str, work: Work) -> AbstractContextManager[None]:
    from kubestacks.deployment.live import live

    return live(title, work)


def _where_it_stands(workspace: Workspace, work: Work, again: str) -> str:
    done = f"{len(work.done)} of {counted(len(work.tasks), 'change')} made"
    if (workspace.folder / _UNSAVED).exists():
        return f"{done}.\n{_rescue(workspace)}"
    return f"{done}, and the state holds them.\nNext:   {again}"


def _rescue(workspace: Workspace) -> str:
    file, terraform = shlex.quote(str(workspace.folder / _UNSAVED)), workspace.terraform.binary
    return (
        "Terraform could not save the state of a run, and left it in a file. Before anything else:\n"
        f"  kubestacks synth {shlex.quote(str(workspace.cluster.file))}\n"
        f"  cd cdktf.out/stacks/{workspace.cluster.stack_name} && {terraform} init\n"
        f"  {terraform} state push {file} && rm {file}"
    )
