"""What others have put in the way of a destroy, and what of theirs it would leave behind."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Any

from kubestacks.openstack.cloud import (
    BALANCERS,
    FLOATING_IPS,
    ROUTERS,
    SERVERS,
    SNAPSHOTS,
    VOLUME_DETAILS,
    Cloud,
    Listing,
    Thing,
)
from kubestacks.openstack.ours import Ours, is_novas
from stacks.config.problems import quoted

# Of any project: a network's owner sees every port on it.
_PORTS = Listing("port", "network", "/ports", "ports")

_INTERFACES = (
    "network:router_interface",
    "network:router_interface_distributed",
    "network:ha_router_replicated_interface",
)
# Neutron removes these along with their subnet or router.
_NEUTRONS_OWN = (
    "network:dhcp",
    "network:distributed",
    "network:floatingip_agent_gateway",
    "network:router_centralized_snat",
    "network:router_ha_interface",
)
# Only their names tell the further ports of Octavia's providers from a server's.
_BESIDE_A_VIP = ("octavia-lb-vrrp-", "ovn-lb-")
_TOWARDS_MEMBERS = ("octavia-lb-member-", "ovn-lb-hm-")


@dataclass(frozen=True)
class Obstacle:
    what: str
    fix: str
    """The command that removes it."""
    blocks: bool
    """Terraform would stall or fail. Otherwise it is only left behind."""
    of: str = ""
    """The id of the balancer that it goes with, or of the volume that it is."""


def obstacles(cloud: Cloud, state: Mapping[str, Any]) -> list[Obstacle]:
    """Those that block come first, in an order in which their fixes work."""
    ours = Ours(state)
    if not ours.ids:
        return []
    survey = _Survey(cloud, ours)
    found = [
        *survey.floating_ips(),
        *survey.balancers(),
        *survey.balancer_parts(),
        *survey.routes(),
        *survey.servers(),
        *survey.ports(),
        *survey.group_users(),
        *survey.storage(),
    ]
    return sorted(found, key=lambda obstacle: not obstacle.blocks)


class _Survey:
    def __init__(self, cloud: Cloud, ours: Ours) -> None:
        self._cloud, self._ours = cloud, ours
        self._balancers = [b for b in self._all(BALANCERS) if b["provisioning_status"] != "DELETED"]
        self._own_ports = {port["id"]: port for port in self._all(_PORTS) if ours.has_port(port)}
        self._other_ports = [
            port
            for port in self._foreign(_PORTS)
            if port["id"] not in self._own_ports and port["device_owner"] not in _NEUTRONS_OWN
        ]
        self._tenants = [port for port in self._other_ports if ours.carries(port)]
        self._reaching_in = self._balancers_with_our_members()
        self._stranded = self._servers_with_no_other_network()

    def floating_ips(self) -> Iterator[Obstacle]:
        """A reserved one is not among them: its association has its id."""
        ours, tenants = self._ours, {port["id"] for port in self._tenants}
        holders = {balancer["vip_port_id"]: balancer["id"] for balancer in self._balancers}
        for ip in self._foreign(FLOATING_IPS):
            what = f"floating IP {ip['floating_ip_address']} ({ip['id']})"
            fix = f"openstack floating ip delete {ip['id']}"
            if ip["port_id"] in self._own_ports:
                port = title_of("port", self._own_ports[ip["port_id"]])
                yield Obstacle(f"{what} points at {port}", fix, False)
            elif ip["port_id"] in tenants or (ip["port_id"] and ip["router_id"] in ours.ids):
                yield Obstacle(
                    f"{what} is routed through the cluster's network",
                    fix,
                    True,
                    holders.get(ip["port_id"], ""),
                )

    def balancers(self) -> Iterator[Obstacle]:
        for balancer in self._balancers:
            id, title = balancer["id"], title_of("load balancer", balancer)
            fix = f"openstack loadbalancer delete --cascade --wait {id}"
            if id not in self._ours.ids and self._is_on_our_network(balancer):
                yield Obstacle(f"{title} is on the cluster's network", fix, True, id)
            elif id in self._reaching_in:
                yield Obstacle(f"{title} forwards to the cluster's nodes", fix, self._is_plugged_in(id), id)

    def balancer_parts(self) -> Iterator[Obstacle]:
        """Terraform deletes a balancer without `cascade`, which Octavia refuses while it has these."""
        for balancer in self._balancers:
            for noun in ("listener", "pool") if balancer["id"] in self._ours.ids else ():
                for id in sorted({part["id"] for part in balancer[f"{noun}s"]} - self._ours.ids):
                    what = f"{noun} {id} is on {title_of('load balancer', balancer)}"
                    yield Obstacle(what, f"openstack loadbalancer {noun} delete --wait {id}", True)

    def routes(self) -> Iterator[Obstacle]:
        """A cloud controller adds one for each node's pods, and Neutron then keeps the interface."""
        ours = self._ours
        managed = {
            (route["router_id"], route["destination_cidr"], route["next_hop"])
            for route in ours.all("networking_router_route_v2").values()
        }
        subnets = ours.all("networking_subnet_v2")
        for router in self._all(ROUTERS):
            ranges = [
                ip_network(subnets[interface["subnet_id"]]["cidr"])
                for interface in ours.all("networking_router_interface_v2").values()
                if interface["router_id"] == router["id"] and interface["subnet_id"] in subnets
            ]
            for route in router.get("routes") or ():
                to, hop = route["destination"], route["nexthop"]
                leads_to_us = router["id"] in ours.ids or any(ip_address(hop) in cidr for cidr in ranges)
                if leads_to_us and (router["id"], to, hop) not in managed:
                    option = f"--route destination={to},gateway={hop}"
                    fix = f"openstack router remove route {option} {router['id']}"
                    yield Obstacle(f"{title_of('router', router)} has a route to {to} by {hop}", fix, True)

    def servers(self) -> Iterator[Obstacle]:
        for id, server in self._stranded.items():
            what = f"{title_of('server', server)} is on the cluster's network"
            yield Obstacle(what, f"openstack server delete --wait {id}", True)

    def ports(self) -> Iterator[Obstacle]:
        for port in self._other_ports:
            id, device, is_tenant = port["id"], port["device_id"], self._ours.carries(port)
            if port["device_owner"] in _INTERFACES:
                fix = f"openstack router remove port {device} {id}"
                if device in self._ours.ids:
                    yield Obstacle(f"the cluster's router has a further interface ({id})", fix, True)
                elif is_tenant:
                    yield Obstacle(f"router {device} has an interface on the cluster's network", fix, True)
            elif is_tenant and not self._goes_with_its_owner(port):
                title = title_of("port", port) + (f" of {device}" if device else "")
                yield Obstacle(f"{title} is on the cluster's network", f"openstack port delete {id}", True)

    def group_users(self) -> Iterator[Obstacle]:
        groups = self._ours.all("networking_secgroup_v2")
        for port in self._other_ports:
            used = sorted(groups.keys() & set(port.get("security_groups") or ()))
            if used and not self._ours.carries(port):
                titles = " and ".join(title_of("security group", groups[id]) for id in used)
                options = " ".join(f"--security-group {id}" for id in used)
                fix = f"openstack port unset {options} {port['id']}"
                yield Obstacle(f"{title_of('port', port)} uses {titles}", fix, True)

    def storage(self) -> Iterator[Obstacle]:
        ours, roots = self._ours, {}
        volumes = ours.all("blockstorage_volume_v3")
        for volume in self._foreign(VOLUME_DETAILS):
            for attachment in [a for a in volume["attachments"] if a["server_id"] in ours.servers][:1]:
                server = title_of("server", ours.servers[attachment["server_id"]])
                if ours.is_root_volume(attachment):
                    roots[volume["id"]] = server
                else:
                    what = f"{title_of('volume', volume)} is attached to {server}"
                    yield Obstacle(what, f"openstack volume delete {volume['id']}", False, volume["id"])
        for snapshot in self._foreign(SNAPSHOTS):
            title, of = title_of("snapshot", snapshot), snapshot["volume_id"]
            fix = f"openstack volume snapshot delete {snapshot['id']}"
            if of in volumes:
                yield Obstacle(f"{title} is of {title_of('volume', volumes[of])}", fix, True)
            elif of in roots:
                # Nova only logs Cinder's refusal.
                yield Obstacle(f"{title} keeps the root volume ({of}) of {roots[of]}", fix, False)

    def _all(self, listing: Listing) -> list[Thing]:
        return self._cloud.all(listing) or []

    def _foreign(self, listing: Listing) -> list[Thing]:
        return [thing for thing in self._all(listing) if thing["id"] not in self._ours.ids]

    def _is_on_our_network(self, balancer: Thing) -> bool:
        return bool({balancer["vip_network_id"], balancer["vip_subnet_id"]} & self._ours.ids)

    def _is_plugged_in(self, balancer: str) -> bool:
        """A balancer from elsewhere gets a port on its members' subnet."""
        return bool(self._reaching_in[balancer] & self._ours.ids) and self._has_port_towards_members()

    def _has_port_towards_members(self) -> bool:
        return any(port["name"].startswith(_TOWARDS_MEMBERS) for port in self._tenants)

    def _balancers_with_our_members(self) -> dict[str, set[str]]:
        """With those members' subnets. Octavia lists members by pool alone, so only suspects are asked."""
        ports = self._own_ports.values()
        addresses = {(ip["subnet_id"], ip["ip_address"]) for port in ports for ip in port["fixed_ips"]}
        networks, any_may_be = {port["network_id"] for port in ports}, self._has_port_towards_members()
        found: dict[str, set[str]] = defaultdict(set)
        for balancer in self._balancers:
            is_known = balancer["id"] in self._ours.ids or self._is_on_our_network(balancer)
            is_suspect = not is_known and (any_may_be or balancer["vip_network_id"] in networks)
            for pool in balancer["pools"] if is_suspect else ():
                members = Listing("member", "load-balancer", f"/lbaas/pools/{pool['id']}/members", "members")
                for member in self._all(members):
                    subnet = member.get("subnet_id") or balancer["vip_subnet_id"]
                    if subnet in self._ours.ids or (subnet, member["address"]) in addresses:
                        found[balancer["id"]].add(subnet)
        return dict(found)

    def _servers_with_no_other_network(self) -> dict[str, Thing]:
        """Any other server need only lose its port."""
        here = {port["device_id"] for port in self._tenants}
        elsewhere = {port["device_id"] for port in self._other_ports if not self._ours.carries(port)}
        stranded = here - elsewhere
        return {server["id"]: server for server in self._foreign(SERVERS) if server["id"] in stranded}

    def _goes_with_its_owner(self, port: Thing) -> bool:
        if port["device_id"] in self._stranded:
            return is_novas(port)
        if any(port["id"] == balancer["vip_port_id"] for balancer in self._balancers):
            return True
        if port["name"].startswith(_TOWARDS_MEMBERS) and self._reaching_in:
            return True
        # With no balancer to own it, it was orphaned by a failed deletion.
        networks = {balancer["vip_network_id"] for balancer in self._balancers}
        return port["name"].startswith(_BESIDE_A_VIP) and port["network_id"] in networks


def title_of(noun: str, thing: Thing) -> str:
    return f"{noun} {quoted(thing['name'])} ({thing['id']})" if thing.get("name") else f"{noun} {thing['id']}"
