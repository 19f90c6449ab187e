import email
import re
import subprocess
import sys

import pytest

from stacks.config.problems import Severity
from tests.stacks.rke.builders import rke, rke2_config, written_files
from tests.support.clusters import (
    OFFICE,
    checks,
    converted,
    kubespray,
    problems,
    synth,
    tfvars,
    write,
)
from tests.support.corpus import cases

DNS = {"zone": "Example.com.", "api": "api", "ingress": ["*.apps", "bücher.example.com", "@"]}
VARIABLES = {
    "ssh_key_pub": "k.pub",
    "external_network_id": "e",
    "floating_ip_pool": "p",
    "image_name": "i",
    "master_flavor_name": "f",
    "service_flavor_name": "f",
    "edge_flavor_name": "f",
}


def records(result):
    return sorted(
        (record["name"], record["content"].split(".")[1])
        for record in result.all("cloudflare_dns_record").values()
    )


def test_workers_get_only_the_agent_token():
    servers = synth(rke()).servers

    assert "test_server" not in servers["test-service-1"]["user_data"] + servers["test-edge-1"]["user_data"]
    assert (
        rke2_config(servers["test-master-2"]["user_data"])["token"] == "${random_password.test_server.result}"
    )


def test_a_users_accents_survive_beside_our_cloud_config():
    own = "#cloud-config\n# Grüße\n"
    user_data = synth(rke(edges={"flavor": "f", "cloud_init": own})).servers["test-edge-1"]["user_data"]

    assert email.message_from_string(user_data).get_payload(0).get_payload(decode=True).decode() == own


def test_only_the_edges_are_open_and_never_the_join_port():
    result = synth(rke(ingress={"allow_from": "0.0.0.0/0"}))

    outside = [
        rule
        for rule in result.rules.values()
        if rule["direction"] == "ingress" and "remote_ip_prefix" in rule
    ]
    assert {
        (result.follow(rule["security_group_id"])["name"], rule["port_range_min"]) for rule in outside
    } == {("test-k8s-edge", port) for port in (22, 80, 443, 6443)}


def test_with_a_balancer_the_edges_proxy_nothing_and_its_name_is_in_the_certificate():
    servers = synth(rke(api={"load_balancer": True, "allow_from": OFFICE}, dns=DNS)).servers

    assert "haproxy.cfg" not in written_files(servers["test-edge-1"]["user_data"])
    assert rke2_config(servers["test-master-1"]["user_data"])["tls-san"][:2] == [
        "api.example.com",
        "${openstack_networking_floatingip_v2.test-api-loadbalancer.address}",
    ]


def test_records_have_full_names_and_one_identity_per_address():
    two = synth(rke(edges={"flavor": "f", "count": 2}, dns=DNS))
    one = synth(rke(edges={"flavor": "f", "count": 2, "without": 1}, dns=DNS))

    names = ["*.apps.example.com", "api.example.com", "example.com", "xn--bcher-kva.example.com"]
    assert records(two) == [(name, f"test-edge-{n}") for name in names for n in (1, 2)]
    assert all(
        two.all("cloudflare_dns_record")[key] == record
        for key, record in one.all("cloudflare_dns_record").items()
    )
    assert two.json["terraform"]["required_providers"]["cloudflare"]["version"] == ">= 5.20.0, < 6.0.0"
    assert two.json["provider"]["cloudflare"] == [{}]


def test_kubespray_takes_dns_too():
    dns = {"zone_id": "z", "api": "api.example.com", "ingress": "*.example.com"}
    result = synth(
        kubespray(api={"load_balancer": True}, pools={"in": {"flavor": "f", "floating_ip": True}}, dns=dns)
    )

    assert records(result) == [("*.example.com", "test-in-1"), ("api.example.com", "test-api-loadbalancer")]
    assert result.outputs["inventory"]["api_addresses"][0] == "api.example.com"
    assert not result.all("cloudflare_zone", "data")


def test_without_dns_or_rke1_their_bindings_are_not_imported(tmp_path):
    program = (
        "import sys, pathlib, stacks.app as app; here = pathlib.Path();"
        "app.synthesize(app.load_all(here), here / 'out');"
        "print([name for name in sys.modules if 'cloudflare' in name or name.startswith('imports')])"
    )
    write(tmp_path, rke())

    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True) == "[]\n"


