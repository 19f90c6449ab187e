"""`openshift approve`: its decisions, its wait, and both against a real API server."""

import base64
import ipaddress
import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding

from kubestacks.commands.openshift import approve as openshift_approve
from kubestacks.commands.openshift.approve import run
from kubestacks.kubernetes import csr
from kubestacks.kubernetes.kubectl import ApiError
from kubestacks.kubernetes.nodes import NodeStatus
from kubestacks.kubernetes.oc import connect
from stacks.config.problems import UserError
from stacks.loader import load
from stacks.openshift.topology import OpenShiftTopology
from tests.conftest import need
from tests.lab.kubernetes.kube_apiserver import kube_apiserver
from tests.support.clusters import ROOT, kubespray, loaded, write

NODE, IP = "worker-1.ocp.example.com", "10.0.0.7"
OWN = (x509.DNSName(NODE), x509.IPAddress(ipaddress.ip_address(IP)))
READY = NodeStatus(ready=True, addresses=frozenset([IP]), created="2026-01-01T00:00:00Z")
JOINING = replace(READY, ready=False)
AS_NODE = {"requester": f"system:node:{NODE}", "groups": frozenset(["system:nodes"])}
APPROVED = frozenset(["Approved"])


def client(node=NODE, *, organizations="O=system:nodes", names=(), forged=False, **changes):
    subject = x509.Name.from_rfc4514_string(f"CN=system:node:{node},{organizations}")
    builder = x509.CertificateSigningRequestBuilder().subject_name(subject)
    if names:
        builder = builder.add_extension(x509.SubjectAlternativeName(names), critical=False)
    der = builder.sign(ec.generate_private_key(ec.SECP256R1()), hashes.SHA256()).public_bytes(Encoding.DER)
    pem = x509.load_der_x509_csr(der[:-1] + bytes([der[-1] ^ forged])).public_bytes(Encoding.PEM)
    request = csr.Request(
        name=f"client-{node}",
        created="2026-01-01T00:01:00Z",
        signer=csr.CLIENT_SIGNER,
        requester=csr.BOOTSTRAPPER,
        groups=frozenset(),
        usages=frozenset(["digital signature", "client auth"]),
        encoded=base64.b64encode(pem).decode(),
        conditions=frozenset(),
    )
    return replace(request, **changes)


def serving(names=OWN, **changes):
    usages = frozenset(["digital signature", "key encipherment", "server auth"])
    return client(names=names, name="serving", signer=csr.SERVING_SIGNER, usages=usages, **AS_NODE | changes)


@pytest.mark.parametrize(
    ("asked", "node"),
    [(client(), None), (client(), JOINING), (client(**AS_NODE), READY), (serving(), JOINING)],
)
def test_a_nodes_own_requests_are_rightful(asked, node):
    assert csr.rightful_node(asked, [NODE], {NODE: node} if node else {}) == NODE


@pytest.mark.parametrize(
    ("asked", "node", "reason"),
    [
        (client("stranger"), None, "not a node of this cluster"),
        (client(organizations="O=system:masters"), None, "subject"),
        (client(organizations="O=system:nodes,O=system:masters"), None, "subject"),
        (client(forged=True), None, "signature"),
        (client(encoded=""), None, "one PEM block"),
        (client(encoded=base64.b64encode(b"-----BEGIN").decode()), None, "cannot be parsed"),
        (client(signer="kubernetes.io/kube-apiserver-client"), None, "signer"),
        (client(usages=frozenset(["digital signature", "server auth"])), None, "usages"),
        (client(requester="system:node:other"), None, "comes from"),
        (client(names=OWN), None, "no alternative names"),
        (client(), READY, "Ready already"),
        (serving(requester=csr.BOOTSTRAPPER), READY, "comes from"),
        (serving(groups=frozenset()), READY, "comes from"),
        (serving(), None, "not registered"),
        (serving([]), READY, "names no host"),
        (serving([*OWN, x509.DNSName("api.ocp.example.com")]), READY, "not a name or address"),
        (serving([x509.UniformResourceIdentifier(NODE)]), READY, "not a name or address"),
        (serving(), replace(READY, addresses=frozenset(["10.0.0.8"])), "not a name or address"),
    ],
)
def test_any_other_request_is_refused(asked, node, reason):
    with pytest.raises(csr.RefusedError, match=reason):
        csr.rightful_node(asked, [NODE], {NODE: node} if node else {})


@pytest.fixture
def cluster(tmp_path):
    return load(write(tmp_path, (ROOT / "clusters/openshift-stack.yaml").read_text(), "ocp.yaml"))


