"""Commands that bring a cluster under kubestacks."""

import functools
from pathlib import Path

import click

from kubestacks.cli.options import reads_a_file
from stacks.kinds import KINDS


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option("--kind", type=click.Choice(KINDS), default=KINDS[0], show_default=True)
@click.option("--ci", type=click.Choice(["github"]), help="Add a workflow, to an existing project too.")
def init(folder: Path, kind: str, ci: str | None) -> None:
    """Start a project with one cluster file."""
    from kubestacks.commands.init import run

    run(folder, kind, ci)


@click.command()
@reads_a_file
@click.option("--from", "source", required=True, type=click.Path(path_type=Path), metavar="OLD_STATE")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="NEW_STATE", help="[default: the stack's local state]"
)
@click.option(
    "--default-pool",
    "default_pools",
    multiple=True,
    metavar="CLUSTER=ID",
    help="On IBM Cloud, a default pool that the old state lacks.",
)
def adopt(
    file: Path,
    variables: dict[str, str],
    kind: str | None,
    source: Path,
    out: Path | None,
    default_pools: tuple[str, ...],
) -> None:
    """Take over what Kubespray's Terraform or IBM's landing zone built, touching no server."""
    from kubestacks.commands.adopt import run
    from stacks.loader import load

    run(functools.partial(load, file, variables=variables, kind=kind), source, out, default_pools)


COMMANDS = (init, adopt)
