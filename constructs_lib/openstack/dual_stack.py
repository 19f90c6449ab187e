"""A server's IPv6 address, and whether Kubernetes may use it."""

from collections.abc import Sequence

from constructs import Construct

from constructs_lib.machine import Host
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, expression
from constructs_lib.terraform.first_value import first_value

_UNIVERSAL_BIT = 2**57


def slaac_address(scope: Construct, server: str, cidr: str, mac: str) -> str:
    """Neutron's EUI-64. A running port gains it behind the provider's back, so it is worked out here."""
    widened = f'parseint(format("%s%s%sfffe%s%s%s", split(":", {mac})...), 16)'
    is_local = f"floor(parseint(substr({mac}, 1, 1), 16) / 2) % 2"
    host = f"{widened} + (1 - 2 * ({is_local})) * {_UNIVERSAL_BIT}"
    return expression(scope, f"ipv6_{address(server)}", f'cidrhost("{cidr}", {host})')


def born_dual_stack(scope: Construct, site: Site, masters: Sequence[Host]) -> str:
    """An expression that holds unless IPv6 came after the masters: Kubernetes cannot take it up later."""
    running = (
        "true" if host.machine.keeps_novas_port else site.catalogue.is_running(host.name) for host in masters
    )
    key = f"dual_stack_{address(site.cluster)}"
    record = first_value(f"${{!anytrue([{', '.join(running)}])}}")
    Blocks(scope, f"{key}.record", {"resource": {"terraform_data": {key: record}}})
    return f"terraform_data.{key}.input"
