import pytest

from stacks.config.problems import Severity
from tests.stacks.openshift.builders import openshift
from tests.support.clusters import converted, problems, synth, tfvars
from tests.support.corpus import cases

CLOUDFLARE = {"provider": "cloudflare"}
SPELLINGS = [
    {
        "project_id": "p",
        "auth_token": "hunter2",
        "facility": "ewr1",
        "count_master": "3",
        "cf_api_key": "hunter2",
    },
    {"project_id": "p", "metro": "ny", "count_controlplane": 3, "dns_options": {"api_token": "hunter2"}},
    {
        "metal_project_id": "p",
        "metal_metro": "ny",
        "metal_auth_token": "hunter2",
        "ocp_cluster_manager_token": "hunter2",
    },
]


def addresses(result):
    return {
        f"{type}.{name}": block
        for type, blocks in result.json["resource"].items()
        for name, block in blocks.items()
    }


def members(result, listener):
    return {
        member["name"] for name, member in result.all("lb_member_v2").items() if name.endswith(f"_{listener}")
    }


@pytest.mark.parametrize("equinix", [False, True])
def test_the_second_phase_removes_only_the_bootstraps_things(equinix):
    platform = (
        {"equinix": {"project_id": "p"}} | dict.fromkeys(("image", "zones", "network", "api"))
        if equinix
        else {}
    )
    first, second = (
        addresses(synth(openshift(dns=CLOUDFLARE, bootstrap=on, **platform))) for on in (True, False)
    )

    assert all("bootstrap" in address for address in first.keys() - second.keys())
    assert [
        address for address in second if second[address] != first[address] and "lb-0" not in address
    ] == []
    assert "bootstrap.ign" not in str(second) or equinix


def test_only_the_balancer_is_public_and_never_the_machine_config_port():
    world = {"allow_from": "0.0.0.0/0"}
    result = synth(openshift(api=world, ingress=world))

    assert set(result.all("networking_floatingip_v2")) == {"test-openshift-loadbalancer"}
    assert result.all("lb_listener_v2")["test-machine-config"]["allowed_cidrs"] == ["10.0.0.0/24"]
    assert {
        rule["remote_ip_prefix"] for rule in result.rules.values() if rule.get("port_range_min") == 22623
    } == {"10.0.0.0/24"}


def test_workers_carry_ingress_or_else_the_masters_do():
    assert members(synth(openshift()), "https") == {"test-worker-1", "test-worker-2"}
    assert members(synth(openshift(pools=None)), "https") == {f"test-master-{n}" for n in "123"}


def test_records_are_created_or_listed():
    listed, created = synth(openshift()), synth(openshift(dns=CLOUDFLARE | {"etcd_records": True}))

    machines = ["bootstrap-1", "master-1", "master-2", "master-3", "worker-1", "worker-2"]
    names = [f"{name}.test.example.com" for name in ("api", "api-int", "*.apps", *machines)]
    assert [record["name"] for record in listed.outputs["dns_records"]] == names
    assert not listed.all("cloudflare_dns_record")
    assert len(created.all("cloudflare_dns_record")) == len(names) + 6
    assert any("api-int" in address for address in created.servers["test-worker-1"]["depends_on"])


@pytest.mark.parametrize(
    ("check", "changes"),
    [
        ("open-machine-config", {"firewall": {"masters": {"port": "20000-30000", "from": "0.0.0.0/0"}}}),
        ("not-supported", {"pools": {"p": {"count": 2, "flavor": "f", "floating_ip": True}}}),
        ("secret", {"bootstrap": {"url": "https://example.com/b.ign?sig=hunter2"}}),
        ("not-supported", {"bootstrap": {"volumes": {"x": {"size_gb": 3}}}}),
        ("plain-http", {"bootstrap": {"url": "http://example.com/b.ign"}}),
        ("bad-name", {"base_domain": f"{'x' * 50}.com"}),
        ("conflict", {"dns": CLOUDFLARE | {"zone": "example.org"}}),
        ("overlapping-ranges", {"network": {"cidr": "100.64.0.0/24", "external": "public"}}),
        ("even-etcd", {"masters": {"count": 2, "flavor": "f"}}),
        ("missing-key", {"bootstrap": None}),
    ],
)
def test_refused(check, changes):
    (problem,) = (p for p in problems(openshift(**changes)) if p.severity is not Severity.WARNING)

    assert problem.check == check
    assert "hunter2" not in str(problem)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_gives_the_originals_devices_and_no_secret(spelling):
    text = tfvars(spelling | {"cluster_basedomain": "example.com", "cluster_name": "c"})
    result, as_yaml = synth(text, "cluster.tfvars"), converted(text, "cluster.tfvars")

    devices = result.all("equinix_metal_device").values()
    names = ("lb-0", "bootstrap-0", "master-0", "master-1", "master-2", "worker-0", "worker-1")
    assert {(device["hostname"], device["metro"]) for device in devices} == {
        (f"{name}.c.example.com", "ny") for name in names
    }
    assert "hunter2" not in result.text + as_yaml + str(problems(text, "cluster.tfvars"))
    assert synth(as_yaml).text == result.text


@pytest.mark.parametrize("file", cases("openshift/*.tfvars"))
def test_whole_files_convert_without_change(file):
    assert (
        synth(converted(file.read_text(), "cluster.tfvars")).text
        == synth(file.read_text(), "cluster.tfvars").text
    )
