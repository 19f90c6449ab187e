"""`kubestacks check`."""

from pathlib import Path

import click

from stacks.common.problems import InvalidFileError, report
from stacks.loader import load


def run(file: Path, variables: dict[str, str], kind: str | None) -> int:
    try:
        problems, deployable = load(file, variables=variables, kind=kind).warnings, True
    except InvalidFileError as refusal:
        file, problems, deployable = refusal.file, refusal.problems, False
    click.echo(report(file, problems))
    return 0 if deployable else 1
