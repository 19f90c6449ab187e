"""What OpenStack itself is asked around a deploy. Its SDK is slow to load, so it is imported late."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from constructs_lib.machine import Role
from kubestacks.deployment.work import Task
from kubestacks.terminal import say
from kubestacks.terraform.workspace import Plan, Workspace
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import Action, Thing
from stacks.config.problems import Problem, Severity, UserError, report
from stacks.openstack.planned import nodes_of

if TYPE_CHECKING:
    from kubestacks.openstack.cloud import Cloud


@contextmanager
def cloud_of(cluster: Cluster[Any]) -> Iterator["Cloud | None"]:
    """None for a cluster that is not on OpenStack."""
    if cluster.kind.topology(cluster.settings) is None:
        yield None
        return
    from kubestacks.openstack.cloud import Cloud
    from kubestacks.openstack.connection import connected

    with connected(cluster) as connection:
        yield Cloud(connection)


def preflight_problems(
    cluster: Cluster[Any],
    cloud: "Cloud | None",
    configuration: Mapping[str, Any],
    state: Mapping[str, Any],
    rebuilt: Collection[str] = (),
) -> list[Problem]:
    if not (cloud and (topology := cluster.kind.topology(cluster.settings))):
        return []
    from kubestacks.preflight import examine

    return list(examine(cluster, topology, cloud, configuration, state, rebuilt).problems)


def require_preflight(
    workspace: Workspace, consent: frozenset[str], state: Mapping[str, Any], rebuilt: Collection[str] = ()
) -> None:
    cluster = workspace.cluster
    with cloud_of(cluster) as cloud:
        problems = preflight_problems(cluster, cloud, workspace.configuration(consent), state, rebuilt)
    _refuse_errors(cluster, problems)


def require_lasting_token(workspace: Workspace, plan: Path, tasks: Iterable[Task]) -> None:
    """For a plan that builds a bootstrap. Its own token counts, which has aged since the plan was made."""
    cluster = workspace.cluster
    topology = cluster.kind.topology(cluster.settings)
    built = {t.name for t in tasks if t.thing == Thing.NODE and t.action in (Action.ADD, Action.REBUILD)}
    if not (topology and any(node.name in built for node in nodes_of(topology.groups, Role.BOOTSTRAP))):
        return
    from kubestacks.preflight.bootstrap_token import VARIABLE, check_token

    if variable := workspace.show(Plan(plan, True, {})).get("variables", {}).get(VARIABLE):
        with cloud_of(cluster) as cloud:
            problems = list(check_token(variable["value"], cloud)) if cloud else []
        _refuse_errors(cluster, [replace(each, place=cluster.place(each.path)) for each in problems])


def _refuse_errors(cluster: Cluster[Any], problems: list[Problem]) -> None:
    if any(problem.severity is Severity.ERROR for problem in problems):
        raise UserError(
            f"{report(cluster.file, problems)}\n"
            "The cloud cannot build this, so nothing was changed. If that is wrong, add --skip-preflight."
        )
    if problems:
        say(report(cluster.file, problems))
