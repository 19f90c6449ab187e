"""`kubestacks preflight`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import click

from kubestacks.configuration import configuration_of
from kubestacks.preflight.cloud import Cloud
from kubestacks.preflight.connection import connected
from kubestacks.preflight.demand import Demand
from kubestacks.preflight.deployment import Deployment
from kubestacks.preflight.finder import Finder
from kubestacks.preflight.leftovers import leftovers
from kubestacks.preflight.node_checks import check_nodes
from kubestacks.preflight.quota import quota_rows, shortfalls, table
from kubestacks.preflight.site_checks import check_site
from kubestacks.state import read_state
from stacks.common.cluster import Cluster
from stacks.common.problems import Problem, Severity, UserError, report


def run(cluster: Cluster[Any]) -> int:
    if (topology := cluster.kind.topology(cluster.settings)) is None:
        raise UserError(f"{cluster.file}: preflight asks OpenStack, and this cluster is not built there")
    with connected() as connection:
        cloud = Cloud(connection)
        deployment = Deployment(configuration_of(cluster), read_state(cluster), cloud)
        finder = Finder(cloud)
        check_site(cluster, topology, deployment, finder)
        check_nodes(topology, deployment, finder)
        rows = quota_rows(cloud, Demand(topology, deployment, finder))
        problems = [*_placed(cluster, finder.problems), *shortfalls(rows), *leftovers(deployment, cloud)]
    click.echo(f"{table(rows)}\n\n{report(cluster.file, problems)}")
    return 1 if any(problem.severity is Severity.ERROR for problem in problems) else 0


def _placed(cluster: Cluster[Any], problems: Iterable[Problem]) -> list[Problem]:
    """In the file's order, once for each place. An error stands for the same warning too."""
    distinct: dict[object, Problem] = {}
    for problem in problems:
        place = cluster.place(problem.path)
        if (key := (place, problem.cause)) not in distinct or problem.severity is Severity.ERROR:
            distinct[key] = replace(problem, place=place)
    return sorted(distinct.values(), key=lambda problem: problem.line or 0)
