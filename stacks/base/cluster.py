"""A cluster file that has passed its checks."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from stacks.base.settings import ClusterSettings
from stacks.base.state.peek import default_state
from stacks.config.bases import Layer
from stacks.config.files import stack_name
from stacks.config.problems import KeyPath, Place, Problem

if TYPE_CHECKING:
    from stacks.base.kind import Kind

S = TypeVar("S", bound=ClusterSettings)
FOLDER = "<folder>"


@dataclass(frozen=True, kw_only=True)
class Cluster(Generic[S]):
    file: Path
    kind: "Kind[S]"
    settings: S
    warnings: Sequence[Problem]
    place: Callable[[KeyPath], Place]
    bases: Sequence[Layer] = ()
    """Already merged into `settings`, the weakest first."""
    portable: bool = False
    """For a snapshot: `folder` is a placeholder, and `~` stays."""

    @property
    def stack_name(self) -> str:
        return stack_name(self.file)

    @property
    def folder(self) -> Path:
        """Where the file's relative paths start, so that the working directory never matters."""
        return Path(FOLDER) if self.portable else self.file.absolute().parent.resolve()

    def path_to(self, name: str) -> str:
        """For Terraform, which expands a `~` itself."""
        return name if name.startswith("~") else str(self.folder / name)

    def expanded(self, name: str) -> Path:
        if self.portable:
            return Path(self.path_to(name))
        return self.folder / os.path.expanduser(name)  # noqa: PTH111 (Path's raises for an unknown user)

    @property
    def extensions(self) -> list[Path]:
        return [replace(self, portable=False).expanded(name) for name in self.settings.extend]

    @property
    def local_state(self) -> Path:
        return self.folder / default_state(self.file).name
