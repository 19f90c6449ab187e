"""How Kubespray sees a machine: its inventory groups, and the metadata that its `terraform.py` reads."""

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
