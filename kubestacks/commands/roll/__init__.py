"""`kubestacks roll`."""

import shlex
import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

import click

from kubestacks.access.hosts import older_key_notes
from kubestacks.commands.roll.selection import choice_of, other_edits, select
from kubestacks.custom_app import refuse_custom_app
from kubestacks.deployment.applying import refuse_unsaved_state
from kubestacks.deployment.cloud_checks import require_preflight
from kubestacks.deployment.consent import (
    consent_for_this_run,
    lacking_consent,
    require_terminal,
    warn_of_idle_consent,
)
from kubestacks.deployment.review import deploy_command, review
from kubestacks.deployment.text import change_rows
from kubestacks.rolling.engine import Engine
from kubestacks.rolling.live_cluster import LiveCluster
from kubestacks.rolling.members import Members
from kubestacks.rolling.moves import Move, Verb, lack_of_spare, order_rows
from kubestacks.rolling.schedule import Schedule, schedule
from kubestacks.rolling.servers import Servers
from kubestacks.terminal import duration, progress, say
from kubestacks.terraform.workspace import Workspace, workspace_of
from stacks.base.cluster import Cluster
from stacks.base.installer import Elsewhere
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import DeleteNode
from stacks.config.problems import UserError, counted

_DONE = {Verb.REBUILD: "rebuilt", Verb.RESIZE: "resized", Verb.FINISH: "back in service"}


@dataclass(frozen=True, kw_only=True)
class Options:
    pools: Sequence[str] = ()
    nodes: Sequence[str] = ()
    allowed: Sequence[str] = ()
    max_unavailable: int = 1
    timeout: int = 900
    dry_run: bool = False
    yes: bool = False
    no_drain: bool = False
    skip_preflight: bool = False


def run(cluster: Cluster[Any], options: Options) -> None:
    membership = cluster.kind.membership(cluster)
    if isinstance(membership, Elsewhere):
        raise UserError(f"{cluster.file}: there is nothing to roll, as {membership.instead}")
    refuse_custom_app(cluster.file, "roll")
    with workspace_of(cluster) as workspace:
        refuse_unsaved_state(workspace)
        roll = _Roll(workspace, LiveCluster(cluster, membership), options)
        if roll.run():
            click.echo("\nThe way in is back, so the roll goes on.\n")
            roll.run()


