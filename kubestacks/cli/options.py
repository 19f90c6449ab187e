"""Options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from stacks.config.problems import report
from stacks.kinds import KINDS

_Command = Callable[..., None]


def _variables(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("write NAME=VALUE")
    return dict(pair.split("=", 1) for pair in pairs)


def shapes_a_file(command: _Command) -> _Command:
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
    return variables(kind(command))


def reads_a_file(command: _Command) -> _Command:
    return click.argument("file", type=click.Path(path_type=Path, readable=False))(shapes_a_file(command))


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
