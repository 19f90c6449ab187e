"""Which of Kubespray's playbooks to run around a deploy."""

from collections.abc import Iterator

from stacks.base.plan_summary import Action, PlanSummary
from stacks.base.steps import Drain, Manual, Step, Uncordon
from stacks.kubespray.settings import KubespraySettings

_KUBERNETES = ("k8s_cluster", "etcd")
_CONTROL = ("kube_control_plane", "etcd")
_ETCD_OPTIONS = "--limit=etcd,kube_control_plane -e ignore_assert_errors=yes"


def steps(_: KubespraySettings, plan: PlanSummary) -> Iterator[Step]:
    if not plan.was_complete:
        yield Manual("after", "ansible-playbook cluster.yml", "installs Kubernetes")
        return
    leaving = plan.leaving(_KUBERNETES)
    joining = (Action.ADD, Action.REBUILD)
    if plan.first_master_changes:
        why = "Kubespray can neither remove nor replace the first master"
        yield Manual(
            "before",
            "move another master to the front, as Kubespray's docs/operations/nodes.md describes",
            why,
        )
    if plan.leaving_etcd:
        yield Manual(
            "before",
            f"etcdctl member remove, for {', '.join(plan.leaving_etcd)}",
            "only once their successors have joined",
        )
    if leaving:
        yield Manual(
            "before",
            f"ansible-playbook remove-node.yml -e node={','.join(leaving)}",
            "with today's inventory",
        )
    if resized := plan.nodes(Action.RESIZE, among=("k8s_cluster",)):
        yield Drain(resized, why="a resize reboots", deletes_local_data=False)
        yield Uncordon(resized)
    if plan.nodes(*joining, among=("etcd",)):
        yield Manual("after", f"ansible-playbook cluster.yml {_ETCD_OPTIONS}", "joins the new etcd members")
        yield Manual(
            "after", f"ansible-playbook upgrade-cluster.yml {_ETCD_OPTIONS}", "tells the others of them"
        )
    if plan.nodes(*joining, Action.REMOVE, among=_CONTROL) or plan.api_addresses_change:
        yield Manual("after", "ansible-playbook cluster.yml", "renews every node's view of the control plane")
        return
    if workers := plan.nodes(*joining, among=("kube_node",)):
        yield Manual("after", "ansible-playbook playbooks/facts.yml", "needed before --limit")
        yield Manual(
            "after", f"ansible-playbook scale.yml --limit={','.join(workers)}", "with the new inventory"
        )
    if plan.relabelled:
        yield Manual(
            "after", "ansible-playbook cluster.yml --tags=node-label,node-taint", "with the new inventory"
        )
