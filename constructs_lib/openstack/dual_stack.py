"""A server's IPv6 address."""

from constructs import Construct

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import expression

_UNIVERSAL_BIT = 2**57


def slaac_address(scope: Construct, server: str, cidr: str, mac: str) -> str:
    """Neutron's EUI-64. A running port gains it behind the provider's back, so it is worked out here."""
    widened = f'parseint(format("%s%s%sfffe%s%s%s", split(":", {mac})...), 16)'
    is_local = f"floor(parseint(substr({mac}, 1, 1), 16) / 2) % 2"
    host = f"{widened} + (1 - 2 * ({is_local})) * {_UNIVERSAL_BIT}"
    return expression(scope, f"ipv6_{address(server)}", f'cidrhost("{cidr}", {host})')
