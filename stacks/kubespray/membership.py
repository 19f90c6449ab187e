"""How a node leaves a cluster that Kubespray installed."""

import shlex
from collections.abc import Collection, Iterator, Mapping, Sequence

from constructs_lib.machine import Role
from constructs_lib.roles import ETCD, MASTERS
from stacks.base.cluster import Cluster
from stacks.base.installer import FoundHost, version_numbers
from stacks.base.membership import Leaving, Membership
from stacks.base.steps import OnHost
from stacks.kubespray.installer import Kubespray
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.steps.ansible import Ansible
from stacks.kubespray.topology import KubesprayTopology

_ETCD_IN_TURN_SINCE = (2, 27)
_KUBECTL = "kubectl --kubeconfig=/etc/kubernetes/admin.conf"
# By ConfigMap, what comes before the address of the master that new nodes ask.
_ENDPOINTS = {
    "-n kube-public cm cluster-info": "server: https://",
    "-n kube-system cm kubeadm-config": "controlPlaneEndpoint: [^0-9]?[^0-9]?",
}


class KubesprayMembership(Membership):
    etcdctl = "etcdctl.sh"
    snapshot = "mkdir -p /var/backups && etcdctl.sh snapshot save /var/backups/kubestacks-etcd.db"

    def __init__(self, cluster: Cluster[KubespraySettings]) -> None:
        self._file, self._cluster = cluster.file, cluster

    def objection(self, names: Collection[str], versions: Mapping[str, str]) -> str | None:
        nodes = KubesprayTopology(self._cluster.settings).nodes
        if not any(node.name in names and Role.ETCD in node.roles for node in nodes):
            return None
        if version_numbers(Kubespray(self._cluster).release) >= _ETCD_IN_TURN_SINCE:
            return None
        return (
            "before 2.27, Kubespray restarts all etcd members at once when one joins; "
            "upgrade with a later checkout first"
        )

    def leave(self, host: FoundHost, hosts: Sequence[FoundHost], *, is_graceful: bool) -> Iterator[Leaving]:
        groups = {MASTERS, ETCD}.intersection(host.groups)
        install = shlex.join(["kubestacks", "install", str(self._file)])
        members = sum(ETCD in each.groups for each in hosts)
        ansible = Ansible(when="before", etcd_members=members, first={}, install=install)
        if MASTERS in groups:
            yield from _point_away(host, [each for each in hosts if each.has_control_plane and each != host])
        is_first = any(next(each for each in hosts if group in each.groups) == host for group in groups)
        is_whole = is_graceful and all(each.answers for each in hosts)
        if is_first and is_whole and (host.has_etcd if ETCD in groups else host.has_control_plane):
            yield ansible.run("cluster.yml", "lets another host take over as the first")
        if host.answers:
            yield ansible.remove(
                [host.name], is_limited=not all(each.answers for each in hosts), is_forced=not is_graceful
            )
        else:
            yield ansible.remove_dead([host.name], is_member=ETCD in groups)


def _point_away(host: FoundHost, masters: Sequence[FoundHost]) -> Iterator[OnHost]:
    """kubeadm writes down the address of one master, and nothing renews it."""
    old = host.addresses[0].replace(".", "[.]")
    for master in masters:
        edit = f"sed -i 's#https://{old}:#https://{master.addresses[0]}:#'"
        yield OnHost(
            [master.name],
            f"for file in $(grep -l 'https://{old}:' /etc/kubernetes/*.conf); do {edit} $file || exit; "
            "case $file in */kubelet.conf) systemctl restart kubelet || exit;; esac; done",
            f"points its kubeconfigs away from {host.name}",
        )
    for master in masters[:1]:
        for configmap, before in _ENDPOINTS.items():
            yield OnHost(
                [master.name],
                f'found=$({_KUBECTL} get {configmap} -o json) && printf %s "$found" | '
                f"sed -E 's#({before}){old}:#\\1{master.addresses[0]}:#' | {_KUBECTL} replace -f -",
                f"points {configmap.rpartition(' ')[2]} away from {host.name}",
            )