@pytest.fixture
def install_oc(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return lambda script: write(tmp_path, f"#!/bin/sh\n{script}\n", "oc").chmod(0o755)


class Scene:
    """Stands for `oc` and the clock. Each look shows the next view, and the last one stays."""

    def __init__(self):
        self.views, self.approved, self.now = [], [], 0

    def look(self):
        view = self.views.pop(0) if len(self.views) > 1 else self.views[0]
        if view is None:
            raise ApiError("connection refused")
        requests, node = view
        return requests, {NODE: node} if node else {}

    def approve(self, request):
        self.approved.append(request.name)

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def scene(monkeypatch, install_oc):
    scene = Scene()
    install_oc("exit 1")
    monkeypatch.setattr(openshift_approve, "time", scene)
    monkeypatch.setattr(openshift_approve, "connect", lambda *_: scene)
    monkeypatch.setattr(OpenShiftTopology, "kubernetes_nodes", [NODE])
    return scene


def test_it_waits_for_the_api_and_for_a_late_serving_request(cluster, scene, capsys):
    stranger, predecessors = client("stranger"), serving(conditions=APPROVED, created="2025-12-31T23:50:00Z")
    scene.views = [None, None, ([client(), stranger], None), *[([stranger, predecessors], READY)] * 3]
    scene.views += [([serving()], READY), ([serving(conditions=APPROVED), stranger], READY)]
    assert run(cluster, 600) == 0
    assert scene.approved == [f"client-{NODE}", "serving"]
    said = capsys.readouterr().err
    assert (said.count("connection refused"), said.count("client-stranger")) == (1, 1)


def test_a_node_without_requests_gets_a_short_grace(cluster, scene):
    scene.views = [([client(conditions=frozenset(["Denied"]), **AS_NODE)], READY)]
    assert (run(cluster, 600), scene.now, scene.approved) == (0, 30, [])


@pytest.mark.parametrize(
    ("view", "why"),
    [
        (None, "the API does not answer"),
        (([], None), "has not joined"),
        (([], JOINING), "is not Ready"),
        (([serving([x509.DNSName("other")])], READY), "its serving request was left pending"),
    ],
)
def test_the_timeout_names_who_is_missing(cluster, scene, capsys, view, why):
    scene.views = [view]
    assert (run(cluster, 62), scene.now) == (1, 62)
    assert f"{NODE}: {why}" in capsys.readouterr().err


def test_the_users_kubeconfig_serves_only_its_own_cluster(install_oc, tmp_path):
    config = {"current-context": "mine", "clusters": [{"cluster": {"server": "https://api.a.test:6443"}}]}
    install_oc(f"echo '{json.dumps(config)}'")
    assert connect(tmp_path, "a.test").options == ("--context=mine",)
    with pytest.raises(UserError, match="another cluster"):
        connect(tmp_path, "b.test")
    install_oc("exit 1")
    with pytest.raises(UserError, match="no current cluster"):
        connect(tmp_path, "a.test")


def test_another_kind_and_a_missing_oc_are_refused(cluster, tmp_path, monkeypatch):
    with pytest.raises(UserError, match="is for kind openshift"):
        run(loaded(kubespray()), 0)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="oc is not on PATH"):
        run(cluster, 0)


@pytest.mark.slow
def test_a_real_api_server_keeps_a_strangers_request_pending(
    cluster, install_oc, tmp_path, monkeypatch, capsys
):
    need("kube-apiserver", "etcd", "kubectl")
    monkeypatch.setenv("KUBECACHEDIR", str(tmp_path / "cache"))
    install_oc('[ "$1" = adm ] && shift\nexec kubectl "$@"')
    with kube_apiserver(tmp_path / "api") as kubeconfig:
        (tmp_path / "ocp.openshift/auth").mkdir(parents=True)
        shutil.copy(kubeconfig, tmp_path / "ocp.openshift/auth")

        def kubectl(*arguments, given=None):
            command = ["kubectl", f"--kubeconfig={kubeconfig}", *arguments, "--output=json"]
            return json.loads(subprocess.check_output(command, input=json.dumps(given), text=True))

        def create(version, kind, name, *options, **body):
            given = {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **body}
            kubectl("create", "--validate=false", "--filename=-", *options, given=given)

        def ask(asked):
            spec = {"request": asked.encoded, "signerName": asked.signer, "usages": sorted(asked.usages)}
            who = [f"--as={asked.requester}", *(f"--as-group={group}" for group in asked.groups)]
            create("certificates.k8s.io/v1", "CertificateSigningRequest", asked.name, *who, spec=spec)

        ask(client())
        ask(client("stranger"))
        assert run(cluster, 0) == 1
        status = {
            "conditions": [{"type": "Ready", "status": "True"}],
            "addresses": [{"type": "InternalIP", "address": IP}],
        }
        for name in OpenShiftTopology(cluster.settings).kubernetes_nodes:
            create("v1", "Node", name, status=status)
        ask(serving())
        assert run(cluster, 5) == 0
        found = {r.name: r.conditions for r in map(csr.request_of, kubectl("get", "csr")["items"])}
    assert found == {f"client-{NODE}": APPROVED, "serving": APPROVED, "client-stranger": frozenset()}
    assert '"stranger" is not a node of this cluster' in capsys.readouterr().err
