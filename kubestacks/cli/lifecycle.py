"""Commands that lead to a change in the cloud, or make it."""

import sys
from typing import TYPE_CHECKING, Any

import click

from kubestacks.cli.options import takes_a_cluster

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster


@click.command()
@takes_a_cluster
def preflight(cluster: "Cluster[Any]") -> None:
    """Ask the cloud whether the cluster can be built, changing nothing.

    Exits 0 if it can, and 1 if not.
    """
    from kubestacks.commands.preflight import run

    sys.exit(run(cluster))


@click.command()
@takes_a_cluster
@click.option("--json", "as_json", is_flag=True, help="Print the plan for programs.")
def plan(cluster: "Cluster[Any]", as_json: bool) -> None:
    """Show what a deploy would do, in the cluster's terms.

    Exits 0 for no change, 2 for safe changes, 3 for destructive ones, and 1 on error.
    """
    from kubestacks.commands.plan import run

    sys.exit(run(cluster, click.get_current_context().params["variables"], as_json=as_json))


COMMANDS = (preflight, plan)
