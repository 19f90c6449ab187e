"""What to do around a deploy of an RKE cluster."""

from collections.abc import Iterator

from constructs_lib.machine import balancer_name
from constructs_lib.rke.boot_unit import JOIN_FILE
from constructs_lib.roles import MASTERS, NODES
from stacks.base.plan_summary import Action, PlanSummary, Thing
from stacks.base.steps import Manual, OnHost, Step, When, named
from stacks.base.turnover import Turnover
from stacks.config.problems import listed
from stacks.openstack.edits import keep_one, postpone
from stacks.openstack.network_steps import changes_vip
from stacks.openstack.steps import NodeSteps
from stacks.rke.membership import Rke2Membership
from stacks.rke.topology import RkeTopology


def steps(topology: RkeTopology, plan: PlanSummary) -> Iterator[Step]:
    settings = topology.settings
    kubeconfig = f"kubestacks kubeconfig {plan.file}"
    if not plan.was_complete:
        if not settings.rke1:
            yield Manual("after", f"kubestacks install {plan.file}", "waits until every node is Ready")
        yield Manual("after", kubeconfig, "once the first server has started" if settings.rke1 else "")
        return
    turnover = Turnover(plan)
    is_cut_off = _is_cut_off(topology, turnover)
    if detour := list(keep_one(topology, turnover)):
        yield from detour
        return
    if is_cut_off and (leaving := turnover.leaving(NODES)):
        why = "no node can be drained until the way to the API is back"
        yield from postpone(topology, turnover, leaving, why)
        return
    # First, since every later `kubectl` needs the API.
    if not settings.rke1:
        yield from _restore_quorum(turnover, late=is_cut_off)
        yield from _reach_api(topology, turnover)
    if plan.changes_output("api_url"):
        yield Manual("after", kubeconfig, "saved kubeconfigs have the API's old address")
    yield from _move_nodes(topology, turnover, is_cut_off=is_cut_off)
    if settings.rke1:
        if rebuilt := [name for name in turnover.joining(NODES) if name in plan.hosts_before]:
            do = f"take {named(*rebuilt)} out with `without`, and in again"
            yield Manual("after", do, "RKE1 doesn't notice a rebuild")
    elif relabelled := turnover.relabelled:
        do = f"with kubectl, give {listed(map(named, relabelled))} the file's labels and taints"
        yield Manual("after", do, "RKE2 sets them at first registration only")


def _is_cut_off(topology: RkeTopology, turnover: Turnover) -> bool:
    """Whether the host that kubeconfigs name is dead."""
    hosts = turnover.plan.hosts_before
    public = (
        name
        for role in ("edge", MASTERS)
        for name in turnover.before(role)
        if "no_floating" not in hosts[name]
    )
    private = turnover.before("edge" if topology.edges and topology.api_entry is topology.edges else MASTERS)
    is_fronted = bool(topology.balancer or topology.vip)
    was_fronted = _changes_front(topology, turnover.plan, Action.REMOVE) or (
        is_fronted and not _changes_front(topology, turnover.plan, Action.ADD)
    )
    return not was_fronted and turnover.is_dead(next(public, private[0] if private else None))


def _changes_front(topology: RkeTopology, plan: PlanSummary, action: Action) -> bool:
    """The API's balancer, or its virtual address."""
    balancer = balancer_name(topology.settings.name, topology.balancer_id)
    return plan.does(Thing.LOAD_BALANCER, balancer, action) or changes_vip(topology, plan, action)


def _restore_quorum(turnover: Turnover, *, late: bool) -> Iterator[Step]:
    if turnover.has_quorum(late=late):
        return
    when: When = "after" if late else "before"
    first, *others = [*turnover.kept(MASTERS), *turnover.leaving(MASTERS)]
    yield Manual(when, f"stop rke2-server on {named(first, *others)}", "etcd has lost its quorum")
    yield Manual(
        when,
        f"on {named(first)}, delete {JOIN_FILE}, run `rke2 server --cluster-reset`, and start rke2-server",
        "it keeps its data, as etcd's only member",
    )
    if others:
        yield Manual(
            when,
            f"on {named(*others)}, write `server: https://<address of {named(first)}>:9345` in {JOIN_FILE}, "
            "delete /var/lib/rancher/rke2/server/db, and start rke2-server",
            "without that line an empty server starts another cluster",
        )


def _reach_api(topology: RkeTopology, turnover: Turnover) -> Iterator[Step]:
    plan = turnover.plan
    if plan.api_addresses_change:
        yield Manual(
            "after",
            "on each server in turn, update tls-san in /etc/rancher/rke2/config.yaml and restart rke2-server",
            "`kubestacks inventory` lists the addresses as supplementary_addresses_in_ssl_keys",
        )
    if not (topology.edges and topology.proxies_api(topology.edges) and (edges := turnover.kept("edge"))):
        return
    new_ports = {
        c.name for c in plan.changes if c.thing is Thing.PORT and c.action in (Action.ADD, Action.REBUILD)
    }
    masters = set(turnover.after(MASTERS))
    if _changes_front(topology, plan, Action.REMOVE):
        yield Manual(
            "after",
            f"install HAProxy on {named(*edges)}, passing port 6443 of its fixed address on to the servers",
            "an edge that was built behind a balancer has none",
        )
    elif masters != set(turnover.before(MASTERS)) or masters & new_ports:
        yield Manual(
            "after",
            "update /etc/haproxy/haproxy.cfg on each edge and reload haproxy, or rebuild the edge",
            "its list of servers is from its first boot",
        )


def _move_nodes(topology: RkeTopology, turnover: Turnover, *, is_cut_off: bool) -> Iterator[Step]:
    nodes, dead = NodeSteps(topology, turnover), turnover.dead(NODES)
    if is_cut_off:
        # A stale Node keeps its successor out until it is deleted, but a tainted server may have left none.
        where = f"on {named(turnover.kept(MASTERS)[0])}, if the API doesn't answer from outside"
        yield from nodes.delete([name for name in dead if name not in turnover.tainted], where, late=True)
        if tainted := [name for name in dead if name in turnover.tainted]:
            yield Manual("after", f"delete the Node of {named(*tainted)} if it stays NotReady", where)
        return
    # The dead go first: etcd lets no running member go while that would cost its quorum.
    yield from nodes.delete(dead, "the old server is gone or broken, so there is nothing to drain")
    if (masters := turnover.leaving(MASTERS)) and not topology.settings.rke1:
        yield OnHost(turnover.kept(MASTERS)[:1], Rke2Membership.snapshot)
    yield from nodes.for_workers()
    yield from nodes.for_resized()
    # The masters go last, as kubectl may be talking to one of them.
    for name in masters:
        yield from nodes.drain([name])
        yield from nodes.delete([name], "frees the name, and its place in etcd")
