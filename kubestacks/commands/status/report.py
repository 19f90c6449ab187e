"""All that `status` has to say, as plain values. Their fields are the keys of its JSON."""

from dataclasses import dataclass
from typing import Any

from kubestacks.commands.status.balancers import Balancer, balancer_drift, balancers_of, health_of
from kubestacks.commands.status.edits import edits_of
from kubestacks.commands.status.finding import Finding, Rebuilding
from kubestacks.commands.status.firewall_drift import membership_drift, rule_drift
from kubestacks.commands.status.kubernetes import Kubernetes, readiness_of
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.nodes import Node, nodes_of
from kubestacks.commands.status.recorded import Recorded
from kubestacks.commands.status.server_drift import server_drift
from kubestacks.commands.status.strays import strays
from kubestacks.commands.status.virtual_ip import vip_drift
from stacks.base.cluster import Cluster
from stacks.base.membership import Membership
from stacks.openstack.topology import Topology


@dataclass(frozen=True, kw_only=True)
class Row:
    name: str
    id: str | None
    roles: list[str]
    zone: str | None
    private_ip: str | None
    public_ip: str | None
    power: str | None
    image: str | None
    flavor: str | None
    edits: list[str]
    ready: bool | None = None
    version: str | None = None


@dataclass(frozen=True, kw_only=True)
class Report:
    stack: str
    ok: bool
    nodes: list[Row]
    balancers: list[Balancer]
    health: list[Finding]
    drift: list[Finding]
    edits: list[Finding]
    kubernetes: str | None = None
    """Why the nodes have no readiness."""


def examine(
    cluster: Cluster[Any], topology: Topology, recorded: Recorded, live: Live, kubernetes: Kubernetes
) -> Report:
    file = str(cluster.file)
    way = Rebuilding(file, can_roll=isinstance(cluster.kind.membership(cluster), Membership))
    nodes, balancers = list(nodes_of(cluster, topology, recorded, live)), list(balancers_of(recorded, live))
    edits = {node.name: list(edits_of(node, recorded, live, way)) for node in nodes}
    health = [finding for balancer in balancers for finding in health_of(balancer, topology)]
    health += readiness_of(nodes, kubernetes, file)
    drift = [
        *server_drift(nodes, recorded, live, way),
        *strays(nodes, topology, recorded, live),
        *rule_drift(recorded, live, file),
        *membership_drift(nodes, recorded, live),
        *balancer_drift(recorded, live, file),
        *vip_drift(cluster.settings.name, nodes, recorded, live, file),
    ]
    return Report(
        stack=cluster.stack_name,
        ok=not (health or drift or any(edits.values())),
        nodes=[_row(node, edits[node.name], live, kubernetes) for node in nodes],
        balancers=balancers,
        health=health,
        drift=drift,
        edits=[finding for findings in edits.values() for finding in findings],
        kubernetes=kubernetes.silence,
    )


def _row(node: Node, edits: list[Finding], live: Live, kubernetes: Kubernetes) -> Row:
    status = kubernetes.of(node)
    return Row(
        name=node.name,
        id=node.recorded.get("id"),
        roles=[*node.roles],
        zone=node.zone,
        private_ip=node.private_ip,
        public_ip=next((ip for port in node.ports for ip in live.floating_ips_on(port["id"])), None),
        power=node.power,
        image=node.image_id and live.images.name(node.image_id),
        flavor=node.flavor,
        edits=[finding.id for finding in edits],
        ready=bool(status and status.ready) if kubernetes.expects(node) else None,
        version=status.version if status else None,
    )
