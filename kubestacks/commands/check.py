"""`kubestacks check`."""

import json
from pathlib import Path

import click

from constructs_lib.consent import Consent
from stacks.config.problems import InvalidFileError, Problem, Severity, report
from stacks.loader import load


def run(file: Path, variables: dict[str, str], kind: str | None, *, as_json: bool) -> int:
    Consent.from_environment()  # For its warning: the deploy that follows would carry it.
    try:
        problems, deployable = load(file, variables=variables, kind=kind).warnings, True
    except InvalidFileError as refusal:
        file, problems, deployable = refusal.file, refusal.problems, False
    if as_json:
        click.echo(
            json.dumps(
                {"file": str(file), "deployable": deployable, "problems": list(map(_fields, problems))},
                indent=2,
            )
        )
    else:
        click.echo(report(file, problems, paint=_coloured))
    return 0 if deployable else 1


def _coloured(word: str, severity: Severity) -> str:
    return click.style(word, fg="yellow" if severity is Severity.WARNING else "red")


def _fields(problem: Problem) -> dict[str, object]:
    return {
        "severity": "warning" if problem.severity is Severity.WARNING else "error",
        "check": problem.check,
        "line": problem.line,
        "key": problem.place and problem.place.key,
        "cause": problem.cause,
        "fix": problem.fix,
    }
