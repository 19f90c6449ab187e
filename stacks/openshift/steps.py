"""What to do around a deploy of an OpenShift cluster."""

import shlex
from collections.abc import Callable, Collection, Iterator, Mapping
from os.path import expanduser
from pathlib import Path

from constructs_lib.roles import MASTERS, NODES, WORKERS
from stacks.base.plan_summary import Action, PlanSummary
from stacks.base.steps import Manual, Step, named
from stacks.base.turnover import Turnover
from stacks.config.files import stack_name
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology
from stacks.openstack.edits import keep_one, postpone
from stacks.openstack.steps import NodeSteps


def steps(topology: OpenShiftTopology, plan: PlanSummary) -> Iterator[Step]:
    settings = topology.settings

    def host_name(server: str) -> str:
        return server if settings.equinix else f"{server.removeprefix(f'{settings.name}-')}.{settings.domain}"

    turnover = Turnover(plan)
    if detour := list(_one_at_a_time(topology, turnover)) or list(keep_one(topology, turnover)):
        yield from detour
        return
    wait = f"openshift-install wait-for bootstrap-complete --dir {_install_folder(settings, plan)}"
    if settings.dns.provider == "external" and (
        _members(plan.hosts_before) != _members(plan.hosts_after) or plan.changes_output("dns_records")
    ):
        yield Manual("after", "bring DNS in line with the dns_records output")
    if plan.nodes(Action.REMOVE, among=("bootstrap",)):
        yield Manual("before", wait, "the masters must not need the bootstrap any more")
    if plan.was_complete:
        nodes = NodeSteps(topology, turnover, "oc", host_name)
        yield from _remove_masters(turnover, nodes, host_name)
        yield from nodes.delete(turnover.dead(WORKERS), "the old server is gone or broken")
        yield from nodes.for_workers()
        yield from nodes.for_resized()
    if not plan.was_complete or plan.nodes(Action.ADD, Action.REBUILD, among=("bootstrap",)):
        yield Manual("after", wait, "then set `bootstrap: false`, and deploy again")
    if plan.nodes(Action.ADD, Action.REBUILD, among=(NODES,)):
        yield Manual("after", f"kubestacks openshift approve {plan.file}", "lets the new nodes in")


def _members(hosts: Mapping[str, Collection[str]]) -> set[str]:
    return {name for name, groups in hosts.items() if "bastion" not in groups}


def _install_folder(settings: OpenShiftSettings, plan: PlanSummary) -> str:
    file = Path(*shlex.split(plan.file))
    folder = settings.install.folder or f"{stack_name(file)}.openshift"
    return shlex.quote(str(file.parent / expanduser(folder)))  # noqa: PTH111 (Path's raises for an unknown user)


def _one_at_a_time(topology: OpenShiftTopology, turnover: Turnover) -> Iterator[Manual]:
    leaving = turnover.leaving(MASTERS)
    later = leaving if turnover.dead(MASTERS) else leaving[:-1]
    if later and 2 * len(turnover.kept(MASTERS)) <= len(turnover.before(MASTERS)):
        yield from postpone(topology, turnover, later, "OpenShift's etcd needs a majority of its members")


def _remove_masters(turnover: Turnover, nodes: NodeSteps, host_name: Callable[[str], str]) -> Iterator[Step]:
    """No machine API runs here, so nothing takes a deleted master out of etcd."""
    dead = turnover.dead(MASTERS)
    if not (masters := [*dead, *turnover.leaving(MASTERS)]):
        return
    keeper = host_name(turnover.kept(MASTERS)[0])
    if not turnover.has_quorum():
        do = f"restore etcd's quorum on {named(keeper)}, by OpenShift's guide to disaster recovery"
        yield Manual("before", do, "the API is down until then")
    else:
        do = f"on {named(keeper)}, back etcd up with /usr/local/bin/cluster-backup.sh"
        yield Manual("before", do)
    etcdctl = shlex.join(["oc", "-n", "openshift-etcd", "rsh", f"etcd-{keeper}", "etcdctl", "member"])
    for name in masters:
        host = host_name(name)
        if name not in dead:
            yield from nodes.drain([name])
        yield Manual(
            "before", f"{etcdctl} list -w table", f"gives the id of {named(host)}, if it is a member"
        )
        yield Manual("before", f"{etcdctl} remove ID", "with that id")
        yield from nodes.delete([name], "frees the name for a new machine")
        secrets = shlex.join(f"etcd-{use}-{host}" for use in ("peer", "serving", "serving-metrics"))
        yield Manual("before", f"oc -n openshift-etcd delete secret --ignore-not-found {secrets}")
