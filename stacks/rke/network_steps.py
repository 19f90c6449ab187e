"""What running RKE2 servers have to be told when the network, the API's address or ingress changes."""

import shlex
from collections.abc import Iterator

from constructs_lib.rke.manifests import ingress_config_file
from constructs_lib.roles import MASTERS
from stacks.base.plan_summary import Action, PlanSummary
from stacks.base.steps import Manual, Step, named
from stacks.base.turnover import Turnover
from stacks.openstack.network_steps import (
    adds_ipv6,
    changes_vip,
    moves_ingress,
    proxy_protocol_change,
)
from stacks.rke.topology import RkeTopology


def network_steps(topology: RkeTopology, plan: PlanSummary) -> Iterator[Step]:
    settings = topology.settings
    if settings.rke1 or not (masters := Turnover(plan).kept(MASTERS)):
        return
    if adds_ipv6(topology, plan):
        do = "for IPv6 in pods and services, build a new cluster"
        yield Manual("after", do, "RKE2 keeps its first ranges, so only the servers gain IPv6")
    if changes_vip(topology, plan, Action.ADD, Action.REBUILD):
        options = (word for name in masters for word in ("--node", name, "--allow-destroy", name))
        do = f"kubestacks roll {plan.file} {shlex.join(options)}"
        yield Manual(
            "after", do, "only a new server runs kube-vip, and the API's new address is silent until one does"
        )
    is_on, controller = proxy_protocol_change(topology, plan), settings.rke2.ingress_controller
    is_moved = moves_ingress(plan) and bool(topology.ingress_node_types)
    if controller != "none" and (is_on is not None or is_moved):
        wishes = [
            *([f"turn PROXY protocol {'on' if is_on else 'off'}"] if is_on is not None else []),
            *([f"select the node_type {named(*topology.ingress_node_types)}"] if is_moved else []),
        ]
        do = f"on {named(*masters)}, {' and '.join(wishes)} in {ingress_config_file(controller)}"
        yield Manual("after", do, "each server applies its own copy, which is from its first boot")
