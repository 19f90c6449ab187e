"""Kubespray's variable files against a real OpenStack."""

import base64
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from tests.support.clusters import OFFICE, PUBLIC_KEY, ROOT, kubespray
from tests.support.workspace import Workspace

pytestmark = pytest.mark.lab


def test_every_role_deploys_and_converges_and_converting_changes_nothing(cloud, tmp_path):
    workspace = Workspace(tmp_path, cloud.environment, "cluster.tfvars")
    text = (ROOT / "tests/scenarios/kubespray-every-role.tfvars").read_text()
    workspace.write(text.replace("00000000-0000-4000-8000-000000000000", cloud.external_id))
    (tmp_path / "id_ed25519.pub").write_text(PUBLIC_KEY)

    workspace.cdktf("deploy")

    assert len(cloud.servers()) == 9
    assert len(cloud.balanced()[6443]) == 4
    assert "roles-k8s-node-1" in cloud.floating_ips()
    assert cloud.volumes()["roles-glusterfs_volume-1"].status == "in-use"
    assert ("roles-k8s-master", "ingress", "tcp", None, None, "10.9.0.0/16") in cloud.rules()
    assert workspace.changes() == {}
    as_yaml = workspace.kubestacks("convert").stdout
    workspace.file.unlink()
    assert Workspace(tmp_path, cloud.environment).changes(as_yaml) == {}


def test_text_reaches_the_cloud_as_it_is(cloud, tmp_path):
    odd = '${a} %{b} $${c} "d" \\e é'
    folder = tmp_path / odd
    folder.mkdir()
    (folder / "key.pub").write_text(PUBLIC_KEY)
    workspace = Workspace(folder, cloud.environment)
    master = {"flavor": "m1.small", "floating_ip": True, "cloud_init": odd, "volumes": {odd: {"size_gb": 1}}}

    workspace.apply(
        kubespray(
            network={"name": odd, "external": "public"},
            ssh={"public_key": "key.pub", "user": odd, "allow_from": OFFICE},
            firewall={"manual_groups": odd, "all": [{"port": 80, "from": OFFICE, "reason": odd}]},
            masters=master,
            bastion=None,
            pools=None,
        )
    )

    server = cloud.admin.compute.get_server(cloud.servers()["test-master-1"].id)
    assert (server.metadata["ssh_user"], base64.b64decode(server.user_data).decode()) == (odd, odd)
    assert list(server.addresses) == [odd]
    assert f"test-master-1-{odd}" in cloud.volumes()
    assert odd in {rule.description for rule in cloud.api.network.security_group_rules()}
    assert f"test-k8s-master-{odd}" in {group["name"] for group in server.security_groups}
    assert workspace.changes() == {}


def test_a_rate_limited_call_is_retried(cloud, tmp_path):
    """Keystone's catalog is rewritten to send Glance calls through a proxy that refuses the first."""
    refused = []
    glance = urlsplit(cloud.api.image.get_endpoint()).netloc
    keystone = urlsplit(cloud.environment["OS_AUTH_URL"]).netloc
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    class Proxy(BaseHTTPRequestHandler):
        def forward(self):
            if self.path.startswith("/v2/images") and not refused:
                refused.append(self.path)
                return self.answer(429, {"Retry-After": "1"}, b"{}")
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
            target = keystone if self.path.startswith("/v3") else glance
            headers = {key: value for key, value in self.headers.items() if key != "Accept-Encoding"}
            request = urllib.request.Request(
                f"http://{target}{self.path}", body, headers, method=self.command
            )
            try:
                response = direct.open(request)
            except urllib.error.HTTPError as other:
                response = other
            token = {"X-Subject-Token": response.headers.get("X-Subject-Token", "")}
            return self.answer(response.status, token, response.read().replace(glance.encode(), own.encode()))

        def answer(self, status, headers, body):
            self.send_response(status)
            for key, value in {
                **headers,
                "Content-Type": "application/json",
                "Content-Length": len(body),
            }.items():
                self.send_header(key, value)
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = forward  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        own = f"127.0.0.1:{proxy.server_port}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        workspace = Workspace(tmp_path, cloud.environment | {"OS_AUTH_URL": f"http://{own}/v3"})
        try:
            changes = workspace.changes(kubespray())
        finally:
            proxy.shutdown()

    assert refused
    assert changes["compute_instance_v2.test-master-1"] == "create"
