"""From settings to the network, key pair and firewall that a stack's machines stand on."""

from collections.abc import Mapping
from typing import Any

from constructs_lib.machine import ref
from constructs_lib.openstack import Firewall, KeyPair, Network, Site, add_provider
from constructs_lib.traffic import Cidr
from stacks.base.stack import ClusterStack
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings
from stacks.openstack.topology import rules_from


def build_site(
    stack: ClusterStack[Any],
    firewall: FirewallSettings,
    *,
    key_name: str,
    subnet_name: str | None = None,
    server_group_names: Mapping[str, str] | None = None,
) -> Site:
    settings: OpenStackSettings = stack.settings
    wanted, ssh = settings.network, settings.ssh
    add_provider(stack)
    network = Network(
        stack,
        "network",
        cluster=settings.name,
        cidr=wanted.created_cidr,
        name=wanted.name,
        subnet_name=subnet_name,
        existing=ref(wanted.existing, wanted.existing_id),
        existing_subnet=ref(wanted.subnet, wanted.subnet_id),
        existing_router=ref(wanted.router, wanted.router_id),
        external=ref(wanted.external, wanted.external_id),
        floating_ip_pool=wanted.floating_ip_pool,
        dns_servers=wanted.dns_servers,
        dns_domain=wanted.dns_domain,
        port_security=wanted.port_security,
    )
    key_pair = None
    if key_file := ssh.public_key_file:
        key_pair = KeyPair(stack, "key", name=key_name, public_key_file=stack.cluster.path_to(key_file))
    elif ssh.public_key or ssh.key_pair:
        key_pair = KeyPair(
            stack, "key", name=ssh.key_pair or key_name, public_key=(ssh.public_key or "").strip()
        )
    security = Firewall(stack, "firewall", cluster=settings.name, egress_to=map(Cidr, firewall.egress_to))
    security.everyone.allow(rules_from(firewall.all))
    return Site(
        stack,
        "site",
        cluster=settings.name,
        network=network,
        key_pair=key_pair,
        firewall=security,
        server_group_names=server_group_names,
        port_security_on_ports=wanted.port_security_on_ports,
    )
