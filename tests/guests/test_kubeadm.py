"""Real Kubernetes under our firewall. kubeadm does what Kubespray would have it do, from our inventory."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from tests.guests.deployment import DEBIAN, eventually
from tests.lab.guests.outside import STRANGER
from tests.support.clusters import OFFICE, kubespray

MASTER, WORKER = "test-master-1", "test-general-1"
PODS, PODS_ON = "10.244.0.0/16", {MASTER: "10.244.0.0/24", WORKER: "10.244.1.0/24"}
TOKEN = "abcdef.0123456789abcdef"
# Both would ask a registry; this etcd is the newest that conda-forge has.
NODE = {"imagePullPolicy": "Never", "ignorePreflightErrors": ["ExternalEtcdVersion"]}
PATIENCE = dict.fromkeys(
    ("controlPlaneComponentHealthCheck", "kubeletHealthCheck", "kubernetesAPICall"), "8m"
)


@pytest.fixture(scope="module")
def cluster(deployment):
    pairs = {"allowed_address_pairs": [PODS]}
    deployment.deploy(
        kubespray(
            **DEBIAN,
            bastion=None,
            api={"load_balancer": True, "allow_from": [OFFICE]},
            firewall={"egress_to": [OFFICE]},
            masters={"count": 1, "flavor": "m1.medium", "floating_ip": True, **pairs},
            pools={"general": {"flavor": "m1.small", **pairs}},
        )
    )
    inventory = yaml.safe_load((deployment.folder / "hosts.yaml").read_text())["all"]
    ips = {name: variables["ip"] for name, variables in inventory["hosts"].items()}
    (balancer,) = deployment.cloud.api.load_balancer.load_balancers()

    def prepare(host, peer):
        arguments = f"{ips[host]} {PODS_ON[host]} {ips[peer]} {PODS_ON[peer]}"
        script = (Path(__file__).parent / "kubeadm/prepare.sh").read_text()
        deployment.ssh(host, f"sudo sh -s {arguments}", input=script)

    with ThreadPoolExecutor() as threads:
        list(threads.map(prepare, (MASTER, WORKER), (WORKER, MASTER)))
    found(
        deployment,
        ips[MASTER],
        balancer.vip_address,
        inventory["vars"]["supplementary_addresses_in_ssl_keys"],
    )
    join(deployment, balancer.vip_address)

    kubeconfig = yaml.safe_load(deployment.ssh(MASTER, "sudo cat /etc/kubernetes/admin.conf"))
    kubeconfig["clusters"][0]["cluster"]["server"] = deployment.output("api_url")
    (deployment.folder / "kubeconfig").write_text(json.dumps(kubeconfig))
    return deployment


def found(deployment, ip, endpoint, certified):
    # Beside Kubernetes, as Kubespray runs it.
    deployment.ssh(MASTER, "sudo systemd-run --unit=etcd etcd --data-dir=/var/lib/etcd --unsafe-no-fsync")
    alone = {"extraArgs": [{"name": "leader-elect", "value": "false"}]}
    kubeadm(
        deployment,
        MASTER,
        "init",
        InitConfiguration={
            "bootstrapTokens": [{"token": TOKEN}],
            "localAPIEndpoint": {"advertiseAddress": ip},
            "nodeRegistration": NODE,
            "skipPhases": ["addon/coredns"],
            "timeouts": PATIENCE,
        },
        ClusterConfiguration={
            "kubernetesVersion": deployment.ssh(MASTER, "kubeadm version --output short"),
            "imageRepository": "lab.invalid",
            "encryptionAlgorithm": "ECDSA-P256",  # RSA keys are slow to find under emulation.
            "controlPlaneEndpoint": f"{endpoint}:6443",
            "apiServer": {"certSANs": certified},
            "controllerManager": alone,
            "scheduler": alone,
            "etcd": {"external": {"endpoints": ["http://127.0.0.1:2379"]}},
            "networking": {"podSubnet": PODS},
        },
    )


def join(deployment, endpoint):
    token = {"token": TOKEN, "apiServerEndpoint": f"{endpoint}:6443", "unsafeSkipCAVerification": True}
    configuration = {"discovery": {"bootstrapToken": token}, "nodeRegistration": NODE, "timeouts": PATIENCE}
    kubeadm(deployment, WORKER, "join", JoinConfiguration=configuration)


def kubeadm(deployment, host, verb, **kinds):
    documents = ({"apiVersion": "kubeadm.k8s.io/v1beta4", "kind": kind} | kinds[kind] for kind in kinds)
    command = f"cat >kubeadm.yaml && sudo kubeadm {verb} --config kubeadm.yaml"
    deployment.ssh(host, command, input=yaml.safe_dump_all(documents))


def kubectl(cluster, words, **options):
    return cluster.run("kubectl", "--kubeconfig=kubeconfig", *words.split(), **options).stdout.strip()


def test_both_nodes_turn_ready(cluster):
    kubectl(cluster, f"wait node {MASTER} {WORKER} --for=condition=Ready --timeout=5m")

    nodes = json.loads(kubectl(cluster, "get nodes --output=json"))["items"]
    addresses = {node["metadata"]["name"]: node["status"]["addresses"][0]["address"] for node in nodes}
    assert addresses == cluster.cloud.fixed_ips()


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
