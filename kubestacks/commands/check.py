"""`kubestacks check`."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click

from constructs_lib.consent import Consent
from stacks.config.base_users import base_users
from stacks.config.files import cluster_files, distinct
from stacks.config.problems import InvalidFileError, Problem, Severity, counted, report
from stacks.config.relative_paths import real
from stacks.loader import load


@dataclass(frozen=True)
class _Verdict:
    file: Path
    problems: Sequence[Problem]
    deployable: bool


def run(paths: Sequence[Path], variables: dict[str, str], kind: str | None, *, as_json: bool) -> int:
    Consent.from_environment()  # For its warning: the deploy that follows would carry it.
    # The form follows the arguments, so a program can rely on it however many files a folder holds.
    is_one_file = len(paths) == 1 and not os.path.isdir(paths[0])  # noqa: PTH112 (Path's raises)
    files = paths if is_one_file else _stacks(paths)
    verdicts = [_verdict(file, variables, kind, files) for file in files]
    deployable = all(verdict.deployable for verdict in verdicts)
    if as_json:
        each = [_as_json(verdict) for verdict in verdicts]
        click.echo(
            json.dumps(each[0] if is_one_file else {"deployable": deployable, "files": each}, indent=2)
        )
    else:
        click.echo("\n".join(_reports(verdicts)))
        if not is_one_file:
            sound = sum(verdict.deployable for verdict in verdicts)
            click.echo(f"\n{sound:,} of {counted(len(verdicts), 'cluster')} can be deployed.")
    return 0 if deployable else 1


def _stacks(paths: Sequence[Path]) -> list[Path]:
    """Each once. A shell's `*.yaml` brings bases along, which are checked with the files that use them."""
    files = distinct(file for path in paths for file in cluster_files(path, _warn))
    bases = base_users(files)
    return [file for file in files if real(file) not in bases]


def _warn(text: str) -> None:
    click.echo(f"warning: {text}", err=True)


def _verdict(file: Path, variables: dict[str, str], kind: str | None, peers: Sequence[Path]) -> _Verdict:
    try:
        return _Verdict(file, load(file, variables=variables, kind=kind, peers=peers).warnings, True)
    except InvalidFileError as refusal:
        return _Verdict(refusal.file, refusal.problems, False)


def _reports(verdicts: Sequence[_Verdict]) -> Iterator[str]:
    seen: set[Problem] = set()
    for verdict in verdicts:
        in_bases = {
            problem: replace(problem, place=replace(problem.place, file=real(problem.base)))
            for problem in verdict.problems
            if problem.place and problem.base
        }
        told = {problem for problem, key in in_bases.items() if key in seen}
        seen.update(in_bases.values())
        yield report(verdict.file, verdict.problems, _coloured, told)


def _coloured(word: str, severity: Severity) -> str:
    return click.style(word, fg="yellow" if severity is Severity.WARNING else "red")


def _as_json(verdict: _Verdict) -> dict[str, object]:
    problems = [_fields(problem, verdict.file) for problem in verdict.problems]
    return {"file": str(verdict.file), "deployable": verdict.deployable, "problems": problems}


def _fields(problem: Problem, file: Path) -> dict[str, object]:
    return {
        "severity": "warning" if problem.severity is Severity.WARNING else "error",
        "check": problem.check,
        "line": problem.line,
        "key": problem.place and problem.place.key,
        "cause": problem.cause,
        "fix": problem.fix,
        "file": str(problem.base or file),
    }
