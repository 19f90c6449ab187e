"""What to write in the file in place of an edit that the cluster would not survive."""

import shlex
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, islice

import yaml

from constructs_lib.machine import server_name
from constructs_lib.roles import ETCD, MASTERS
from stacks.base.steps import Manual, named
from stacks.base.turnover import Turnover
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.topology import Topology

_NOUNS = {MASTERS: "master", ETCD: "etcd member"}


def setting(key: str, value: object) -> str:
    text = yaml.safe_dump([value], default_flow_style=True, width=10**9, sort_keys=False)
    return f"`{key}: {text.strip()[1:-1]}`"


def as_written(member: str) -> str | int:
    return int(member) if member.isdecimal() and str(int(member)) == member else member


def place_of(group: PlannedGroup, topology: Topology) -> str:
    key, *rest = group.path
    if not rest or isinstance(rest[0], str):
        return f"`{'.'.join(named(str(part)) for part in group.path)}`"
    is_alone = sum(other.path[0] == key for other in topology.groups) == 1
    return f"`{key}`" if is_alone else f"entry {rest[0] + 1} of `{key}`"


def member_of(name: str, groups: Iterable[PlannedGroup]) -> tuple[PlannedGroup, str] | None:
    """The group and member that give this server's name, even if the file no longer lists it."""
    starts = {group: server_name(group.cluster.name, group.prefix, "") for group in groups}
    found = [(group, name.removeprefix(start)) for group, start in starts.items() if name.startswith(start)]
    declared = [(group, member) for group, member in found if member in group.settings.declared_names]
    # With a dash, it may as well be of a group that has left the file.
    return next(iter(declared or [(group, member) for group, member in found if "-" not in member]), None)


def unused_members(group: PlannedGroup, how_many: int) -> list[str]:
    taken = set(group.settings.declared_names)
    return list(islice((number for number in map(str, count(2)) if number not in taken), how_many))


def write_members(group: PlannedGroup, members: Iterable[str], topology: Topology, why: str) -> Manual:
    text = setting("members", [as_written(member) for member in members])
    replaced = "" if group.settings.count is None else ", in place of `count`"
    return Manual("instead", f"write {text} under {place_of(group, topology)}{replaced}", why)


def write_etcd(group: PlannedGroup, members: Collection[str], topology: Topology, why: str) -> Manual:
    is_all = set(members) == set(group.settings.member_names)
    text = setting("etcd", is_all or [as_written(member) for member in members])
    return Manual("instead", f"write {text} under {place_of(group, topology)}", why)


def undo(names: Sequence[str], why: str) -> Manual:
    return Manual("instead", f"undo the edit that removes or rebuilds {named(*names)}", why)


def plan_again(
    topology: Topology,
    turnover: Turnover,
    etcd_added: Iterable[str],
    then: str = "",
    *,
    etcd_dropped: Iterable[str] = (),
) -> Iterator[Manual]:
    """The last steps, given what the earlier ones do to the file's etcd members."""
    size = len({*turnover.after(ETCD), *etcd_added}.difference(etcd_dropped))
    if size and size % 2 == 0 and "even-etcd" not in topology.settings.accept:
        yield Manual("instead", "add `even-etcd` to `accept`", f"etcd has {size} members meanwhile")
    why = then and f"after that deploy and its steps, {then}"
    yield Manual("instead", f"kubestacks plan {turnover.plan.file}", why)


def postpone(topology: Topology, turnover: Turnover, names: Sequence[str], why: str) -> Iterator[Manual]:
    yield undo(names, why)
    yield from plan_again(topology, turnover, set(names).intersection(turnover.before(ETCD)), "edit again")


def keep_one(topology: Topology, turnover: Turnover) -> Iterator[Manual]:
    """Nothing, if a master and an etcd member outlast the deploy to hand on the keys and the data."""
    lost = [group for group in _NOUNS if turnover.before(group) and not turnover.kept(group)]
    for group in lost:
        if all(map(turnover.is_dead, turnover.before(group))):
            yield from _restore(topology, turnover, group)
            return
    if not lost:
        return
    group = lost[0]
    name = next(name for name in turnover.before(group) if not turnover.is_dead(name))
    why = f"no {_NOUNS[group]} would be left to hand on the cluster's keys and data"
    yield undo([name], why)
    etcd = {name}.intersection(turnover.before(ETCD))
    if turnover.after(group) == [name] and (found := member_of(name, topology.groups)):
        own, member = found
        declared, new = own.settings.declared_names, unused_members(own, 2)
        yield write_members(own, [*declared, *new], topology, f"the new ones take over from {named(name)}")
        if group == ETCD and isinstance(own.etcd, list):
            yield write_etcd(own, [*dict.fromkeys([member, *own.etcd]), *new], topology, "")
        if group == ETCD or own.etcd is True:
            etcd |= {server_name(own.cluster.name, own.prefix, number) for number in new}
    yield from plan_again(topology, turnover, etcd, "edit again")


def _restore(topology: Topology, turnover: Turnover, group: str) -> Iterator[Manual]:
    dead = turnover.dead(group)
    for name in dead:
        if address := turnover.tainted.get(name):
            why = f"in the stack's folder, if {named(name)} still works"
            yield Manual("instead", f"terraform untaint {shlex.quote(address)}", why)
    yield Manual(
        "instead",
        f"restore {named(*dead)} from a backup, or destroy the cluster and deploy it anew",
        f"no {_NOUNS[group]} is left, and an empty one would start another cluster",
    )
    yield from plan_again(topology, turnover, ())
