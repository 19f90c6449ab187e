"""Commands that reach a deployed cluster."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kubestacks.cli.options import takes_a_cluster

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster


@click.command()
@takes_a_cluster
@click.option("--dry-run", is_flag=True, help="Look at the nodes, and print the commands.")
@click.option(
    "--timeout",
    type=click.IntRange(0),
    default=900,
    show_default=True,
    metavar="SECONDS",
    help="How long the nodes get to boot, and then to become Ready.",
)
@click.argument("playbook", nargs=-1, metavar="[-- PLAYBOOK [OPTIONS]]")
def install(cluster: "Cluster[Any]", dry_run: bool, timeout: int, playbook: tuple[str, ...]) -> None:
    """Bring Kubernetes up on the deployed servers, and wait until every node is Ready.

    For Kubespray it runs the playbooks that are due, or else the one that you name.
    On IBM Cloud it gives the autoscaler its bounds.
    """
    from kubestacks.commands.install import run

    run(cluster, playbook, dry_run=dry_run, timeout=timeout)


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


@click.command()
@takes_a_cluster
@click.option("--json", "as_json", is_flag=True, help="Print the status for programs.")
def status(cluster: "Cluster[Any]", as_json: bool) -> None:
    """Show the nodes, the balancer's health, and any drift or edits.

    Exits 0 if all is well, 2 if not, and 1 on error.
    """
    from kubestacks.commands.status import run

    sys.exit(run(cluster, as_json=as_json))


def _node_names(context: click.Context, _argument: click.Parameter, begun: str) -> list[str]:
    from kubestacks.commands.ssh import completions

    given = context.params
    if not given.get("file"):
        return []
    return completions(given["file"], given.get("variables") or {}, given.get("kind"), begun)


@click.command()
@takes_a_cluster
@click.argument("node", shell_complete=_node_names)
@click.argument("command", nargs=-1, metavar="[-- COMMAND]")
def ssh(cluster: "Cluster[Any]", node: str, command: tuple[str, ...]) -> None:
    """Log in to a node, or run a command there.

    NODE may leave out the cluster's name. A COMMAND of one word is a line for the node's shell; several
    words arrive as they are. Exits as ssh does.
    """
    from kubestacks.commands.ssh import run

    run(cluster, node, command)


COMMANDS = (install, inventory, kubeconfig, status, ssh)
