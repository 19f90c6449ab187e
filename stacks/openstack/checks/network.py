"""Checks of the network, and of the ways into it."""

import ipaddress
import re
from collections.abc import Iterator, Sequence

from constructs_lib.traffic import Cidr, Port, is_narrowed
from stacks.base.settings import check_name_or_id
from stacks.config.problems import KeyPath, Problem, error, listed, quoted, warning
from stacks.openstack.checks.cloud_provider import check_cloud_provider
from stacks.openstack.checks.fronts import CLOSED_API, check_fronts, has_ipv4
from stacks.openstack.checks.key_file import check_authorized_keys, check_key
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.settings.access import ApiSettings
from stacks.openstack.settings.firewall import RuleSettings
from stacks.openstack.settings.network import NetworkSettings
from stacks.openstack.topology import Topology

# Network and broadcast address, the router, and a DHCP agent.
_TAKEN_BY_NEUTRON = 4
# An amphora balancer takes its own address and one for each of two instances.
_TAKEN_BY_BALANCER = 3
_LEAST_IPV6_MTU = 1280
# Neutron fills in a word such as <project_name>.
_DNS_LABEL = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?|<(project|user)_(id|name)>")


def check_site(topology: Topology) -> Iterator[Problem]:
    settings = topology.settings
    yield from check_name_or_id(settings, (), "image")
    yield from check_key(settings)
    yield from check_authorized_keys(settings)
    yield from _check_network(settings.network)
    yield from _check_dns_domain(settings.network.dns_domain)
    yield from _check_routes(settings.network)
    yield from _check_room(topology)
    yield from _check_gateway(topology)
    yield from check_fronts(topology)
    if topology.cloud_provider:
        yield from check_cloud_provider(topology.cloud_provider)


def _check_open(port: Port, sources: Sequence[str], path: KeyPath) -> Iterator[Problem]:
    check, what = ("open-ssh", "SSH") if port == Port.SSH else ("open-api", "the API")
    for index, source in enumerate(sources):
        if Cidr(source).is_everywhere:
            yield warning(check, (*path, index), f"{what} is open to the world", "list only your own ranges")
            return


def _check_open_rules(rules: Sequence[RuleSettings], path: KeyPath, *, api: bool) -> Iterator[Problem]:
    for index, rule in enumerate(rules):
        for port in (Port.SSH, Port.KUBE_API) if api else (Port.SSH,):
            if rule.rules()[0].admits(port):
                yield from _check_open(port, rule.sources, (*path, index, "from"))


def _check_network(network: NetworkSettings) -> Iterator[Problem]:
    yield from check_name_or_id(network, ("network",), "existing", "subnet", "router", "external")
    unused: dict[str, str] = {}
    if network.is_existing:
        unused |= dict.fromkeys(("name", "dns_domain", "ipv6_cidr", "mtu"), "the network exists already")
    if network.created_cidr:
        unused |= dict.fromkeys(
            ("subnet", "subnet_id"), "a new subnet is created without `existing`, or with `cidr`"
        )
    else:
        unused |= dict.fromkeys(
            ("router", "router_id", "dns_servers", "routes"), "no subnet is created without `cidr`"
        )
    for key, reason in unused.items():
        if getattr(network, key):
            yield error("conflict", ("network", key), f"this would do nothing, as {reason}", "remove it")
    if network.ipv6_cidr and network.mtu and network.mtu < _LEAST_IPV6_MTU:
        yield error("conflict", ("network", "mtu"), f"IPv6 needs at least {_LEAST_IPV6_MTU}", "raise it")


def _check_dns_domain(domain: str | None) -> Iterator[Problem]:
    if not domain:
        return
    name = domain.lower().removesuffix(".")
    labels = name.split(".")
    ends_in_number = len(labels) > 1 and labels[-1].isdecimal()
    if len(name) > 252 or ends_in_number or not all(map(_DNS_LABEL.fullmatch, labels)):
        cause = f"Neutron refuses the domain {quoted(domain)}"
        yield error("bad-name", ("network", "dns_domain"), cause, "write one like nodes.example.com")


def _check_routes(network: NetworkSettings) -> Iterator[Problem]:
    hops: dict[str, str] = {}
    for index, route in enumerate(network.routes if network.created_cidr else ()):
        path, subnet = ("network", "routes", index), ipaddress.ip_network(network.created_cidr or "")
        hop = ipaddress.ip_address(route.via)
        if Cidr(route.to).version == 6:
            yield error("bad-route", (*path, "to"), "SLAAC hands out no routes", "use an IPv4 range")
        elif route.to == network.created_cidr:
            yield error("bad-route", (*path, "to"), "this is the subnet itself", "remove the route")
        elif hop not in subnet or hop in (subnet.network_address, subnet.broadcast_address):
            yield error(
                "bad-route", (*path, "via"), f"{hop} is no host of {subnet}", "name a router on the subnet"
            )
        elif hops.setdefault(route.to, route.via) != route.via:
            yield error(
                "bad-route", path, f"{route.to} goes by {hops[route.to]} already", "keep one of the two"
            )


