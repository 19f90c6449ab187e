"""All that the loader and the commands ask of a kind. Kinds return values, and commands act on them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from stacks.base.cluster import Cluster, S
from stacks.config.problems import Problem, UserError

if TYPE_CHECKING:  # `check` and `synth` need few of these, and would pay for importing all.
    from stacks.base.chart import Chart
    from stacks.base.installer import Elsewhere, Installer
    from stacks.base.kubeconfig import KubeconfigSource
    from stacks.base.membership import Membership
    from stacks.base.plan_summary import PlanSummary
    from stacks.base.stack import ClusterStack
    from stacks.base.steps import Step
    from stacks.config.tfvars_dialect import TfvarsDialect
    from stacks.openstack.topology import Topology


class Kind(ABC, Generic[S]):
    name: str
    settings: type[S]
    example_stack: str
    """The stack that `init` writes."""
    first_commands: Sequence[str] = ()
    """What comes between `check` and the first deploy."""

    @property
    @abstractmethod
    def tfvars(self) -> TfvarsDialect[Any]: ...

    @abstractmethod
    def check(self, settings: S) -> Iterable[Problem]: ...

    @abstractmethod
    def chart(self, settings: S) -> Chart: ...

    @abstractmethod
    def stack_class(self, settings: S) -> type[ClusterStack[S]]:
        """Imported late, since that starts Node."""

    def as_adopted(self, data: dict[str, Any]) -> tuple[dict[str, Any], Sequence[Problem]]:
        """The unchecked settings, for a kind whose record of an adoption rewrites them."""
        return data, ()

    def check_files(self, cluster: Cluster[S]) -> Iterable[Problem]:
        """Faults of the files that the settings name."""
        return ()

    def has_hosts(self, settings: S) -> bool:
        """False where the cloud runs the nodes."""
        return True

    def topology(self, settings: S) -> Topology | None:
        """The servers, for a cluster on OpenStack."""
        return None

    def steps(self, settings: S, plan: PlanSummary) -> Iterable[Step]:
        """What the operator has to do around a deploy."""
        return ()

    @abstractmethod
    def kubeconfig(self, cluster: Cluster[S]) -> KubeconfigSource: ...

    @abstractmethod
    def installer(self, cluster: Cluster[S]) -> Installer: ...

    @abstractmethod
    def membership(self, cluster: Cluster[S]) -> Membership | Elsewhere:
        """`Elsewhere` says what patches this kind's nodes."""

    def ansible_variables(self, cluster: Cluster[S], deployed: Mapping[str, Any]) -> Mapping[str, Any]:
        """For each node of the inventory, given those that the state holds."""
        return deployed


def expect(cluster: Cluster[Any], kind: Kind[S], command: str) -> Cluster[S]:
    if cluster.kind is not kind:
        raise UserError(
            f"{cluster.file}: `{command}` is for kind {kind.name}, and this is {cluster.kind.name}"
        )
    return cluster
