"""How few pods served, taken from a watch: polling would miss a short dip."""

import json
from contextlib import contextmanager
from urllib.parse import urlencode
from uuid import uuid4

from tests.lab.kubernetes.api import is_serving
from tests.lab.kubernetes.programs import running
from tests.lab.kubernetes.waiting import wait_until

WATCH_SECONDS = 24 * 3600  # Left to itself, the server ends a watch after half an hour or so.


@contextmanager
def watch_availability(api, kubeconfig, selector, namespace):
    """Yields a function that returns the fewest pods that have served at once since now."""
    path, query = f"/api/v1/namespaces/{namespace}/pods", {"labelSelector": selector}
    start = api.call("GET", path, **query)
    since = {
        "watch": 1,
        "resourceVersion": start["metadata"]["resourceVersion"],
        "timeoutSeconds": WATCH_SECONDS,
    }
    command = ["kubectl", f"--kubeconfig={kubeconfig}", "get", f"--raw={path}?{urlencode(query | since)}"]
    log = kubeconfig.with_name(f"watch-{uuid4()}.jsonl")

    def caught_up():
        present = api.call("GET", path, **query)["items"]
        return _versions(_replay(start["items"], log)[-1]) == _versions(present)

    with running(command, log) as check:

        def fewest():
            wait_until(caught_up, "the watch has caught up", [check])
            return min(sum(map(is_serving, pods)) for pods in _replay(start["items"], log))

        yield fewest


def _replay(first, log):
    """Returns the pods as they were at first, and after each event."""
    pods, history = {pod["metadata"]["uid"]: pod for pod in first}, [first]
    for line in log.read_bytes().split(b"\n")[:-1]:  # The last may be half written.
        event = json.loads(line)
        assert event["type"] != "ERROR", f"The watch broke off: {event['object']}"
        uid = event["object"]["metadata"]["uid"]
        pods[uid] = event["object"]
        if event["type"] == "DELETED":
            del pods[uid]
        history.append(list(pods.values()))
    return history


def _versions(pods):
    return {pod["metadata"]["resourceVersion"] for pod in pods}
