"""Security groups whose rules are keyed by content, so that repeats collapse and order never matters."""

from collections.abc import Iterable
from functools import cached_property
from typing import Protocol

from cdktf import Fn, TerraformResourceLifecycle, Token
from cdktf_cdktf_provider_openstack.networking_secgroup_rule_v2 import NetworkingSecgroupRuleV2
from cdktf_cdktf_provider_openstack.networking_secgroup_v2 import NetworkingSecgroupV2
from constructs import Construct

from constructs_lib.bad_value import BadValueError
from constructs_lib.openstack.network import Network
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Moved
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.traffic import EVERYWHERE, Cidr, Direction, Port, Rule, is_narrowed

_RULE = "openstack_networking_secgroup_rule_v2"
_METADATA = Cidr("169.254.169.254")
_DNS = (Port.udp(53), Port.tcp(53))
# Not the listeners' ports: the address is unknown here, and Neutron would refuse a repeat of a user's rule.
_BALANCER_PORTS = Port.tcp(2, 65535)


class Connectable(Protocol):
    @property
    def connections(self) -> "SecurityGroup": ...


Peer = Cidr | Network | Connectable


class SecurityGroup(Construct):
    """Starts with no rule at all, not even Neutron's default egress."""

    def __init__(
        self, scope: Construct, id: str, *, name: str, description: str, cluster: str | None = None
    ) -> None:
        super().__init__(scope, id)
        self._cluster = cluster
        self.name = name
        self.rules: dict[str, NetworkingSecgroupRuleV2] = {}
        self.resource = NetworkingSecgroupV2(
            self, "group", name=literal(name), description=literal(description), delete_default_rules=True
        )
        self.id = addressed(self, name, self.resource).id

    @property
    def connections(self) -> "SecurityGroup":
        return self

    def let_servers_leave(self) -> None:
        """Otherwise Terraform deletes the group before it updates their ports, which Neutron refuses."""
        self.resource.add_override("lifecycle.create_before_destroy", True)

    def allow_from(self, peer: Peer, port: Port, reason: str = "") -> None:
        self._allow("ingress", peer, port, reason)

    def allow_to(self, peer: Peer, port: Port, reason: str = "") -> None:
        self._allow("egress", peer, port, reason)

    def allow_to_address(self, name: str, ip: str, port: Port, reason: str = "") -> None:
        """For an IPv4 address that Terraform fills in. The rule is keyed by `name`."""
        self._add("egress", port, 4, name, reason, prefix=f"{ip}/32")

    def allow_from_address(self, name: str, ip: str, port: Port, reason: str = "") -> None:
        self._add("ingress", port, 4, name, reason, prefix=f"{ip}/32")

    def allow(self, rules: Iterable[Rule]) -> None:
        # Sorted, so that the order in a file doesn't decide which of two equal rules gives the reason.
        for rule in sorted(rules):
            self._allow(rule.direction, rule.peer, rule.port, rule.reason)

    def _allow(self, direction: Direction, peer: Peer, port: Port, reason: str) -> None:
        if isinstance(peer, str) or not isinstance(port, Port):
            raise BadValueError("a rule takes no plain text or number", 'write Cidr("...") and Port.tcp(...)')
        if isinstance(peer, Network) and peer.created_cidr:
            peer = Cidr(peer.created_cidr)
        if isinstance(peer, Cidr):
            label = peer.text.replace("/", "_").replace(".", "-").replace(":", "-")
            self._add(direction, port, peer.version, label, reason, prefix=peer.text)
        elif isinstance(peer, Network):
            # In halves: the range is unknown here, and Neutron would refuse a repeat of a user's rule.
            for half in (0, 1):
                label = self._subnet_label(direction, port, peer, half)
                self._add(direction, port, 4, label, reason, prefix=Fn.cidrsubnet(peer.cidr, 1, half))
        else:
            group = peer.connections
            for version in (4, 6):
                self._add(direction, port, version, f"{group.name}_v{version}", reason, group=group.id)

    def _subnet_label(self, direction: Direction, port: Port, network: Network, half: int) -> str:
        """Only the cluster's own network goes without its key. In older state, the first to come did."""
        plain, keyed = f"subnet_{half}", f"subnet_{network.key}_{half}"
        old, new = (self._key(direction, port, label) for label in (plain, keyed))
        if network.key == self._cluster:
            self._moved.addresses.pop(f"{_RULE}.{old}", None)
            return plain
        if old not in self.rules:
            self._moved.addresses.setdefault(f"{_RULE}.{old}", f"{_RULE}.{new}")
        return keyed

    @cached_property
    def _moved(self) -> Moved:
        return Moved(self, "moved")

    def _key(self, direction: Direction, port: Port, peer: str) -> str:
        way = "from" if direction == "ingress" else "to"
        return address(f"{self.name}_{str(port).replace(' ', '_')}_{way}_{peer}")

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
        if (key := self._key(direction, port, peer)) in self.rules:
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
    """A cluster's security groups. Every server is in `everyone`, whose members may reach each other.

    Whatever `egress_to` lists, they also reach metadata, their balancers, and the resolvers of `network`.
    """

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        cluster: str,
        egress_to: Iterable[Cidr] = EVERYWHERE,
        network: Network | None = None,
    ) -> None:
        super().__init__(scope, id)
        self._cluster = cluster
        self._groups: dict[str, SecurityGroup] = {}
        self.everyone = self.group("k8s", "Kubernetes")
        self.everyone.allow_from(self.everyone, Port.ALL, "traffic inside the cluster")
        self._egress_to = list(egress_to)
        self.everyone.allow(Rule("egress", Port.ALL, peer, "outbound traffic") for peer in self._egress_to)
        # On one stack nodes know each other by IPv4, so closing IPv6 alone cuts nothing off.
        if is_narrowed(self._egress_to) or (
            network and network.ipv6_cidr and is_narrowed(self._egress_to, 6)
        ):
            self.everyone.allow_to(self.everyone, Port.ALL, "traffic inside the cluster")
        if is_narrowed(self._egress_to):
            self._keep_open(_METADATA, Port.HTTP, "the metadata service")
            for resolver in _resolvers(network) if network else ():
                for port in _DNS:
                    self._keep_open(resolver, port, "DNS")

    def keep_balancer_open(self, name: str, ip: str) -> None:
        """A balancer is in none of the cluster's groups, and servers call it too."""
        if is_narrowed(self._egress_to):
            self.everyone.allow_to_address(name, ip, _BALANCER_PORTS, "the load balancer")

    def _keep_open(self, peer: Cidr | Network, port: Port, reason: str) -> None:
        if not (isinstance(peer, Cidr) and any(cidr.covers(peer) for cidr in self._egress_to)):
            self.everyone.allow_to(peer, port, reason)

    def group(self, name: str, purpose: str) -> SecurityGroup:
        """The group `<cluster>-<name>`, created on first use."""
        if name not in self._groups:
            self._groups[name] = SecurityGroup(
                self,
                address(name),
                name=f"{self._cluster}-{name}",
                description=f"{self._cluster} - {purpose}",
                cluster=self._cluster,
            )
        return self._groups[name]


def _resolvers(network: Network) -> list[Cidr | Network]:
    """Where none is named, Neutron's DHCP agents answer from inside the subnet."""
    if named := [Cidr(server) for server in network.dns_servers if not Token.is_unresolved(server)]:
        return [*named]
    if network.created_cidr:
        return [Cidr(network.created_cidr)]
    # Where Neutron picks, there may be several subnets, and looking one up would fail.
    return [network] if network.has_chosen_subnet else []
