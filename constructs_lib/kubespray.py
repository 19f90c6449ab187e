"""How Kubespray sees a machine: its inventory groups and variables, and what `terraform.py` reads."""

from collections.abc import Set

from constructs_lib.machine import Machine, Role
from constructs_lib.roles import ROLES


def inventory_groups(roles: Set[Role], machine: Machine) -> list[str]:
    groups = [group for role, traits in ROLES.items() if role in roles for group in traits.inventory_groups]
    hidden = [] if machine.floating_ip else ["no_floating"]
    return list(dict.fromkeys([*groups, *hidden, *machine.groups]))


def server_metadata(roles: Set[Role], machine: Machine, *, use_access_ip: bool = False) -> dict[str, str]:
    return {
        "ssh_user": machine.ssh_user,
        "kubespray_groups": ",".join(inventory_groups(roles, machine)),
        "use_access_ip": "1" if use_access_ip else "0",
    }


def kube_vip_variables(address: str) -> dict[str, object]:
    return {
        "kube_vip_enabled": True,
        "kube_vip_controlplane_enabled": True,
        "kube_vip_arp_enabled": True,
        "kube_vip_address": address,
        "kube_proxy_strict_arp": True,  # With IPVS, the play fails without it.
        "loadbalancer_apiserver": {"address": address, "port": 6443},
    }
