"""Which of Kubespray's playbooks to run around a deploy."""

from collections.abc import Iterator, Sequence

from constructs_lib.machine import Role
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step, When, named
from stacks.base.turnover import ETCD, MASTERS, NODES, WORKERS, Turnover
from stacks.config.problems import listed
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.steps.ansible import Ansible, pattern
from stacks.kubespray.steps.order import can_run_before, giving_up_etcd, instead
from stacks.kubespray.topology import KubesprayTopology
from stacks.openstack.steps import NodeSteps, changes_output

_CONTROL_ONLY = f"--limit={ETCD},{MASTERS}"


def steps(settings: KubespraySettings, plan: PlanSummary) -> Iterator[Step]:
    topology = KubesprayTopology(settings)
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
        ansible, dead = _ansible("before", turnover), turnover.dead(NODES, ETCD)
        if removals := [*_remove_dead(ansible, turnover, dead), *_remove_running(ansible, turnover, nodes)]:
            yield from ansible.prepare(plan.file)
            yield from removals
        yield from nodes.for_resized()
    ansible = _ansible("after", turnover)
    if playbooks := [*_repair(ansible, turnover), *_join(ansible, turnover)]:
        yield from ansible.prepare(plan.file)
        yield from playbooks
    yield from _tidy(turnover)


def _install(topology: KubesprayTopology, plan: PlanSummary) -> Iterator[Step]:
    if lost := plan.leaving((MASTERS, ETCD)):
        yield Manual(
            "before",
            f"if Kubernetes runs already, leave {named(*lost)} unchanged for this deploy, and plan again",
            "an adopted cluster needs one deploy as it is",
        )
    members = sum(Role.ETCD in node.roles for node in topology.nodes)
    ansible = Ansible(when="after", etcd_members=members, first={})
    yield from ansible.prepare(plan.file)
    yield ansible.run("cluster.yml", "installs Kubernetes")


def _ansible(when: When, turnover: Turnover) -> Ansible:
    hosts = turnover.before if when == "before" else turnover.after
    usable = {*turnover.kept(MASTERS, ETCD), *(giving_up_etcd(turnover) if when == "before" else ())}
    first = {
        group: kept
        for group in (MASTERS, ETCD)
        if (kept := turnover.kept(group)) and hosts(group)[0] not in usable
    }
    return Ansible(when=when, etcd_members=len(hosts(ETCD)), first=first)


def _remove_dead(ansible: Ansible, turnover: Turnover, names: Sequence[str]) -> Iterator[Step]:
    members = set(turnover.before(ETCD))
    for batch in _batches(turnover, names):
        # Kubespray finds a member by an address that it would ask the host for.
        address = {"etcd_access_address": "{{access_ip}}"} if batch[0] in members else {}
        yield ansible.run(
            "remove-node.yml",
            "the old server is gone or broken",
            node=pattern(batch),
            reset_nodes="false",
            allow_ungraceful_removal="true",
            drain_timeout="30s",
            **address,
        )


def _remove_running(ansible: Ansible, turnover: Turnover, nodes: NodeSteps) -> Iterator[Step]:
    stranded = set(nodes.stranded)
    for batch in _batches(turnover, [name for name in turnover.leaving(NODES, ETCD) if name not in stranded]):
        # Unlimited, it would stop at any host that doesn't answer.
        limit = [f"--limit={pattern(batch)}"] if turnover.dead(NODES, ETCD) else []
        yield ansible.run("remove-node.yml", "takes it out of the cluster", *limit, node=pattern(batch))


def _batches(turnover: Turnover, names: Sequence[str]) -> list[list[str]]:
    """Masters and etcd members go singly, and workers together."""
    control = set(turnover.before(MASTERS, ETCD))
    workers = [name for name in names if name not in control]
    return [[name] for name in names if name in control] + ([workers] if workers else [])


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
        yield _facts(ansible)
        why = "restores etcd's quorum; if a master then fails to join, go on"
        yield ansible.run("recover-control-plane.yml", why, _CONTROL_ONLY, etcd_retries="10")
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


def _facts(ansible: Ansible) -> Step:
    return ansible.run("playbooks/facts.yml", "needed before --limit")


def _join(ansible: Ansible, turnover: Turnover) -> Iterator[Step]:
    plan, members = turnover.plan, turnover.joining(ETCD)
    etcd_changes = bool(members) or set(turnover.before(ETCD)) != set(turnover.after(ETCD))
    if etcd_changes:
        why = "or upgrade-cluster.yml installs the checkout's newest"
        yield Manual("after", "set kube_version to the running version, if your variables don't", why)
        yield _facts(ansible)
        if members or turnover.joining(MASTERS):
            retries = {"etcd_retries": "10"} if len(members) > 1 else {}
            yield ansible.run("cluster.yml", "joins new masters and etcd members", _CONTROL_ONLY, **retries)
        yield ansible.run("upgrade-cluster.yml", "gives the API servers etcd's new members", _CONTROL_ONLY)
    if (
        etcd_changes
        or turnover.joining(MASTERS)
        or turnover.before(MASTERS) != turnover.after(MASTERS)
        or turnover.before(ETCD)[:1] != turnover.after(ETCD)[:1]
        or plan.api_addresses_change
    ):
        yield ansible.run("cluster.yml", "renews every node's view of the control plane")
        return
    if workers := turnover.joining(WORKERS):
        yield _facts(ansible)
        yield ansible.run("scale.yml", "joins the new workers", f"--limit={pattern(workers)}")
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
    if changes_output(turnover.plan, "api_url"):
        yield Manual("after", "set `server` in saved kubeconfigs to the api_url output", "it has changed")
