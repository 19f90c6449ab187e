"""`kubestacks preflight`."""

from typing import Any

import click

from kubestacks.openstack.cloud import Cloud
from kubestacks.openstack.connection import connected
from kubestacks.preflight import examine
from kubestacks.preflight.quota import table
from kubestacks.terraform.configuration import configuration_of
from kubestacks.terraform.state import read_state
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError, report


def run(cluster: Cluster[Any]) -> int:
    if (topology := cluster.kind.topology(cluster.settings)) is None:
        raise UserError(f"{cluster.file}: preflight asks OpenStack, and this cluster is not built there")
    with connected(cluster) as connection:
        findings = examine(
            cluster, topology, Cloud(connection), configuration_of(cluster), read_state(cluster)
        )
    click.echo(f"{table(findings.quota)}\n\n{report(cluster.file, findings.problems)}")
    return 0 if findings.passed else 1
