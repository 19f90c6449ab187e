"""One thing that is not as it should be, and what to do about it."""

from collections.abc import Sequence
from dataclasses import dataclass

READ_THE_STEPS = "Read the steps, then deploy"
RAISE_GENERATION = "To rebuild a node as the file has it, raise its `generation` and read the plan"


@dataclass(frozen=True)
class Finding:
    id: str
    subject: str
    cause: str
    fix: str
    command: Sequence[str] = ()
    """The words of the command that `fix` leads up to."""


@dataclass(frozen=True)
class Rebuilding:
    """The way to a server as the file has it."""

    file: str
    can_roll: bool

    def finding(self, id: str, node: str, cause: str, *, by_name: bool = False) -> Finding:
        if not self.can_roll:
            return Finding(id, node, cause, RAISE_GENERATION, ("kubestacks", "plan", self.file))
        named = ("--node", node) if by_name else ()
        return Finding(
            id, node, cause, "Rebuild it as the file has it", ("kubestacks", "roll", self.file, *named)
        )
