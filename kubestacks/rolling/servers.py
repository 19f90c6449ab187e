"""Have Terraform change some nodes' servers, and no others."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.resource_types import SERVER
from kubestacks.deployment.applying import apply
from kubestacks.deployment.failures import plan_or_explain
from kubestacks.deployment.work import Task, Work, tasks_of
from kubestacks.rolling.moves import Batch, Verb
from kubestacks.terraform.changes.resource import describe
from kubestacks.terraform.workspace import Plan, Workspace
from stacks.base.plan_summary import Action, Change, PlanSummary, Thing
from stacks.config.problems import UserError, listed

_REFERENCE = re.compile(rf"(?<![\w.])({SERVER}\.[\w-]+)\.")
_PLUGS = (Thing.VOLUME_ATTACHMENT, Thing.NETWORK_ATTACHMENT)
# A new node serves only once these have it.
_FOR_NEW_NODES = (Thing.RULE, Thing.BALANCER_MEMBER)


class Prepared(NamedTuple):
    plan: Plan
    changes: list[Change]
    configuration: Mapping[str, Any]


class Servers:
    def __init__(self, workspace: Workspace, reviewed: PlanSummary) -> None:
        self._workspace, self._reviewed = workspace, {change.address: change for change in reviewed.changes}
        self.done: list[Task] = []

    @cached_property
    def _parts(self) -> dict[str, list[str]]:
        """By a server's address, what is plugged into it."""
        parts = defaultdict(list)
        for type, resources in self._workspace.configuration(frozenset())["resource"].items():
            for name, resource in resources.items() if type not in (SERVER, "terraform_data") else ():
                for server in set(_REFERENCE.findall(json.dumps(resource))):
                    parts[server].append(f"{type}.{name}")
        return parts

    def changes_of(self, name: str) -> list[Change]:
        """The reviewed changes that follow from one of this node's server."""
        server = _server(name)
        found = (self._reviewed.get(each) for each in (server, *self._parts.get(server, ())))
        return [change for change in found if change and change.action is not Action.REMOVE]

    def is_unplugged(self, name: str) -> bool:
        changes = self.changes_of(name)
        return bool(changes) and all(
            change.thing in _PLUGS and change.action is Action.ADD for change in changes
        )

    def prepare(self, batch: Batch, inventory: Mapping[str, Any]) -> Prepared | None:
        """None if no server of these is to change. `inventory` is the state's."""
        moves = [
            move
            for move in batch
            if move.verb is not Verb.REMOVE and (move.verb is not Verb.FINISH or self.is_unplugged(move.name))
        ]
        if not moves:
            return None
        built = [move for move in moves if move.verb in (Verb.REBUILD, Verb.ADD) and not move.is_gone]
        # For these alone: even where the operator has said `all`, the volumes stay protected.
        configuration = self._workspace.configuration(
            frozenset(move.name for move in built if move.is_control)
        )
        self._hold_others(configuration, moves)
        _list_arrivals(configuration, inventory, moves)
        own = set(self._addresses(moves))
        # Terraform refuses to leave a pending move out.
        renamed = {each for move in configuration.get("moved", ()) for each in move.values()}
        options = [
            *(f"-target={each}" for each in sorted(own | renamed) if not each.startswith("terraform_data.")),
            *(f"-replace={_server(move.name)}" for move in built),
        ]
        plan = plan_or_explain(self._workspace, "roll", configuration, *options)
        found = (describe(each, {}) for each in self._workspace.show(plan).get("resource_changes", ()))
        changes = [change for change in found if change and change.thing is not Thing.SAFEGUARD]
        resized = {_server(move.name) for move in moves if move.verb is Verb.RESIZE}
        if further := [
            f"{change.action} {change.thing} {change.name}"
            for change in changes
            if (change.address in resized and change.action is Action.REBUILD)
            or not (change.address in own or self._may_come_along(change))
        ]:
            raise UserError(f"Terraform would also {listed(further)}; see `kubestacks plan`.")
        return Prepared(plan, changes, configuration)

    def apply(self, prepared: Prepared, title: str, again: str) -> None:
        if prepared.plan.has_changes:
            work = Work(tasks_of(prepared.changes, prepared.plan.actions))
            apply(
                self._workspace,
                prepared.plan.file,
                work,
                title=title,
                again=again,
                building=prepared.configuration,
                indent="  ",
            )
            self.done += work.done

    def _addresses(self, moves: Batch) -> Iterator[str]:
        for move in moves:
            yield (server := _server(move.name))
            yield from self._parts.get(server, ())
        if keys := {address(move.name) for move in moves if move.verb is Verb.ADD}:
            yield from (
                change.address
                for change in self._reviewed.values()
                if change.action is Action.ADD
                and change.thing is not Thing.SAFEGUARD
                and (change.key in keys or change.thing in _FOR_NEW_NODES)
            )

    def _hold_others(self, configuration: dict[str, Any], moves: Batch) -> None:
        """A target brings along what it depends on, which may be another server."""
        moving = {move.name for move in moves}
        for change in self._reviewed.values():
            if (change.thing, change.action) == (Thing.NODE, Action.RESIZE) and change.name not in moving:
                lifecycle = configuration["resource"][SERVER][change.key]["lifecycle"]
                lifecycle["ignore_changes"] = sorted(
                    {*lifecycle["ignore_changes"], "flavor_id", "flavor_name"}
                )

    def _may_come_along(self, change: Change) -> bool:
        if change.destructive or change.address not in self._reviewed:
            return False
        return change.thing is not Thing.NODE or change.action is Action.UPDATE


def _server(name: str) -> str:
    return f"{SERVER}.{address(name)}"


def _list_arrivals(configuration: dict[str, Any], inventory: Mapping[str, Any], moves: Batch) -> None:
    """The inventory keeps every host that it has, so that one which is still to leave can be found."""
    output = configuration["output"]["inventory"]
    names = {literal(move.name) for move in moves if move.verb is Verb.ADD}
    arrivals = [record for record in output["value"]["hosts"] if record["name"] in names]
    output["value"] = {key: _constant(value) for key, value in inventory.items()}
    output["value"]["hosts"] = [*map(_constant, inventory["hosts"]), *arrivals]
    output.pop("depends_on", None)


def _constant(value: object) -> str:
    return f'${{jsondecode(base64decode("{base64.b64encode(json.dumps(value).encode()).decode()}"))}}'
