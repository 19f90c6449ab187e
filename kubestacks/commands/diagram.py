"""`kubestacks diagram`."""

from typing import Any

from kubestacks.diagram.chart import Chart, compact
from kubestacks.diagram.ibm import on_ibm
from kubestacks.diagram.mermaid import flowchart
from kubestacks.diagram.servers import on_equinix, on_openstack
from stacks.common.cluster import Cluster
from stacks.common.problems import UserError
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
