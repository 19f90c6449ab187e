"""How a kind's nodes leave a running cluster. Its installer brings them back."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence

from stacks.base.installer import FoundHost
from stacks.base.steps import DeleteNode, OnHost, Playbook

Leaving = OnHost | Playbook | DeleteNode


class Membership(ABC):
    etcdctl: str
    """A command of root's shell on an etcd member, which asks that member."""
    snapshot: str
    """A script that saves etcd's data on the member where it runs."""

    @abstractmethod
    def leave(self, host: FoundHost, hosts: Sequence[FoundHost], *, is_graceful: bool) -> Iterable[Leaving]:
        """Steps that end its Node and its place in etcd. They hold for one that has partly left, too.

        `is_graceful` says that it is healthy and drained.
        """

    def objection(self, names: Collection[str], versions: Mapping[str, str]) -> str | None:
        """Why these hosts must not be rebuilt as the file has them. `versions` has each Node's."""
        return None
