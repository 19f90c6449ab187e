"""Have hosts leave and join the cluster, by the steps that their kind gives."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

import click

from constructs_lib.roles import ETCD, MASTERS, NODES
from kubestacks.access.each_host import on_each
from kubestacks.access.remote import AttemptError
from kubestacks.installation.ansible import Log
from kubestacks.installation.hosts import Hosts
from kubestacks.installation.playbooks import Installation
from kubestacks.installation.waiting import wait_while
from kubestacks.kubernetes.kubectl import ApiError
from kubestacks.rolling.live_cluster import LiveCluster, without
from kubestacks.rolling.moves import Move, Verb
from stacks.base.installer import ByAnsible, FoundHost, Installer
from stacks.base.steps import DeleteNode, OnHost, Playbook
from stacks.config.problems import UserError, listed


class Members:
    def __init__(self, live: LiveCluster, seconds: int) -> None:
        self._live, self._seconds, self._log = live, seconds, Log()
        self.installer: Installer | None = None
        self._lack: UserError | None = None
        try:
            self.installer = live.cluster.kind.installer(live.cluster)
        except UserError as lack:
            self._lack = lack  # A resize needs no playbook, so it may not matter.
        self._playbooks = self.installer if isinstance(self.installer, ByAnsible) else None

    def reserved(self) -> AbstractContextManager[None]:
        """Against an `install`."""
        return self._installation().ansible.reserved() if self._playbooks else nullcontext()

    def half_joined(self) -> list[str]:
        if not (installer := self._playbooks):
            return []
        return [host.name for host in self._look() if host.answers and not installer.has_joined(host)]

    def rehearse(
        self, moves: Sequence[Move], versions: dict[str, str], *, staying_down: Collection[str]
    ) -> None:
        """Refuse now what would otherwise be refused after a node has gone."""
        built = [move for move in moves if move.verb in (Verb.REBUILD, Verb.ADD) and move.is_in_cluster]
        if built and (objection := self._live.membership.objection([move.name for move in built], versions)):
            raise UserError(f"{self._live.cluster.file}: {objection}")
        removed = [move for move in moves if move.verb is Verb.REMOVE and move.is_in_cluster]
        if self._lack and (built or any(move.is_control for move in removed)):
            raise self._lack
        if self._playbooks and (built or removed):
            found, installation = self._look(), self._installation()
            control = self._live.deployed.among(MASTERS, ETCD)
            if built and (needed := [name for name in control if name in staying_down]):
                raise UserError(
                    f"Kubespray joins no node while {listed(needed)} is down; "
                    "mend that, or name it with --node too."
                )
            installation.rehearse(found)
            for move in {move.is_control: move for move in built}.values():
                installation.rehearse(found, FoundHost(name=move.name, groups=move.groups, addresses=()))

    def snapshot(self, name: str) -> None:
        self._run(OnHost([name], self._live.membership.snapshot, "saves a snapshot of etcd"))

    def leave(self, name: str, *, is_graceful: bool) -> None:
        found = self._look([name])
        host = next(host for host in found if host.name == name)
        steps = self._live.membership.leave(host, found, is_graceful=is_graceful)
        # A worker's Node is all that a cluster has of it.
        for step in [DeleteNode([name])] if self._lack else steps:
            match step:
                case OnHost():
                    self._run(step)
                case Playbook():
                    self._installation(last=[name]).run_playbooks([step], found)
                case DeleteNode():
                    self._delete_node(step)

    def join(self, names: Collection[str], *, others_down: Collection[str]) -> None:
        """Where the nodes install themselves, there is nothing to do."""
        if self._playbooks:
            control = self._live.deployed.among(MASTERS, ETCD)
            absent = {name for name in others_down if name not in control}
            self._installation(last=[*names, *others_down], absent=absent).join(self._seconds)

    def _look(self, names: Iterable[str] = ()) -> list[FoundHost]:
        """Playbooks go by every host."""
        deployed = self._live.deployed
        wanted = {*names, *deployed.among(MASTERS, ETCD, *([NODES] if self._playbooks else []))}
        return Hosts(self._live.cluster, deployed).as_they_are(
            [name for name in deployed.hosts if name in wanted]
        )

    def _installation(self, *, last: Collection[str] = (), absent: Collection[str] = ()) -> Installation:
        live = self._live
        assert isinstance(self.installer, ByAnsible)
        return Installation(
            live.cluster,
            self.installer,
            without(live.deployed, absent),
            live.kubectl,
            last=last,
            log=self._log,
        )

    def _run(self, step: OnHost) -> None:
        click.echo(f"  on {listed(step.hosts)}: {step.why}")
        for answer in on_each(self._live.deployed, step.hosts, step.script).values():
            if isinstance(answer, AttemptError):
                raise UserError(f"{answer}\nThe step was: {step.do}")

    def _delete_node(self, step: DeleteNode) -> None:
        """RKE2 holds a server's Node back until its member is out of etcd."""
        click.echo(f"  delete the Node{step.why and f': {step.why}'}")

        def look() -> dict[str, str]:
            try:
                self._live.kubectl.run(
                    "delete", "node", "--ignore-not-found", "--wait=false", "--", *map(str.lower, step.nodes)
                )
                nodes = self._live.nodes()
            except ApiError as failure:
                return {"": f"the API does not answer ({failure})"}
            return {name: f"the Node {name} is still there" for name in step.nodes if name in nodes}

        if causes := wait_while(look, self._seconds):
            raise UserError(f"{listed(step.nodes)} could not leave: {causes[0]}")
