"""The smallest REST client that can seed the cloud."""

import json
import urllib.error
import urllib.request

from scripts.steps import SetupError
from tests.lab.layout import PASSWORD, URL


class Admin:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def __init__(self):
        self.token = ""
        domain = {"domain": {"id": "default"}}
        user = {"name": "admin", "password": PASSWORD, **domain}
        self.post(
            "keystone",
            "/v3/auth/tokens",
            auth={
                "identity": {"methods": ["password"], "password": {"user": user}},
                "scope": {"project": {"name": "admin", **domain}},
            },
        )

    def call(self, method, service, path, body=None):
        raw = isinstance(body, bytes)
        request = urllib.request.Request(
            URL[service] + path,
            method=method,
            data=body if raw or body is None else json.dumps(body).encode(),
            headers={
                "X-Auth-Token": self.token,
                "Accept": "application/json",
                "Content-Type": "application/octet-stream" if raw else "application/json",
            },
        )
        try:
            with self.opener.open(request, timeout=120) as response:
                self.token = response.headers.get("X-Subject-Token", self.token)
                return json.loads(response.read() or "{}")
        except urllib.error.HTTPError as error:
            raise SetupError(
                f"Lab: {method} {request.full_url}: {error.code} {error.read().decode()}"
            ) from error

    def post(self, service, path, /, **body):
        """Create {kind: attributes} and return the new object's id."""
        (kind,) = body
        return self.call("POST", service, path, body).get(kind, {}).get("id")
