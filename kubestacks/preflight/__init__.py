"""Whether the cloud can build a cluster."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kubestacks.openstack.cloud import Cloud
from kubestacks.preflight.bootstrap_token import check_exported_token
from kubestacks.preflight.cloud_provider import check_cloud_provider
from kubestacks.preflight.demand import Demand
from kubestacks.preflight.finder import Finder
from kubestacks.preflight.further_networks import check_further_networks
from kubestacks.preflight.leftovers import leftovers
from kubestacks.preflight.node_checks import check_nodes
from kubestacks.preflight.pending_deploy import PendingDeploy
from kubestacks.preflight.quota import Row, quota_rows, shortfalls
from kubestacks.preflight.site_checks import check_site
from stacks.base.cluster import Cluster
from stacks.config.problems import Problem, Severity
from stacks.openstack.topology import Topology


@dataclass(frozen=True)
class Findings:
    quota: Sequence[Row]
    problems: Sequence[Problem]

    @property
    def passed(self) -> bool:
        return not any(problem.severity is Severity.ERROR for problem in self.problems)


def examine(
    cluster: Cluster[Any],
    topology: Topology,
    cloud: Cloud,
    configuration: Mapping[str, Any],
    state: Mapping[str, Any],
    rebuilt: Collection[str] = (),
) -> Findings:
    deploy, finder = PendingDeploy(configuration, state, cloud), Finder(cloud)
    check_site(cluster, topology, deploy, finder)
    check_nodes(topology, deploy, finder, rebuilt)
    check_further_networks(topology, finder)
    check_cloud_provider(topology, deploy, finder)
    for problem in check_exported_token(topology, deploy, cloud, configuration):
        finder.note(problem)
    rows = quota_rows(cloud, Demand(topology, deploy, finder))
    return Findings(rows, [*_placed(cluster, finder.problems), *shortfalls(rows), *leftovers(deploy, cloud)])


def _placed(cluster: Cluster[Any], problems: Iterable[Problem]) -> list[Problem]:
    """In the file's order, once for each place. An error stands for the same warning too."""
    distinct: dict[object, Problem] = {}
    for problem in problems:
        place = cluster.place(problem.path)
        if (key := (place, problem.cause)) not in distinct or problem.severity is Severity.ERROR:
            distinct[key] = replace(problem, place=place)
    return sorted(distinct.values(), key=lambda problem: problem.position)
