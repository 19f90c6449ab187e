"""A cluster file that has passed its checks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from stacks.base.settings import ClusterSettings
from stacks.config.files import stack_name
from stacks.config.problems import KeyPath, Place, Problem

if TYPE_CHECKING:
    from stacks.base.kind import Kind

S = TypeVar("S", bound=ClusterSettings)


@dataclass(frozen=True, kw_only=True)
class Cluster(Generic[S]):
    file: Path
    kind: "Kind[S]"
    settings: S
    warnings: Sequence[Problem]
    place: Callable[[KeyPath], Place]

    @property
    def stack_name(self) -> str:
        return stack_name(self.file)

    @property
    def folder(self) -> Path:
        """Where the file's relative paths start, so that the working directory never matters."""
        return self.file.absolute().parent.resolve()

    def path_to(self, name: str) -> str:
        return name if name.startswith("~") else str(self.folder / name)

    @property
    def local_state(self) -> Path:
        return self.folder / f"terraform.{self.stack_name}.tfstate"
