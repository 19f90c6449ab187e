"""The original's variables as settings, under its own names for the servers."""

from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.rke.tfvars.variables import RkeVariables

_WORLD = ["0.0.0.0/0"]


def translate(variables: RkeVariables) -> dict[str, Any]:
    v = variables
    tcp = set(v.allowed_ingress_tcp)
    web = {80, 443} if {80, 443} <= tcp and v.edge_count else set()
    others = [
        FromVariable({"protocol": protocol, "port": port, "from": _WORLD}, f"allowed_ingress_{protocol}")
        for protocol, ports in (("tcp", tcp - web - {22, 6443}), ("udp", set(v.allowed_ingress_udp)))
        for port in sorted(ports)
    ]
    dns = {"zone": v.take("cloudflare_domain"), "ingress": [v.take("cloudflare_record_name")]}
    return {
        "version": 1,
        "kind": "rke",
        "name": FromVariable(v.cluster_prefix, "cluster_prefix"),
        "image": v.take("image_name"),
        "network": {
            "cidr": "10.0.0.0/16",
            "dns_servers": ["8.8.8.8", "8.8.4.4"],
            "external": FromVariable(None, "external_network_id"),
            "external_id": v.take("external_network_id"),
            "floating_ip_pool": v.take("floating_ip_pool"),
        },
        "ssh": {
            "user": v.take("ssh_user"),
            "public_key": v.take("ssh_key_pub"),
            "allow_from": _opened(22 in tcp),
        },
        "api": {"allow_from": _opened(6443 in tcp)},
        "ingress": {"allow_from": _opened(bool(web))},
        "masters": _group(v, "master", {"server_group": "none"}),
        "pools": {"service": _group(v, "service", {}) if v.service_count else None},
        "edges": _group(v, "edge", {}) if v.edge_count else FromVariable(None, "edge_count"),
        # The original opens these on every node, which matters on those that have a public address.
        "firewall": {"all": others},
        "dns": dns if v.cloudflare_enable else None,
        "rke1": FromVariable(_rke1(v), "distribution") if v.distribution == "rke1" else None,
    }


def _opened(is_open: bool) -> FromVariable:
    return FromVariable(_WORLD if is_open else [], "allowed_ingress_tcp")


def _group(v: RkeVariables, role: str, extra: dict[str, Any]) -> FromVariable:
    members = [f"{number:03}" for number in range(getattr(v, f"{role}_count"))]
    own = {
        "members": members,
        "flavor": v.take(f"{role}_flavor_name"),
        "floating_ip": v.take(f"{role}_assign_floating_ip"),
    }
    return FromVariable(extra | own, f"{role}_count")


def _rke1(v: RkeVariables) -> dict[str, Any]:
    return {
        "private_key": v.take("ssh_key"),
        "docker_version": v.take("docker_version"),
        "ignore_docker_version": v.take("ignore_docker_version"),
        "write_kubeconfig": v.take("write_kube_config_cluster"),
        "write_cluster_yaml": v.take("write_cluster_yaml"),
    }
