"""What is wrong with a cluster file, and how that is told to its author."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from stacks.config.spelling import Guess, guess

KeyPath = tuple[str | int, ...]


class Severity(StrEnum):
    ERROR = "error"
    JUDGEMENT = "judgement"
    """An error in YAML unless listed under `accept`, and a warning in an original's own file."""
    WARNING = "warning"


@dataclass(frozen=True)
class Place:
    """Where a value stands, in the file's own words. A default or a `--var` has no line."""

    key: str = ""
    line: int | None = None
    file: Path | None = None
    """The base that wrote it. None stands for the cluster file itself."""

    @property
    def where(self) -> str:
        if self.file:
            return f"{self.file}:{self.line}" if self.line else str(self.file)
        return f"line {self.line}" if self.line else ""


@dataclass(frozen=True)
class Problem:
    severity: Severity
    check: str
    path: KeyPath
    cause: str
    fix: str
    place: Place | None = None

    def __str__(self) -> str:
        key = f"{self.place.key}: " if self.place and self.place.key else ""
        return f"{key}{self.cause}; {self.fix}"

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def base(self) -> Path | None:
        return self.place.file if self.place else None

    @property
    def position(self) -> tuple[str, int]:
        """Sorts by line: the cluster file's own problems, and then each base's."""
        return str(self.base or ""), self.line or 0


def error(check: str, path: KeyPath, cause: str, fix: str) -> Problem:
    return Problem(Severity.ERROR, check, path, cause, fix)


def judgement(check: str, path: KeyPath, cause: str, fix: str) -> Problem:
    return Problem(Severity.JUDGEMENT, check, path, cause, fix)


def warning(check: str, path: KeyPath, cause: str, fix: str) -> Problem:
    return Problem(Severity.WARNING, check, path, cause, fix)


class UserError(Exception):
    """Something that the user can put right. It is shown as it is, without a traceback."""


class InvalidFileError(UserError):
    def __init__(self, file: Path, problems: Sequence[Problem]) -> None:
        super().__init__(report(file, problems))
        self.file = file
        self.problems = problems


def unreadable(file: Path, check: str, line: int | None, cause: str, fix: str) -> InvalidFileError:
    """For a fault that ends the reading of a file."""
    return InvalidFileError(file, [Problem(Severity.ERROR, check, (), cause, fix, Place(line=line))])


def report(
    file: Path,
    problems: Sequence[Problem],
    paint: Callable[[str, Severity], str] = lambda word, _: word,
    told: Collection[Problem] = (),
) -> str:
    """`told` are those in bases that an earlier report has shown."""
    warnings = sum(problem.severity is Severity.WARNING for problem in problems)
    totals = [
        counted(n, word) for n, word in ((len(problems) - warnings, "error"), (warnings, "warning")) if n
    ]
    rows = [f"{file}: {', '.join(totals) or 'no problems'}"]
    shown = [problem for problem in problems if problem not in told]
    width = max([9, *(len(problem.place.where) + 1 for problem in shown if problem.place and problem.base)])
    for problem in shown:
        where = problem.place.where if problem.place else ""
        word = "warning" if problem.severity is Severity.WARNING else "error"
        waiver = f", or add `accept: [{problem.check}]`" if problem.severity is Severity.JUDGEMENT else ""
        label = paint(word.ljust(7), problem.severity)
        rows.append(f"  {where:<{width}} {label}  {problem}{waiver} [{problem.check}]")
    if told:
        bases = listed(dict.fromkeys(problem.base for problem in problems if problem in told))
        rows.append(f"  {counted(len(told), 'problem')} in {bases}, shown above")
    return "\n".join(rows)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[object], most: int = 4) -> str:
    texts = [str(name) for name in names]
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest


def quoted(value: object) -> str:
    """A user's value on one line, cut short."""
    text = "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(value)[:80])
    return f'"{text}..."' if len(str(value)) > 80 else f'"{text}"'


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The one choice that the word is a mere slip for."""
    found = guess(word, choices)
    return found.names[0] if found and not found.difference and len(found.names) == 1 else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for a name that isn't among the choices."""
    known = list(choices)
    return advice(guess(word, known), known, 12)


def advice(found: Guess | None, choices: Sequence[str], most: int) -> str:
    if found and not found.difference:
        return str(found)
    if not choices:
        return "there is none to choose from"
    return f"{f'{found}; ' if found else ''}use one of {listed(choices, most)}"
