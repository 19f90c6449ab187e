"""Commands synthesize a cluster file by themselves, so they miss what a project's own app adds to it."""

import os
from pathlib import Path

import click

from stacks.config.problems import UserError
from stacks.project import project_of


def warn_of_custom_app(file: Path, command: str, consequence: str) -> None:
    if text := _unseen(file, command, consequence):
        click.echo(f"warning: {text}", err=True)


def refuse_custom_app(file: Path, command: str) -> None:
    if text := _unseen(file, command, "it would destroy that, so nothing was changed"):
        raise UserError(f"{text} Until then, use `cdktf deploy` and `cdktf destroy`.")


def _unseen(file: Path, command: str, consequence: str) -> str | None:
    project = project_of(file)
    if not (project and project.app) or project.has_stock_app:
        return None
    app = os.path.relpath(project.script) if project.script else f"the app in cdktf.json, `{project.app}`,"
    return (
        f"{app} is not the one that `kubestacks init` writes, and `{command}` does not see what "
        f"it adds: {consequence}. Move the additions to a file named under `extend:`."
    )
