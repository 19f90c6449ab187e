"""What a Kubespray cluster needs, beyond settings of the right type."""

import re
from collections.abc import Iterator

from constructs_lib.machine import Role
from constructs_lib.traffic import EVERYWHERE, Port
from stacks.base.kubernetes_checks import check_pod_range, check_ranges
from stacks.config.problems import (
    Problem,
    Severity,
    counted,
    error,
    judgement,
    listed,
    quoted,
    suggest,
    warning,
)
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.topology import KubesprayTopology
from stacks.kubespray.variables import check_variables
from stacks.openstack.checks.address_pairs import check_address_pairs
from stacks.openstack.checks.fronts import check_names
from stacks.openstack.checks.machines import check_etcd, check_machines, check_size
from stacks.openstack.checks.network import check_exposure, check_site
from stacks.openstack.planned import nodes_of

_ROLE_GROUPS = {"etcd", "kube_control_plane", "kube-master"}


def check(settings: KubespraySettings) -> Iterator[Problem]:
    topology = KubesprayTopology(settings)
    if too_large := list(check_size(topology.groups)):
        yield from too_large
        return
    yield from check_machines(topology.groups)
    yield from check_site(topology)
    yield from check_ranges(
        [
            ("node", settings.network.created_cidr, ("network", "cidr")),
            ("pod", settings.pod_cidr, ("pod_cidr",)),
            ("service", settings.service_cidr, ("service_cidr",)),
        ]
    )
    yield from check_pod_range(
        settings.pod_cidr,
        ("pod_cidr",),
        nodes=sum(bool(node.roles & {Role.MASTER, Role.NODE}) for node in topology.nodes),
        # Calico, the default, hands out blocks of its own, and Kubespray then doesn't count.
        severity=Severity.WARNING,
        otherwise="keep to Calico, or raise `kube_network_node_prefix`",
    )
    yield from check_address_pairs(topology, [settings.pod_cidr, settings.service_cidr])
    yield from _check_control_plane(topology)
    yield from _check_etcd(topology)
    yield from _check_access_ips(topology)
    yield from _check_inventory_groups(topology)
    yield from _check_ssh(topology)
    yield from check_variables(settings)
    yield from check_exposure(topology, settings.api)
    masters = topology.reachable(nodes_of(topology.groups, Role.MASTER))
    yield from check_names(topology, settings.dns, has_api=bool(topology.balancer or topology.vip or masters))


def _check_control_plane(topology: KubesprayTopology) -> Iterator[Problem]:
    if not nodes_of(topology.groups, Role.MASTER):
        yield judgement(
            "no-control-plane", ("masters",), "the cluster has no control plane", "add at least one master"
        )
    for index, group in enumerate(topology.settings.masters):
        for member in group.etcd if isinstance(group.etcd, list) else ():
            if member not in group.declared_names:
                fix = suggest(member, group.declared_names)
                yield error(
                    "unknown-member", ("masters", index, "etcd"), f"{quoted(member)} is not a member", fix
                )


def _check_etcd(topology: KubesprayTopology) -> Iterator[Problem]:
    members = nodes_of(topology.groups, Role.ETCD)
    if not members and nodes_of(topology.groups, Role.MASTER):
        yield judgement(
            "no-etcd",
            ("masters", 0, "etcd"),
            "no node runs etcd",
            "put it on the masters or on its own servers",
        )
    yield from check_etcd(members)


def _check_access_ips(topology: KubesprayTopology) -> Iterator[Problem]:
    """Kubespray pings each node's `access_ip`, and etcd's clients and the API's proxies call it."""
    if not topology.settings.use_access_ip or topology.settings.network.port_security is False:
        return
    closed = {
        group
        for group in topology.groups
        if group.role in (Role.ETCD, Role.MASTER, Role.NODE)
        and not any(
            rule.admits(Port.ALL) and rule.peer == EVERYWHERE[0] for rule in topology.rules_reaching(group)
        )
    }
    floating = [node for node in topology.nodes if node.machine.floating_ip and node.group in closed]
    members = [node for node in floating if Role.ETCD in node.roles]
    path, fix = ("use_access_ip",), "set it to false for a new cluster"
    how = "by floating IP, which the rule for traffic inside the cluster doesn't cover"
    if members and len(nodes_of(topology.groups, Role.ETCD)) > 1:
        yield warning(
            "floating-etcd", path, f"peers would reach {counted(len(members), 'etcd member')} {how}", fix
        )
    elif floating:
        yield warning(
            "floating-access", path, f"Kubespray would reach {counted(len(floating), 'node')} {how}", fix
        )


def _check_inventory_groups(topology: KubesprayTopology) -> Iterator[Problem]:
    for node in topology.nodes:
        for group in node.machine.groups:
            if "," in group:
                yield error(
                    "bad-group",
                    node.path("groups"),
                    f"{quoted(group)} holds a comma",
                    "list each group by itself",
                )
            elif group in _ROLE_GROUPS and Role.MASTER not in node.roles:
                cause = f"{quoted(group)} gives nodes a role without its firewall rules or protection"
                yield warning("bad-group", node.path("groups"), cause, "declare them as masters or etcd")
            elif not re.fullmatch(r"[\w.-]+", group):
                yield warning(
                    "bad-group",
                    node.path("groups"),
                    f"Ansible objects to {quoted(group)}",
                    "use letters, digits and `_`",
                )
        if len(node.machine.metadata["kubespray_groups"]) > 255:
            cause = "the groups take over 255 characters, Nova's limit for a metadata value"
            yield error("limit", node.path("groups"), cause, "use fewer or shorter ones")


def _check_ssh(topology: KubesprayTopology) -> Iterator[Problem]:
    if topology.jump_host or not (
        cut_off := [node for node in topology.nodes if not topology.is_direct(node)]
    ):
        return
    cause = f"SSH cannot reach {listed(node.name for node in cut_off)}"
    if topology.settings.network.is_existing or any(node.machine.floating_ip for node in cut_off):
        yield judgement(
            "no-ssh", ("ssh", "allow_from"), f"{cause}: no rule lets it in", "list your address range here"
        )
    else:
        fix = "add a bastion, or give a node a floating IP"
        yield judgement("no-ssh", ("bastion",), f"{cause}: no server has a public address", fix)
