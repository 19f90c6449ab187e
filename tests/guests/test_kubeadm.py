"""Real Kubernetes under our firewall. `install` runs playbooks of ours, which run kubeadm."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.guests.deployment import DEBIAN, eventually
from tests.lab.guests.outside import STRANGER
from tests.support.clusters import OFFICE, kubespray

MASTER, WORKER = "test-master-1", "test-general-1"
PODS = "10.244.0.0/16"


@pytest.fixture(scope="module")
def cluster(deployment):
    pairs = {"allowed_address_pairs": [PODS]}
    deployment.deploy(
        kubespray(
            **DEBIAN,
            bastion=None,
            pod_cidr=PODS,
            kubespray={"path": str(Path(__file__).with_name("kubeadm"))},
            api={"load_balancer": True, "allow_from": [OFFICE]},
            firewall={"egress_to": [OFFICE]},
            masters={"count": 1, "flavor": "m1.medium", "floating_ip": True, **pairs},
            pools={"general": {"flavor": "m1.small", **pairs}},
        )
    )
    deployment.kubestacks("install")
    deployment.kubestacks("kubeconfig")
    return deployment


def kubectl(cluster, words, **options):
    return cluster.run("kubectl", "--kubeconfig=cluster.kubeconfig", *words.split(), **options).stdout.strip()


def test_both_nodes_turn_ready(cluster):
    kubectl(cluster, f"wait node {MASTER} {WORKER} --for=condition=Ready --timeout=5m")

    nodes = json.loads(kubectl(cluster, "get nodes --output=json"))["items"]
    addresses = {node["metadata"]["name"]: node["status"]["addresses"][0]["address"] for node in nodes}
    assert addresses == cluster.cloud.fixed_ips()


def test_a_second_install_does_nothing(cluster):
    assert "no playbook is due" in cluster.kubestacks("install").stdout


def test_the_published_address_is_the_balancers_and_is_in_the_certificate(cluster):
    url = urlsplit(cluster.output("api_url"))
    (balancer,) = cluster.cloud.api.load_balancer.load_balancers()
    (public,) = cluster.cloud.api.network.ips(port_id=balancer.vip_port_id)

    assert url.hostname == public.floating_ip_address
    assert kubectl(cluster, "get --raw=/livez") == "ok"
    assert cluster.knock(url.hostname, url.port, source=STRANGER) == "filtered"


def test_a_pod_on_the_worker_serves_the_master_through_a_service(cluster):
    kubectl(cluster, "wait serviceaccount default --for=create --timeout=5m")
    web = "--command -- /busybox httpd -f -h /etc"
    kubectl(cluster, f"run web --image=lab.invalid/pause:3.10.1 --port=80 --expose {web}")
    kubectl(cluster, "wait pod web --for=condition=Ready --timeout=5m")
    service = kubectl(cluster, "get service web --output=jsonpath={.spec.clusterIP}")

    assert kubectl(cluster, "get pod web --output=jsonpath={.spec.nodeName}") == WORKER
    assert kubectl(cluster, "exec web -- /busybox hostname") == "web"
    eventually(lambda: cluster.ssh(MASTER, f"curl -sm 10 {service}/hostname", status=None), "web")
