"""Security groups whose rules are keyed by content, so that repeats collapse and order never matters."""

from collections.abc import Iterable
from typing import Protocol

from cdktf import Fn, TerraformResourceLifecycle
from cdktf_cdktf_provider_openstack.networking_secgroup_rule_v2 import NetworkingSecgroupRuleV2
from cdktf_cdktf_provider_openstack.networking_secgroup_v2 import NetworkingSecgroupV2
from constructs import Construct

from constructs_lib.openstack.network import Network
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.traffic import EVERYWHERE, Cidr, Direction, Port, Rule


class Connectable(Protocol):
    @property
    def connections(self) -> "SecurityGroup": ...


Peer = Cidr | Network | Connectable


class SecurityGroup(Construct):
    """Starts with no rule at all, not even Neutron's default egress."""

    def __init__(self, scope: Construct, id: str, *, name: str, description: str) -> None:
        super().__init__(scope, id)
        self.name = name
        self.rules: dict[str, NetworkingSecgroupRuleV2] = {}
        self.resource = NetworkingSecgroupV2(
            self, "group", name=literal(name), description=literal(description), delete_default_rules=True
        )
        self.id = addressed(self, name, self.resource).id

    @property
    def connections(self) -> "SecurityGroup":
        return self

    def allow_from(self, peer: Peer, port: Port, reason: str = "") -> None:
        self._allow("ingress", peer, port, reason)

    def allow_to(self, peer: Peer, port: Port, reason: str = "") -> None:
        self._allow("egress", peer, port, reason)

    def allow(self, rules: Iterable[Rule]) -> None:
        # Sorted, so that the order in a file doesn't decide which of two equal rules gives the reason.
        for rule in sorted(rules):
            self._allow(rule.direction, rule.peer, rule.port, rule.reason)

    def _allow(self, direction: Direction, peer: Peer, port: Port, reason: str) -> None:
        if isinstance(peer, Network) and peer.created_cidr:
            peer = Cidr(peer.created_cidr)
        if isinstance(peer, Cidr):
            label = peer.text.replace("/", "_").replace(".", "-").replace(":", "-")
            self._add(direction, port, peer.version, label, reason, prefix=peer.text)
        elif isinstance(peer, Network):
            # In halves: the range is unknown here, and Neutron would refuse a repeat of a user's rule.
            for half in (0, 1):
                self._add(
                    direction, port, 4, f"subnet_{half}", reason, prefix=Fn.cidrsubnet(peer.cidr, 1, half)
                )
        else:
            group = peer.connections
            for version in (4, 6):
                self._add(direction, port, version, f"{group.name}_v{version}", reason, group=group.id)

    def _add(
        self,
        direction: Direction,
        port: Port,
        version: int,
        peer: str,
        reason: str,
        *,
        prefix: str | None = None,
        group: str | None = None,
    ) -> None:
        port = port.for_ip_version(version)
        way = "from" if direction == "ingress" else "to"
        key = address(f"{self.name}_{str(port).replace(' ', '_')}_{way}_{peer}")
        if key in self.rules:
            return
        rule = NetworkingSecgroupRuleV2(
            self,
            key,
            security_group_id=self.id,
            direction=direction,
            ethertype=f"IPv{version}",
            protocol=None if port.protocol == "any" else port.protocol,
            port_range_min=None if port.every_port else port.first,
            port_range_max=None if port.every_port else port.last,
            remote_ip_prefix=prefix,
            remote_group_id=group,
            description=literal(reason) or None,
            # A new description would replace the rule, and drop its traffic in between.
            lifecycle=TerraformResourceLifecycle(ignore_changes=["description"]),
        )
        self.rules[key] = addressed(self, key, rule)


class Firewall(Construct):
    """A cluster's security groups. Every server is in `everyone`, whose members may reach each other."""

    def __init__(
        self, scope: Construct, id: str, *, cluster: str, egress_to: Iterable[Cidr] = EVERYWHERE
    ) -> None:
        super().__init__(scope, id)
        self._cluster = cluster
        self._groups: dict[str, SecurityGroup] = {}
        self.everyone = self.group("k8s", "Kubernetes")
        self.everyone.allow_from(self.everyone, Port.ALL, "traffic inside the cluster")
        self.everyone.allow(Rule("egress", Port.ALL, peer, "outbound traffic") for peer in egress_to)

    def group(self, name: str, purpose: str) -> SecurityGroup:
        """The group `<cluster>-<name>`, created on first use."""
        if name not in self._groups:
            self._groups[name] = SecurityGroup(
                self,
                address(name),
                name=f"{self._cluster}-{name}",
                description=f"{self._cluster} - {purpose}",
            )
        return self._groups[name]
