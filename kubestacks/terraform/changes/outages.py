"""Service that a plan cuts off while it destroys nothing: the ways to SSH and the API, and between nodes."""

import ipaddress
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from constructs_lib.machine import vip_name
from constructs_lib.roles import MASTERS
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.resource_types import PORT
from constructs_lib.traffic import EVERYWHERE, Cidr, Port
from kubestacks.terraform.changes.resource import Json, changes_of, looked_up
from kubestacks.terraform.changes.traffic import Opening, Side, Traffic
from stacks.base.plan_summary import Action, PlanSummary
from stacks.base.state.peek import IDENTITY_OUTPUT
from stacks.config.problems import listed

_SERVE_THE_API = {MASTERS, "edge"}
_SIDES: tuple[Side, ...] = ("before", "after")
_LINK = "openstack_networking_floatingip_associate_v2"
_KEPT = (["no-op"], ["update"])


def outages(plan: Json, summary: PlanSummary) -> Iterator[str]:
    before, after = Traffic(plan, "before"), Traffic(plan, "after")
    staying = [name for name in summary.hosts_before if name in summary.hosts_after and name in before.groups]
    yield from _ssh(plan, summary, before, after)
    members = [
        member for member in changes_of(plan, "openstack_lb_member_v2") if member["name"].endswith("_api")
    ]
    api_ports = {Port.KUBE_API, *(Port.tcp(old["protocol_port"]) for old in _values(members, "before"))}
    losers = defaultdict(list)
    for name in staying:
        ports = api_ports if _SERVE_THE_API.intersection(summary.hosts_before[name]) else ()
        for loss in _losses(before.of(name), after.of(name), frozenset(ports)):
            losers[loss].append(name)
        # A group that is still to be made hides the whole list from the plan.
        if after.groups.get(name) and not after.has_new_group(name):
            for group in sorted(before.foreign_groups(name) - after.foreign_groups(name)):
                losers[f"whatever the security group {group} admits is closed"].append(name)
    yield from (f"{loss} on {listed(names)}" for loss, names in losers.items())
    yield from _balancer(plan, members)
    yield from _dns(plan)
    yield from _taken_addresses(plan)
    yield from _logins(plan, summary)


def _ssh(plan: Json, summary: PlanSummary, before: Traffic, after: Traffic) -> Iterator[str]:
    """The way in may move, as to a new bastion, so any public host will do."""

    def sources(traffic: Traffic, hosts: Iterable[str]) -> set[Cidr]:
        return {peer for openings in set(map(traffic.of, hosts)) for peer in _sources(openings, Port.SSH)}

    def public(hosts: Iterable[str], side: Side) -> list[str]:
        links = changes_of(plan, _LINK)
        linked = {link["name"] for link in links if link["change"][side] is not None}
        return [name for name in hosts if address(name) in linked]

    if had := sources(before, public(summary.hosts_before, "before")):
        has = sources(after, public(summary.hosts_after, "after"))
    else:
        had, has = sources(before, summary.hosts_before), sources(after, summary.hosts_after)
    if lost := _uncovered(had, has):
        yield f"SSH is closed to {listed(lost)}"


@cache
def _losses(before: frozenset[Opening], after: frozenset[Opening], api_ports: frozenset[Port]) -> list[str]:
    losses = [
        f"the API's port {port.first} is closed to {listed(lost)}"
        for port in sorted(api_ports)
        if (lost := _uncovered(_sources(before, port), _sources(after, port)))
    ]
    if lost := _uncovered(_ranges(before, "egress"), _ranges(after, "egress")):
        losses.append(f"the way out to {listed(lost)} is closed")
    inner = (
        opening for opening in before - after if opening.port == Port.ALL and isinstance(opening.peer, str)
    )
    if any(_uncovered(EVERYWHERE[:1], _ranges(after, opening.direction)) for opening in inner):
        losses.append("traffic between nodes is closed")
    return losses


