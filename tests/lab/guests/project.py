"""Read a project's description from the lab's API. As plain JSON: the SDK's objects are slow to make."""

from collections import Counter
from dataclasses import replace
from functools import cache
from ipaddress import IPv4Interface, ip_address, ip_network

from openstack.exceptions import raise_from_response

from tests.lab import credentials
from tests.lab.client import connect
from tests.lab.guests.description import Balancer, Description, Listener, Port, Router, Rule, Server, Volume

ANYWHERE = "0.0.0.0/0"
_RESTARTS = ("reboot", "resize", "revertResize", "start", "unshelve")


class Project:
    def __init__(self, id):
        variables = credentials.read("admin")  # Nobody else is shown user data.
        self._id, self._api = id, connect(variables)
        self._external_id = variables["LAB_EXTERNAL_NETWORK"]
        self._subnet = cache(lambda id: self._neutron(f"subnets/{id}")["subnet"])
        self._mtu = cache(lambda id: self._neutron(f"networks/{id}")["network"]["mtu"])

    def uplink(self):
        """The outside's end of the external network."""
        (subnet,) = self._neutron("subnets", network_id=self._external_id)["subnets"]
        address = {"subnet_id": subnet["id"], "ip_address": subnet["gateway_ip"]}
        return self._own_port(subnet["id"], self._external_id, [address])

    def public_key(self, server):
        if name := server.record["key_name"]:
            found = self._nova(f"os-keypairs/{name}", user_id=server.record["user_id"])
            return found["keypair"]["public_key"]
        return None

    def describe(self):
        own = {"project_id": self._id}
        servers = self._nova("servers/detail", all_tenants=True, **own)["servers"]
        volumes = _get(self._api.block_storage, "volumes/detail", all_tenants=True, **own)["volumes"]
        ports = self._neutron("ports", **own)["ports"]
        rules = self._neutron("security-group-rules", **own)["security_group_rules"]
        floating = self._neutron("floatingips", **own)["floatingips"]
        balancers = self._octavia("loadbalancers", **own)["loadbalancers"]

        def ports_of(device):
            found = (port for port in ports if port["device_id"] == device["id"])
            return tuple(self._port(port, rules, ports) for port in sorted(found, key=_by_age))

        described = [self._server(server, ports_of(server), volumes) for server in servers]
        return Description(
            servers=described,
            routers=[
                self._router(router, ports_of(router), floating)
                for router in self._neutron("routers", **own)["routers"]
            ],
            balancers=[self._balancer(balancer) for balancer in balancers if balancer.get("vip_port_id")],
            is_settled=all(server.is_on is not None for server in described)
            and not any(balancer["provisioning_status"].startswith("PENDING") for balancer in balancers),
        )

    def _server(self, server, ports, volumes):
        # A rebuild or reboot may be over between two looks, and only its record is left.
        history = self._nova(f"servers/{server['id']}/os-instance-actions")["instanceActions"]
        actions = Counter(entry["action"] for entry in history)
        is_busy = server["OS-EXT-STS:task_state"] or server["status"] == "BUILD"
        return Server(
            id=server["id"],
            name=server["name"],
            is_on=None if is_busy else server["status"] in ("ACTIVE", "VERIFY_RESIZE"),
            rebuilds=actions["rebuild"],
            restarts=sum(actions[action] for action in _RESTARTS),
            vcpus=server["flavor"]["vcpus"],
            ram_mb=server["flavor"]["ram"],
            ports=ports,
            volumes=tuple(
                Volume(id=volume["id"], size_gb=volume["size"])
                for volume in volumes
                if volume["bootable"] == "false"  # The guest's own disk stands for a boot volume.
                and any(attachment["server_id"] == server["id"] for attachment in volume["attachments"])
            ),
            record=server,
        )

    def _port(self, port, rules, ports):
        def peers(rule):
            if not (group := rule["remote_group_id"]):
                return _ranges([rule["remote_ip_prefix"] or ANYWHERE])
            return _ranges(
                entry["ip_address"]
                for member in ports
                if group in member["security_groups"]
                for entry in (*member["fixed_ips"], *member["allowed_address_pairs"])
            )

        own = tuple(
            Rule(
                direction=rule["direction"],
                peers=peers(rule),
                protocol=rule["protocol"],
                first=rule["port_range_min"],
                last=rule["port_range_max"],
            )
            for rule in rules
            if rule["security_group_id"] in port["security_groups"] and rule["ethertype"] == "IPv4"
        )
        return replace(
            self._own_port(port["id"], port["network_id"], port["fixed_ips"]),
            mac=port["mac_address"],
            pairs=tuple(
                (pair["mac_address"], range)
                for pair in port["allowed_address_pairs"]
                for range in _ranges([pair["ip_address"]])
            ),
            rules=own if port["port_security_enabled"] else None,
        )

    def _own_port(self, id, network_id, fixed_ips):
        """One that the cloud keeps for itself, with no security groups."""
        subnets = {ip["ip_address"]: self._subnet(ip["subnet_id"]) for ip in fixed_ips}
        subnets = {address: subnet for address, subnet in subnets.items() if subnet["ip_version"] == 4}
        gateway = next((subnet["gateway_ip"] for subnet in subnets.values()), None)
        return Port(
            id=id,
            network_id=network_id,
            mac="02:" + bytes.fromhex(id[-10:]).hex(":"),
            mtu=self._mtu(network_id),
            addresses=tuple(
                IPv4Interface((address, ip_network(subnet["cidr"]).prefixlen))
                for address, subnet in subnets.items()
            ),
            gateway=gateway and ip_address(gateway),
        )

    def _router(self, router, ports, floating):
        outer = router["external_gateway_info"]
        return Router(
            id=router["id"],
            interfaces=ports,
            gateway=outer and self._own_port(router["id"], outer["network_id"], outer["external_fixed_ips"]),
            floating_ips={
                ip["floating_ip_address"]: ip["fixed_ip_address"]
                for ip in floating
                if ip["router_id"] == router["id"]
            },
        )

    def _balancer(self, balancer):
        listeners = self._octavia("listeners", load_balancer_id=balancer["id"])["listeners"]
        rules = [
            Rule(
                direction="ingress",
                peers=_ranges(listener.get("allowed_cidrs") or [ANYWHERE]),
                protocol="tcp",
                first=listener["protocol_port"],
                last=listener["protocol_port"],
            )
            for listener in listeners
        ]
        address = {"subnet_id": balancer["vip_subnet_id"], "ip_address": balancer["vip_address"]}
        port = self._own_port(balancer["vip_port_id"], balancer["vip_network_id"], [address])
        return Balancer(
            id=balancer["id"],
            port=replace(port, rules=(*rules, Rule(direction="egress", peers=_ranges([ANYWHERE])))),
            listeners=tuple(map(self._listener, listeners)),
        )

    def _listener(self, listener):
        if listener["protocol"] != "TCP":
            raise NotImplementedError(f"The lab balances only TCP, not {listener['protocol']}")
        members, monitor = [], None
        if pool := listener.get("default_pool_id"):
            members = self._octavia(f"pools/{pool}/members")["members"]
            if id := self._octavia(f"pools/{pool}")["pool"].get("healthmonitor_id"):
                monitor = self._octavia(f"healthmonitors/{id}")["healthmonitor"]
        return Listener(
            port=listener["protocol_port"],
            client_timeout_ms=listener["timeout_client_data"],
            member_timeout_ms=listener["timeout_member_data"],
            members=tuple(sorted((member["address"], member["protocol_port"]) for member in members)),
            monitor=monitor,
        )

    def _nova(self, path, **query):
        return _get(self._api.compute, path, "2.90", **query)

    def _neutron(self, path, **query):
        return _get(self._api.network, path, **query)

    def _octavia(self, path, **query):
        return _get(self._api.load_balancer, f"lbaas/{path}", **query)


def _get(service, path, microversion=None, **query):
    response = service.get(path, params=query, microversion=microversion)
    raise_from_response(response)
    return response.json()


def _ranges(texts):
    ranges = {ip_network(text, strict=False) for text in texts}
    return tuple(sorted(range for range in ranges if range.version == 4))


def _by_age(port):
    return port["created_at"], port["id"]
