"""A server's own join script, run against peers on loopback."""

import socket
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml

from constructs_lib.rke.boot_unit import ROUNDS_BEFORE_FOUNDING
from tests.conftest import need
from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import synth
from tests.support.workspace import Workspace

pytestmark = pytest.mark.slow


class Supervisor(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.refusals -= 1
        self.send_response(200 if self.path == "/cacerts" and self.server.refusals < 0 else 503)
        self.end_headers()


@pytest.fixture
def workspace(tmp_path):
    need("curl", "openssl")
    return Workspace(tmp_path)


@pytest.fixture
def peer(workspace):
    key = workspace.folder / "peer.pem"
    new = ("-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=peer")
    key.write_text(workspace.run("openssl", "req", *new, "-keyout", "-").stdout)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(key)
    with HTTPServer(("127.0.0.1", 0), Supervisor) as server:
        server.socket, server.refusals = context.wrap_socket(server.socket, server_side=True), 0
        server.address = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def silent():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{closed.getsockname()[1]}"


def boot(workspace, server, peers):
    """The server that it would join, or None where it would start a cluster."""
    user_data = synth(rke(masters={"count": 3, "flavor": "f"})).servers[server]["user_data"]
    # As Terraform would at the first deploy.
    user_data = user_data.replace('${"$"}', "$").replace("${local.founded_test}", ROUNDS_BEFORE_FOUNDING)
    command = written_files(user_data)["boot.sh"]
    _, _, rounds, *own_peers = command.split(" && ")[1].split()
    assert len(own_peers) == 2
    assert server not in " ".join(own_peers)
    (workspace.folder / "join.sh").write_text(written_files(user_data)["join.sh"])
    config = workspace.folder / "config.d/join.yaml"
    workspace.run("sh", "join.sh", config, rounds, *peers, JOIN_PAUSE="0")
    return yaml.safe_load(config.read_text())["server"] if config.exists() else None


def test_the_first_server_joins_a_peer_that_answers(workspace, peer, silent):
    assert boot(workspace, "test-master-1", [silent, peer.address]) == f"https://{peer.address}"


def test_the_first_server_starts_a_cluster_when_none_does(workspace, silent):
    assert boot(workspace, "test-master-1", [silent, silent]) is None


def test_any_other_server_outwaits_any_silence(workspace, peer):
    peer.refusals = 10

    assert boot(workspace, "test-master-2", [peer.address]) == f"https://{peer.address}"
