"""Real Terraform against the backend blocks, with a small store on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kubestacks.terraform.state import read_output, read_state
from stacks.config.problems import UserError
from stacks.loader import load
from tests.conftest import need, need_provider
from tests.support.clusters import kubespray, problems, synth, write
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.slow

RESOURCES = {"resource": {"terraform_data": {"it": {}}}, "output": {"answer": {"value": 42}}}


class Store(BaseHTTPRequestHandler):
    """As much of S3 and of Terraform's HTTP protocol as state and locks need."""

    protocol_version = "HTTP/1.1"

    def answer(self):
        objects, path = self.server.objects, self.path.partition("?")[0]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.command in ("LOCK", "UNLOCK"):
            path += ".tflock"
        status, reply = 200, b""
        if "list-type" in self.path:
            reply = b"<ListBucketResult></ListBucketResult>"
        elif self.command in ("GET", "HEAD"):
            missing = b"<Error><Code>NoSuchKey</Code></Error>"
            status, reply = (200, objects[path]) if path in objects else (404, missing)
        elif self.command in ("DELETE", "UNLOCK"):
            del objects[path]
        elif path in objects and self.command == "LOCK":
            status, reply = 423, objects[path]
        elif path in objects and self.headers["If-None-Match"]:
            status, reply = 412, b"<Error><Code>PreconditionFailed</Code></Error>"
        else:
            objects[path] = body
        self.send_response(status)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply)

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = do_LOCK = do_UNLOCK = answer  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def store(monkeypatch, tmp_path):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "dummy")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with ThreadingHTTPServer(("127.0.0.1", 0), Store) as server:
        server.objects = {}
        url = f"http://127.0.0.1:{server.server_port}"
        server.settings = {
            "http": {"address": f"{url}/states/prod"},
            "s3": {"bucket": "states", "key": "prod", "region": "lab", "endpoint": url},
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def applied(folder, state, binary="terraform"):
    """The cluster's backend block, with a resource that needs no cloud."""
    need(binary)
    workspace = Workspace(folder, binary=binary)
    workspace.write(kubespray(state=state))
    block = json.loads(synth(workspace.file).text.replace("<folder>", str(folder)))["terraform"]
    del block["required_providers"]
    workspace.stack_folder.mkdir(parents=True)
    write(workspace.stack_folder, json.dumps({"terraform": block, **RESOURCES}), "cdk.tf.json")
    workspace.terraform("init")
    workspace.terraform("apply", "-auto-approve")
    return workspace


@pytest.mark.parametrize("binary", ["terraform", "tofu"])
@pytest.mark.parametrize("backend", ["http", "s3"])
def test_state_is_kept_read_and_locked(store, tmp_path, monkeypatch, backend, binary):
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", binary)
    workspace = applied(tmp_path, {backend: store.settings[backend]}, binary)
    assert list(store.objects) == ["/states/prod"]

    store.objects["/states/prod.tflock"] = b'{"ID": "a-colleague"}'
    refused = workspace.terraform("apply", "-auto-approve", status=1)
    assert "Error acquiring the state lock" in plain(refused)
    assert "a-colleague" in plain(refused)

    # Reading needs neither the lock nor the state's providers.
    state = store.objects["/states/prod"]
    store.objects["/states/prod"] = state.replace(b"terraform.io/builtin/terraform", b"a.test/not/installed")
    assert store.objects["/states/prod"] != state
    assert read_output(load(workspace.file), "answer") == 42

    store.objects.clear()
    with pytest.raises(UserError, match="not deployed yet"):
        read_output(load(workspace.file), "answer")


def test_opentofu_decrypts_local_state(tmp_path, monkeypatch):
    encryption = """
        key_provider "pbkdf2" "key" { passphrase = "sixteen characters or more" }
        method "aes_gcm" "method" { keys = key_provider.pbkdf2.key }
        state { method = method.aes_gcm.method }
    """
    monkeypatch.setenv("TF_ENCRYPTION", encryption)
    cluster = load(applied(tmp_path, None, "tofu").file)

    with pytest.raises(UserError, match="is encrypted; set TERRAFORM_BINARY_NAME=tofu"):
        read_state(cluster)
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", "tofu")
    assert read_output(cluster, "answer") == 42


@pytest.mark.parametrize("backend", ["http", "local"])
def test_the_steps_to_migrate_work_as_printed(store, tmp_path, backend):
    need_provider()
    workspace = applied(tmp_path, None)
    before = read_state(load(workspace.file))["resources"]
    workspace.write(kubespray(state={backend: store.settings.get(backend, {"path": "new folder/state"})}))

    (problem,) = problems(workspace.file)
    workspace.run("sh", "-c", re.search("`(.*)`", problem.fix)[1])

    assert read_state(load(workspace.file))["resources"] == before
    workspace.terraform("init", "-input=false")
    assert workspace.terraform("output", "answer").stdout == "42\n"