def _check_room(topology: Topology) -> Iterator[Problem]:
    if not (cidr := topology.settings.network.created_cidr):
        return
    servers = len(topology.nodes)
    needed = servers + _TAKEN_BY_NEUTRON + _TAKEN_BY_BALANCER * len(topology.balancers) + bool(topology.vip)
    if (size := ipaddress.ip_network(cidr).num_addresses) < needed:
        cause = f"{servers:,} servers and Neutron need {needed:,} addresses, and the range has {size:,}"
        yield error(
            "subnet-too-small",
            ("network", "cidr"),
            cause,
            f"use a /{32 - (needed - 1).bit_length()} or larger",
        )


def _check_gateway(topology: Topology) -> Iterator[Problem]:
    network = topology.settings.network
    if network.external or network.external_id:
        return
    own_router = network.created_cidr and not (network.router or network.router_id)
    path, fix = ("network", "external"), "name the cloud's external network"
    allocated = dict.fromkeys(path for address, path in topology.floating_ips if address is True)
    if (own_router and topology.floating_ips) or (allocated and not network.floating_ip_pool):
        if network.is_existing and not own_router:
            owners = listed(
                f"`{'.'.join(key for key in at[:-1] if isinstance(key, str))}`" for at in allocated
            )
            fix += f", or where there is none write `floating_ip: false` under {owners}"
        yield error("no-external-network", path, "floating IPs need an external network", fix)
    elif own_router:
        yield warning("no-gateway", path, "the router has no gateway, so nodes cannot download anything", fix)


def _check_pool_rules(topology: Topology) -> Iterator[Problem]:
    owners: dict[str, PlannedGroup] = {}
    named = set(topology.ingress_groups if topology.ingress.pools else ())
    for pool in (pool for pool in topology.ingress_choices.values() if pool.firewall or pool in named):
        path = (*pool.path, "firewall") if pool.firewall else ("ingress", "pools")
        yield from _check_open_rules(pool.firewall, path, api=False)
        if (first := owners.setdefault(pool.prefix, pool)) is not pool:
            cause = f"pool {quoted(first.path[-1])} has the same prefix, so the two would share these rules"
            yield error("conflict", path, cause, "use `firewall.workers`, or another `prefix`")


def _check_egress(topology: Topology) -> Iterator[Problem]:
    network, egress_to = topology.settings.network, topology.firewall.egress_to
    if network.port_security is False or not is_narrowed(map(Cidr, egress_to)):
        return
    path = ("firewall", "egress_to")
    outward = [rule for rule in topology.common_rules if rule.direction == "egress"]
    if not (egress_to or outward):
        cause = "servers can download nothing from outside the cluster"
        yield warning("no-egress", path, cause, "list your proxy or mirror")
    elif not (network.dns_servers or any(rule.port.covers(Port.udp(53)) for rule in outward)):
        fix = (
            "name them in `network.dns_servers`"
            if network.created_cidr
            else "let UDP and TCP 53 out to them in `firewall.all`"
        )
        yield warning("closed-dns", path, "this may cut off the resolvers, which the file doesn't name", fix)


def check_exposure(topology: Topology, api: ApiSettings) -> Iterator[Problem]:
    settings, firewall = topology.settings, topology.firewall
    yield from _check_open(Port.SSH, settings.ssh.allow_from, ("ssh", "allow_from"))
    yield from _check_open(Port.KUBE_API, api.allow_from, ("api", "allow_from"))
    if (balancer := api.load_balancer) and balancer.allow_from:
        yield from _check_open(Port.KUBE_API, balancer.allow_from, ("api", "load_balancer", "allow_from"))
    if topology.vip and not has_ipv4(api.allow_from):
        yield CLOSED_API
    for key in sorted(type(firewall).model_fields.keys() - {"egress_to", "manual_groups"}):
        yield from _check_open_rules(
            getattr(firewall, key), ("firewall", key), api=key in ("all", "masters", "edges")
        )
    yield from _check_pool_rules(topology)
    yield from _check_egress(topology)
    if settings.network.port_security is False:
        cause = "without port security no firewall rule applies"
        yield warning(
            "no-firewall", ("network", "port_security"), cause, "turn it on, unless something else filters"
        )
