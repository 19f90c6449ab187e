"""From the moves that are wanted to all that has to be done, by what the cluster is like now."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from kubestacks.kubernetes.kubectl import ApiError
from kubestacks.rolling.live_cluster import LiveCluster
from kubestacks.rolling.members import Members
from kubestacks.rolling.moves import Batch, Move, Verb, in_order
from kubestacks.rolling.servers import Servers
from stacks.config.problems import UserError


@dataclass(frozen=True)
class Schedule:
    batches: Sequence[Batch]
    down: Collection[str] = ()
    ailing: Collection[str] = ()
    """As in `Health`, before the first move."""

    @property
    def moves(self) -> list[Move]:
        return [move for batch in self.batches for move in batch]


def schedule(
    wanted: Mapping[str, Move],
    live: LiveCluster,
    members: Members,
    servers: Servers,
    *,
    most: int = 1,
    drains: bool = True,
    passed_over: Collection[str] = (),
) -> Schedule:
    """Nothing waits for a node that is `passed_over`, whatever is wrong with it."""
    groups, topology = live.groups, live.cluster.kind.topology(live.cluster.settings)
    pools = {node.name: node.group.id for node in topology.nodes} if topology else {}
    if live.silence:
        return Schedule(in_order(wanted.values(), groups, pools, most=most))
    try:
        health = live.health()
    except ApiError as failure:
        raise UserError(f"The API does not answer ({failure}), so nothing was changed.") from None
    troubles = {
        name: cause.removeprefix(f"{name} ") for name, cause in health.troubles.items() if name in groups
    }
    down = {
        **dict.fromkeys(members.half_joined(), "its join broke off"),
        **{name: cause for name, cause in troubles.items() if name in health.down},
        **{name: "a volume or network is not attached" for name in groups if servers.is_unplugged(name)},
    }
    unfinished = (
        dict.fromkeys(health.cordoned, "a roll left it cordoned") | (troubles if drains else {}) | down
    )
    moves = {
        name: Move(name, Verb.FINISH, groups[name], cause)
        for name, cause in unfinished.items()
        if name not in passed_over
    } | dict(wanted)
    inside = {*health.nodes, *health.etcd.members}
    due = [move for move in wanted.values() if move.verb is not Verb.REMOVE or move.name in inside]
    versions = {name: node.version for name, node in health.nodes.items()}
    members.rehearse(due, versions, staying_down=down.keys() - moves)
    batches = in_order(
        moves.values(), groups, pools, down=down, ailing=health.ailing, cordoned=health.cordoned, most=most
    )
    return Schedule(batches, set(down), health.ailing)
