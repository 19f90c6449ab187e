"""What every kind on OpenStack can say about its cluster without starting Node."""

from dataclasses import dataclass
from functools import cached_property

from stacks.common.openstack.nodes import Group, Node, nodes_of
from stacks.common.openstack.settings import LoadBalancerSettings, OpenStackSettings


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
