"""A small client of the Kubernetes API, for calls too frequent to start kubectl for."""

import json

import requests

from tests.lab.kubernetes.waiting import PATIENCE_SECONDS

NOT_FOUND, CONFLICT = 404, 409


class Api:
    """Keeps its connection open, so each thread needs its own."""

    def __init__(self, kubeconfig):
        config = json.loads(kubeconfig.read_text())
        cluster = config["clusters"][0]["cluster"]
        self._server = cluster["server"]
        self._session = requests.Session()
        self._session.trust_env = False  # Neither a proxy nor another CA.
        self._session.verify = cluster["certificate-authority"]
        self._session.headers["Authorization"] = f"Bearer {config['users'][0]['user']['token']}"

    def call(self, method, path, body=None, *, tolerate=(), **query):
        """Returns the answer, or None for a status in `tolerate`."""
        media = "strategic-merge-patch+json" if method == "PATCH" else "json"
        response = self._session.request(
            method,
            self._server + path,
            params=query,
            json=body,
            headers={"Content-Type": f"application/{media}"},
            timeout=PATIENCE_SECONDS,
        )
        if response.status_code in tolerate:
            return None
        assert response.ok, f"{method} {path}: {response.status_code} {response.text}"
        return response.json()

    def close(self):
        self._session.close()


def pod_path(pod):
    return "/api/v1/namespaces/{namespace}/pods/{name}".format_map(pod["metadata"])


def ready_condition(node_or_pod):
    return next((each for each in node_or_pod["status"].get("conditions", []) if each["type"] == "Ready"), {})


def is_ready(node_or_pod):
    return ready_condition(node_or_pod).get("status") == "True"


def is_terminating(pod):
    return "deletionTimestamp" in pod["metadata"]


def is_serving(pod):
    """As a disruption budget counts it."""
    return is_ready(pod) and not is_terminating(pod)
