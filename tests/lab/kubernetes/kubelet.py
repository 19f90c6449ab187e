"""A stand-in kubelet: it tells the API server what a real one would, and runs no container."""

import threading
import time
from contextlib import closing
from datetime import UTC, datetime

from tests.lab.kubernetes.api import (
    CONFLICT,
    NOT_FOUND,
    Api,
    is_ready,
    is_terminating,
    pod_path,
    ready_condition,
)

HEARTBEAT_SECONDS = 1
POD_START_SECONDS = POD_STOP_SECONDS = 0.5
CAPACITY = {"cpu": "4", "memory": "8Gi", "pods": "110"}
LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
OVERTAKEN = (NOT_FOUND, CONFLICT)  # Someone else deleted or changed the object. The next round sees that.


class Kubelet:
    def __init__(
        self, kubeconfig, name, *, labels=(), taints=(), version="v1.34.0", address=None, ready=True
    ):
        """`taints` are as in a Node's spec. Without `ready`, it keeps in touch but starts no pod."""
        self._api, self._name, self._ready = Api(kubeconfig), name, ready
        self._path = f"/api/v1/nodes/{name}"
        self._labels = {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux", **dict(labels)}
        self._taints, self._version, self._address = list(taints), version, address
        self._first_seen = {}
        self._stopping, self._error = threading.Event(), None
        self._thread = threading.Thread(target=self._run, name=f"kubelet {name}", daemon=True)

    def start(self):
        """Like a real one, it takes over a Node of its name, which keeps its UID, labels and taints."""
        node = {"metadata": {"name": self._name, "labels": self._labels}, "spec": {"taints": self._taints}}
        if not self._api.call(
            "POST", "/api/v1/nodes", node | {"status": self._status()}, tolerate=[CONFLICT]
        ):
            self._post_status()
        self._thread.start()

    def stop(self):
        self._stopping.set()
        self._thread.join()

    def check(self):
        if self._error:
            raise AssertionError(f"The kubelet of {self._name} has crashed") from self._error

    def _run(self):
        heartbeat_due = 0
        try:
            with closing(self._api):
                while not self._stopping.wait(0.2):
                    if time.monotonic() >= heartbeat_due:
                        heartbeat_due = time.monotonic() + HEARTBEAT_SECONDS
                        self._heartbeat()
                    self._sync_pods()
        except Exception as error:
            self._error = error

    def _heartbeat(self):
        node = self._api.call("GET", self._path, tolerate=[NOT_FOUND])
        if not node:
            return  # A kubelet registers only when it starts.
        lease = {
            "metadata": {"name": self._name},
            "spec": {"holderIdentity": self._name, "renewTime": _now()},
        }
        if not self._api.call("PATCH", f"{LEASES}/{self._name}", lease, tolerate=[NOT_FOUND]):
            self._api.call("POST", LEASES, lease)
        if ready_condition(node).get("status") != str(self._ready):  # The controller had given up on it.
            self._post_status()

    def _post_status(self):
        self._api.call("PATCH", f"{self._path}/status", {"status": self._status()}, tolerate=[NOT_FOUND])

    def _status(self):
        status = {
            "conditions": [_ready(self._ready) | {"lastHeartbeatTime": _now()}],
            "capacity": CAPACITY,
            "allocatable": CAPACITY,
            "nodeInfo": {"kubeletVersion": self._version},
        }
        if self._address:
            status["addresses"] = [{"type": "InternalIP", "address": self._address}]
        return status

    def _sync_pods(self):
        for pod in self._api.call("GET", "/api/v1/pods", fieldSelector=f"spec.nodeName={self._name}")[
            "items"
        ]:
            # Each write names the version that was read, as a new pod may take an old one's name.
            version = {"resourceVersion": pod["metadata"]["resourceVersion"]}
            if is_terminating(pod):
                if self._seconds_in("stopping", pod) >= POD_STOP_SECONDS:
                    options = {"gracePeriodSeconds": 0, "preconditions": version}
                    self._api.call("DELETE", pod_path(pod), options, tolerate=OVERTAKEN)
            elif self._should_start(pod) and self._seconds_in("starting", pod) >= POD_START_SECONDS:
                patch = {"metadata": version, "status": {"phase": "Running", "conditions": [_ready(True)]}}
                self._api.call("PATCH", f"{pod_path(pod)}/status", patch, tolerate=OVERTAKEN)

    def _should_start(self, pod):
        return self._ready and not is_ready(pod) and pod["status"]["phase"] in ("Pending", "Running")

    def _seconds_in(self, stage, pod):
        now = time.monotonic()
        return now - self._first_seen.setdefault((stage, pod["metadata"]["uid"]), now)


def _ready(value):
    return {
        "type": "Ready",
        "status": str(value),
        "lastTransitionTime": _now(),
        "reason": None,
        "message": None,
    }


def _now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
