"""Commands for OpenShift alone."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kubestacks.cli.options import takes_a_cluster

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster


@click.group()
def openshift() -> None:
    """Steps of an OpenShift install that Terraform doesn't do."""


@openshift.command()
@takes_a_cluster
@click.option(
    "--pull-secret", type=click.Path(path_type=Path), metavar="PATH", help="In place of install.pull_secret."
)
def prepare(cluster: "Cluster[Any]", pull_secret: Path | None) -> None:
    """Make the Ignition files with your openshift-install."""
    from kubestacks.commands.openshift.prepare import run

    run(cluster, pull_secret)


@openshift.command()
@takes_a_cluster
@click.option("--timeout", type=click.IntRange(0), default=3600, show_default=True, metavar="SECONDS")
def approve(cluster: "Cluster[Any]", timeout: int) -> None:
    """Approve the certificate requests of this cluster's nodes, until all are Ready."""
    from kubestacks.commands.openshift.approve import run

    sys.exit(run(cluster, timeout))


COMMANDS = (openshift,)
