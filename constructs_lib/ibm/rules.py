"""Rules of network ACLs and security groups, with nothing left for the provider to keep from before."""

from dataclasses import dataclass

from imports.ibm.is_network_acl import IsNetworkAclRules as AclRule

__all__ = ["AclRule", "GroupRule", "in_full"]

_WITH_PORTS = ("tcp", "udp")


@dataclass(frozen=True, kw_only=True)
class GroupRule:
    direction: str
    remote: str
    protocol: str
    port_min: int | None = None
    port_max: int | None = None

    @property
    def ports(self) -> tuple[int, int] | tuple[None, None]:
        return (self.port_min or 1, self.port_max or 65535) if self.protocol in _WITH_PORTS else (None, None)


def in_full(rule: AclRule) -> AclRule:
    """With the values that the provider gives a new rule for what is left out."""
    protocol = rule.protocol or ("any" if rule.action == "deny" else "icmp_tcp_udp")
    first, last = (1, 65535) if protocol in _WITH_PORTS else (None, None)
    return AclRule(
        name=rule.name,
        action=rule.action,
        direction=rule.direction,
        source=rule.source,
        destination=rule.destination,
        protocol=protocol,
        port_min=rule.port_min or first,
        port_max=rule.port_max or last,
        source_port_min=rule.source_port_min or first,
        source_port_max=rule.source_port_max or last,
        type=rule.type,
        code=rule.code,
    )
