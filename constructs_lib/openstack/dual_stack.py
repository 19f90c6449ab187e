"""A server's IPv6 address."""

from functools import partial

from constructs import Construct

from constructs_lib.openstack.site import Site
from constructs_lib.reference import Reference
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import expression

_UNIVERSAL_BIT = 2**57


def slaac_address(scope: Construct, site: Site, server: str, cidr: str, mac: str) -> Reference:
    """Neutron's EUI-64. A running port gains it behind the provider's back, so it is worked out here."""
    widened = f'parseint(format("%s%s%sfffe%s%s%s", split(":", {mac})...), 16)'
    is_local = f"floor(parseint(substr({mac}, 1, 1), 16) / 2) % 2"
    host = f"{widened} + (1 - 2 * ({is_local})) * {_UNIVERSAL_BIT}"
    name, hcl = f"ipv6_{address(server)}", f'cidrhost("{cidr}", {host})'
    local = site.additions.local(name, f"${{{hcl}}}")
    # Only a construct gives a token. It declares the same local again, and CDKTF merges the two.
    return Reference(site.stack, f"${{{local}}}", partial(expression, scope, name, hcl))
