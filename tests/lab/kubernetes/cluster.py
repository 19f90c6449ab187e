"""One test's use of a shared control plane: its nodes, its view of them, and the clearing up."""

import json
import subprocess
from contextlib import ExitStack, closing

from tests.lab.kubernetes.api import Api, is_ready, is_serving
from tests.lab.kubernetes.availability import watch_availability
from tests.lab.kubernetes.kubelet import Kubelet
from tests.lab.kubernetes.waiting import PATIENCE_SECONDS, wait_until

# Owners first, or they would replace their pods.
CLEARED = (
    "deployments,daemonsets,statefulsets,jobs,replicasets,poddisruptionbudgets,pods,nodes,leases,namespaces"
)
NOT_BUILT_IN = (
    "!apiserver.kubernetes.io/identity,"
    "kubernetes.io/metadata.name notin (default,kube-node-lease,kube-public,kube-system)"
)


class QuickCluster:
    def __init__(self, control_plane):
        self.kubeconfig = control_plane.kubeconfig
        self._checks = list(control_plane.checks)
        self._kubelets = {}

    def __enter__(self):
        self._stack = ExitStack()
        self.api = self._stack.enter_context(closing(Api(self.kubeconfig)))
        self._stack.callback(self._clear)
        return self

    def __exit__(self, *_):
        self._stack.close()
        for check in self._checks:
            check()

    def join(self, name, *, ready=True, **options):
        """Starts a `Kubelet`, in place of any earlier one. The UID is new if the Node had been deleted."""
        if name in self._kubelets:
            self.silence(name)
        kubelet = Kubelet(self.kubeconfig, name, ready=ready, **options)
        kubelet.start()
        self._kubelets[name] = kubelet
        self._checks.append(kubelet.check)
        self._stack.callback(kubelet.stop)
        if ready:
            self.wait_until(lambda: _has_settled(self.node(name)), f"{name} is Ready")
        return self.node(name)

    def silence(self, name):
        """As if its power were cut: the Node and its pods stay in the API."""
        self._kubelets.pop(name).stop()

    def node(self, name):
        return self.api.call("GET", f"/api/v1/nodes/{name}")

    def pods(self, selector="", namespace="default"):
        return self.api.call("GET", f"/api/v1/namespaces/{namespace}/pods", labelSelector=selector)["items"]

    def serving(self, selector="", namespace="default"):
        """Returns the node of each pod that serves, sorted."""
        return sorted(pod["spec"]["nodeName"] for pod in self.pods(selector, namespace) if is_serving(pod))

    def record_fewest_serving(self, selector, namespace="default"):
        """Returns a function that says how few of these pods have served at once since now."""
        return self._stack.enter_context(watch_availability(self.api, self.kubeconfig, selector, namespace))

    def kubectl(self, *arguments, given=None, check=True):
        done = subprocess.run(
            ["kubectl", f"--kubeconfig={self.kubeconfig}", *arguments],
            input=json.dumps(given),
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        assert not (check and done.returncode), done.stderr
        return done

    def wait_until(self, condition, what):
        wait_until(condition, what, self._checks)

    def _clear(self):
        everything = [CLEARED, "--all-namespaces", f"--selector={NOT_BUILT_IN}", "--output=name"]

        def is_empty():
            self.kubectl("delete", *everything, "--force", "--ignore-not-found", "--wait=false")
            return not self.kubectl("get", *everything).stdout

        # Again and again, since a controller may be a step behind and make one more pod.
        wait_until(is_empty, "the cluster is empty")


def _has_settled(node):
    """The controller lifts its taints a moment after a node turns Ready."""
    taints = {taint["key"] for taint in node["spec"].get("taints", [])}
    return is_ready(node) and not taints & {"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"}
