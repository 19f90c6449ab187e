"""Checks of the network, and of the ways into it."""

import ipaddress
import re
from collections.abc import Iterable, Iterator, Sequence

from constructs_lib.traffic import Cidr, Port, is_narrowed
from stacks.base.settings import check_name_or_id
from stacks.config.problems import KeyPath, Problem, error, judgement, quoted, warning
from stacks.openstack.checks.key_file import is_private_key
from stacks.openstack.planned import PlannedGroup, PlannedServer
from stacks.openstack.settings.access import ApiSettings, LoadBalancerSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import RuleSettings
from stacks.openstack.settings.network import NetworkSettings
from stacks.openstack.topology import Topology

# Network and broadcast address, the router, and a DHCP agent.
_TAKEN_BY_NEUTRON = 4
# An amphora balancer takes its own address and one for each of two instances.
_TAKEN_BY_BALANCER = 3
# Neutron fills in a word such as <project_name>.
_DNS_LABEL = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?|<(project|user)_(id|name)>")


def check_site(
    settings: OpenStackSettings, nodes: Sequence[PlannedServer], balancer: LoadBalancerSettings | None
) -> Iterator[Problem]:
    yield from check_name_or_id(settings, (), "image")
    yield from _check_key(settings)
    yield from _check_network(settings.network)
    yield from _check_dns_domain(settings.network.dns_domain)
    yield from _check_room(settings.network, len(nodes), balanced=balancer is not None)
    wanted = [node.machine.floating_ip for node in nodes]
    if balancer and isinstance(balancer.floating_ip, str) and balancer.floating_ip in wanted:
        path = ("api", "load_balancer", "floating_ip")
        yield error(
            "duplicate-address", path, f"a node has {balancer.floating_ip} already", "reserve another"
        )
    yield from _check_gateway(settings.network, [*wanted, balancer.floating_ip if balancer else False])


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


def _check_key(settings: OpenStackSettings) -> Iterator[Problem]:
    ssh = settings.ssh
    if ssh.public_key and ssh.key_pair:
        yield error("conflict", ("ssh", "key_pair"), "`public_key` is set as well", "keep one of the two")
    elif not (ssh.public_key or ssh.key_pair):
        yield judgement(
            "no-key", ("ssh", "public_key"), "servers would have no SSH key", "add `public_key` or `key_pair`"
        )
    elif "PRIVATE KEY" in (ssh.public_key or "") or is_private_key(ssh.public_key or ""):
        yield error("secret", ("ssh", "public_key"), "this is a private key", "give the public one")


def _check_network(network: NetworkSettings) -> Iterator[Problem]:
    yield from check_name_or_id(network, ("network",), "existing", "subnet", "router", "external")
    unused: dict[str, str] = {}
    if network.is_existing:
        unused |= dict.fromkeys(("name", "dns_domain"), "the network exists already")
    if network.created_cidr:
        unused |= dict.fromkeys(
            ("subnet", "subnet_id"), "a new subnet is created without `existing`, or with `cidr`"
        )
    else:
        unused |= dict.fromkeys(("router", "router_id", "dns_servers"), "no subnet is created without `cidr`")
    for key, reason in unused.items():
        if getattr(network, key):
            yield error("conflict", ("network", key), f"this would do nothing, as {reason}", "remove it")


def _check_dns_domain(domain: str | None) -> Iterator[Problem]:
    if not domain:
        return
    name = domain.lower().removesuffix(".")
    labels = name.split(".")
    ends_in_number = len(labels) > 1 and labels[-1].isdecimal()
    if len(name) > 252 or ends_in_number or not all(map(_DNS_LABEL.fullmatch, labels)):
        cause = f"Neutron refuses the domain {quoted(domain)}"
        yield error("bad-name", ("network", "dns_domain"), cause, "write one like nodes.example.com")


def _check_room(network: NetworkSettings, servers: int, *, balanced: bool) -> Iterator[Problem]:
    if not network.created_cidr:
        return
    needed = servers + _TAKEN_BY_NEUTRON + (_TAKEN_BY_BALANCER if balanced else 0)
    if (size := ipaddress.ip_network(network.created_cidr).num_addresses) < needed:
        cause = f"{servers:,} servers and Neutron need {needed:,} addresses, and the range has {size:,}"
        yield error(
            "subnet-too-small",
            ("network", "cidr"),
            cause,
            f"use a /{32 - (needed - 1).bit_length()} or larger",
        )


def _check_gateway(network: NetworkSettings, floating_ips: Sequence[bool | str]) -> Iterator[Problem]:
    if network.external or network.external_id:
        return
    own_router = network.created_cidr and not (network.router or network.router_id)
    path, fix = ("network", "external"), "name the cloud's external network"
    if (own_router and any(floating_ips)) or (True in floating_ips and not network.floating_ip_pool):
        yield error("no-external-network", path, "floating IPs need an external network", fix)
    elif own_router:
        yield warning("no-gateway", path, "the router has no gateway, so nodes cannot download anything", fix)


def _check_pool_rules(pools: Iterable[PlannedGroup]) -> Iterator[Problem]:
    owners: dict[str, PlannedGroup] = {}
    for pool in (pool for pool in pools if pool.firewall):
        path = (*pool.path, "firewall")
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
    for key in sorted(type(firewall).model_fields.keys() - {"egress_to", "manual_groups"}):
        yield from _check_open_rules(
            getattr(firewall, key), ("firewall", key), api=key in ("all", "masters", "edges")
        )
    yield from _check_pool_rules(topology.pools.values())
    yield from _check_egress(topology)
    if settings.network.port_security is False:
        cause = "without port security no firewall rule applies"
        yield warning(
            "no-firewall", ("network", "port_security"), cause, "turn it on, unless something else filters"
        )
