"""What every kind on OpenStack can say about its cluster without starting Node."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from constructs_lib.machine import Role
from constructs_lib.traffic import Cidr, Port, Rule
from stacks.common.openstack.nodes import Group, Node, nodes_of
from stacks.common.openstack.settings import (
    GroupSettings,
    LoadBalancerSettings,
    OpenStackSettings,
    RuleSettings,
)
from stacks.common.problems import KeyPath


@dataclass(frozen=True, kw_only=True)
class Minimum:
    """The least that a distribution asks of a node. 0 asks for nothing."""

    asked_by: str
    ram_mb: int = 0
    vcpus: int = 0
    disk_gb: int = 0


class Topology:
    settings: OpenStackSettings
    groups: list[Group]
    balancer: LoadBalancerSettings | None

    @cached_property
    def nodes(self) -> list[Node]:
        return nodes_of(self.groups)

    def minimum(self, node: Node) -> Minimum:
        raise NotImplementedError

    def rules_of(self, group: Group) -> list[Rule]:
        """The rules of the group's own security group, which other groups of its role may share."""
        raise NotImplementedError

    def finish(self, node: Node) -> Node:
        """The kind's own additions to each node."""
        return node

    def group(self, settings: GroupSettings, path: KeyPath, prefix: str, role: Role) -> Group:
        return Group(
            cluster=self.settings,
            settings=settings,
            path=path,
            default_prefix=prefix,
            role=role,
            finish=self.finish,
        )


def flattened(written: Iterable[RuleSettings]) -> list[Rule]:
    return [rule for entry in written for rule in entry.rules()]


def opened(port: Port, sources: Iterable[str], reason: str) -> list[Rule]:
    return [Rule("ingress", port, Cidr(source), reason) for source in sources]
