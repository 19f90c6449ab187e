"""The quick cluster answers kubectl as a real one does, so that tests of draining can rely on it."""

import subprocess
import sys
import threading

import psutil
import pytest

from tests.conftest import need
from tests.lab.kubernetes.api import is_ready, is_terminating, pod_path, ready_condition
from tests.lab.kubernetes.cluster import QuickCluster
from tests.lab.kubernetes.kubelet import Kubelet
from tests.lab.kubernetes.waiting import wait_until
from tests.support.clusters import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("quick_cluster")]

WEB = "app=web"


def deploy(cluster, replicas):
    cluster.kubectl("create", "deployment", "web", "--image=none", f"--replicas={replicas}")
    wait_for_web(cluster, replicas)


def wait_for_web(cluster, replicas):
    cluster.wait_until(lambda: len(cluster.serving(WEB)) == replicas, f"{replicas} pods serve")


def add_budget(cluster, least):
    cluster.kubectl("create", "pdb", "web", f"--selector={WEB}", f"--min-available={least}")
    path = "/apis/policy/v1/namespaces/default/poddisruptionbudgets/web"
    # Until then it refuses every eviction.
    cluster.wait_until(
        lambda: cluster.api.call("GET", path)["status"]["currentHealthy"] == len(cluster.serving(WEB)),
        "the budget has counted its pods",
    )


def uid(node_or_pod):
    return node_or_pod["metadata"]["uid"]


def test_a_node_joins_as_described_and_a_daemon_set_follows_it(quick_cluster):
    taint = {"key": "dedicated", "value": "etcd", "effect": "NoSchedule"}
    node = quick_cluster.join(
        "a", labels={"pool": "x"}, taints=[taint], version="v1.33.5", address="127.0.0.7"
    )
    assert is_ready(node)
    assert node["metadata"]["labels"]["pool"] == "x"
    assert node["spec"]["taints"] == [taint]
    assert node["status"]["nodeInfo"]["kubeletVersion"] == "v1.33.5"
    assert node["status"]["addresses"] == [{"type": "InternalIP", "address": "127.0.0.7"}]

    labels = {"app": "agent"}
    pod = {"containers": [{"name": "agent", "image": "none"}], "tolerations": [{"operator": "Exists"}]}
    spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
    daemon_set = {"metadata": {"name": "agent"}, "spec": spec}
    quick_cluster.api.call("POST", "/apis/apps/v1/namespaces/kube-system/daemonsets", daemon_set)
    quick_cluster.wait_until(
        lambda: quick_cluster.serving(namespace="kube-system") == ["a"], "the agent serves"
    )


def test_a_cordon_keeps_pods_off_and_so_does_a_node_that_never_turns_ready(quick_cluster):
    quick_cluster.join("broken", ready=False)
    quick_cluster.join("cordoned")
    quick_cluster.join("open")
    quick_cluster.kubectl("cordon", "cordoned")
    deploy(quick_cluster, 6)
    assert quick_cluster.serving(WEB) == ["open"] * 6
    assert ready_condition(quick_cluster.node("broken"))["status"] == "False"


def test_a_budget_refuses_a_drain(quick_cluster):
    quick_cluster.join("a")
    deploy(quick_cluster, 1)
    add_budget(quick_cluster, 1)
    before = [uid(pod) for pod in quick_cluster.pods(WEB)]
    assert quick_cluster.kubectl("drain", "a", "--timeout=3s", check=False).returncode == 1
    assert quick_cluster.node("a")["spec"]["unschedulable"]
    assert [uid(pod) for pod in quick_cluster.pods(WEB)] == before
    assert quick_cluster.serving(WEB) == ["a"]

    quick_cluster.kubectl("delete", "pdb", "web")
    quick_cluster.kubectl("drain", "a")
    assert before[0] not in map(uid, quick_cluster.pods(WEB))


