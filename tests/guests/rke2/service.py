"""rke2 server|agent: a stand-in that runs in a guest, and does only what decides which cluster a node is in.

Like RKE2, it joins the `server` of its configuration with its `token`, and a server that has none founds a
cluster. Here a cluster is one certificate, for the addresses in `tls-san`.
"""

import base64
import json
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml

ETC = Path("/etc/rancher/rke2")
CERTIFICATE, KEY, JOINED = (ETC / name for name in ("cluster.crt", "cluster.key", "joined.json"))
# While it exists the server is not ready, and adds a line for each node that asks.
NOT_READY = Path("/run/rke2-not-ready")


def found():
    addresses = ",".join(f"IP:{address}" for address in ("127.0.0.1", *config["tls-san"]))
    request = ["openssl", "req", "-x509", "-newkey", "ed25519", "-noenc", "-subj", "/CN=rke2"]
    files = ["-keyout", KEY, "-out", CERTIFICATE]
    subprocess.run([*request, "-addext", f"subjectAltName={addresses}", *files], check=True)


def join():
    call = ["curl", "--silent", "--fail", "--insecure", "--header", "@-", f"{config['server']}/join/{role}"]
    answer = json.loads(subprocess.check_output(call, input=f"Token: {config['token']}", text=True))
    for file in (CERTIFICATE, KEY):
        file.write_text(answer.get(file.name, ""))


class Server(BaseHTTPRequestHandler):
    def do_GET(self):
        token, public = self.headers["Token"], {CERTIFICATE.name: CERTIFICATE.read_text()}
        if NOT_READY.exists():
            with NOT_READY.open("a") as callers:
                print(self.client_address[0], file=callers)
            self.send_error(503)
        elif self.server.server_port == 6443:
            self.answer(config["node-name"])
        elif self.path == "/cacerts":
            self.answer(CERTIFICATE.read_text())
        elif (self.path, token) == ("/join/agent", config["agent-token"]):
            self.answer(json.dumps(public))
        elif (self.path, token) == ("/join/server", config["token"]):
            self.answer(json.dumps(public | {KEY.name: KEY.read_text()}))
        else:
            self.send_error(401)

    def answer(self, text):
        self.send_response(200)
        self.send_header("Content-Length", len(text))
        self.end_headers()
        self.wfile.write(text.encode())


def serve():
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(CERTIFICATE, KEY)
    for port in (9345, 6443):
        server = ThreadingHTTPServer(("", port), Server)
        server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever).start()
    authority = base64.b64encode(CERTIFICATE.read_bytes()).decode()
    cluster = {"server": "https://127.0.0.1:6443", "certificate-authority-data": authority}
    kubeconfig = {"clusters": [{"cluster": cluster}], "users": [{"user": {"token": "admin"}}]}
    (ETC / "rke2.yaml").touch(mode=0o600)
    (ETC / "rke2.yaml").write_text(json.dumps(kubeconfig))


if __name__ == "__main__":
    role, config = sys.argv[1], {}
    for file in (ETC / "config.yaml", *sorted(ETC.glob("config.yaml.d/*.yaml"))):
        config |= yaml.safe_load(file.read_text())
    if role == "server" and "server" not in config:
        found()
    else:
        join()
    if role == "server":
        serve()
    node = {"cluster": CERTIFICATE.read_text(), "server": config.get("server"), "ip": config["node-ip"]}
    JOINED.write_text(json.dumps(node))
    threading.Event().wait()
