"""How Kubernetes gets onto a kind's servers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from stacks.base.steps import Playbook

CREDENTIAL_VARIABLES = {
    "id": "KUBESTACKS_CLOUD_CREDENTIAL_ID",
    "secret": "KUBESTACKS_CLOUD_CREDENTIAL_SECRET",
}
"""Of Ansible's environment, where the inventory looks the cloud provider's credential up."""


BOUNDS_OUTPUT = "autoscaler_bounds"


@dataclass(frozen=True)
class Template:
    """A variable's value in which Ansible may expand Jinja."""

    value: Any


class Mark(StrEnum):
    """What `install` leaves on a host, so that the next one can tell a join that broke off."""

    FOUNDING = "founding"
    JOINING = "joining"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class FoundHost:
    name: str
    groups: Collection[str]
    addresses: Sequence[str]
    """The fixed one first."""
    answers: bool = True
    has_kubelet: bool = False
    has_control_plane: bool = False
    has_etcd: bool = False
    etcd_peers: Collection[str] = ()
    """The addresses of the members that its etcd knows."""
    version: str = ""
    """Its API server's, which is known while that is down too."""
    mark: str = ""
    release: str = ""
    """Of the checkout that left the mark."""


@dataclass(frozen=True)
class Work:
    playbooks: Sequence[Playbook] = ()
    hosts: Sequence[str] = ()
    """Those that have joined once all have run."""
    mark: Mark | None = Mark.JOINING
    """For these hosts, until then."""


@dataclass(frozen=True)
class Elsewhere:
    instead: str
    """What does the job, as a clause."""


@dataclass(frozen=True)
class AtBoot:
    """The nodes install it themselves."""

    units: Sequence[str]
    """Their journals tell why a node isn't Ready."""


@dataclass(frozen=True)
class Autoscaler:
    """The cloud installs Kubernetes, and only its autoscaler is left to be told."""

    bounds: Mapping[str, Mapping[str, Mapping[str, int]]]
    """`min` and `max`, by cluster and pool."""
    by_hand: Collection[str] = ()
    """Clusters whose bounds are the operator's to set."""


def version_numbers(version: object) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", str(version))))


class ByAnsible(ABC):
    checkout: Path
    release: str
    inventory: Path
    """The folder."""
    master_files: Mapping[str, str]
    """By path, what the playbooks expect on the control plane."""

    @abstractmethod
    def choose(self, hosts: Sequence[FoundHost], versions: Mapping[str, str] | None) -> Work:
        """`versions` has each Node's, or is None if the API doesn't answer."""

    @abstractmethod
    def has_joined(self, host: FoundHost) -> bool: ...

    @abstractmethod
    def named(self, arguments: Sequence[str], hosts: Sequence[str]) -> Work:
        """A playbook of the user's choice, for a cluster of these hosts."""

    @abstractmethod
    def options(
        self, work: Work, hosts: Sequence[FoundHost], versions: Mapping[str, str] | None
    ) -> list[str]:
        """For each of its playbooks. Refuses work that would change running nodes by surprise."""

    @abstractmethod
    def first(self, hosts: Sequence[FoundHost]) -> dict[str, list[str]]:
        """By group, hosts that the inventory has to list first."""


Installer = Elsewhere | AtBoot | ByAnsible | Autoscaler
