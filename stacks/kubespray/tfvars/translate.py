"""Kubespray's variables as settings: the cluster that its module would build, minus its bugs."""

from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.kubespray.tfvars.machines import Machines
from stacks.kubespray.tfvars.variables import AllowedPort, KubesprayVariables

_SERVER_PORT = "k8s_master_loadbalancer_server_port"
"""Kubespray is told of it only if it is written."""


def translate(variables: KubesprayVariables) -> dict[str, Any]:
    v = variables
    machines = Machines(v)
    groups = machines.settings()
    direct_ssh = v.take_each("k8s_allowed_remote_ips", "k8s_allowed_remote_ips_ipv6")
    bastion_ssh = v.take_each("bastion_allowed_remote_ips", "bastion_allowed_remote_ipv6_ips")
    balancer = _balancer(v)
    allocates = machines.allocates or (balancer and not v.k8s_master_loadbalancer_public_ip)
    return {
        "version": 1,
        "kind": "kubespray",
        "name": FromVariable(v.cluster_name, "cluster_name"),
        "image": FromVariable(None, "image") if v.image_uuid else v.take("image"),
        "image_id": v.take("image_uuid"),
        "network": _network(v) | {"floating_ip_pool": v.take("floatingip_pool") if allocates else None},
        "ssh": {
            "user": v.take("ssh_user"),
            "public_key": v.take("public_key_path"),
            "allow_from": FromVariable(bastion_ssh, "bastion_allowed_remote_ips")
            if v.number_of_bastions
            else FromVariable(direct_ssh, "k8s_allowed_remote_ips"),
        },
        "api": {
            "allow_from": v.take_each("master_allowed_remote_ips", "master_allowed_remote_ipv6_ips"),
            "load_balancer": FromVariable(balancer, "k8s_master_loadbalancer_enabled"),
        },
        "firewall": {
            "egress_to": v.take_each("k8s_allowed_egress_ips", "k8s_allowed_egress_ipv6_ips"),
            "all": FromVariable(
                [{"port": 22, "from": direct_ssh}] if direct_ssh and v.number_of_bastions else None,
                "k8s_allowed_remote_ips",
            ),
            "bastion": _rules(v, "bastion") if v.number_of_bastions else None,
            "masters": [*_rules(v, "master"), *_master_egress(v)],
            "workers": _rules(v, "worker") if groups["pools"] else None,
            "manual_groups": v.take("extra_sec_groups_name") if v.extra_sec_groups else None,
        },
        "use_access_ip": v.take("use_access_ip"),
        **groups,
    }


def _network(v: KubesprayVariables) -> dict[str, Any]:
    # Kubespray sends `true` by default, which some clouds refuse from a tenant.
    unsent = v.force_null_port_security and v.port_security_enabled is not None
    shared = {
        "external": FromVariable(None, "external_net"),
        "external_id": v.take("external_net"),
        "port_security": v.take("port_security_enabled"),
        "port_security_on_ports": not unsent,
    }
    if not v.creates_network:
        nothing_sent = (
            {"port_security": None, "port_security_on_ports": None}
            if unsent and v.port_security_enabled
            else {}
        )
        return {"existing": FromVariable(v.network_name, "network_name"), **shared, **nothing_sent}
    return {
        "cidr": FromVariable(None if v.subnet_cidr == "10.0.0.0/24" else v.subnet_cidr, "subnet_cidr"),
        "name": FromVariable(
            None if v.network_name in ("", f"{v.cluster_name}-network") else v.network_name, "network_name"
        ),
        "existing": FromVariable(None, "use_neutron"),
        "router_id": FromVariable(v.router_id.strip() or None, "router_id"),
        "dns_servers": v.take_each("dns_nameservers"),
        "dns_domain": v.take("network_dns_domain"),
        **shared,
    }


def _balancer(v: KubesprayVariables) -> dict[str, Any] | None:
    if not v.k8s_master_loadbalancer_enabled:
        return None
    narrowed = "0.0.0.0/0" not in v.master_allowed_remote_ips
    return {
        "port": v.take("k8s_master_loadbalancer_listener_port"),
        "member_port": v.take(_SERVER_PORT) if _SERVER_PORT in v.model_fields_set else None,
        "floating_ip": v.take("k8s_master_loadbalancer_public_ip"),
        # Kubespray's listener admits everyone, and clients may rely on that.
        "allow_from": FromVariable(["0.0.0.0/0"], "k8s_master_loadbalancer_enabled") if narrowed else None,
    }


def _rules(v: KubesprayVariables, role: str) -> list[FromVariable]:
    """One rule per kind of traffic, with all its sources."""
    rules: dict[tuple[str, str | None], FromVariable] = {}
    for name, everywhere in ((f"{role}_allowed_ports", "0.0.0.0/0"), (f"{role}_allowed_ports_ipv6", "::/0")):
        for index, entry in enumerate(getattr(v, name)):
            protocol, port = entry.protocol.lower() or "any", _port(entry)
            rule = rules.setdefault(
                (protocol, port), FromVariable({"protocol": protocol, "port": port, "from": []}, name, index)
            )
            rule.value["from"].append(
                FromVariable(entry.remote_ip_prefix or everywhere, name, index, "remote_ip_prefix")
            )
    return list(rules.values())


def _port(entry: AllowedPort) -> str | None:
    first, last = entry.port_range_min, entry.port_range_max
    if first == last == 0:
        return None
    return str(first) if first == last and "icmp" not in entry.protocol.lower() else f"{first}-{last}"


def _master_egress(v: KubesprayVariables) -> list[dict[str, Any]]:
    peers = v.take_each("k8s_allowed_egress_ipv6_ips")
    return [{"protocol": "any", "to": peers}] if peers else []
