"""Which nodes a roll takes, which it has to leave, and which edits are not its business."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from constructs_lib.machine import Role
from constructs_lib.terraform.guard_names import FLAVOR_CHANGE_PREFIX
from kubestacks.access.hosts import DeployedCluster, find_host
from kubestacks.rolling.moves import Move, Verb, planned_moves
from kubestacks.rolling.servers import Servers
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import Change, PlanSummary
from stacks.config.problems import UserError, listed, quoted, suggest
from stacks.openstack.planned import PlannedServer
from stacks.openstack.topology import Topology


@dataclass(frozen=True)
class Choice:
    """Without a pool or a node, it is every node."""

    pooled: frozenset[str] | None = None
    named: frozenset[str] = frozenset()
    done: frozenset[str] = frozenset()

    def has(self, name: str) -> bool:
        is_in_pool = not self.named if self.pooled is None else name in self.pooled
        return (name in self.named or is_in_pool) and name not in self.done


@dataclass
class Selection:
    moves: dict[str, Move] = field(default_factory=dict)
    left: list[str] = field(default_factory=list)
    """A sentence for each thing that will still differ."""


def choice_of(
    cluster: Cluster[Any],
    topology: Topology,
    deployed: DeployedCluster,
    pools: Sequence[str],
    nodes: Sequence[str],
) -> Choice:
    known = dict.fromkeys(_pool(node) for node in topology.nodes)
    for pool in pools:
        if pool not in known:
            raise UserError(f"{cluster.file}: there is no pool {quoted(pool)}; {suggest(pool, known)}")
    pooled = frozenset(node.name for node in topology.nodes if _pool(node) in pools) if pools else None
    return Choice(pooled, frozenset(find_host(cluster, deployed, node).name for node in nodes))


def other_edits(plan: PlanSummary, servers: Servers) -> list[Change]:
    moving = [name for name, move in planned_moves(plan).items() if move.verb in (Verb.REBUILD, Verb.RESIZE)]
    names = {*moving, *filter(servers.is_unplugged, plan.hosts_before)}
    ours = {change.address for name in names for change in servers.changes_of(name)}
    return [
        change
        for change in plan.changes
        if not (change.address in ours or change.address.startswith(f"terraform_data.{FLAVOR_CHANGE_PREFIX}"))
    ]


def select(plan: PlanSummary, topology: Topology, choice: Choice) -> Selection:
    selection, planned = Selection(), planned_moves(plan)
    for node in topology.nodes:
        name, move = node.name, planned.get(node.name)
        if not (choice.has(name) or (move and move.is_gone)):  # The cluster is not healthy without it.
            continue
        settings = plan.outdated.get(name, [])
        # If it were resized, the same command would do more when run again. Gluster's root disk matters.
        is_asked = name in choice.named and not (move and Role.GFS in node.roles)
        if (settings or is_asked) and not (move and move.verb is Verb.REBUILD):
            causes = ", ".join([*settings, *(["flavor"] if move else [])])
            rebuild = Move(name, Verb.REBUILD, plan.hosts_before[name], causes or "as asked")
            if obstacle := _against_rebuild(node, settings):
                selection.left.append(f"{name} ({rebuild.cause}): {obstacle}")
            else:
                move = rebuild
        if move and Role.GFS in node.roles and name not in choice.named:
            selection.left.append(f"{name} ({move.cause}): name it with --node, whenever Gluster has healed")
        elif move:
            selection.moves[name] = move
    selection.left += _not_of_servers(plan)
    rebuilt = {name for name, move in selection.moves.items() if move.verb is Verb.REBUILD}
    if unknown := [name for name in plan.uncompared if choice.has(name) and name not in rebuilt]:
        selection.left.append(
            f"{listed(unknown)} (user data): an update in place made Terraform forget it, "
            "so an edit may not show; --node rebuilds in any case"
        )
    return selection


def _against_rebuild(node: PlannedServer, settings: Collection[str]) -> str | None:
    machine = node.machine
    if machine.keeps_novas_port:
        return "it was adopted without a port, and would lose its address; raise its `generation` once"
    if "zone" in settings and any(volume.follows_server and not volume.zone for volume in machine.volumes):
        return "its volumes stay in the old zone; raise its `generation`, which builds it there"
    return None


def _not_of_servers(plan: PlanSummary) -> Iterator[str]:
    for edit in plan.unreached:
        if names := [name for name in edit.names if edit.setting not in plan.outdated.get(name, ())]:
            yield f"{listed(names)} ({edit.setting}): ports and volumes outlive a rebuild"


def _pool(node: PlannedServer) -> str:
    key, *rest = node.group.path
    return str(rest[0] if key == "pools" else key)
