"""`kubestacks lock`."""

from typing import Any

import click

from kubestacks.terminal import progress
from kubestacks.terraform.workspace import workspace_of
from stacks.base.cluster import Cluster
from stacks.base.provider_lock import committed_lock


def run(cluster: Cluster[Any]) -> None:
    with workspace_of(cluster) as workspace:
        workspace.providers.will_commit = True
        workspace.providers.start_afresh()
        with progress("Installing providers"):
            workspace.use(workspace.configuration(frozenset()))
        if not workspace.providers.commit():
            click.echo(f"{committed_lock(cluster)} has the newest providers already.")
