"""Why an adoption stops, told by the lines of the cluster file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from kubestacks.commands.adopt.old_state import Entry
from stacks.base.cluster import Cluster
from stacks.config.problems import InvalidFileError, KeyPath, Place, Problem, Severity, error


@dataclass(frozen=True)
class OtherValue(Problem):
    """A line that should hold the running value. Every node of a group meets it, and it is told once."""


def has(path: KeyPath, cause: str) -> Problem:
    return OtherValue(Severity.ERROR, "disagrees", path, cause, "write that")


def differs(path: KeyPath, cause: str, fix: str) -> Problem:
    return error("disagrees", path, cause, fix)


def unsound_entries(entries: list[Entry]) -> Iterator[Problem]:
    for entry in entries:
        if not entry.is_sound:
            cause = f"{entry.address} is tainted or deposed, so the old module would replace it"
            fix = f"apply there first, or if it is healthy, run `terraform untaint '{entry.address}'`"
            yield Problem(Severity.ERROR, "tainted", (), cause, fix, Place())


def stop_for(cluster: Cluster[Any], problems: Iterable[Problem]) -> None:
    placed = [
        replace(problem, path=(), place=problem.place or cluster.place(problem.path)) for problem in problems
    ]
    # Every node of a group meets the same line, which needs saying once.
    once: dict[object, Problem] = {}
    for problem in placed:
        once.setdefault(problem.place if isinstance(problem, OtherValue) else problem, problem)
    if once:
        raise InvalidFileError(cluster.file, sorted(once.values(), key=lambda problem: problem.position))
