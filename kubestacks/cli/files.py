"""Commands that need only a cluster file."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kubestacks.cli.options import shapes_a_file, takes_a_cluster

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster


@click.command()
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@shapes_a_file
@click.option("--json", "as_json", is_flag=True, help="Print the problems for programs.")
def check(paths: tuple[Path, ...], variables: dict[str, str], kind: str | None, as_json: bool) -> None:
    """Show every error and warning in cluster files, or in a folder of them.

    Exits 0 if all can be deployed, and 1 if not.
    """
    from kubestacks.commands.check import run

    sys.exit(run(paths, variables, kind, as_json=as_json))


@click.command()
@takes_a_cluster
@click.option("--out", type=click.Path(path_type=Path), default="cdktf.out", show_default=True, metavar="DIR")
def synth(cluster: "Cluster[Any]", out: Path) -> None:
    """Write a cluster's Terraform, without the CDKTF CLI."""
    from kubestacks.commands.synth import run

    run(cluster, out)


@click.command()
@takes_a_cluster
def convert(cluster: "Cluster[Any]") -> None:
    """Print the shortest YAML that gives the same Terraform."""
    from stacks.config.shortest_yaml import shortest_yaml

    click.echo(shortest_yaml(cluster.settings).encode(), nl=False)


@click.command()
@takes_a_cluster
def diagram(cluster: "Cluster[Any]") -> None:
    """Draw the cluster as a Mermaid chart."""
    from kubestacks.commands.diagram import render

    click.echo(render(cluster), nl=False)


COMMANDS = (check, synth, convert, diagram)
