"""`kubestacks diagram`."""

from typing import Any

from kubestacks.commands.diagram.mermaid import flowchart
from kubestacks.commands.diagram.servers import on_equinix, on_openstack
from stacks.base.chart import Chart, compact
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError
from stacks.ibm.chart import on_ibm
from stacks.ibm.settings import IbmSettings
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology


def render(cluster: Cluster[Any]) -> str:
    return flowchart(compact(_chart(cluster)))


def _chart(cluster: Cluster[Any]) -> Chart:
    settings = cluster.settings
    if isinstance(settings, IbmSettings):
        return on_ibm(settings)
    if isinstance(settings, OpenShiftSettings) and settings.equinix:
        return on_equinix(OpenShiftTopology(settings), settings.equinix)
    if topology := cluster.kind.topology(settings):
        return on_openstack(topology)
    raise UserError(f"there is no diagram of kind {settings.kind}")
