"""`kubestacks install`."""

import shlex
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import click

from constructs_lib.cloud_provider import OUTPUT
from kubestacks.access.hosts import DeployedCluster, older_key_notes, read_deployed
from kubestacks.commands.install.ansible import Ansible
from kubestacks.commands.install.hosts import Hosts
from kubestacks.commands.install.readiness import wait_until_ready
from kubestacks.kubernetes.kubectl import ApiError, Kubectl, KubectlOnMaster
from kubestacks.terminal import say
from stacks.base.cluster import Cluster
from stacks.base.installer import AtBoot, ByAnsible, Elsewhere, FoundHost, Mark, Work
from stacks.base.kubeconfig import FromHost
from stacks.base.turnover import ETCD, MASTERS, NODES
from stacks.config.problems import UserError, counted, listed


def run(cluster: Cluster[Any], playbook: Sequence[str], *, dry_run: bool, timeout: int) -> None:
    installer = cluster.kind.installer(cluster)
    if isinstance(installer, Elsewhere):
        raise UserError(f"{cluster.file}: there is nothing to install, as {installer.instead}")
    if playbook and isinstance(installer, AtBoot):
        raise UserError(f"{cluster.file}: these nodes install themselves, so there is no playbook to run")
    deployed, source = read_deployed(cluster), cluster.kind.kubeconfig(cluster)
    assert isinstance(source, FromHost)
    for note in older_key_notes(deployed):
        say(note)
    kubectl = KubectlOnMaster(deployed=deployed, kubeconfig=source, seconds=20)
    nodes = deployed.among(NODES)
    if isinstance(installer, ByAnsible):
        installation = _Installation(cluster, installer, deployed, kubectl, dry_run=dry_run)
        with nullcontext() if dry_run else installation.ansible.reserved():
            if playbook:
                installation.run_playbook(playbook)
                return
            installation.join(timeout)
    elif dry_run:
        click.echo(f"# The nodes install themselves, so this only waits for {listed(nodes)}.")
    if dry_run:
        return
    wait_until_ready(
        cluster, kubectl, nodes, timeout, installer.units if isinstance(installer, AtBoot) else ["kubelet"]
    )
    click.echo(f"{cluster.stack_name}: all {counted(len(nodes), 'node')} Ready.")
    click.echo(f"Next:   kubestacks kubeconfig {shlex.quote(str(cluster.file))}")


class _Installation:
    def __init__(
        self,
        cluster: Cluster[Any],
        installer: ByAnsible,
        deployed: DeployedCluster,
        kubectl: Kubectl,
        *,
        dry_run: bool,
    ) -> None:
        self._cluster, self._installer, self._deployed, self._kubectl = cluster, installer, deployed, kubectl
        self._dry_run, self._hosts = dry_run, Hosts(cluster, deployed)
        self.ansible = Ansible(cluster, installer, deployed)

    def join(self, timeout: int) -> None:
        self._require_deployed_cloud_provider()
        found = self._hosts.once_booted([NODES, ETCD], 0 if self._dry_run else timeout)
        versions = self._versions(found)
        work = self._installer.choose(found, versions)
        if not work.playbooks:
            click.echo(f"{'# ' * self._dry_run}Every node has joined, so no playbook is due.")
            return
        self._hosts.require_clean_boot(work.hosts)
        self._do(work, found, versions)

    def run_playbook(self, arguments: Sequence[str]) -> None:
        """It may be for a host that is dead, so nothing is waited for."""
        found = self._hosts.as_they_are([MASTERS, ETCD])
        self._do(
            self._installer.named(arguments, self._deployed.among(NODES, ETCD)), found, self._versions(found)
        )

    def _do(self, work: Work, found: Sequence[FoundHost], versions: dict[str, str] | None) -> None:
        installer, ansible = self._installer, self.ansible
        options, first = installer.options(work, found, versions), installer.first(found)
        if self._dry_run:
            click.echo("\n".join(ansible.commands(work.playbooks, options, first)))
            return
        with ansible.prepared(first) as run:
            masters = [host.name for host in found if MASTERS in host.groups and host.answers]
            self._hosts.write(masters, installer.master_files)
            for group, names in first.items():
                click.echo(
                    f"In {group}, {names[0]} comes first for this run: the first host is empty or down."
                )
            if work.mark:
                self._hosts.mark(work.hosts, work.mark, installer.release)
            for playbook in work.playbooks:
                run(playbook, options)
            self._hosts.mark(work.hosts, Mark.DONE, installer.release)

    def _versions(self, found: Sequence[FoundHost]) -> dict[str, str] | None:
        if not any(host.has_control_plane for host in found):
            return None
        try:
            return {name: node.version for name, node in self._kubectl.nodes().items()}
        except ApiError as failure:
            say(f"The API does not answer ({failure}).")
            return None

    def _require_deployed_cloud_provider(self) -> None:
        """A node that joins without it is hard to mend."""
        topology = self._cluster.kind.topology(self._cluster.settings)
        if topology and topology.cloud_provider and OUTPUT not in self._deployed.outputs:
            deploy = shlex.join(["kubestacks", "deploy", str(self._cluster.file)])
            raise UserError(f"{self._cluster.file}: `cloud_provider` is not deployed yet; run `{deploy}`")
