"""Take the nodes that an edit removes or resizes out of service one at a time, ahead of the rest of it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from constructs_lib.roles import ETCD, NODES
from kubestacks.deployment.cloud_checks import require_preflight
from kubestacks.deployment.failures import plan_or_explain
from kubestacks.deployment.proposal import in_the_cloud, is_unfinished
from kubestacks.deployment.review import Review, deploy_command
from kubestacks.deployment.text import described_for_deploy
from kubestacks.deployment.work import Task
from kubestacks.rolling.engine import Engine
from kubestacks.rolling.live_cluster import LiveCluster
from kubestacks.rolling.members import Members
from kubestacks.rolling.moves import Move, Verb, lack_of_spare, order_rows, planned_moves
from kubestacks.rolling.schedule import schedule
from kubestacks.rolling.servers import Servers
from kubestacks.terminal import progress, say
from kubestacks.terraform.changes.reasons import reasons_of_haste
from kubestacks.terraform.workspace import Plan, Workspace
from stacks.base.installer import Elsewhere
from stacks.base.plan_summary import Action, Thing
from stacks.base.steps import Step, When
from stacks.config.problems import UserError, listed

_WAY_ROUND = "Or take the steps of `kubestacks plan` yourself, and deploy with --no-drain."


class Gradual:
    def __init__(
        self, workspace: Workspace, live: LiveCluster, found: Review, moves: dict[str, Move], seconds: int
    ) -> None:
        self._workspace, self._live, self._found, self._moves = workspace, live, found, moves
        self.members, self.servers = Members(live, seconds), Servers(workspace, found.summary)
        self._engine = Engine(live, self.members, self.servers, seconds=seconds)
        try:
            if obstacle := self._obstacle():
                raise UserError(f"These nodes cannot go one at a time, as {obstacle}.")
            self._schedule = schedule(moves, live, self.members, self.servers)
        except UserError as refusal:
            raise UserError(f"{refusal}\n{_WAY_ROUND} Nothing was changed.") from None

    @property
    def described(self) -> str:
        plan = described_for_deploy(self._live.cluster.stack_name, self.review)
        heading = "The cluster answers, so its nodes go in this order:"
        return "\n".join([plan, "", heading, *order_rows(self._schedule.batches)])

    @property
    def review(self) -> Review:
        """Without what only holds if all goes at once, and the steps that are taken here."""
        summary = self._found.summary
        avoided = set(reasons_of_haste(summary))
        # A new or departed master leaves work on the other nodes.
        whole = [
            name for name, move in self._moves.items() if move.verb is Verb.RESIZE or not move.is_control
        ]
        taken = [*self._steps_for(self._moves, "before"), *self._steps_for(whole, "after")]
        return replace(
            self._found,
            summary=replace(
                summary,
                quorum=None,
                reasons=[each for each in summary.reasons if each not in avoided] or summary.reasons,
            ),
            steps=[step for step in self._found.steps if step not in taken],
        )

    def run(self, consent: frozenset[str]) -> Plan:
        """Returns the plan for the rest."""
        workspace, again = self._workspace, deploy_command(self._live.cluster, consent)
        with self.members.reserved():
            # After a stop the API may be silent, and the rest must not go all at once then.
            self._engine.run(self._schedule, lambda _: f"{again} --drain")
        configuration = workspace.configuration(consent)
        with progress("Planning the rest"):
            rest = plan_or_explain(workspace, "deploy", configuration)
        if not in_the_cloud(rest.actions).items() <= self._found.actions.items():
            raise UserError(
                f"\nThe cloud or the state has changed meanwhile, so the rest was left.\nNext:   {again}"
            )
        return rest

    def _obstacle(self) -> str | None:
        summary, cluster, hosts = self._found.summary, self._live.cluster, self._live.deployed.hosts
        # A generation is recorded for all nodes together, so a part of such a plan would lose the others'.
        if rebuilt := [name for name in summary.nodes(Action.REBUILD) if name not in self._moves]:
            return f"this edit also rebuilds {listed(rebuilt)}; deploy that by itself"
        if lack := lack_of_spare(
            (move for move in self._moves.values() if not move.is_gone), self._live.groups
        ):
            return f"{lack}; grow that group to three first"
        if not (new := [name for name, move in self._moves.items() if move.verb is Verb.ADD]):
            return None
        if summary.changes_cloud_provider:
            return "new nodes would join while `cloud_provider` changes; deploy that by itself"
        topology = cluster.kind.topology(cluster.settings)
        holders = {host.public_ip: name for name, host in hosts.items() if host.public_ip}
        for node in topology.nodes if topology else ():
            if node.name in new and isinstance(ip := node.machine.floating_ip, str) and ip in holders:
                return f"{node.name} takes the address of {holders[ip]}; add it without that address first"
        return None

    def _steps_for(self, names: Collection[str], when: When) -> Iterator[Step]:
        """Those that the plan would not have without these nodes' moves."""
        summary, cluster = self._found.summary, self._live.cluster
        hosts = {
            **summary.hosts_before,
            **{name: own for name, own in summary.hosts_after.items() if name in names},
        }
        rest = replace(
            summary,
            changes=[
                each for each in summary.changes if each.thing is not Thing.NODE or each.name not in names
            ],
            hosts_before={
                name: own for name, own in hosts.items() if name in summary.hosts_after or name not in names
            },
        )
        remaining = list(cluster.kind.steps(cluster.settings, rest))
        return (
            step
            for step in cluster.kind.steps(cluster.settings, summary)
            if step.when == when and step not in remaining
        )


@contextmanager
def gradually(
    workspace: Workspace,
    tasks: Iterable[Task],
    review: Callable[[], Review],
    seconds: int,
    *,
    drain: bool | None,
    preflight: bool,
) -> Iterator[Gradual | None]:
    """None where the deploy goes all at once. Without a word on `drain`, it drains if it can."""
    cluster = workspace.cluster
    membership = cluster.kind.membership(cluster)
    going = {
        task.name
        for task in tasks
        if drain is not False and task.thing == Thing.NODE and task.action in (Action.REMOVE, Action.RESIZE)
    }
    with ExitStack() as stack:
        live = None
        if going and not isinstance(membership, Elsewhere) and not is_unfinished(workspace.state()):
            live = LiveCluster(cluster, membership)
        is_due = live and going.intersection(live.deployed.among(NODES, ETCD))
        if not (live and is_due):
            yield None
        elif not _answers(live):
            _do_without(f"Kubernetes does not answer ({live.silence})", is_required=drain)
            yield None
        elif (found := review()).is_harmful:  # It has got here only because the operator overruled its steps.
            _do_without("the plan has steps to take instead", is_required=drain)
            yield None
        else:
            stack.enter_context(live.reserved(workspace.folder))
            moves = {
                name: move
                for name, move in planned_moves(found.summary).items()
                if move.is_in_cluster or move.verb is not Verb.REMOVE
            }
            # A server that the state lacks may be in service, and would be taken out in vain.
            if preflight and any(move.is_gone and move.verb is Verb.REBUILD for move in moves.values()):
                with progress("Asking the cloud"):
                    require_preflight(workspace, frozenset(), workspace.state())
            with progress("Asking the cluster"):
                gradual = Gradual(workspace, live, found, moves, seconds)
            yield gradual


def _answers(live: LiveCluster) -> bool:
    with progress("Asking the cluster"):
        return live.answers()


def _do_without(cause: str, *, is_required: bool | None) -> None:
    if is_required:
        raise UserError(f"No node can be drained, as {cause}. Nothing was changed.")
    say(f"warning: no node will be drained, as {cause}")
