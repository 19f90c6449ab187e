"""Which hosts a deploy takes out of a running cluster, and which it brings in."""

from collections.abc import Iterable

from constructs_lib.roles import ETCD
from stacks.base.plan_summary import Action, PlanSummary, Thing


class Turnover:
    """Lists are in the inventory's order. `reset` names hosts that must leave and join as if rebuilt."""

    def __init__(self, plan: PlanSummary, reset: Iterable[str] = ()) -> None:
        self.plan, self.reset = plan, set(reset)
        before, after = plan.hosts_before, plan.hosts_after
        self.tainted = {c.name: c.address for c in plan.changes if c.thing is Thing.NODE and c.tainted}
        built = {*plan.nodes(Action.ADD, Action.REBUILD), *self.reset}
        # A server that vanished and has left the file too is in no change.
        dropped = before.keys() - after.keys() - set(plan.nodes(Action.REMOVE))
        self._dead = {*plan.nodes(Action.ADD), *self.tainted, *dropped}
        self._leaving = (built | set(plan.nodes(Action.REMOVE))) - self._dead
        self._kept = (before.keys() & after.keys()) - built

    def before(self, *groups: str) -> list[str]:
        return [name for name, own in self.plan.hosts_before.items() if set(own).intersection(groups)]

    def after(self, *groups: str) -> list[str]:
        return [name for name, own in self.plan.hosts_after.items() if set(own).intersection(groups)]

    def dead(self, *groups: str) -> list[str]:
        """They may not answer, though Kubernetes and etcd may still count them.

        Tainted ones come last, as they may be running, and needed for the quorum until the others are out.
        """
        dead = (name for name in self.before(*groups) if name in self._dead)
        return sorted(dead, key=lambda name: name in self.tainted)

    def leaving(self, *groups: str) -> list[str]:
        """They run now, and are removed or rebuilt."""
        return [name for name in self.before(*groups) if name in self._leaving]

    def kept(self, *groups: str) -> list[str]:
        """They have their part before and after, and so hold the cluster's keys and data."""
        kept = self._kept.intersection(self.before(*groups))
        return [name for name in self.after(*groups) if name in kept]

    def joining(self, *groups: str) -> list[str]:
        kept = set(self.kept(*groups))
        return [name for name in self.after(*groups) if name not in kept]

    def removed(self, *groups: str) -> list[str]:
        return [name for name in self.before(*groups) if name not in self.plan.hosts_after]

    @property
    def relabelled(self) -> list[str]:
        """Without those that join, which get the file's labels anyway."""
        return [name for name in self.plan.relabelled if name in self._kept]

    def has_quorum(self, *, late: bool = False) -> bool:
        """While the dead are still members. A tainted one runs until the deploy, unless it never joined."""
        lost = [name for name in self.dead(ETCD) if late or name not in self.tainted]
        return not lost or 2 * len(lost) < len(self.before(ETCD))

    def is_dead(self, name: str | None) -> bool:
        return name in self._dead and name in self.plan.hosts_before
