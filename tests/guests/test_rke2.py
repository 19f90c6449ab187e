"""RKE2's user data, run by cloud-init. RKE2 itself is a stand-in, and so is the site that it comes from."""

import json
import sys

import pytest
import yaml

from tests.guests.deployment import DEBIAN, eventually
from tests.guests.rke2 import download_site
from tests.guests.rke2.service import JOINED, NOT_READY
from tests.lab.guests.outside import STRANGER, USER
from tests.stacks.rke.builders import rke

MASTERS = FIRST, *PEERS = [f"test-master-{number}" for number in (1, 2, 3)]
EDGE = "test-edge-1"
OWN_COMMAND = "echo 'héllo ${USER}' >>/run/order"
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"


@pytest.fixture(scope="module")
def cluster(deployment):
    """Only the user's own part leads to the installer: cloud-config on the masters, a script on the edge."""
    site = ("-subj", "/CN=get.rke2.io", "-addext", "subjectAltName=DNS:get.rke2.io")
    pem = deployment.run(
        "openssl", "req", "-x509", "-newkey", "ed25519", "-noenc", "-keyout", "-", *site
    ).stdout
    (deployment.folder / "site.pem").write_text(pem)
    deployment.serve(sys.executable, download_site.__file__, USER, "site.pem")
    additions = {"/etc/hosts": f"{USER} get.rke2.io\n", TRUSTED: pem[pem.index("-----BEGIN CERT") :]}
    files = [{"path": path, "content": text, "append": True} for path, text in additions.items()]
    config = yaml.safe_dump({"write_files": files, "runcmd": [OWN_COMMAND]}, allow_unicode=True)
    script = "".join(f"printf %s '{text}' >>{path}\n" for path, text in additions.items()) + OWN_COMMAND
    deployment.deploy(
        rke(
            **DEBIAN,
            rke2={"version": "v1.34.2+rke2r1", "registries": {"mirrors": {"*": None}}},
            masters={"count": 3, "flavor": "m1.medium", "cloud_init": f"#cloud-config\n{config}"},
            pools=None,
            edges={"flavor": "m1.medium", "cloud_init": f"#!/bin/sh\n{script}\n"},
        )
    )
    return deployment


def node(cluster, host):
    wait = f"timeout 240 sh -c 'until [ -s {JOINED} ]; do sleep 1; done'"
    log = "sudo journalctl --lines=30 --unit='*rke2*' --unit=cloud-final >&2"
    return json.loads(cluster.ssh(host, f"{wait}; cat {JOINED} || ! {log}"))


@pytest.mark.parametrize(("host", "role"), [(FIRST, "server"), (EDGE, "agent")])
def test_the_users_own_part_runs_and_then_the_installer(cluster, host, role):
    node(cluster, host)
    order = cluster.ssh(host, "cat /run/order").splitlines()

    assert order == ["héllo ${USER}", *[f"installer {role} v1.34.2+rke2r1 v1.34"] * 3]
    units = cluster.ssh(host, f"systemctl is-enabled rke2-{role} kubestacks-rke2 || true")
    assert units.split() == ["enabled", "disabled"]
    secret = "/etc/rancher/rke2/config.yaml /etc/rancher/rke2/registries.yaml"
    assert cluster.ssh(host, f"sudo stat -c %a {secret}").split() == ["600", "600"]
    assert json.loads(cluster.ssh(host, "cat /run/cloud-init/result.json"))["v1"]["errors"] == []


def test_every_node_joins_one_cluster_at_a_masters_fixed_address(cluster):
    fixed = cluster.cloud.fixed_ips()

    nodes = {host: node(cluster, host) for host in fixed}

    assert len({found["cluster"] for found in nodes.values()}) == 1
    assert {host: found["ip"] for host, found in nodes.items()} == fixed
    for host in (*PEERS, EDGE):
        assert nodes[host]["server"] in [f"https://{fixed[peer]}:9345" for peer in MASTERS if peer != host]


def test_the_kubeconfig_reaches_every_master_through_the_edges_proxy(cluster):
    cluster.kubestacks("kubeconfig")

    def answering():
        ask = ("kubectl", "--kubeconfig=cluster.kubeconfig", "get", "--raw=/name")
        return {cluster.run(*ask, status=None).stdout for _ in MASTERS}

    eventually(answering, set(MASTERS), seconds=120)
    public = cluster.cloud.floating_ips()[EDGE]
    assert cluster.knock(public, 6443, source=STRANGER) == "filtered"


def test_a_first_master_that_vanished_waits_for_its_peers_and_joins(cluster):
    compute, fixed = cluster.cloud.api.compute, cluster.cloud.fixed_ips()
    founded = node(cluster, PEERS[0])["cluster"]
    for peer in PEERS:
        cluster.ssh(peer, f"sudo touch {NOT_READY}")
    compute.delete_server(server := cluster.cloud.servers()[FIRST])
    compute.wait_for_delete(server)

    cluster.deploy(cluster.settings, wait=False)
    # Longer than the six rounds after which a new cluster's first master gives up.
    count = f"until [ $(grep -cxF {fixed[FIRST]} {NOT_READY}) -gt 7 ]; do sleep 3; done"
    cluster.ssh(PEERS[0], "timeout 300 sh", input=count, status=None)
    for peer in PEERS:
        cluster.ssh(peer, f"sudo rm {NOT_READY}")
    cluster.wait_for_boot()

    again = node(cluster, FIRST)
    assert again["server"] in [f"https://{fixed[peer]}:9345" for peer in PEERS]
    assert again["cluster"] == founded
