"""Which playbooks bring in the hosts that haven't joined, by what is found on them."""

import os
import shlex
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import yaml

from constructs_lib.cloud_provider import AUTHORITY_FILE
from constructs_lib.roles import ETCD, MASTERS, NODES
from stacks.base.cluster import Cluster
from stacks.base.installer import ByAnsible, FoundHost, Mark, Work, version_numbers
from stacks.base.steps import Playbook
from stacks.config.problems import UserError, listed
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.steps.ansible import Ansible, batches, pattern

_BARE_VERSIONS_SINCE = (2, 28)
Versions = Mapping[str, str] | None


class Kubespray(ByAnsible):
    def __init__(self, cluster: Cluster[KubespraySettings]) -> None:
        self._file, self._wanted = cluster.file, cluster.settings.kubespray
        self._install = shlex.join(["kubestacks", "install", str(cluster.file)])
        if not self._wanted.path:
            raise UserError(
                f"{cluster.file}: no checkout of Kubespray is named; add `kubespray: {{path: ...}}`"
            )
        self.checkout = cluster.expanded(self._wanted.path)
        if not os.path.isfile(self.checkout / "cluster.yml"):  # noqa: PTH113 - Path's raises in a closed folder.
            raise UserError(
                f"{cluster.file}: {self.checkout} has no cluster.yml; "
                "clone Kubespray there, or correct `kubespray.path`"
            )
        self.release = _release_of(self.checkout)
        self.inventory = cluster.expanded(self._wanted.inventory or f"{cluster.stack_name}.kubespray")
        cloud = cluster.settings.cloud_provider
        authority = cluster.settings.text_of(cloud.ca_file) if cloud else None
        self.master_files = {} if authority is None else {AUTHORITY_FILE: authority}

    def choose(self, hosts: Sequence[FoundHost], versions: Versions) -> Work:
        members, masters = _of(hosts, ETCD), _of(hosts, MASTERS)
        ansible = Ansible(when="after", etcd_members=len(members), first={}, install=self._install)
        self._refuse_a_second_cluster(hosts)
        if not (running := [host for host in masters if host.has_control_plane]):
            return Work([ansible.found()], _names(hosts), Mark.FOUNDING)
        if not (joining := [host for host in hosts if not self.has_joined(host)]):
            return Work()
        is_founding = all(host.mark == Mark.FOUNDING for host in running)
        if versions is None and not is_founding:
            raise UserError(
                f"{listed(_names(joining))} cannot join, as the API answers on no master; "
                "mend that first, with Kubespray's recover-control-plane.yml if etcd has lost its quorum"
            )
        new = [host for host in joining if not (is_founding and host.mark == Mark.FOUNDING)]
        if gaining := [host.name for host in _of(new, ETCD) if host.has_kubelet and not host.has_etcd]:
            removal = ansible.run("remove-node.yml", "", node=pattern(gaining[:1]))
            raise UserError(f"Kubespray has to reset {gaining[0]} to give it etcd; first run `{removal.do}`")
        playbooks = [
            ansible.remove_dead(batch, is_member=batch[0] in _names(members))
            for batch in batches(_remembered(new, members, versions or {}), _names([*masters, *members]))
        ]
        new_members, new_masters = _names(_of(new, ETCD)), _names(_of(new, MASTERS))
        if new_members:
            playbooks += ansible.change_etcd(new_members, new_masters)
        if is_founding:
            return Work([*playbooks, ansible.found()], _names(joining), Mark.FOUNDING)
        playbooks += [ansible.renew()] if new_members or new_masters else ansible.join_workers(_names(new))
        return Work(playbooks, _names(joining))

    def has_joined(self, host: FoundHost) -> bool:
        parts = {NODES: host.has_kubelet, MASTERS: host.has_control_plane, ETCD: host.has_etcd}
        has_all = all(is_there for group, is_there in parts.items() if group in host.groups)
        return has_all and host.mark not in (Mark.FOUNDING, Mark.JOINING)

    def named(self, arguments: Sequence[str], hosts: Sequence[str]) -> Work:
        is_whole = list(arguments) in (["cluster.yml"], ["upgrade-cluster.yml"])
        return Work([Playbook("after", self._install, arguments, "")], hosts if is_whole else (), None)

    def options(self, work: Work, hosts: Sequence[FoundHost], versions: Versions) -> list[str]:
        if not any(host.has_control_plane for host in hosts):
            return []
        self._refuse_defaults(hosts)
        words = [word for playbook in work.playbooks for word in playbook.arguments]
        if any("kube_version" in word for word in words):
            return []
        running = _running_version(hosts, versions)
        if {"cluster.yml", "scale.yml", "recover-control-plane.yml"}.intersection(words):
            self._refuse_another_version(running)
        if "cluster.yml" in words and work.mark != Mark.FOUNDING:
            self._refuse_an_upgrade(hosts, versions or {}, running)
        if "kube_version" in self._wanted.vars or (work.mark == Mark.FOUNDING and not running):
            return []
        if not running:
            raise UserError(
                f"{self._file}: the running version is unknown; write it as `kubespray.vars.kube_version`"
            )
        # Otherwise new nodes get the checkout's newest Kubernetes, and the old ones with them.
        prefix = "" if version_numbers(self.release) >= _BARE_VERSIONS_SINCE else "v"
        return ["-e", f"kube_version={prefix}{running}"]

    def first(self, hosts: Sequence[FoundHost]) -> dict[str, list[str]]:
        """On an empty first host, Kubespray makes a new CA."""
        running = {
            MASTERS: [host.name for host in _of(hosts, MASTERS) if host.has_control_plane],
            ETCD: [host.name for host in _of(hosts, ETCD) if host.has_etcd],
        }
        return {
            group: names
            for group, names in running.items()
            if names and names[0] != _of(hosts, group)[0].name
        }

    def _refuse_a_second_cluster(self, hosts: Sequence[FoundHost]) -> None:
        if not (masters := _of(hosts, MASTERS)):
            raise UserError(f"{self._file}: the cluster has no master; add one, and deploy")
        if running := self.first(hosts).get(MASTERS):
            raise UserError(
                f"The first master, {masters[0].name}, is empty, so Kubespray would start another cluster; "
                f"list {running[0]} first under `members`, and follow `kubestacks plan`"
            )
        orphans = [
            host.name for host in hosts if host.has_kubelet or (host.has_etcd and host.mark != Mark.FOUNDING)
        ]
        if orphans and not masters[0].has_control_plane:
            raise UserError(
                f"Every master is empty, but there is a cluster on {listed(orphans)}; restore the masters, "
                f"or wipe all nodes with `{self._install} -- reset.yml -e reset_confirmation=yes`"
            )

    def _refuse_defaults(self, hosts: Sequence[FoundHost]) -> None:
        is_told = self._wanted.model_fields_set & {"vars", "inventory"}
        if not (is_told or (self.inventory / "group_vars").exists() or any(host.mark for host in hosts)):
            raise UserError(
                f"{self._file}: this cluster was installed by hand, and Kubespray's defaults may change it; "
                "set `kubespray.inventory` to the folder of your group_vars or, if you had none, `vars: {}`"
            )

    def _refuse_another_version(self, running: str | None) -> None:
        wanted = str(self._wanted.vars.get("kube_version", ""))
        if running and wanted.removeprefix("v") not in ("", running) and "{{" not in wanted:
            raise UserError(
                f"{self._file}: kube_version is {wanted}, and the cluster runs {running}; "
                f"put it back, or first run `{self._install} -- upgrade-cluster.yml`"
            )

    def _refuse_an_upgrade(
        self, hosts: Sequence[FoundHost], versions: Mapping[str, str], running: str | None
    ) -> None:
        """cluster.yml drains no node. Each release of Kubespray has its own containerd and network plugin."""
        releases = {host.release for host in _of(hosts, MASTERS)} - {"", self.release}
        # The Node of an empty server is that of an old one.
        empty = {host.name.lower() for host in hosts if not host.has_kubelet}
        behind = [
            name for name, version in versions.items() if version != f"v{running}" and name not in empty
        ]
        if releases:
            cause = f"Kubespray {min(releases)} installed the cluster, and the checkout is {self.release}"
        elif behind:
            cause = f"the masters run {running}, unlike {listed(behind)}"
        else:
            return
        raise UserError(
            f"cluster.yml would upgrade nodes without draining them, as {cause}; "
            f"first run `{self._install} -- upgrade-cluster.yml`, or name it with `-e kube_version=...`"
        )


def _release_of(checkout: Path) -> str:
    try:
        return ".".join(
            map(str, version_numbers(yaml.safe_load((checkout / "galaxy.yml").read_bytes())["version"]))
        )
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        return ""  # It is older than that file.


def _remembered(new: Sequence[FoundHost], members: Sequence[FoundHost], nodes: Collection[str]) -> list[str]:
    """Their servers are new, and the cluster still lists the old ones."""
    peers = {address for host in members for address in host.etcd_peers}
    return [
        host.name
        for host in new
        if (host.name.lower() in nodes and not host.has_kubelet)
        or (peers & set(host.addresses) and not host.has_etcd)
    ]


def _of(hosts: Sequence[FoundHost], group: str) -> list[FoundHost]:
    return [host for host in hosts if group in host.groups]


def _names(hosts: Sequence[FoundHost]) -> list[str]:
    return [host.name for host in hosts]


def _running_version(hosts: Sequence[FoundHost], versions: Versions) -> str | None:
    """In mid-upgrade, the newer: an older one would take masters back."""
    found = (
        host.version or (versions or {}).get(host.name.lower()) for host in hosts if host.has_control_plane
    )
    return max((version.removeprefix("v") for version in found if version), key=version_numbers, default=None)
