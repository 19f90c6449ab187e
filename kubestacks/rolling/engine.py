"""Take nodes through their moves, one batch at a time, and stop at the first thing that goes wrong."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

import click

from constructs_lib.roles import ETCD, MASTERS, NODES
from kubestacks.access.each_host import on_each
from kubestacks.access.remote import AttemptError, Stage
from kubestacks.installation.readiness import journal_command
from kubestacks.installation.waiting import wait_while
from kubestacks.kubernetes.drain import cordon, evict, uncordon
from kubestacks.kubernetes.etcd import ask_etcd
from kubestacks.kubernetes.kubectl import ApiError
from kubestacks.rolling.live_cluster import Health, LiveCluster
from kubestacks.rolling.members import Members
from kubestacks.rolling.moves import Batch, Move, Verb
from kubestacks.rolling.schedule import Schedule
from kubestacks.rolling.servers import Servers
from kubestacks.terminal import duration, progress
from stacks.config.problems import UserError, counted, listed

_Troubles = Callable[[Health], Mapping[str, str]]
_FLUSH = "timeout 120 sync"


class Engine:
    def __init__(
        self, live: LiveCluster, members: Members, servers: Servers, *, seconds: int, drains: bool = True
    ) -> None:
        self._live, self._members, self._servers = live, members, servers
        self._seconds, self._drains = seconds, drains
        # They were so from the start, and their turn is to come.
        self._down: set[str] = set()
        self._ailing: set[str] = set()

    def run(self, schedule: Schedule, again: Callable[[Collection[str]], str]) -> None:
        """`again` gives the command for the nodes that are left."""
        batches, self._down, self._ailing = schedule.batches, set(schedule.down), set(schedule.ailing)
        for number, batch in enumerate(batches):
            names, began = listed(move.name for move in batch), time.monotonic()
            command = again([move.name for later in batches[number:] for move in later])
            click.secho(f"\n[{number + 1}/{len(batches)}] {names}", bold=True)
            untouched = sum(map(len, batches[number + 1 :]))
            stopped = f"Stopped at {names}" + (
                f", with {counted(untouched, 'node')} untouched." if untouched else "."
            )
            try:
                self._take(batch, command)
            except (UserError, ApiError) as failure:
                cause = (
                    f"The API does not answer ({failure})." if isinstance(failure, ApiError) else str(failure)
                )
                go_on = f"\nNext:   {command}"
                raise UserError(f"\n{cause.strip().removesuffix(go_on)}\n{stopped}{go_on}") from None
            except KeyboardInterrupt:
                click.echo(f"\nInterrupted. {stopped} It may be out of service.\nNext:   {command}", err=True)
                raise
            click.echo(f"  done in {duration(time.monotonic() - began)}")

    def _take(self, batch: Batch, again: str) -> None:
        live = self._live
        going = [move for move in batch if move.verb not in (Verb.ADD, Verb.FINISH) and move.is_in_cluster]
        live.avoid([move.name for move in going])
        # First, so that no node is drained for a change that Terraform would refuse.
        with progress("Planning"):
            prepared = self._servers.prepare(batch, live.deployed.outputs["inventory"])
        old = {} if live.silence else self._take_out(batch, going)
        if prepared:
            # Terraform pulls a server's volumes out while they are mounted.
            rebuilt = [move.name for move in batch if move.verb is Verb.REBUILD and not move.is_gone]
            on_each(live.deployed, rebuilt, _FLUSH)
            self._servers.apply(prepared, f"Changing {listed(move.name for move in batch)}", again)
            live.refresh()
        for name in (move.name for move in batch if move.verb is Verb.REMOVE):
            on_each(live.deployed, [name], _FLUSH)
            live.forget(name)
        self._bring_in([move for move in batch if move.verb is not Verb.REMOVE], old)
        for waiting in (self._down, self._ailing):
            waiting.difference_update(move.name for move in batch)

    def _take_out(self, batch: Batch, going: Batch) -> dict[str, str]:
        """Returns the UIDs of the Nodes that have gone."""
        if all(move.verb is Verb.FINISH for move in batch):
            return {}
        members = [move for move in going if ETCD in move.groups]
        health = self._once_healthy(batch, going)
        for move in members:  # The first member goes last, so a snapshot lasts longest there.
            self._members.snapshot(next(name for name in health.etcd.sound if name != move.name))
        if self._drains and going:
            self._drain([move.name for move in going if move.name in health.nodes], health)
            if any(move.is_control for move in going):  # A drain may take long.
                self._once_healthy(batch, going)
        leaving = [move for move in going if move.verb is not Verb.RESIZE]
        for move in leaving:
            self._members.leave(move.name, is_graceful=self._drains and move.name not in health.troubles)
        for move in (move for move in members if move in leaving):
            self._wait_until_out_of_etcd(move)
        self._once_reserved()
        return {move.name: health.nodes[move.name].uid for move in leaving if move.name in health.nodes}

    def _once_healthy(self, batch: Batch, going: Batch) -> Health:
        # Only a node that is down itself may go while another is.
        is_down = all(move.is_gone or move.name in self._down for move in going)

        def troubles(health: Health) -> dict[str, str]:
            for move in going:
                if cause := self._objection(move, health):
                    return {move.name: cause}
            excused = {move.name for move in batch}
            excused |= self._down | self._ailing if is_down else self._ailing - health.down
            others = {name: cause for name, cause in health.troubles.items() if name not in excused}
            return others if self._drains else {}

        def refuse(causes: Sequence[str]) -> NoReturn:
            lines = "\n  ".join(causes)
            raise UserError(
                f"The cluster is not healthy after {duration(self._seconds)}:\n  {lines}\nMend that first."
            )

        health = self._wait(troubles, refuse)
        self._once_reserved()
        return health

    def _objection(self, move: Move, health: Health) -> str | None:
        """Why the control plane cannot spare it now, even for --no-drain."""
        is_member = ETCD in move.groups
        if is_member and (cause := health.etcd.objection(move.name, for_good=move.verb is Verb.REMOVE)):
            return cause
        serving = {name for name, groups in self._live.groups.items() if MASTERS in groups}
        if MASTERS in move.groups and not serving - health.down - self._down - {move.name}:
            return f"{move.name} cannot be spared, as no other master is in service"
        return None

    def _drain(self, names: Sequence[str], health: Health) -> None:
        kubectl = self._live.kubectl
        try:
            for name in names:
                cordon(kubectl, name.lower(), health.nodes[name])
            for name in names:
                click.echo(f"  drain {name}")
                with progress("Evicting"):
                    evict(kubectl, name.lower(), self._seconds, is_ready=health.nodes[name].ready)
        except (UserError, ApiError) as failure:
            with suppress(ApiError):
                self._uncordon(names)
                raise UserError(f"{failure}\nUncordoned {listed(names)}.") from None
            raise

    def _uncordon(self, names: Collection[str]) -> None:
        for name, node in self._live.nodes().items():
            if name in names:
                uncordon(self._live.kubectl, name.lower(), node)

    def _wait_until_out_of_etcd(self, move: Move) -> None:
        def look() -> dict[str, str]:
            etcd = ask_etcd(self._live.deployed, self._live.membership.etcdctl)
            return {move.name: f"etcd still lists {move.name}"} if move.name in etcd.members else {}

        if wait_while(look, self._seconds):
            raise UserError(
                f"etcd still lists {move.name}, so its server was kept. On another member, find it with "
                "`member list`, and take it out with `member remove`, each after:\n"
                f"  {self._live.membership.etcdctl}"
            )

    def _once_reserved(self) -> None:
        def look() -> dict[str, str]:
            try:
                self._live.keep_reserved()
            except ApiError as failure:
                return {"": f"the API does not answer ({failure})"}
            return {}

        if causes := wait_while(look, self._seconds):
            raise UserError(f"The cluster is out of reach: {causes[0]}")

    def _bring_in(self, moves: Batch, old: Mapping[str, str]) -> None:
        live = self._live
        self._wait_for_ssh([move.name for move in moves if live.silence or not move.is_in_cluster])
        if live.silence or not (names := [move.name for move in moves if move.is_in_cluster]):
            return
        if any(move.verb is not Verb.RESIZE for move in moves):
            self._members.join(names, others_down=self._down - set(names))
        # For a while after a reboot, a Node is Ready as it was before.
        rebooted = [
            move.name for move in moves if move.verb in (Verb.RESIZE, Verb.FINISH) and NODES in move.groups
        ]
        first_beats: dict[str, str | None] = {}

        def troubles(health: Health) -> dict[str, str]:
            beats = live.heartbeats() if rebooted else {}
            silent = [
                name
                for name in rebooted
                if first_beats.setdefault(name, beats.get(name.lower())) == beats.get(name.lower())
            ]
            stale = [name for name, node in health.nodes.items() if old.get(name) == node.uid]
            return (
                {name: f"the kubelet of {name} has not called yet" for name in silent}
                | {name: f"{name} still has its old Node" for name in stale}
                | {name: health.troubles[name] for name in names if name in health.troubles}
            )

        def refuse(causes: Sequence[str]) -> NoReturn:
            lines = "\n  ".join(causes)
            raise UserError(
                f"Not in service after {duration(self._seconds)}:\n  {lines}\n"
                f"For the cause, run: {journal_command(live.cluster, names[0], self._members.installer)}\n"
                "Mend the server, or correct the file. `kubestacks roll --node` rebuilds it in any case."
            )

        self._wait(troubles, refuse)
        self._uncordon(names)

    def _wait_for_ssh(self, names: Collection[str]) -> None:
        def look() -> dict[str, str]:
            answers = on_each(self._live.deployed, names, "true").items()
            return {
                name: str(each)
                for name, each in answers
                if isinstance(each, AttemptError) and each.stage < Stage.COMMAND
            }

        if names and (causes := wait_while(look, self._seconds)):
            raise UserError("\n  ".join([f"No login after {duration(self._seconds)}:", *causes]))

    def _wait(self, troubles: _Troubles, refuse: Callable[[Sequence[str]], NoReturn]) -> Health:
        seen: list[Health] = []

        def look() -> Mapping[str, str]:
            try:
                seen[:] = [self._live.health()]
                return troubles(seen[0])
            except ApiError as failure:
                return {"": f"the API does not answer ({failure})"}

        if causes := wait_while(look, self._seconds):
            refuse(causes)
        return seen[0]
