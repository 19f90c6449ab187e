"""DNS records as plain values, whoever hosts them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from constructs_lib.machine import Host


@dataclass(frozen=True, kw_only=True)
class Record:
    name: str
    """In full."""
    owner: str
    """Tells it from other records of that name. Not the address, which is unknown until it is allocated."""
    content: str
    """An address, or for SRV the target."""
    type: Literal["A", "SRV"] = "A"
    port: int | None = None
    proxied: bool = False


def full_name(name: str, zone: str | None) -> str:
    """As Cloudflare answers, so that plans converge: complete, lower case, Punycode, no final dot."""
    name, zone = (text.rstrip(".").lower().encode("idna").decode() for text in (name, zone or ""))
    if name == "@":
        return zone
    return name if not zone or f".{name}".endswith(f".{zone}") else f"{name}.{zone}"


def host_records(name: str, hosts: Iterable[Host], *, proxied: bool = False) -> list[Record]:
    return [Record(name=name, owner=host.name, content=host.outer_ip, proxied=proxied) for host in hosts]
