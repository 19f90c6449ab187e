"""One thing that is not as it should be, and what to do about it."""

from collections.abc import Sequence
from dataclasses import dataclass

READ_THE_STEPS = "Read the steps, then deploy"
REBUILD = "To rebuild a node as the file has it, raise its `generation` and read the plan"


@dataclass(frozen=True)
class Finding:
    id: str
    subject: str
    cause: str
    fix: str
    command: Sequence[str] = ()
    """The words of the command that `fix` leads up to."""
