"""Drains and the Lease, on a real API server with stand-in kubelets."""

import json

import pytest

from kubestacks.kubernetes.drain import cordon, evict, uncordon
from kubestacks.kubernetes.kubectl import Kubectl
from kubestacks.kubernetes.lease import NAME, NAMESPACE, Lease
from stacks.config.problems import UserError

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("drain")]


@pytest.fixture
def kubectl(quick_cluster):
    quick_cluster.join("worker")
    return Kubectl((f"--kubeconfig={quick_cluster.kubeconfig}",))


@pytest.mark.parametrize("by_operator", [False, True])
def test_uncordoning_leaves_a_node_as_it_was(kubectl, by_operator):
    if by_operator:
        kubectl.run("cordon", "worker")
        kubectl.run("label", "node", "worker", "node.kubernetes.io/exclude-from-external-load-balancers=")
    before = kubectl.nodes()["worker"]

    for _ in range(2):
        cordon(kubectl, "worker", kubectl.nodes()["worker"])
    cordoned = kubectl.nodes()["worker"]
    uncordon(kubectl, "worker", cordoned)

    assert cordoned.is_cordoned
    assert kubectl.nodes()["worker"] == before


def test_a_pod_that_nothing_would_make_again_is_not_evicted(kubectl, quick_cluster):
    kubectl.run("run", "bare", "--image=bare", "--labels=app=bare")
    quick_cluster.wait_until(lambda: quick_cluster.serving("app=bare"), "the pod serves")

    with pytest.raises(UserError, match="no controller would make default/bare again"):
        evict(kubectl, "worker", 5, is_ready=True)

    assert quick_cluster.serving("app=bare") == ["worker"]


def test_only_the_budget_that_covers_a_pod_is_named(kubectl, quick_cluster):
    kubectl.run("create", "deployment", "web", "--image=web")
    for name, selector in (("strict", "app in (web)"), ("other", "app notin (web)"), ("tiered", "tier")):
        kubectl.run("create", "poddisruptionbudget", name, f"--selector={selector}", "--min-available=1")
    quick_cluster.wait_until(lambda: quick_cluster.serving("app=web"), "the pod serves")

    with pytest.raises(UserError, match="the budget default/strict holds default/web-") as refusal:
        evict(kubectl, "worker", 0, is_ready=True)

    assert str(refusal.value).count("the budget") == 1


def test_a_lease_that_has_lapsed_is_taken_over_and_its_holder_finds_out(kubectl):
    first, second = (Lease(lambda: kubectl, holder) for holder in ("first", "second"))
    lapse = json.dumps({"spec": {"renewTime": "2020-01-01T00:00:00.000000Z"}})

    with first.held():
        with pytest.raises(UserError, match="under way, by first"), second.held():
            pass
        kubectl.run("patch", "lease", NAME, f"--namespace={NAMESPACE}", f"--patch={lapse}")
        with second.held(), pytest.raises(UserError, match="has taken over"):
            first.renew()

    assert NAME not in kubectl.run("get", "leases", f"--namespace={NAMESPACE}")
