"""Settings for networks, access and machines on OpenStack."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, field_validator, model_validator

from constructs_lib.traffic import Cidr, Port, Rule
from stacks.common.fields import (
    CidrText,
    FloatingIp,
    Gigabytes,
    IpText,
    Many,
    MaybeEmpty,
    NodeCount,
    PortNumber,
    Section,
    SubnetText,
    Text,
    doc,
    on_or_off,
)
from stacks.common.problems import quoted
from stacks.common.settings import ClusterSettings

Policy = Literal["anti-affinity", "soft-anti-affinity", "affinity", "soft-affinity"]
POLICIES: tuple[str, ...] = get_args(Policy)


class NetworkSettings(Section):
    cidr: SubnetText | None = doc(
        "The subnet to create. Default: 10.0.0.0/24, or none on an existing network."
    )
    name: Text | None = doc("Name of the network to create. Default: `<name>-network`.")
    existing: Text | None = doc("Use this network and create none.")
    existing_id: Text | None = doc("The same, by id.")
    subnet: Text | None = doc("Use this subnet of the existing network. Default: Neutron picks.")
    subnet_id: Text | None = doc("The same, by id.")
    router: Text | None = doc("Join the new subnet to this router and create none.")
    router_id: Text | None = doc("The same, by id.")
    external: Text | None = doc("The external network: the router's gateway, and the source of floating IPs.")
    external_id: Text | None = doc("The same, by id.")
    floating_ip_pool: Text | None = doc("Take floating IPs from this network. Default: the external one.")
    dns_servers: Many[IpText] = doc("Resolvers of the new subnet.", [])
    dns_domain: Text | None = doc("Neutron's DNS domain for the new network.")
    port_security: bool | None = doc(
        "False turns security groups off. Default: nothing is sent to the cloud."
    )
    port_security_on_ports: bool = doc("False sends `port_security` for the network alone.", True)

    @property
    def is_existing(self) -> bool:
        return bool(self.existing or self.existing_id)

    @property
    def created_cidr(self) -> str | None:
        return self.cidr or (None if self.is_existing else "10.0.0.0/24")


class SshSettings(Section):
    user: Text = doc("The image's login.", "ubuntu")
    public_key: str | None = doc("The key itself, or its file, which is read at plan time.", min_length=1)
    key_pair: Text | None = doc("An existing key pair, in place of `public_key`.")
    allow_from: Many[CidrText] = doc("Who may use SSH on the way in.", [])

    @property
    def public_key_file(self) -> str | None:
        is_key = re.match(r"(ssh-|ecdsa-|sk-)\S+ AAAA", self.public_key or "")
        return None if is_key else self.public_key


class LoadBalancerSettings(Section):
    port: PortNumber = doc("The port that clients use.", 6443)
    member_port: PortNumber = doc("The port of the API servers.", 6443)
    floating_ip: FloatingIp = doc("True, false or a reserved address.", True)
    allow_from: Many[CidrText] | None = doc("Who may use the balancer. Default: `api.allow_from`.")
    provider: Text | None = doc("Octavia's provider, such as `ovn`. Default: the cloud's.")

    def shortened(self, written: dict[str, Any]) -> Any:
        return written or True


class ApiSettings(Section):
    allow_from: Many[CidrText] = doc("Who may reach the Kubernetes API.", [])
    load_balancer: Annotated[
        LoadBalancerSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=LoadBalancerSettings | bool | None),
    ] = doc("True, or the details, for an Octavia balancer in front of every control-plane node.")

    @property
    def balancer_sources(self) -> list[Cidr]:
        own = self.load_balancer.allow_from if self.load_balancer else None
        return [Cidr(text) for text in (self.allow_from if own is None else own)]


class IngressSettings(Section):
    allow_from: Many[CidrText] = doc("Who may reach ports 80 and 443.", [])


class RuleSettings(Section):
    never_blank = ("port",)

    protocol: Text = doc("`tcp`, `udp`, `icmp`, `any`, or another name or number.", "tcp")
    port: Text | None = doc("A port, or a range like `30000-32767`; for ICMP, `type-code`. Default: all.")
    sources: Many[CidrText] = doc("Let traffic in from these ranges.", [], alias="from")
    to: Many[CidrText] = doc("Let traffic out to these ranges.", [])
    reason: str = doc("Becomes the rule's description.", "", max_length=255)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.rules():
            raise ValueError("the rule names no addresses; add `from` or `to`")
        return self

    def shortened(self, written: dict[str, Any]) -> Any:
        return written | ({"port": int(self.port)} if self.port and self.port.isdecimal() else {})

    def rules(self) -> list[Rule]:
        if not (numbers := re.fullmatch(r"([0-9]{1,9})(?: *[-:] *([0-9]{1,9}))?", self.port or "0")):
            raise ValueError(f"{quoted(self.port)} is not a port; write one like 443 or 30000-32767")
        port = Port(
            self.protocol,
            int(numbers[1]),
            int(numbers[2] or (0 if "icmp" in self.protocol.lower() else numbers[1])),
        )
        if self.port and port.first == port.last == int(numbers[2] or 0) == 0 and "icmp" not in port.protocol:
            raise ValueError("0 is not a port; leave `port` out to allow all")
        if port.protocol.startswith("ipv6-") and any(":" not in peer for peer in (*self.sources, *self.to)):
            raise ValueError(f"{port.protocol} cannot come from or go to an IPv4 range; use an IPv6 one")
        inward = [Rule("ingress", port, Cidr(peer), self.reason) for peer in self.sources]
        return inward + [Rule("egress", port, Cidr(peer), self.reason) for peer in self.to]


class FirewallSettings(Section):
    never_blank = ("egress_to",)

    egress_to: Many[CidrText] = doc("Where servers may connect to.", ["0.0.0.0/0", "::/0"])
    all: Many[RuleSettings] = doc("Further rules for every server.", [])
    masters: Many[RuleSettings] = doc("Further rules for control-plane nodes.", [])
    workers: Many[RuleSettings] = doc("Further rules for workers.", [])


class VolumeSettings(Section):
    size_gb: int = Field(ge=1, le=1_000_000, description="It can grow later, but not shrink.")
    type: Text | None = doc("Cinder's volume type. Default: the cloud's.")
    zone: Text | None = doc("For clouds whose volume zones have other names. Default: the server's.")


class MachineSettings(Section):
    """What a group says for all its members, and `overrides` for one."""

    flavor: Text | None = doc("Nova's flavor. This or `flavor_id` is required.")
    flavor_id: Text | None = doc("The same, by id.")
    image: Text | None = doc("The newest image of this name, for new servers. Default: the cluster's.")
    image_id: Text | None = doc("The same, by id.")
    root_volume_gb: Gigabytes = doc("Boot from a new volume of this size; 0 boots from the flavor's disk.", 0)
    root_volume_type: Text | None = doc("That volume's type. Default: the cloud's.")
    volumes: dict[Text, VolumeSettings] = doc("Data volumes, by name.", {})
    floating_ip: FloatingIp = doc("True, false or a reserved address.", False)
    network_id: Text | None = doc("Put the port on this other network.")
    server_group: Text = doc("A Nova policy, a key of `server_groups`, or `none`.", "none")
    security_groups: Many[Text] = doc("Existing security groups to add.", [])
    security_group_ids: Many[Text] = doc("The same, by id.", [])
    allowed_address_pairs: Many[CidrText] = doc("Further source ranges for new ports, such as the pods'.", [])
    cloud_init: str | None = doc("User data for new servers.")
    ssh_user: Text | None = doc("The image's login. Default: `ssh.user`.")
    labels: dict[str, MaybeEmpty] = doc("Kubernetes node labels.", {})
    taints: Many[str] = doc("Kubernetes taints, as `key=value:Effect`.", [])
    groups: Many[Text] = doc("Further inventory groups.", [])


class NodeSettings(MachineSettings):
    overrides_defaults = True

    zone: Text | None = doc("This node's zone.")


class GroupSettings(MachineSettings):
    never_blank = ("count",)

    count: NodeCount | None = doc("Members numbered from 1. Default: 1.")
    members: Many[Text] | None = doc("Members by name, in place of `count`.")
    prefix: Text | None = doc("Servers are named `<name>-<prefix>-<member>`. Default: the role or pool.")
    zones: Many[Text] | None = doc("Zones to go round. Default: the cluster's.")
    without: Many[Text] = doc("Members to remove. The others keep their numbers.", [])
    generation: dict[str, Annotated[int, Field(ge=1, le=10**9)]] = doc(
        "By member: raise it from 1 to rebuild that server.", {}
    )
    overrides: dict[str, NodeSettings] = doc("Settings of single members, by number or name.", {})

    @field_validator("members", mode="before")
    @classmethod
    def _is_no_count(cls, members: Any) -> Any:
        if isinstance(members, str | int) and str(members).isdecimal():
            raise ValueError(
                f"this is one member named {members}; write `count: {members}`, or [{members}] if you mean it"
            )
        return members

    def shortened(self, written: dict[str, Any]) -> Any:
        return {key: written[key] for key in ("prefix", "count", "members") if key in written} | written

    @property
    def size(self) -> int:
        return len(self.member_names)

    @property
    def declared_names(self) -> list[str]:
        count = 1 if self.count is None else self.count
        return self.members if self.members is not None else [str(number) for number in range(1, count + 1)]

    @property
    def member_names(self) -> list[str]:
        removed = set(self.without)
        return [name for name in self.declared_names if name not in removed]


class QuorumSettings(GroupSettings):
    server_group: Text = doc("A Nova policy, a key of `server_groups`, or `none`.", "soft-anti-affinity")


class OpenStackSettings(ClusterSettings):
    image: Text | None = doc("The newest image of this name, for new servers.")
    image_id: Text | None = doc("The same, by id.")
    zones: Many[Text] = doc("Availability zones to go round. Default: Nova picks.", [])
    network: NetworkSettings = doc("The network, subnet and router.", NetworkSettings.model_construct())
    ssh: SshSettings = doc("The key, the login, and who may use them.", SshSettings.model_construct())
    server_groups: dict[Text, Policy] = doc("Server groups that several groups or single nodes share.", {})
