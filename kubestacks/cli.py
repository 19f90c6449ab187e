"""The `kubestacks` command: its options, and the hand-over to the module that does the work."""

import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from stacks.base.short_run import tune_for_short_run
from stacks.config.problems import UserError, report
from stacks.kinds import KINDS

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster

_Command = Callable[..., None]


def _variables(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("write NAME=VALUE")
    return dict(pair.split("=", 1) for pair in pairs)


def reads_a_file(command: _Command) -> _Command:
    variables = click.option(
        "--var",
        "variables",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_variables,
        help="Set a value on top of the file. In YAML, NAME is a dotted path.",
    )
    kind = click.option(
        "--kind", type=click.Choice(KINDS), help="Whose variables these are, if they don't tell."
    )
    return click.argument("file", type=click.Path(path_type=Path, readable=False))(variables(kind(command)))


def takes_a_cluster(command: _Command) -> _Command:
    """Hand the command a checked cluster, and show the file's warnings."""

    @reads_a_file
    @functools.wraps(command)
    def loading(file: Path, variables: dict[str, str], kind: str | None, **options: Any) -> None:
        from stacks.loader import load

        cluster = load(file, variables=variables, kind=kind)
        if cluster.warnings:
            click.echo(report(file, cluster.warnings), err=True)
        command(cluster, **options)

    return loading


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="kubestacks", message="kubestacks %(version)s")
def cli() -> None:
    """Build and look after the infrastructure under Kubernetes clusters."""


@cli.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option("--kind", type=click.Choice(KINDS), default=KINDS[0], show_default=True)
def init(folder: Path, kind: str) -> None:
    """Start a project with one cluster file."""
    from kubestacks.commands.init import run

    run(folder, kind)


@cli.command()
@reads_a_file
@click.option("--json", "as_json", is_flag=True, help="Print the problems for programs.")
def check(file: Path, variables: dict[str, str], kind: str | None, as_json: bool) -> None:
    """Show every error and warning in a cluster file.

    Exits 0 if it can be deployed, and 1 if not.
    """
    from kubestacks.commands.check import run

    sys.exit(run(file, variables, kind, as_json=as_json))


@cli.command()
@takes_a_cluster
@click.option("--out", type=click.Path(path_type=Path), default="cdktf.out", show_default=True, metavar="DIR")
def synth(cluster: "Cluster[Any]", out: Path) -> None:
    """Write a cluster's Terraform, without the CDKTF CLI."""
    from kubestacks.commands.synth import run

    run(cluster, out)


@cli.command()
@takes_a_cluster
@click.option(
    "--format", "form", type=click.Choice(["yaml", "json", "ssh"]), default="yaml", show_default=True
)
def inventory(cluster: "Cluster[Any]", form: str) -> None:
    """Print a deployed cluster's Ansible inventory or SSH config."""
    from kubestacks.commands.inventory import render

    click.echo(render(cluster, form), nl=False)


@cli.command()
@takes_a_cluster
def convert(cluster: "Cluster[Any]") -> None:
    """Print the shortest YAML that gives the same Terraform."""
    from stacks.config.shortest_yaml import shortest_yaml

    click.echo(shortest_yaml(cluster.settings).encode(), nl=False)


@cli.command()
@takes_a_cluster
@click.option("--json", "as_json", is_flag=True, help="Print the plan for programs.")
def plan(cluster: "Cluster[Any]", as_json: bool) -> None:
    """Show what a deploy would do, in the cluster's terms.

    Exits 0 for no change, 2 for safe changes, 3 for destructive ones, and 1 on error.
    """
    from kubestacks.commands.plan import run

    sys.exit(run(cluster, click.get_current_context().params["variables"], as_json=as_json))


@cli.command()
@takes_a_cluster
def preflight(cluster: "Cluster[Any]") -> None:
    """Ask the cloud whether the cluster can be built, changing nothing.

    Exits 0 if it can, and 1 if not.
    """
    from kubestacks.commands.preflight import run

    sys.exit(run(cluster))


@cli.command()
@takes_a_cluster
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="PATH", help="[default: <stack>.kubeconfig beside FILE]"
)
def kubeconfig(cluster: "Cluster[Any]", out: Path | None) -> None:
    """Fetch a cluster's admin kubeconfig, and point it at the public address."""
    from kubestacks.commands.kubeconfig import run

    run(cluster, out)


@cli.command()
@reads_a_file
@click.option("--from", "source", required=True, type=click.Path(path_type=Path), metavar="OLD_STATE")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="NEW_STATE", help="[default: the stack's local state]"
)
def adopt(file: Path, variables: dict[str, str], kind: str | None, source: Path, out: Path | None) -> None:
    """Take over a cluster that Kubespray's Terraform built, touching no server."""
    from kubestacks.commands.adopt import run
    from stacks.loader import load

    run(functools.partial(load, file, variables=variables, kind=kind), source, out)


@cli.command()
@takes_a_cluster
def diagram(cluster: "Cluster[Any]") -> None:
    """Draw the cluster as a Mermaid chart."""
    from kubestacks.commands.diagram import render

    click.echo(render(cluster), nl=False)


@cli.group()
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


def main() -> None:
    tune_for_short_run()
    try:
        cli.main(prog_name="kubestacks", standalone_mode=False)
    except click.ClickException as misuse:
        misuse.show()
        sys.exit(1)  # Not Click's 2, which `plan` uses for safe changes.
    except UserError as refusal:
        click.echo(refusal, err=True)
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
