"""What an operator has to do around a deploy. Every step gives `when`, `do` and `why`."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from stacks.config.problems import quoted

When = Literal["instead", "before", "after"]
"""A step `instead` of the deploy says that the deploy would harm the cluster."""
Client = Literal["kubectl", "oc"]
DRAIN_OPTIONS = ("--ignore-daemonsets", "--delete-emptydir-data")
_ADMIN = {"kubectl": "kubectl", "oc": "oc adm"}


@dataclass(frozen=True)
class Manual:
    when: When
    do: str
    why: str = ""


@dataclass(frozen=True)
class _OnNodes:
    nodes: Sequence[str]
    """By their names in Kubernetes."""
    client: Client = "kubectl"
    why: str = ""


@dataclass(frozen=True)
class Drain(_OnNodes):
    when: ClassVar[When] = "before"

    @property
    def do(self) -> str:
        return f"{_ADMIN[self.client]} drain {shlex.join([*DRAIN_OPTIONS, *self.nodes])}"


@dataclass(frozen=True)
class DeleteNode(_OnNodes):
    when: When = "before"

    @property
    def do(self) -> str:
        return f"{self.client} delete node --ignore-not-found {shlex.join(self.nodes)}"


@dataclass(frozen=True)
class Uncordon(_OnNodes):
    when: ClassVar[When] = "after"

    @property
    def do(self) -> str:
        return f"{_ADMIN[self.client]} uncordon {shlex.join(self.nodes)}"


@dataclass(frozen=True)
class Playbook:
    when: When
    runner: str
    """The command line before the playbook."""
    arguments: Sequence[str]
    """The playbook, and its options."""
    why: str

    @property
    def do(self) -> str:
        return f"{self.runner} {shlex.join(self.arguments)}"


@dataclass(frozen=True)
class OnHost:
    """A script for root's shell, which may be run again."""

    hosts: Sequence[str]
    script: str
    why: str = ""
    when: ClassVar[When] = "before"

    @property
    def do(self) -> str:
        return f"on {named(*self.hosts)}, run `{self.script}`"


Step = Manual | Playbook | OnHost | Drain | DeleteNode | Uncordon


def named(*names: str) -> str:
    """For a sentence or a comment, which a line break in a name must not end."""
    return ", ".join(name if re.fullmatch(r"[\w.-]+", name) else quoted(name) for name in names)