@pytest.mark.parametrize(
    ("check", "changes"),
    [
        ("even-etcd", {"masters": {"flavor": "f", "count": 2}}),
        ("no-control-plane", {"masters": {"flavor": "f", "count": 0}}),
        ("no-way-in", {"edges": None}),
        ("no-way-in", {"edges": {"flavor": "f", "floating_ip": False}}),
        ("overlapping-ranges", {"network": {"cidr": "10.42.0.0/24", "external": "public"}}),
        ("reserved-label", {"edges": {"flavor": "f", "labels": {"node-role.kubernetes.io/edge": ""}}}),
        ("user-data-size", {"edges": {"flavor": "f", "cloud_init": "#" * 48_000}}),
        ("bad-value", {"rke2": {"version": "stable; reboot"}}),
        ("bad-value", {"dns": {"zone": "example.com", "ingress": "a.*"}}),
        ("conflict", {"api": {"allow_from": OFFICE, "load_balancer": {"member_port": 8443}}}),
        ("bad-name", {"dns": {"zone": "example.com", "api": "api.other.org."}}),
        ("bad-name", {"dns": {"zone_id": "z", "api": "api"}}),
    ],
)
def test_refused(check, changes):
    (problem,) = (p for p in problems(rke(**changes)) if p.severity is not Severity.WARNING)

    assert (problem.check, bool(problem.line)) == (check, True)


def test_labels_that_the_kubelet_may_set_pass():
    labels = {"node.kubernetes.io/x": "a", "topology.kubernetes.io/zone": "b", "notkubernetes.io/x": "c"}

    assert checks(rke(edges={"flavor": "f", "labels": labels})) == set()


@pytest.mark.parametrize("distribution", ["rke2", "rke1"])
def test_the_originals_variables_keep_their_names_but_not_their_key(distribution):
    cloudflare = {
        "cloudflare_enable": True,
        "cloudflare_domain": "example.com",
        "cloudflare_api_key": "hunter2",
    }
    text = tfvars(VARIABLES | cloudflare | {"distribution": distribution, "allowed_ingress_udp": [53]})
    result, told = synth(text, "cluster.tfvars"), " ".join(map(str, problems(text, "cluster.tfvars")))

    assert set(result.servers) == {"rke-master-000", "rke-service-000", "rke-service-001", "rke-edge-000"}
    assert records(result) == [("*.rke.example.com", "rke-edge-000")]
    assert bool(result.all("rke_cluster")) == (distribution == "rke1")
    assert "CLOUDFLARE_API_TOKEN" in told
    assert "hunter2" not in told + result.text + converted(text, "cluster.tfvars")
    assert synth(converted(text, "cluster.tfvars")).text == result.text


@pytest.mark.parametrize("file", cases("rke/*.tfvars"))
def test_whole_files_convert_without_change(file):
    assert (
        synth(converted(file.read_text(), "cluster.tfvars")).text
        == synth(file.read_text(), "cluster.tfvars").text
    )


def rke1_of(**details):
    result = synth(rke(rke1=details, accept=["legacy"]))
    return result, result.all("rke_cluster")["test"]


def test_rke1_states_the_ingress_defaults_that_its_provider_reads_back():
    ingress = rke1_of()[1]["ingress"]

    assert (ingress["network_mode"], ingress["http_port"], ingress["https_port"]) == ("hostPort", 80, 443)


def test_rke1_gives_every_new_server_time_to_install_docker():
    result, cluster = rke1_of(docker_wait_seconds=7)

    ((name, wait),) = result.all("time_sleep").items()
    servers = result.all("openstack_compute_instance_v2")
    assert (wait["create_duration"], cluster["depends_on"][-1]) == ("7s", f"time_sleep.{name}")
    assert sorted(re.findall(r"instance_v2\.([\w-]+)\.id", wait["triggers"]["servers"])) == sorted(servers)


@pytest.mark.parametrize(("version", "is_ignored"), [(None, True), ("v1.30.4-rancher1-1", False)])
def test_rke1_follows_only_a_pinned_version(version, is_ignored):
    ignored = rke1_of(kubernetes_version=version)[1]["lifecycle"]["ignore_changes"]

    assert ("kubernetes_version" in ignored) is is_ignored


@pytest.mark.parametrize("key", [None, "key"])
def test_rke1_uses_the_agent_only_without_a_key(key):
    cluster = rke1_of(private_key=key)[1]

    assert {each["ssh_agent_auth"] for each in (cluster, cluster["bastion_host"], *cluster["nodes"])} == {
        not key
    }
