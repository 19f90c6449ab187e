"""Moving workloads out of a deploy's way, whatever the distribution."""

from collections.abc import Callable, Iterator

from constructs_lib.machine import Id
from constructs_lib.roles import ETCD, MASTERS, NODES, WORKERS
from stacks.base.plan_summary import Action
from stacks.base.steps import Client, DeleteNode, Drain, Manual, Step, Uncordon, named
from stacks.base.turnover import Turnover
from stacks.config.problems import counted
from stacks.openstack.edits import as_written, place_of, setting
from stacks.openstack.topology import Topology


class NodeSteps:
    def __init__(
        self,
        topology: Topology,
        turnover: Turnover,
        client: Client = "kubectl",
        node_name: Callable[[str], str] = str,
    ) -> None:
        self._topology, self._turnover = topology, turnover
        self._client, self._node_name = client, node_name
        self.stranded = _stranded(turnover)
        others = {*self.stranded, *turnover.before(MASTERS)}
        self.drained = [name for name in turnover.leaving(WORKERS) if name not in others]

    def drain(self, names: list[str], why: str = "") -> Iterator[Step]:
        if names:
            yield Drain([*map(self._node_name, names)], self._client, why)

    def delete(self, names: list[str], why: str, *, late: bool = False) -> Iterator[Step]:
        if names:
            yield DeleteNode([*map(self._node_name, names)], self._client, why, "after" if late else "before")

    def for_stranded(self) -> Iterator[Step]:
        """The gentle way, and what is left to do for those who deploy all the same."""
        if not (stranded := self.stranded):
            return
        turnover = self._turnover
        removed = set(turnover.removed(WORKERS)).intersection(stranded)
        if len(stranded) > 1 and not removed:
            way = "raise `generation` for one member per deploy"
        elif set(turnover.after(WORKERS)).difference(turnover.before(WORKERS)):
            way = "keep the old workers in the file until the new ones have joined"
        else:
            way = "add other workers in an earlier deploy"
        why = f"this deploy ends {counted(len(stranded), 'worker')} whose pods have nowhere to go"
        yield Manual("before", f"to keep workloads running, {way}, and plan again", why)
        yield from self.delete(stranded, "the old servers are gone", late=True)

    def for_resized(self) -> Iterator[Step]:
        turnover = self._turnover
        planned = set(turnover.plan.nodes(Action.RESIZE))
        resized = [name for name in turnover.kept(NODES, ETCD) if name in planned]
        if len(resized) > 1:
            node = next(node for node in self._topology.nodes if node.name == resized[0])
            flavor = node.machine.flavor
            own = {"flavor_id": flavor.value} if isinstance(flavor, Id) else {"flavor": flavor}
            edit = setting("overrides", {as_written(node.member): own})
            yield Manual(
                "before",
                "to keep workloads running, resize one node per deploy: put the old flavor back, "
                f"add {edit} under {place_of(node.group, self._topology)}, and plan again",
                f"this deploy reboots {len(resized)} nodes together",
            )
        elif resized and turnover.kept(WORKERS) == resized:
            yield Manual(
                "before",
                "to keep workloads running, add other workers in an earlier deploy, and plan again",
                f"this deploy reboots {named(*resized)}, the only one",
            )
        elif nodes := [name for name in resized if name in turnover.kept(NODES)]:
            yield from self.drain(nodes, "a resize reboots")
            yield Uncordon([*map(self._node_name, nodes)], self._client)

    def for_workers(self) -> Iterator[Step]:
        """For distributions that have no playbook for it."""
        yield from self.drain(self.drained)
        yield from self.delete(self.drained, "frees the name for a new machine")
        yield from self.for_stranded()


def _stranded(turnover: Turnover) -> list[str]:
    """Leaving workers that a drain would not help: the last ones, or a whole pool that is replaced."""
    masters = set(turnover.before(MASTERS))
    leaving = [name for name in turnover.leaving(WORKERS) if name not in masters]
    kept_pools = set(map(_pool, turnover.kept(WORKERS)))
    removed = set(turnover.removed(WORKERS))
    has_successors = bool(set(turnover.after(WORKERS)).difference(turnover.before(WORKERS)))
    rebuilds_several = len(set(leaving) - removed) > 1
    return [
        name
        for name in leaving
        if not kept_pools
        or (_pool(name) not in kept_pools and (has_successors if name in removed else rebuilds_several))
    ]


def _pool(name: str) -> str:
    """By the name, since the pool may have left the file. A dash in a member errs towards caution."""
    return name.rpartition("-")[0]
