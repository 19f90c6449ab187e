"""What OpenStack itself is asked around a deploy. Its SDK is slow to load, so it is imported late."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from kubestacks.terminal import say
from kubestacks.terraform.workspace import Workspace
from stacks.base.cluster import Cluster
from stacks.config.problems import Problem, Severity, UserError, report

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
    if any(problem.severity is Severity.ERROR for problem in problems):
        raise UserError(
            f"{report(cluster.file, problems)}\n"
            "The cloud cannot build this, so nothing was changed. If that is wrong, add --skip-preflight."
        )
    if problems:
        say(report(cluster.file, problems))
