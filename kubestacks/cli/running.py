"""Commands that reach a deployed cluster."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kubestacks.cli.options import takes_a_cluster

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster


@click.command()
@takes_a_cluster
@click.option(
    "--format", "form", type=click.Choice(["yaml", "json", "ssh"]), default="yaml", show_default=True
)
def inventory(cluster: "Cluster[Any]", form: str) -> None:
    """Print a deployed cluster's Ansible inventory or SSH config."""
    from kubestacks.commands.inventory import render

    click.echo(render(cluster, form), nl=False)


@click.command()
@takes_a_cluster
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="PATH", help="[default: <stack>.kubeconfig beside FILE]"
)
def kubeconfig(cluster: "Cluster[Any]", out: Path | None) -> None:
    """Fetch a cluster's admin kubeconfig, and point it at the public address."""
    from kubestacks.commands.kubeconfig import run

    run(cluster, out)


COMMANDS = (inventory, kubeconfig)
