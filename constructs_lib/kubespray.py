"""How Kubespray sees a machine: its inventory groups, and the metadata that its `terraform.py` reads."""

from collections.abc import Set

from constructs_lib.machine import Machine, Role

_GROUPS = {
    Role.BASTION: ("bastion",),
    Role.ETCD: ("etcd",),
    Role.MASTER: ("kube_control_plane", "k8s_cluster"),
    Role.NODE: ("kube_node", "k8s_cluster"),
    Role.BOOTSTRAP: ("bootstrap",),
    Role.GFS: ("gfs_cluster", "network_storage"),
}


def inventory_groups(roles: Set[Role], machine: Machine) -> list[str]:
    groups = [group for role, names in _GROUPS.items() if role in roles for group in names]
    hidden = [] if machine.floating_ip else ["no_floating"]
    return list(dict.fromkeys([*groups, *hidden, *machine.groups]))


def server_metadata(roles: Set[Role], machine: Machine, *, use_access_ip: bool = False) -> dict[str, str]:
    return {
        "ssh_user": machine.ssh_user,
        "kubespray_groups": ",".join(inventory_groups(roles, machine)),
        "use_access_ip": "1" if use_access_ip else "0",
    }
