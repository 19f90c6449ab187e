"""Which of Kubespray's playbooks to run around a deploy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from constructs_lib.machine import Role
from constructs_lib.roles import ETCD, MASTERS, NODES, WORKERS
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step, When, named
from stacks.base.turnover import Turnover
from stacks.config.problems import listed
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.steps.ansible import CONTROL_ONLY, Ansible, batches
from stacks.kubespray.steps.order import can_run_before, giving_up_etcd, instead
from stacks.kubespray.topology import KubesprayTopology
from stacks.openstack.steps import NodeSteps


def steps(topology: KubesprayTopology, plan: PlanSummary) -> Iterator[Step]:
    settings = topology.settings
    if not plan.was_complete:
        yield from _install(topology, plan)
        return
    unchanged = Turnover(plan)
    # Kubespray can give etcd only to a host that is not in the cluster.
    turnover = Turnover(plan, reset=set(unchanged.kept(NODES)).intersection(unchanged.joining(ETCD)))
    if detour := instead(topology, turnover):
        yield from detour
        return
    nodes = NodeSteps(topology, turnover)
    yield from nodes.for_stranded()
    if _first_master_changes(turnover):
        yield Manual(
            "before" if can_run_before(turnover) else "after",
            f"on {named(*turnover.kept(MASTERS))}, make 127.0.0.1 the `server` in /etc/kubernetes/admin.conf",
            "Kubespray uses that file, which may name the old first master",
        )
    if can_run_before(turnover):
        ansible, dead = _ansible("before", turnover, settings), turnover.dead(NODES, ETCD)
        if removals := [*_remove_dead(ansible, turnover, dead), *_remove_running(ansible, turnover, nodes)]:
            yield from ansible.prepare(plan.file)
            yield from removals
        yield from nodes.for_resized()
    ansible = _ansible("after", turnover, settings)
    if playbooks := [*_repair(ansible, turnover), *_join(ansible, turnover)]:
        yield from ansible.prepare(plan.file)
        yield from playbooks
    yield from _tidy(turnover)
    yield from _switch_cloud_provider(settings, turnover)


def _install(topology: KubesprayTopology, plan: PlanSummary) -> Iterator[Step]:
    if lost := plan.leaving((MASTERS, ETCD)):
        yield Manual(
            "before",
            f"if Kubernetes runs already, leave {named(*lost)} unchanged for this deploy, and plan again",
            "an adopted cluster needs one deploy as it is",
        )
    if install := _install_command(topology.settings, plan):
        yield Manual("after", install, "installs Kubernetes")
        yield Manual("after", f"kubestacks kubeconfig {plan.file}")
        return
    members = sum(Role.ETCD in node.roles for node in topology.nodes)
    ansible = Ansible(when="after", etcd_members=members, first={})
    yield from ansible.prepare(plan.file)
    yield replace(ansible.found(), why="or set `kubespray.path`, and run `kubestacks install`")


def _ansible(when: When, turnover: Turnover, settings: KubespraySettings) -> Ansible:
    hosts = turnover.before if when == "before" else turnover.after
    usable = {*turnover.kept(MASTERS, ETCD), *(giving_up_etcd(turnover) if when == "before" else ())}
    first = {
        group: kept
        for group in (MASTERS, ETCD)
        if (kept := turnover.kept(group)) and hosts(group)[0] not in usable
    }
    install = _install_command(settings, turnover.plan)
    return Ansible(when=when, etcd_members=len(hosts(ETCD)), first=first, install=install)


def _install_command(settings: KubespraySettings, plan: PlanSummary) -> str | None:
    """Only it gives Kubespray the cloud provider's credential."""
    return f"kubestacks install {plan.file}" if settings.kubespray.path or settings.cloud_provider else None


def _remove_dead(ansible: Ansible, turnover: Turnover, names: Sequence[str]) -> Iterator[Step]:
    members = set(turnover.before(ETCD))
    for batch in _batches(turnover, names):
        yield ansible.remove_dead(batch, is_member=batch[0] in members)


def _remove_running(ansible: Ansible, turnover: Turnover, nodes: NodeSteps) -> Iterator[Step]:
    stranded = set(nodes.stranded)
    for batch in _batches(turnover, [name for name in turnover.leaving(NODES, ETCD) if name not in stranded]):
        yield ansible.remove(batch, is_limited=bool(turnover.dead(NODES, ETCD)))


def _batches(turnover: Turnover, names: Sequence[str]) -> list[list[str]]:
    return batches(names, set(turnover.before(MASTERS, ETCD)))


