"""What is to happen to each node, and in which order."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from itertools import groupby

from constructs_lib.roles import ETCD, MASTERS, NODES
from stacks.base.plan_summary import Action, PlanSummary, Thing
from stacks.config.problems import listed


class Verb(StrEnum):
    ADD = "add"
    REBUILD = "rebuild"
    RESIZE = "resize"
    REMOVE = "remove"
    FINISH = "finish"
    """Its server stays, and it has only to come back into service."""


@dataclass(frozen=True)
class Move:
    name: str
    verb: Verb
    groups: Collection[str]
    cause: str = ""
    is_gone: bool = False
    """Its server does not exist."""

    @property
    def is_control(self) -> bool:
        return MASTERS in self.groups or ETCD in self.groups

    @property
    def is_in_cluster(self) -> bool:
        """Unlike a bastion or a storage server."""
        return NODES in self.groups or ETCD in self.groups


class _Stage(IntEnum):
    DOWN = auto()
    UNFINISHED = auto()
    NEW = auto()
    CORDONED = auto()
    AILING = auto()
    SERVING = auto()
    LEAVING = auto()


# None of these is in service, so none is missed.
_ALL_AT_ONCE = (_Stage.UNFINISHED, _Stage.NEW)
Batch = Sequence[Move]


def planned_moves(plan: PlanSummary) -> dict[str, Move]:
    """What a plan does to nodes, but for the rebuilds that the file orders."""
    moves, groups = {}, {**plan.hosts_after, **plan.hosts_before}
    for change in plan.changes:
        if change.thing is not Thing.NODE or (name := change.name) not in groups:
            continue
        is_gone = change.action is Action.ADD
        if (is_gone or change.tainted) and name in plan.hosts_before:
            cause = "its server is gone" if is_gone else "its server was left half built"
            moves[name] = Move(name, Verb.REBUILD, groups[name], cause, is_gone)
        elif is_gone or change.tainted:
            moves[name] = Move(name, Verb.ADD, groups[name], is_gone=is_gone)
        elif change.action is Action.RESIZE:
            moves[name] = Move(name, Verb.RESIZE, groups[name], change.detail)
    removed = (name for name in plan.hosts_before if name not in plan.hosts_after)
    return moves | {name: Move(name, Verb.REMOVE, groups[name]) for name in removed}


def in_order(
    moves: Iterable[Move],
    hosts: Mapping[str, Collection[str]],
    pools: Mapping[str, str],
    *,
    down: Collection[str] = (),
    ailing: Collection[str] = (),
    cordoned: Collection[str] = (),
    most: int = 1,
) -> list[Batch]:
    """What is down or under way comes first. `hosts` has the groups of each, in the inventory's order."""
    places = {name: place for place, name in enumerate(hosts)}
    firsts = {next((name for name in hosts if group in hosts[name]), None) for group in (MASTERS, ETCD)}

    def stage(move: Move) -> _Stage:
        if move.verb in (Verb.FINISH, Verb.ADD):
            return _Stage.UNFINISHED if move.verb is Verb.FINISH else _Stage.NEW
        if move.is_gone or move.name in down:
            return _Stage.DOWN
        if move.name in cordoned:
            return _Stage.CORDONED
        if move.name in ailing:
            return _Stage.AILING
        return _Stage.LEAVING if move.verb is Verb.REMOVE else _Stage.SERVING

    def tier(move: Move) -> int:
        if not move.is_in_cluster:
            return 0
        return 2 if MASTERS in move.groups else 1 if ETCD in move.groups else 3

    def rank(move: Move) -> tuple[int, ...]:
        is_late = move.name in firsts and stage(move) is not _Stage.DOWN
        return stage(move), not move.is_gone, tier(move), is_late, places.get(move.name, len(places))

    batches: list[Batch] = []
    for (at, _), alike in groupby(
        sorted(moves, key=rank),
        lambda move: (stage(move), stage(move) in _ALL_AT_ONCE or pools.get(move.name)),
    ):
        together = list(alike)
        batches += [together] if at in _ALL_AT_ONCE else _split(together, most)
    return batches


def _split(pool: Sequence[Move], most: int) -> Iterator[Batch]:
    """The first goes alone, as a trial of the pool's new image or flavor."""
    size = most if all(move.is_in_cluster and not move.is_control for move in pool) else 1
    yield pool[:1]
    yield from (pool[start : start + size] for start in range(1, len(pool), size))


def lack_of_spare(moves: Iterable[Move], hosts: Mapping[str, Collection[str]]) -> str | None:
    """Why the control plane cannot do without one of these for a while, however healthy it is."""
    masters, members = ([name for name in hosts if group in hosts[name]] for group in (MASTERS, ETCD))
    for move in (move for move in moves if move.verb in (Verb.REBUILD, Verb.RESIZE)):
        if masters == [move.name]:
            return f"{move.name} is the only master"
        if members == [move.name]:
            return f"{move.name} is the only etcd member"
        if move.name in members and len(members) == 2:
            return f"etcd has only {listed(members)}, and needs both"
    return None


def order_rows(batches: Sequence[Batch]) -> Iterator[str]:
    width = max((len(move.name) for batch in batches for move in batch), default=0)
    digits = len(str(len(batches)))
    for number, batch in enumerate(batches, 1):
        for move in batch:
            start = number if move is batch[0] else ""
            yield f"  {start:>{digits}}  {move.verb:<7}  {move.name:<{width}}  {move.cause}".rstrip()
