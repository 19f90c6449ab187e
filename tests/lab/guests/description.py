"""What the data plane is to be. IPv4 alone."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface, IPv4Network


@dataclass(frozen=True, kw_only=True)
class Rule:
    direction: str
    peers: tuple[IPv4Network, ...]
    protocol: str | None = None
    first: int | None = None
    last: int | None = None


@dataclass(frozen=True, kw_only=True)
class Port:
    id: str
    network_id: str
    mac: str
    mtu: int
    addresses: tuple[IPv4Interface, ...]
    gateway: IPv4Address | None
    pairs: tuple[tuple[str, IPv4Network], ...] = ()
    """Further MACs and ranges that it may send from."""
    rules: tuple[Rule, ...] | None = None
    """None without port security."""

    @property
    def device(self):
        return f"tap{self.id[:11]}"


@dataclass(frozen=True, kw_only=True)
class Volume:
    id: str
    size_gb: int


@dataclass(frozen=True, kw_only=True)
class Server:
    id: str
    name: str
    is_on: bool | None
    """None while Nova is at work on it."""
    rebuilds: int
    restarts: int
    vcpus: int
    ram_mb: int
    ports: tuple[Port, ...]
    volumes: tuple[Volume, ...]
    record: dict
    """As Nova shows it to an admin."""


@dataclass(frozen=True, kw_only=True)
class Router:
    id: str
    interfaces: tuple[Port, ...]
    gateway: Port | None
    floating_ips: dict[str, str]
    """The fixed address behind each."""


@dataclass(frozen=True, kw_only=True)
class Listener:
    port: int
    client_timeout_ms: int
    member_timeout_ms: int
    members: tuple[tuple[str, int], ...]
    monitor: dict | None


@dataclass(frozen=True, kw_only=True)
class Balancer:
    id: str
    port: Port
    listeners: tuple[Listener, ...]


@dataclass(frozen=True, kw_only=True)
class Description:
    servers: list[Server]
    routers: list[Router]
    balancers: list[Balancer]
    is_settled: bool
    """Whether it stays so until the next request."""

    @property
    def ports(self):
        own = (port for server in self.servers for port in server.ports)
        return [*own, *(balancer.port for balancer in self.balancers)]
