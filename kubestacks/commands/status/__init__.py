"""`kubestacks status`."""

import json
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Any

import click

from kubestacks.commands.status.kubernetes import ask_kubernetes
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.managed import ManagedReport, examine_managed
from kubestacks.commands.status.recorded import Recorded
from kubestacks.commands.status.report import Report, examine
from kubestacks.commands.status.text import as_text, managed_as_text
from kubestacks.openstack.cloud import Cloud
from kubestacks.openstack.connection import connected
from kubestacks.terminal import progress
from kubestacks.terraform.state import read_state
from stacks.base.cluster import Cluster
from stacks.base.kubeconfig import FromIbm
from stacks.config.problems import UserError


def run(cluster: Cluster[Any], *, as_json: bool) -> int:
    report: Report | ManagedReport
    width = shutil.get_terminal_size().columns
    if isinstance(source := cluster.kind.kubeconfig(cluster), FromIbm):
        report = examine_managed(cluster, source.endpoints)
        text = managed_as_text(report, width)
    else:
        with progress("Asking the cloud"):
            report = _report(cluster)
        text = as_text(report, cluster.settings.name, width)
    click.echo(json.dumps(asdict(report, dict_factory=_with_command_line), indent=2) if as_json else text)
    return 0 if report.ok else 2


def _report(cluster: Cluster[Any]) -> Report:
    if (topology := cluster.kind.topology(cluster.settings)) is None:
        raise UserError(
            f"{cluster.file}: `status` asks OpenStack, and this cluster is not built there; "
            f"`{_command('plan', cluster)}` shows what differs"
        )
    recorded = Recorded(read_state(cluster))
    if not (recorded.servers or recorded.security_groups):
        raise UserError(f"{cluster.file}: not deployed yet; run `{_command('deploy', cluster)}`")
    with ThreadPoolExecutor() as pool, connected(cluster) as connection:
        kubernetes = pool.submit(ask_kubernetes, cluster)
        cloud = Cloud(connection)
        # Elsewhere the whole cluster would seem to have vanished.
        recorded.location.require(cloud.location, f"the state of {cluster.file}")
        return examine(cluster, topology, recorded, Live(cloud, recorded), kubernetes.result())


def _command(verb: str, cluster: Cluster[Any]) -> str:
    return shlex.join(["kubestacks", verb, str(cluster.file)])


def _with_command_line(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: shlex.join(value) if key == "command" else value for key, value in fields}