def test_a_rolling_replacement_never_breaks_the_budget(quick_cluster):
    # Both pods start on one node, so only the budget keeps its drain from ending both at once.
    old = {"a": quick_cluster.join("a")}
    deploy(quick_cluster, 2)
    old |= {name: quick_cluster.join(name) for name in "bc"}
    add_budget(quick_cluster, 1)
    fewest = quick_cluster.record_fewest_serving(WEB)
    for name, node in old.items():
        quick_cluster.kubectl("drain", name)
        assert name not in [pod["spec"].get("nodeName") for pod in quick_cluster.pods(WEB)]
        quick_cluster.kubectl("delete", "node", name)
        assert uid(quick_cluster.join(name)) != uid(node)
        wait_for_web(quick_cluster, 2)
    assert fewest() == 1


def test_the_record_shows_a_dip_however_short(quick_cluster):
    quick_cluster.join("a")
    deploy(quick_cluster, 2)
    add_budget(quick_cluster, 1)
    fewest = quick_cluster.record_fewest_serving(WEB)
    assert fewest() == 2

    path = f"{pod_path(quick_cluster.pods(WEB)[0])}/status"
    for status in ("False", "True"):
        quick_cluster.api.call(
            "PATCH", path, {"status": {"conditions": [{"type": "Ready", "status": status}]}}
        )
    assert fewest() == 1

    quick_cluster.kubectl("drain", "a", "--disable-eviction")
    quick_cluster.kubectl("uncordon", "a")
    wait_for_web(quick_cluster, 2)
    assert fewest() == 0


def test_a_silent_node_turns_not_ready_and_its_drain_does_not_finish(quick_cluster):
    neighbour = quick_cluster.join("live", taints=[{"key": "dedicated", "effect": "NoSchedule"}])
    node = quick_cluster.join("silent")
    deploy(quick_cluster, 1)
    quick_cluster.silence("silent")
    assert quick_cluster.kubectl("drain", "silent", "--timeout=3s", check=False).returncode == 1
    quick_cluster.wait_until(lambda: not is_ready(quick_cluster.node("silent")), "the node is NotReady")
    assert [is_terminating(pod) for pod in quick_cluster.pods(WEB) if "nodeName" in pod["spec"]] == [True]
    # The neighbour is older, so without its lease it would have been given up first.
    assert ready_condition(quick_cluster.node("live")) == ready_condition(neighbour)

    assert uid(quick_cluster.join("silent")) == uid(node)
    quick_cluster.kubectl("drain", "silent")


@pytest.mark.usefixtures("quick_cluster")  # For kubectl's cache.
def test_a_crash_in_a_kubelet_fails_the_test(quick_control_plane, monkeypatch):
    crashed = threading.Event()

    def crash(_):
        crashed.set()
        raise ZeroDivisionError

    def a_test_that_notices_nothing():
        with QuickCluster(quick_control_plane) as cluster:
            cluster.join("a", ready=False)
            wait_until(crashed.is_set, "the kubelet crashes")

    monkeypatch.setattr(Kubelet, "_sync_pods", crash)
    with pytest.raises(AssertionError) as raised:
        a_test_that_notices_nothing()
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_a_test_leaves_nothing_for_the_next(quick_cluster, quick_control_plane):
    def alive():
        return set(threading.enumerate()), set(psutil.Process().children())

    before = alive()
    with QuickCluster(quick_control_plane) as cluster:
        cluster.join("a")
        deploy(cluster, 1)
        add_budget(cluster, 1)
        cluster.record_fewest_serving(WEB)
    assert all(now <= earlier for now, earlier in zip(alive(), before, strict=True))
    assert quick_cluster.kubectl("get", "nodes,pods,deployments,pdb", "-A", "--output=name").stdout == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a process with its parent")
def test_a_program_ends_when_pytest_is_killed(tmp_path):
    need("setpriv")
    script = (
        "import pathlib, sys; from tests.lab.kubernetes.programs import running\n"
        "with running(['sleep', '600'], pathlib.Path(sys.argv[1])): input()"
    )
    command = [sys.executable, "-c", script, tmp_path / "log"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) as parent:
        children = psutil.Process(parent.pid).children
        wait_until(lambda: [child.name() for child in children()] == ["sleep"], "the program runs")
        (program,) = children()
        parent.kill()

    def has_ended():
        try:
            return program.status() == psutil.STATUS_ZOMBIE  # A container may have no init to reap it.
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended, "the program has ended")
