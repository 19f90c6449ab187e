"""Checks of what stands between outsiders and the nodes: bastions, balancers and the virtual address."""

from collections.abc import Iterable, Iterator

from constructs_lib.machine import Role
from constructs_lib.traffic import Cidr
from stacks.base.dns import DnsSettings, check_dns
from stacks.base.settings import check_name_or_id
from stacks.config.problems import Problem, error, quoted, suggest, warning
from stacks.openstack.planned import nodes_of
from stacks.openstack.topology import Topology

CLOSED_API = warning(
    "closed-api", ("api", "allow_from"), "nobody outside may reach the API", "list your address range here"
)
_VIP = ("api", "vip")


def check_fronts(topology: Topology) -> Iterator[Problem]:
    yield from _check_bastions(topology)
    yield from _check_reserved(topology)
    yield from _check_balancers(topology)
    yield from _check_ingress(topology)
    if topology.vip:
        yield from _check_vip(topology)


def check_names(topology: Topology, dns: DnsSettings | None, *, has_api: bool) -> Iterator[Problem]:
    balancer, servers = topology.ingress_balancer, topology.reachable(topology.ingress_servers)
    yield from check_dns(dns, has_public_api=has_api, has_public_ingress=bool(balancer or servers))
    is_private = not balancer.floating_ip if balancer else topology.is_routed
    if dns and dns.proxied and dns.ingress and is_private:
        cause = "Cloudflare's proxy needs a public address, and the names point at fixed ones"
        yield warning("no-public-address", ("dns", "proxied"), cause, "turn this off, unless they are public")


def _check_bastions(topology: Topology) -> Iterator[Problem]:
    for node in topology.bastion.nodes if topology.bastion else ():
        if not (node.machine.floating_ip or topology.settings.network.is_existing):
            cause = "on a new network, a bastion needs a floating IP"
            yield error("conflict", node.path("floating_ip"), cause, "remove this, or use `network.existing`")


def _check_reserved(topology: Topology) -> Iterator[Problem]:
    """Among nodes alone, `check_machines` has a better fix."""
    seen = set()
    for address, path in topology.floating_ips:
        if isinstance(address, str) and address in seen and path[0] in ("api", "ingress"):
            yield error("duplicate-address", path, f"the file uses {address} already", "reserve another")
        seen.add(address)


def _check_balancers(topology: Topology) -> Iterator[Problem]:
    for balancer in topology.balancers:
        wanted = balancer.settings
        yield from check_name_or_id(wanted, balancer.path, "flavor")
        if wanted.provider == "ovn" and (wanted.flavor or wanted.flavor_id):
            path = (*balancer.path, "flavor" if wanted.flavor else "flavor_id")
            yield error("conflict", path, "OVN has no flavors", "remove this, or use another provider")


def _check_ingress(topology: Topology) -> Iterator[Problem]:
    ingress, balancer, choices = topology.ingress, topology.ingress_balancer, topology.ingress_choices
    for index, name in enumerate(ingress.pools[:100]):
        if name not in choices:
            cause = f"there is no pool {quoted(name)}"
            yield error("unknown-pool", ("ingress", "pools", index), cause, suggest(name, list(choices)))
    path = ("ingress", "proxy_protocol")
    if ingress.proxy_protocol and not balancer:
        yield error("conflict", path, "only a balancer can send it", "add `load_balancer: true`")
    elif ingress.proxy_protocol and balancer and balancer.provider == "ovn":
        yield error(
            "conflict", path, "OVN has no PROXY protocol", "remove this: OVN keeps the client's address"
        )
    yield from _check_ingress_is_open(topology)
    is_wanted = ingress.allow_from or ingress.load_balancer
    if is_wanted and set(ingress.pools) <= choices.keys() and not nodes_of(topology.ingress_groups):
        fix = "name some under `pools`" if any(group.nodes for group in choices.values()) else "add some"
        yield warning("no-effect", ("ingress",), "no workers take ingress", fix)


def _check_ingress_is_open(topology: Topology) -> Iterator[Problem]:
    ingress, servers = topology.ingress, topology.ingress_servers
    if ingress.load_balancer and not has_ipv4(ingress.allow_from):
        cause = "nobody outside may reach the ingress balancer, whose address is IPv4"
        yield warning("closed-ingress", ("ingress", "allow_from"), cause, "list who may, such as 0.0.0.0/0")
    network = topology.settings.network
    is_direct = ingress.allow_from and not (topology.ingress_balancer or network.is_existing)
    by_ipv6 = network.ipv6_cidr and any(Cidr(source).version == 6 for source in ingress.allow_from)
    if is_direct and servers and not (topology.reachable(servers) or by_ipv6):
        cause = "no node that takes ingress has a public address"
        fix = "add `load_balancer: true` here, or `floating_ip: true` to their pool"
        yield warning("closed-ingress", ("ingress",), cause, fix)


def has_ipv4(sources: Iterable[str]) -> bool:
    return any(Cidr(source).version == 4 for source in sources)


def _check_vip(topology: Topology) -> Iterator[Problem]:
    if topology.balancer:
        yield error("conflict", _VIP, "`load_balancer` is set as well", "keep one of the two")
    for node in nodes_of(topology.groups, Role.MASTER):
        if node.machine.network:
            cause = "the virtual address moves within the cluster's network, and this master is on another"
            yield error("conflict", node.path("network_id"), cause, "remove this, or `api.vip`")
        elif node.machine.keeps_novas_port:
            cause = f"{node.name} was adopted without a port of its own, so it cannot be given the address"
            yield error("conflict", _VIP, cause, "first rebuild it, by raising its `generation`")
