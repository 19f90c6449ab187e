"""`kubestacks preflight`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import click

from kubestacks.commands.preflight.cloud import Cloud
from kubestacks.commands.preflight.connection import connected
from kubestacks.commands.preflight.demand import Demand
from kubestacks.commands.preflight.finder import Finder
from kubestacks.commands.preflight.leftovers import leftovers
from kubestacks.commands.preflight.node_checks import check_nodes
from kubestacks.commands.preflight.pending_deploy import PendingDeploy
from kubestacks.commands.preflight.quota import quota_rows, shortfalls, table
from kubestacks.commands.preflight.site_checks import check_site
from kubestacks.terraform.configuration import configuration_of
from kubestacks.terraform.state import read_state
from stacks.base.cluster import Cluster
from stacks.config.problems import Problem, Severity, UserError, report


def run(cluster: Cluster[Any]) -> int:
    if (topology := cluster.kind.topology(cluster.settings)) is None:
        raise UserError(f"{cluster.file}: preflight asks OpenStack, and this cluster is not built there")
    with connected() as connection:
        cloud = Cloud(connection)
        deploy = PendingDeploy(configuration_of(cluster), read_state(cluster), cloud)
        finder = Finder(cloud)
        check_site(cluster, topology, deploy, finder)
        check_nodes(topology, deploy, finder)
        rows = quota_rows(cloud, Demand(topology, deploy, finder))
        problems = [*_placed(cluster, finder.problems), *shortfalls(rows), *leftovers(deploy, cloud)]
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
