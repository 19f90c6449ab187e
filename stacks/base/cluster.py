"""A kind of cluster, and a cluster file that has passed its checks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from stacks.base.plan_summary import PlanSummary
from stacks.base.settings import ClusterSettings
from stacks.base.steps import Step
from stacks.config.files import stack_name
from stacks.config.problems import KeyPath, Place, Problem
from stacks.config.tfvars_dialect import TfvarsDialect

if TYPE_CHECKING:
    from stacks.openstack.topology import Topology

S = TypeVar("S", bound=ClusterSettings)


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[S]):
    """What a subpackage of `stacks` offers as its `KIND`."""

    settings: type[S]
    check: Callable[[S], Iterable[Problem]]
    stack: str
    """The `ClusterStack`, as `module:Class`. Importing it starts Node."""
    tfvars: TfvarsDialect[Any]
    topology: "Callable[[S], Topology | None]" = lambda _: None
    """The servers, for a cluster on OpenStack."""
    steps: Callable[[S, PlanSummary], Iterable[Step]] = lambda *_: ()
    """What the operator has to do around a deploy."""


@dataclass(frozen=True, kw_only=True)
class Cluster(Generic[S]):
    file: Path
    kind: Kind[S]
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
