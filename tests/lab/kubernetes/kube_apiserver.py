"""A Kubernetes API server and its etcd, of the test's own, on loopback."""

import json
import secrets
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.lab.kubernetes.programs import running
from tests.lab.kubernetes.waiting import wait_until


@contextmanager
def kube_apiserver(folder):
    """Yields an admin's kubeconfig. No controller runs, so nothing else approves or signs."""
    folder.mkdir()
    client, peer, port = _free_ports(3)
    store, peers, token = f"http://127.0.0.1:{client}", f"http://127.0.0.1:{peer}", secrets.token_hex()
    key = ec.generate_private_key(ec.SECP256R1())
    (folder / "key").write_bytes(
        key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption())
    )
    (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
    etcd = [
        "etcd",
        "--unsafe-no-fsync",
        f"--listen-client-urls={store}",
        f"--advertise-client-urls={store}",
        f"--listen-peer-urls={peers}",
        f"--initial-advertise-peer-urls={peers}",
        f"--initial-cluster=default={peers}",
    ]
    api = [
        "kube-apiserver",
        f"--etcd-servers={store}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",  # The default refuses a loopback address.
        # No node has such an address, so `kubectl logs` and `exec` can't make the server dial one.
        "--kubelet-preferred-address-types=ExternalDNS",
        f"--secure-port={port}",
        "--cert-dir=.",
        "--token-auth-file=tokens",
        "--authorization-mode=AlwaysAllow",
        "--service-account-issuer=https://127.0.0.1",
        "--service-account-key-file=key",
        "--service-account-signing-key-file=key",
        "--service-cluster-ip-range=172.30.0.0/24",
    ]
    server = {"server": f"https://127.0.0.1:{port}", "certificate-authority": str(folder / "apiserver.crt")}
    kubeconfig = folder / "kubeconfig"
    config = {
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    kubeconfig.write_text(json.dumps(config))
    probe = ["kubectl", f"--kubeconfig={kubeconfig}", "--request-timeout=5s", "get", "--raw=/readyz"]
    with running(etcd, folder / "etcd.log") as check_etcd, running(api, folder / "api.log") as check_api:
        wait_until(
            lambda: subprocess.run(probe, capture_output=True, check=False).returncode == 0,
            f"the API server is ready; its log is in {folder}",
            [check_etcd, check_api],
        )
        yield kubeconfig


def _free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]
