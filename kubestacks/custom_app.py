"""Commands synthesize a cluster file by themselves, so they miss what a project's own app adds to it."""

import os
from pathlib import Path

import click

from stacks.project import project_of


def warn_of_custom_app(file: Path, command: str, consequence: str) -> None:
    project = project_of(file)
    if project and project.app and not project.has_stock_app:
        app = (
            os.path.relpath(project.script) if project.script else f"the app in cdktf.json, `{project.app}`,"
        )
        click.echo(
            f"warning: {app} is not the one that `kubestacks init` writes, and `{command}` does not see what "
            f"it adds: {consequence}. Move the additions to a file named under `extend:`.",
            err=True,
        )
