"""The API server, with the real controller manager and scheduler."""

from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.lab.kubernetes.api import NOT_FOUND, Api
from tests.lab.kubernetes.kube_apiserver import kube_apiserver
from tests.lab.kubernetes.programs import running
from tests.lab.kubernetes.waiting import wait_until

CONTROLLER_MANAGER = [
    "kube-controller-manager",
    "--node-monitor-period=500ms",
    # How long a silent node stays Ready. With much less, a busy machine would make a live one NotReady.
    "--node-monitor-grace-period=10s",
    "--kube-api-qps=200",  # The default spreads the start of the controllers over seconds.
    "--flex-volume-plugin-dir=flex",  # It makes this folder, by default under /usr.
]


class ControlPlane(NamedTuple):
    kubeconfig: Path
    checks: list  # Each fails if its program has exited.


@contextmanager
def control_plane(folder):
    with kube_apiserver(folder) as kubeconfig, closing(Api(kubeconfig)) as api, ExitStack() as stack:
        options = [f"--kubeconfig={kubeconfig}", "--secure-port=0", "--leader-elect=false"]
        checks = [
            stack.enter_context(running([*command, *options], folder / f"{command[0]}.log"))
            for command in (CONTROLLER_MANAGER, ["kube-scheduler"])
        ]
        account = "/api/v1/namespaces/default/serviceaccounts/default"  # No pod is admitted without it.
        wait_until(lambda: api.call("GET", account, tolerate=[NOT_FOUND]), "the controllers run", checks)
        yield ControlPlane(kubeconfig, checks)
