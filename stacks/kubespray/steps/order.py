"""Edits that Kubespray can take only over several deploys.

It runs `kubeadm init` on the first master, and makes a CA on the first etcd member, if that host is empty.
It also removes every other host from there.
"""

from collections.abc import Iterator

from constructs_lib.machine import Role, server_name
from constructs_lib.roles import ETCD, MASTERS, NODES
from stacks.base.steps import Manual, named
from stacks.base.turnover import Turnover
from stacks.kubespray.topology import KubesprayTopology
from stacks.openstack.edits import (
    keep_one,
    member_of,
    plan_again,
    undo,
    unused_members,
    write_etcd,
    write_members,
)

_HARM = {
    MASTERS: "Kubespray would run `kubeadm init` on {}, an empty first master",
    ETCD: "Kubespray would make a new CA on {}, an empty first etcd member",
}


def instead(topology: KubesprayTopology, turnover: Turnover) -> list[Manual]:
    """The first obstacle alone: the next plan tells of any other."""
    obstacles = (_keep_etcd, _give_etcd_later, keep_one, _repair_first, _reorder)
    return next(filter(None, (list(obstacle(topology, turnover)) for obstacle in obstacles)), [])


def giving_up_etcd(turnover: Turnover) -> list[str]:
    staying = set(turnover.kept(NODES)).difference(turnover.after(ETCD))
    return [name for name in turnover.before(ETCD) if name in staying]


def can_run_before(turnover: Turnover) -> bool:
    """Playbooks need etcd's quorum, and SSH through the first public host."""
    public = (name for name, groups in turnover.plan.hosts_before.items() if "no_floating" not in groups)
    return turnover.has_quorum() and not turnover.is_dead(next(public, None))


def _keep_etcd(topology: KubesprayTopology, turnover: Turnover) -> Iterator[Manual]:
    """A member can join only if the inventory lists all the present ones."""
    giving_up = set(giving_up_etcd(turnover)).intersection(turnover.after(MASTERS))
    if not giving_up or (turnover.kept(ETCD) and not turnover.joining(ETCD)):
        return
    wanted = giving_up.union(turnover.after(ETCD))
    for group in topology.groups:
        if any(node.name in giving_up for node in group.nodes):
            members = [node.member for node in group.nodes if node.name in wanted]
            yield write_etcd(group, members, topology, "the new members must join before the old ones leave")
    yield from plan_again(topology, turnover, giving_up, "take etcd off those masters")


def _give_etcd_later(topology: KubesprayTopology, turnover: Turnover) -> Iterator[Manual]:
    """A master is reset to gain etcd, so one has to wait for a later deploy."""
    gaining = _gaining(turnover)
    running = [name for name in turnover.before(ETCD) if not turnover.is_dead(name)]
    if not gaining or not running or turnover.kept(MASTERS):
        return
    name, staying = gaining[0], [] if turnover.kept(ETCD) else running[:1]
    if staying:
        yield undo(staying, "the masters get etcd's keys and data from it")
    yield from _without_etcd(topology, name)
    if turnover.after(MASTERS) == [name]:
        group = next(node.group for node in topology.nodes if node.name == name)
        members = [*group.settings.declared_names, *unused_members(group, 1)]
        yield write_members(group, members, topology, f"the new one stands in while {named(name)} is reset")
    yield from plan_again(topology, turnover, staying, "edit again", etcd_dropped=[name])


def _gaining(turnover: Turnover) -> list[str]:
    """Running masters that are to take on etcd, and are neither removed nor rebuilt."""
    return [name for name in turnover.before(MASTERS) if name in turnover.reset]


def _without_etcd(topology: KubesprayTopology, *names: str) -> Iterator[Manual]:
    for group in topology.groups:
        if any(node.name in names for node in group.nodes):
            members = [
                node.member for node in group.nodes if Role.ETCD in node.roles and node.name not in names
            ]
            yield write_etcd(group, members, topology, "Kubespray has to reset a master to give it etcd")


def _repair_first(topology: KubesprayTopology, turnover: Turnover) -> Iterator[Manual]:
    names = dict.fromkeys([*turnover.leaving(NODES, ETCD), *turnover.removed(NODES, ETCD)])
    if can_run_before(turnover) or not names:
        return
    gaining = _gaining(turnover)
    if undone := [name for name in names if name not in gaining]:
        lost = "the host that SSH goes through" if turnover.has_quorum() else "etcd's quorum"
        yield undo(undone, f"no node can be removed until {lost} is back")
    yield from _without_etcd(topology, *gaining)
    members = set(undone).intersection(turnover.before(ETCD))
    yield from plan_again(topology, turnover, members, "edit again", etcd_dropped=gaining)


def _reorder(topology: KubesprayTopology, turnover: Turnover) -> Iterator[Manual]:
    masters = set(turnover.before(MASTERS)).union(turnover.after(MASTERS))
    for role in (MASTERS, ETCD):
        if not (kept := turnover.kept(role)):
            continue
        old, new = turnover.before(role)[0], turnover.after(role)[0]
        is_leaving = old in turnover.leaving(role)
        if not is_leaving and new in kept:
            continue
        first = old if is_leaving else new
        # The inventory has etcd's own servers before the masters, whatever the file says.
        if not (peers := [name for name in kept if (name in masters) == (first in masters)]):
            continue
        is_gaining = is_leaving and old in _gaining(turnover)
        if is_gaining:
            yield from _without_etcd(topology, old)
        elif is_leaving:
            yield undo([old], "Kubespray can't take out the first host of a group")
        why = f"{named(peers[0])} takes over" if is_leaving else _HARM[role].format(named(new))
        yield _put_first(topology, turnover, peers[0], first, why)
        yield from plan_again(
            topology,
            turnover,
            {old}.intersection(turnover.before(ETCD)) if is_leaving else (),
            "edit again, and keep the new order" if is_leaving else "",
            etcd_dropped=[old] if is_gaining else (),
        )
        return


def _put_first(topology: KubesprayTopology, turnover: Turnover, wanted: str, first: str, why: str) -> Manual:
    group = next(node.group for node in topology.nodes if node.name == wanted)
    found = member_of(first, topology.groups)
    if not found or found[0] is not group:
        return Manual("instead", f"order `{group.path[0]}` so that {named(wanted)} comes first", why)
    kept = set(turnover.kept(MASTERS, ETCD))
    members = sorted(
        dict.fromkeys([*group.settings.declared_names, found[1]]),
        key=lambda member: server_name(group.cluster.name, group.prefix, member) not in kept,
    )
    return write_members(group, members, topology, why)