def _balancer(plan: Json, members: Collection[Json]) -> Iterator[str]:
    if _values(members, "before") and not any(member["change"]["actions"] in _KEPT for member in members):
        yield "the API's balancer loses all its members at once"
    for listener in changes_of(plan, "openstack_lb_listener_v2"):
        change = listener["change"]
        if change["actions"] == ["update"] and change["before"]["name"] == "api-listener":
            had, has = (
                [Cidr(text) for text in change[side].get("allowed_cidrs") or ["0.0.0.0/0"] if text]
                for side in _SIDES
            )
            if lost := _uncovered(had, has):
                yield f"the API's balancer is closed to {listed(lost)}"


def _dns(plan: Json) -> Iterator[str]:
    url = plan["output_changes"].get("api_url", {}).get("before") or ""
    records = changes_of(plan, "cloudflare_dns_record")
    had, has = ({record.get("name") for record in _values(records, side)} for side in _SIDES)
    yield from (f"the API loses its name {name}" for name in had - has if f"//{name}:" in url)
    added = {port["name"] for port in changes_of(plan, PORT) if port["change"]["actions"] == ["create"]}
    cluster = (plan["output_changes"].get(IDENTITY_OUTPUT, {}).get("after") or {}).get("name", "")
    if address(vip_name(cluster)) in added:
        moved = (name for name in had & has if f"//{name}:" in url)
        yield from (f"{name} points at the virtual address before kube-vip serves it" for name in moved)


def _taken_addresses(plan: Json) -> Iterator[str]:
    """Neutron moves an address that is in use without a word."""
    holders = {
        ip["address"]: ip.get("port_id") for ip in looked_up(plan, "openstack_networking_floatingip_v2")
    }
    links = [link["change"] for link in changes_of(plan, _LINK)]
    freed = {link["before"]["floating_ip"] for link in links if "delete" in link["actions"]}
    for link in (link["after"] for link in links if "create" in link["actions"]):
        ip = link.get("floating_ip")
        if (holder := holders.get(ip)) and holder != link.get("port_id") and ip not in freed:
            yield f"takes {ip} away from the port {holder}"


def _logins(plan: Json, summary: PlanSummary) -> Iterator[str]:
    inventory = plan["output_changes"].get("inventory", {})
    old, new = (
        {host["name"]: host.get("user") for host in (inventory.get(side) or {}).get("hosts", ())}
        for side in _SIDES
    )
    running = (old.keys() & new.keys()) - set(summary.nodes(Action.ADD, Action.REBUILD))
    if changed := [name for name in new if name in running and old[name] != new[name]]:
        yield (
            f"SSH logs in to {listed(changed)} as another user, while they keep their accounts; "
            "if the old user is right, keep it in their `ssh_user` until they are rebuilt"
        )


def _values(changes: Iterable[Json], side: Side) -> list[Json]:
    return [each["change"][side] for each in changes if each["change"][side]]


def _sources(openings: Iterable[Opening], port: Port) -> set[Cidr]:
    return _ranges(openings, "ingress", port)


def _ranges(openings: Iterable[Opening], direction: str, port: Port = Port.ALL) -> set[Cidr]:
    return {
        opening.peer
        for opening in openings
        if opening.direction == direction and opening.port.covers(port) and isinstance(opening.peer, Cidr)
    }


def _uncovered(ranges: Iterable[Cidr], by: Collection[Cidr]) -> list[Cidr]:
    """Two halves cover their whole."""
    covered = {
        *ipaddress.collapse_addresses(ipaddress.IPv4Network(cidr.text) for cidr in by if cidr.version == 4),
        *ipaddress.collapse_addresses(ipaddress.IPv6Network(cidr.text) for cidr in by if cidr.version == 6),
    }

    def is_covered(cidr: Cidr) -> bool:
        network = ipaddress.ip_network(cidr.text)
        return any(network.supernet(bits) in covered for bits in range(network.prefixlen + 1))

    return sorted(cidr for cidr in ranges if not is_covered(cidr))
