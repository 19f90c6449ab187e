"""What a firewall rule is made of, normalised so that equal traffic compares equal."""

import ipaddress
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal

from constructs_lib.bad_value import BadValueError

_SYNONYMS = {
    "": "any", "all": "any", "1": "icmp", "6": "tcp", "17": "udp", "33": "dccp", "47": "gre", "50": "esp",
    "51": "ah", "58": "ipv6-icmp", "icmpv6": "ipv6-icmp", "89": "ospf", "112": "vrrp", "132": "sctp",
    "136": "udplite", "4": "ipip",
}  # fmt: skip
_WITH_PORTS = {"tcp", "udp", "sctp", "dccp", "udplite"}
_ICMP = {"icmp", "ipv6-icmp"}
_NAMED = {
    *_SYNONYMS.values(), "egp", "igmp", "ipv6-encap", "ipv6-frag", "ipv6-nonxt", "ipv6-opts", "ipv6-route",
    "pgm", "rsvp",
}  # fmt: skip


@dataclass(frozen=True, order=True)
class Port:
    """A protocol and a port range; 0 to 0 means every port. For ICMP the numbers are type and code."""

    protocol: str
    first: int = 0
    last: int = 0

    ALL: ClassVar["Port"]
    SSH: ClassVar["Port"]
    HTTP: ClassVar["Port"]
    HTTPS: ClassVar["Port"]
    KUBE_API: ClassVar["Port"]
    ETCD_CLIENT: ClassVar["Port"]

    def __post_init__(self) -> None:
        protocol = _SYNONYMS.get(self.protocol.lower(), self.protocol.lower())
        if protocol not in _NAMED and not (protocol.isdecimal() and int(protocol) < 256):
            raise BadValueError(f'"{self.protocol}" is not a protocol', "use tcp, udp, icmp, any or a number")
        object.__setattr__(self, "protocol", protocol)
        if protocol not in _ICMP and self.first in (0, 1) and self.last == 65535:
            # Neutron stores the full range as "no range", so sending it would never converge.
            object.__setattr__(self, "first", 0)
            object.__setattr__(self, "last", 0)
        if self.every_port:
            return
        if protocol in _ICMP:
            if not (0 <= self.first <= 255 and 0 <= self.last <= 255):
                raise BadValueError("an ICMP type and code go from 0 to 255", "leave them out to allow all")
        elif protocol not in _WITH_PORTS:
            raise BadValueError(f"protocol {protocol} has no ports", "leave them out")
        elif not 1 <= self.first <= self.last <= 65535:
            raise BadValueError(f"{self.first}-{self.last} is not a port range", "go upwards, within 1-65535")

    @classmethod
    def tcp(cls, first: int, last: int | None = None) -> "Port":
        return cls("tcp", first, last or first)

    @classmethod
    def udp(cls, first: int, last: int | None = None) -> "Port":
        return cls("udp", first, last or first)

    @property
    def every_port(self) -> bool:
        return self.first == self.last == 0

    def covers(self, other: "Port") -> bool:
        within = self.every_port or self.first <= other.first <= other.last <= self.last
        return self.protocol in ("any", other.protocol) and within

    def for_ip_version(self, version: int) -> "Port":
        """Neutron takes `icmp` on IPv6 to be `ipv6-icmp`, and refuses the two as duplicates."""
        return Port("ipv6-icmp", self.first, self.last) if (self.protocol, version) == ("icmp", 6) else self

    def __str__(self) -> str:
        if self.every_port:
            return self.protocol
        single = self.first == self.last and self.protocol not in _ICMP
        return f"{self.protocol} {self.first}" if single else f"{self.protocol} {self.first}-{self.last}"


Port.ALL = Port("any")
Port.SSH = Port.tcp(22)
Port.HTTP = Port.tcp(80)
Port.HTTPS = Port.tcp(443)
Port.KUBE_API = Port.tcp(6443)
Port.ETCD_CLIENT = Port.tcp(2379)


@dataclass(frozen=True, order=True)
class Cidr:
    """An address range. Host bits are dropped, and a bare address is a range of one."""

    text: str

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "text", str(ipaddress.ip_network(self.text.strip(), strict=False)))
        except ValueError:
            raise BadValueError(
                f'"{self.text}" is not an address range', "write one like 203.0.113.0/24"
            ) from None

    @property
    def version(self) -> int:
        return 6 if ":" in self.text else 4

    @property
    def prefix_length(self) -> int:
        return int(self.text.rpartition("/")[2])

    @property
    def is_everywhere(self) -> bool:
        return self.text.endswith("/0")

    def overlaps(self, other: "Cidr") -> bool:
        ours, theirs = ipaddress.ip_network(self.text), ipaddress.ip_network(other.text)
        return ours.version == theirs.version and ours.overlaps(theirs)

    def covers(self, other: "Cidr") -> bool:
        # Two ranges that overlap are nested, so the one with the shorter prefix holds the other.
        return self.overlaps(other) and self.prefix_length <= other.prefix_length

    def __str__(self) -> str:
        return self.text


EVERYWHERE = (Cidr("0.0.0.0/0"), Cidr("::/0"))


def is_narrowed(ranges: Iterable[Cidr], version: int = 4) -> bool:
    return not any(cidr.is_everywhere and cidr.version == version for cidr in ranges)


API_IDLE_SECONDS = 4 * 3600
"""How long a balancer keeps a quiet watch, or `kubectl logs -f`, open."""

Direction = Literal["ingress", "egress"]


@dataclass(frozen=True, order=True)
class Rule:
    """One row of firewall policy, with the reason for it."""

    direction: Direction
    port: Port
    peer: Cidr
    reason: str = ""

    def admits(self, port: Port) -> bool:
        return self.direction == "ingress" and self.port.covers(port)