def _repair(ansible: Ansible, turnover: Turnover) -> Iterator[Step]:
    """What the cluster remembers of servers that are no more, and would keep new ones from joining."""
    dead = [] if can_run_before(turnover) else turnover.dead(NODES, ETCD)
    if dead and not turnover.has_quorum(late=True):
        broken = (
            f"list {named(*turnover.dead(ETCD))} in the group broken_etcd, each with its etcd_member_name"
        )
        if masters := turnover.dead(MASTERS):
            broken += f", and {named(*masters)} in broken_kube_control_plane"
        yield Manual(
            "after", broken, "for the next playbook alone: see docs/operations/recover-control-plane.md"
        )
        yield ansible.facts()
        why = "restores etcd's quorum; if a master then fails to join, go on"
        yield ansible.run("recover-control-plane.yml", why, CONTROL_ONLY, etcd_retries="10")
        control = set(turnover.dead(MASTERS, ETCD))
        dead = [name for name in dead if name not in control]
    yield from _remove_dead(ansible, turnover, dead)
    if _first_master_changes(turnover):
        old, new = turnover.before(MASTERS)[0], turnover.after(MASTERS)[0]
        for namespace, name, key in (
            ("kube-public", "cluster-info", "server"),
            ("kube-system", "kubeadm-config", "controlPlaneEndpoint"),
        ):
            why = f"if `{key}` is the address of {named(old)}, make it that of {named(new)}"
            yield Manual("after", f"kubectl -n {namespace} edit configmap {name}", why)


def _first_master_changes(turnover: Turnover) -> bool:
    return bool(turnover.kept(MASTERS)) and turnover.before(MASTERS)[0] != turnover.after(MASTERS)[0]


def _join(ansible: Ansible, turnover: Turnover) -> Iterator[Step]:
    plan, members = turnover.plan, turnover.joining(ETCD)
    etcd_changes = bool(members) or set(turnover.before(ETCD)) != set(turnover.after(ETCD))
    if etcd_changes:
        if not ansible.install:
            why = "or upgrade-cluster.yml installs the checkout's newest"
            yield Manual("after", "set kube_version to the running version, if your variables don't", why)
        yield from ansible.change_etcd(members, turnover.joining(MASTERS))
    if (
        etcd_changes
        or turnover.joining(MASTERS)
        or turnover.before(MASTERS) != turnover.after(MASTERS)
        or turnover.before(ETCD)[:1] != turnover.after(ETCD)[:1]
        or plan.api_addresses_change
    ):
        yield ansible.renew()
        return
    if plan.changes_cloud_provider:
        yield ansible.run("cluster.yml", "sets the cloud provider up as the file has it")
        return
    if (workers := turnover.joining(WORKERS)) and ansible.install:
        yield Manual("after", ansible.install, "joins the new workers")
    elif workers:
        yield from ansible.join_workers(workers)
    if plan.relabelled:
        yield ansible.run("cluster.yml", "sets labels and taints", "--tags=node-label,node-taint")


def _tidy(turnover: Turnover) -> Iterator[Step]:
    """What no playbook does."""
    for name in giving_up_etcd(turnover):
        yield Manual(
            "after",
            f"on {named(*turnover.after(ETCD)[:1])}, run `etcdctl.sh member remove` with the id that "
            f"`etcdctl.sh member list` gives for the address of {named(name)}",
            "remove-node.yml would take the whole node out",
        )
        yield Manual("after", f"on {named(name)}, run `systemctl disable --now etcd`")
    if relabelled := turnover.relabelled:
        do = f"with kubectl, take any label or taint that left the file off {listed(map(named, relabelled))}"
        yield Manual("after", do, "Kubespray only adds them")
    if turnover.plan.changes_output("api_url"):
        why = "saved kubeconfigs may have another address of the API"
        yield Manual("after", f"kubestacks kubeconfig {turnover.plan.file}", why)


def _switch_cloud_provider(settings: KubespraySettings, turnover: Turnover) -> Iterator[Step]:
    if settings.cloud_provider and not turnover.plan.had_cloud_provider:
        taint = "node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule"
        why = "only then does the controller give a running node its provider id and zone; it lifts the taint"
        yield Manual("after", f"kubectl taint nodes --all --overwrite {taint}", why)
    elif turnover.plan.had_cloud_provider and not settings.cloud_provider:
        do = "delete the Services and claims that use the cloud, then the controller and driver"
        yield Manual("before", do, "no playbook removes them, and they stop working with the credential")
