"""`kubestacks diagram`."""

from typing import Any

from kubestacks.commands.diagram.mermaid import flowchart
from stacks.base.chart import compact
from stacks.base.cluster import Cluster


def render(cluster: Cluster[Any]) -> str:
    return flowchart(compact(cluster.kind.chart(cluster.settings)))
