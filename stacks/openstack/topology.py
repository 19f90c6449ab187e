"""What every kind on OpenStack can say about its cluster without starting Node."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from constructs_lib.machine import Role
from constructs_lib.traffic import Cidr, Port, Rule
from stacks.config.problems import KeyPath
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of
from stacks.openstack.settings.access import LoadBalancerSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import RuleSettings
from stacks.openstack.settings.machines import GroupSettings


@dataclass(frozen=True, kw_only=True)
class Minimum:
    """The least that a distribution asks of a node. 0 asks for nothing."""

    asked_by: str
    ram_mb: int = 0
    vcpus: int = 0
    disk_gb: int = 0


class Topology:
    settings: OpenStackSettings
    groups: list[PlannedGroup]
    balancer: LoadBalancerSettings | None

    @cached_property
    def nodes(self) -> list[PlannedServer]:
        return nodes_of(self.groups)

    def minimum(self, node: PlannedServer) -> Minimum:
        raise NotImplementedError

    def rules_of(self, group: PlannedGroup) -> list[Rule]:
        """The rules of the group's own security group, which other groups of its role may share."""
        raise NotImplementedError

    def complete_server(self, node: PlannedServer) -> PlannedServer:
        """The kind's own additions to each node."""
        return node

    def group(self, settings: GroupSettings, path: KeyPath, prefix: str, role: Role) -> PlannedGroup:
        return PlannedGroup(
            cluster=self.settings,
            settings=settings,
            path=path,
            default_prefix=prefix,
            role=role,
            complete_server=self.complete_server,
        )


def rules_from(written: Iterable[RuleSettings]) -> list[Rule]:
    return [rule for entry in written for rule in entry.rules()]


def ingress_rules(port: Port, sources: Iterable[str], reason: str) -> list[Rule]:
    return [Rule("ingress", port, Cidr(source), reason) for source in sources]