class _Roll:
    def __init__(self, workspace: Workspace, live: LiveCluster, options: Options) -> None:
        self._workspace, self._live, self._options = workspace, live, options
        self._cluster = cluster = workspace.cluster
        self._file = shlex.quote(str(cluster.file))
        self._consent = consent_for_this_run(options.allowed)
        topology = cluster.kind.topology(cluster.settings)
        assert topology
        self._topology = topology
        self._choice = choice_of(cluster, topology, live.deployed, options.pools, options.nodes)
        self._members = Members(live, options.timeout)
        warn_of_idle_consent(workspace, self._consent)

    def run(self) -> bool:
        """True if it has only built the host that SSH goes through."""
        live, options = self._live, self._options
        with ExitStack() as stack:
            with progress("Asking the cluster"):
                answers = live.answers()
            if answers and not options.dry_run:
                # Before the plan, which another roll would make stale.
                stack.enter_context(live.reserved(self._workspace.folder))
                stack.enter_context(self._members.reserved())
            with progress("Planning"):
                plan = review(self._workspace, ()).summary
            live.refresh()
            servers = Servers(self._workspace, plan)
            self._refuse_other_edits(plan, servers)
            selection = select(plan, self._topology, self._choice)
            way_in = {} if answers else self._way_in(selection.moves)
            self._require_spare(selection.moves.values())
            if not (answers or way_in):
                self._allow_blind(selection.moves.values())
            with progress("Asking the cluster"):
                due = schedule(
                    way_in or selection.moves,
                    live,
                    self._members,
                    servers,
                    most=options.max_unavailable,
                    drains=not options.no_drain,
                    passed_over=[
                        name for name in live.groups if options.no_drain and not self._choice.has(name)
                    ],
                )
            click.echo("\n\n".join(self._described(due, selection.left)))
            if not (due.batches and self._may_begin(due)):
                return False
            began = time.monotonic()
            engine = Engine(
                live, self._members, servers, seconds=options.timeout, drains=not options.no_drain
            )
            engine.run(due, self._command)
        if way_in:
            self._choice = replace(self._choice, done=frozenset(way_in))
        else:
            self._sum_up(due, time.monotonic() - began)
        return bool(way_in)

    def _refuse_other_edits(self, plan: PlanSummary, servers: Servers) -> None:
        if others := other_edits(plan, servers):
            rows = "\n".join(change_rows(replace(plan, changes=others)))
            raise UserError(
                f"{self._cluster.stack_name}: these changes are not a roll's, so nothing was done.\n\n"
                f"{rows}\n\nDeploy them first, and roll afterwards.\n"
                f"Next:   {deploy_command(self._cluster, plan.needs_consent)}"
            )

    def _way_in(self, moves: dict[str, Move]) -> dict[str, Move]:
        jumps = {host.via for host in self._live.deployed.hosts.values()}
        return {name: move for name, move in moves.items() if move.is_gone and name in jumps}

    def _require_spare(self, moves: Collection[Move]) -> None:
        if not (lack := lack_of_spare(moves, self._live.groups)):
            return
        is_resize = all(move.verb is Verb.RESIZE for move in moves if move.is_control)
        raise UserError(
            f"{self._cluster.file}: {lack}, so nothing was changed.\n"
            "Grow that group to three, run `kubestacks deploy` and `kubestacks install`, and roll again.\n"
            "With --pool, the workers can roll meanwhile."
            + ("\nOr let the API pause for a reboot, with `kubestacks deploy --no-drain`." * is_resize)
        )

    def _allow_blind(self, moves: Collection[Move]) -> None:
        if self._options.no_drain and not any(move.is_control for move in moves):
            return
        for note in older_key_notes(self._live.deployed):
            say(note)
        raise UserError(
            f"The API does not answer ({self._live.silence}), so nothing was changed.\n"
            "Mend that. If it cannot be mended, --no-drain rolls workers blindly, but never a master."
        )

    def _described(self, due: Schedule, left: Sequence[str]) -> Iterator[str]:
        moves = due.moves
        yield f"{self._cluster.stack_name}: {counted(len(moves), 'node') if moves else 'nothing'} to roll"
        if moves:
            yield "\n".join(order_rows(due.batches))
        if left:
            yield "\n  ".join(["A roll leaves these as they are:", *left])
        if self._live.silence and moves:
            yield f"The API does not answer ({self._live.silence}), so no node is drained, leaves or joins."
        elif self._options.no_drain and moves:
            yield "No node is drained, so no disruption budget holds."

    def _may_begin(self, due: Schedule) -> bool:
        options, cluster = self._options, self._cluster
        changing = [move for move in due.moves if move.verb is not Verb.FINISH]
        if changing and not options.skip_preflight:
            rebuilt = {move.name for move in changing if move.verb is Verb.REBUILD}
            with progress("Asking the cloud"):
                require_preflight(self._workspace, frozenset(), self._workspace.state(), rebuilt)
        protected = {move.name for move in changing if move.is_control}
        lacking = set() if "all" in self._consent else protected - self._consent
        if options.dry_run:
            click.echo(f"\nRoll:   {self._command([move.name for move in due.moves], lacking)}")
            return False
        if lacking:
            raise UserError(f"\nNothing was changed: {lacking_consent(lacking)}")
        if not options.yes:
            require_terminal("roll")
            if not click.confirm(f"\nRoll {cluster.stack_name}?"):
                raise UserError("Nothing was changed.")
        return True

    def _command(self, left: Collection[str], further_consent: Collection[str] = ()) -> str:
        """Without the named nodes that are done, which it would rebuild again."""
        options, defaults = self._options, Options()
        named = self._choice.named.intersection(left)
        if not (named or options.pools):  # Or it would be for every node.
            named = self._choice.named
        pairs = [
            *(("--pool", pool) for pool in options.pools),
            *(("--node", name) for name in sorted(named)),
            *(("--allow-destroy", name) for name in sorted({*self._consent, *further_consent})),
            *([("--max-unavailable", options.max_unavailable)] if options.max_unavailable > 1 else []),
            *([("--timeout", options.timeout)] if options.timeout != defaults.timeout else []),
            *([("--no-drain",)] if options.no_drain else []),
        ]
        words = (str(word) for pair in pairs for word in pair)
        return shlex.join(["kubestacks", "roll", str(self._cluster.file), *words])

    def _sum_up(self, due: Schedule, seconds: float) -> None:
        tally = Counter(_DONE[move.verb] for move in due.moves)
        done = ", ".join(f"{counted(number, 'node')} {verb}" for verb, number in tally.items())
        click.echo(f"\nRolled {self._cluster.stack_name} in {duration(seconds)}: {done}.")
        rebuilt = [move.name for move in due.moves if move.verb is Verb.REBUILD and move.is_in_cluster]
        if self._live.silence and rebuilt:
            click.echo(f"Next:   {DeleteNode(rebuilt).do}  # once the API answers")
            click.echo(f"Next:   kubestacks install {self._file}")
        else:
            click.echo(f"Next:   kubestacks status {self._file}")
