"""Run the playbooks that are due, by what is found on the hosts."""

import shlex
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import click

from constructs_lib.cloud_provider import OUTPUT
from constructs_lib.roles import ETCD, MASTERS, NODES
from kubestacks.access.hosts import DeployedCluster
from kubestacks.installation.ansible import Ansible, Log
from kubestacks.installation.hosts import Hosts
from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.terminal import say
from stacks.base.cluster import Cluster
from stacks.base.installer import ByAnsible, FoundHost, Mark, Work
from stacks.base.steps import Playbook
from stacks.config.problems import UserError


class Installation:
    def __init__(
        self,
        cluster: Cluster[Any],
        installer: ByAnsible,
        deployed: DeployedCluster,
        kubectl: Kubectl,
        *,
        dry_run: bool = False,
        last: Collection[str] = (),
        log: Log | None = None,
    ) -> None:
        """`last` are hosts that leave or join, which the inventory must not list first."""
        self._cluster, self._installer, self._deployed, self._kubectl = cluster, installer, deployed, kubectl
        if last:
            hosts = sorted(deployed.hosts.items(), key=lambda item: item[0] in last)
            self._deployed = replace(deployed, hosts=dict(hosts))
        self._dry_run, self._hosts = dry_run, Hosts(cluster, self._deployed)
        self.ansible = Ansible(cluster, installer, self._deployed, log or Log())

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
        found = self._hosts.as_they_are(self._deployed.among(MASTERS, ETCD))
        self._do(
            self._installer.named(arguments, self._deployed.among(NODES, ETCD)), found, self._versions(found)
        )

    def run_playbooks(self, playbooks: Sequence[Playbook], found: Sequence[FoundHost]) -> None:
        self._do(Work(playbooks, mark=None), found, self._versions(found))

    def rehearse(self, found: Sequence[FoundHost], empty: FoundHost | None = None) -> None:
        """Refuse what any playbook would be refused for, or the ones that are to bring in this host."""
        versions, work = self._versions(found) or {}, Work()
        if empty:
            self._require_deployed_cloud_provider()
            versions.pop(empty.name.lower(), None)
            found = [
                *(host for host in found if host.name != empty.name and self._installer.has_joined(host)),
                empty,
            ]
            work = self._installer.choose(found, versions)
        self._installer.options(work, found, versions)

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
