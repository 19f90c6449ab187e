"""The landing zone's own variable files."""

import json

import pytest

from stacks.config.problems import Severity
from tests.support.clusters import converted, loaded, problems, synth, tfvars

NAME = "cluster.tfvars"
SUBNETS = {
    "zone-1": [{"name": "vsi-1", "cidr": "10.1.0.0/24", "acl_name": "app-acl", "public_gateway": True}],
    "zone-2": None,
    "zone-4": [{"name": "vsi-4", "cidr": "10.4.0.0/24", "acl_name": "app-acl", "public_gateway": True}],
}
ACL = {"name": "app-acl", "rules": [], "add_ibm_cloud_internal_rules": True}
VPC = {"prefix": "app", "subnets": SUBNETS, "network_acls": [ACL]}
CLUSTER = {
    "name": "one",
    "kube_type": "iks",
    "vpc_name": "app",
    "resource_group": "rg",
    "machine_type": "bx2.4x16",
    "subnet_names": ["vsi-1", "vsi-4"],
    "workers_per_subnet": 1,
}
ROKS = {"kube_type": "openshift", "cos_name": "cos"}
POOL = {
    "name": "big",
    "vpc_name": "app",
    "flavor": "bx2.8x32",
    "subnet_names": ["vsi-1"],
    "workers_per_subnet": 1,
}
RULE = {
    "name": "own",
    "action": "allow",
    "direction": "inbound",
    "source": "10.9.0.0/16",
    "destination": "10.0.0.0/8",
}


def zone(cluster=None, vpc=None, **changes):
    """A landing zone without a single warning."""
    return {
        "prefix": "slz",
        "region": "us-south",
        "resource_groups": [{"name": "rg", "create": True}],
        "vpcs": [VPC | (vpc or {})],
        "key_management": {"name": "kms", "keys": [{"name": "key"}]},
        "cos": [{"name": "cos"}],
        "clusters": [CLUSTER | (cluster or {})],
    } | changes


def settings(**changes):
    return loaded(tfvars(zone(**changes)), NAME).settings


def cluster_of(**cluster):
    return settings(cluster=cluster).clusters["one"]


def found(**changes):
    return problems(tfvars(zone(**changes)), NAME)


def places(**changes):
    return [(problem.check, problem.place.key) for problem in found(**changes)]


def with_acl(**acl):
    return {"network_acls": [{"name": "app-acl"} | acl]}


def test_the_names_and_defaults_are_the_landing_zones():
    result = synth(tfvars(zone(ROKS)), NAME)
    names = {block.get("name") for blocks in result.json["resource"].values() for block in blocks.values()}

    assert found(cluster=ROKS) == []
    assert {"rg", "kms", "slz-cos", "slz-one", "slz-app-vpc", "slz-app-acl", "slz-app-vsi-4"} <= names
    assert [key["force_delete"] for key in result.all("ibm_kms_key").values()] == [True]


@pytest.mark.parametrize(
    ("create", "use_prefix", "name"),
    [(True, True, None), (True, None, "rg"), (None, True, "slz-rg"), (False, False, None)],
)
def test_resource_groups(create, use_prefix, name):
    groups = [{"name": "rg", "create": create, "use_prefix": use_prefix}]
    group = settings(resource_groups=groups).resource_groups["rg"]

    assert (group.name, group.existing) == (name, not create)


def test_prefix_and_region_come_from_the_command_line():
    text = json.dumps({key: value for key, value in zone().items() if key not in ("prefix", "region")})

    assert [problem.fix for problem in problems(text, "override.json")] == [
        "pass one like --var prefix=demo",
        "pass one like --var region=us-south",
    ]
    assert loaded(text, "override.json", variables={"prefix": "a", "region": "eu-de"}).settings.name == "a"


@pytest.mark.parametrize("section", ["vpcs", "resource_groups", "cos", "key_management"])
def test_a_section_that_the_pattern_would_supply(section):
    cluster = ROKS | {"kms_config": {"crk_name": "key"}}

    assert ("missing-section", section) in places(cluster=cluster, **{section: None})


def test_an_error_names_the_files_own_key_and_line():
    text = json.dumps(zone({"worker_pools": [None, POOL | {"boot_volume_crk_name": "kee"}]}), indent=1)
    (problem,) = problems(text, "override.json")

    assert problem.place.key == "clusters[0].worker_pools[1].boot_volume_crk_name"
    assert "kee" in text.splitlines()[problem.line - 1]


def test_fault_1_openshift_needs_no_kms_config():
    assert cluster_of(**ROKS, kms_config=None).secrets_key is None


def test_fault_4_iks_runs_ubuntu():
    changes = {"operating_system": "UBUNTU_24_64", "worker_pools": [POOL | {"operating_system": "RHCOS"}]}
    cluster = cluster_of(**changes)

    assert cluster.system_of(cluster.pools["big"]) == "UBUNTU_24_64"
    assert places(cluster=changes) == [("unknown-system", "clusters[0].worker_pools[0].operating_system")]


@pytest.mark.parametrize(
    ("kind", "given", "private"),
    [({}, None, False), (ROKS, None, True), ({}, True, True), (ROKS, False, False)],
)
def test_fault_14_kms_settings_arrive(kind, given, private):
    config = {"crk_name": "key", "private_endpoint": given}
    cluster = cluster_of(**kind, kms_config=config, kms_wait_for_apply=False)

    assert (cluster.kms_private_endpoint, cluster.kms_wait_for_apply) == (private, False)


def test_fault_15_subnets_match_by_short_or_full_name():
    more = SUBNETS | {"zone-2": [{"name": "vsi-10", "cidr": "10.2.0.0/24", "acl_name": "app-acl"}]}
    changes = {"cluster": {"subnet_names": ["vsi-1", "slz-app-vsi-4"]}, "vpc": {"subnets": more}}
    (problem,) = found(**changes)

    assert settings(**changes).clusters["one"].subnets == ["vsi-1", "vsi-4"]
    assert "would also take vsi-10" in problem.cause


@pytest.mark.parametrize("pattern", ["vsi", "vsi-[14]"])
def test_fault_15_a_pattern_is_refused_with_its_matches(pattern):
    (problem,) = found(cluster=ROKS | {"subnet_names": [pattern]})

    assert problem.severity is Severity.ERROR
    assert "matches vsi-1, vsi-4" in problem.cause


@pytest.mark.parametrize(
    ("pool", "check", "key"),
    [
        ({"name": "default"}, "duplicate-name", ""),
        ({"vpc_name": "other"}, "conflict", ".vpc_name"),
        ({"subnet_names": []}, "subnet-pattern", ".subnet_names"),
        ({"subnet_names": ["vsi-("]}, "unknown-reference", ".subnet_names[0]"),
    ],
)
def test_faults_15_and_17_pools(pool, check, key):
    assert places(cluster={"worker_pools": [POOL | pool]}) == [(check, f"clusters[0].worker_pools[0]{key}")]


@pytest.mark.parametrize(
    ("changes", "kubernetes", "volumes"),
    [
        ({}, True, True),
        ({"skip_all_s2s_auth_policies": True}, False, False),
        ({"skip_kms_kube_s2s_auth_policy": True}, False, True),
        ({"skip_kms_block_storage_s2s_auth_policy": True}, True, False),
        ({"add_kms_block_storage_s2s": False}, True, False),
    ],
)
def test_fault_19_policies_can_be_skipped(changes, kubernetes, volumes):
    kms = settings(**changes).kms

    assert (kms.authorize_kubernetes, kms.authorize_block_storage) == (kubernetes, volumes)


def test_fault_20_storage_may_be_named_like_the_prefix():
    result = synth(tfvars(zone(ROKS | {"cos_name": "slz-cos"}, cos=[{"name": "slz-cos"}])), NAME)
    (cluster,) = result.all("ibm_container_vpc_cluster").values()

    assert result.follow(cluster["cos_instance_crn"])["name"] == "slz-slz-cos"


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"clusters": [CLUSTER] * 2}, "clusters[1].name"),
        ({"cluster": {"worker_pools": [POOL] * 2}}, "clusters[0].worker_pools[1].name"),
        ({"vpcs": [VPC] * 2}, "vpcs[1].prefix"),
        ({"resource_groups": [{"name": "rg"}] * 2}, "resource_groups[1].name"),
        ({"cos": [{"name": "cos"}] * 2}, "cos[1].name"),
        ({"key_management": {"name": "kms", "keys": [{"name": "a"}] * 2}}, "key_management.keys[1].name"),
        ({"vpc": {"subnets": SUBNETS | {"zone-2": SUBNETS["zone-1"]}}}, "vpcs[0].subnets.zone-2[0].name"),
    ],
)
def test_duplicate_names(changes, key):
    assert places(**changes) == [("duplicate-name", key)]


@pytest.mark.parametrize(
    ("given", "version"), [("default", None), ("latest", None), ("4.20_openshift", "4.20")]
)
def test_versions(given, version):
    assert cluster_of(**ROKS, kube_version=given).version == version


def test_forms_of_other_releases_and_nulls():
    addons = {"static-route": "1.0.0", "vpc-file-csi-driver": {"version": "2.0"}, "debug-tool": None}
    changes = {
        "cluster": {"addons": addons, "update_all_workers": True, "labels": {"a": True, "b": None}},
        "vpc": {"address_prefixes": {"zone-1": None, "zone-2": []}, "dns_plan": "standard-dns"},
        "wait_till": "masternodeready",
        "tags": [None, "a"],
    }
    cluster = settings(**changes).clusters["one"]

    assert found(**changes) == []
    assert cluster.addons == {"static-route": "1.0.0", "vpc-file-csi-driver": "2.0"}
    assert (cluster.wait_till, cluster.update_all_workers, cluster.labels) == (
        "MasterNodeReady",
        True,
        {"a": "true"},
    )


def test_a_subnet_gets_a_gateway_only_if_its_zone_has_one():
    subnets = settings(vpc={"use_public_gateways": {"zone-1": None, "zone-4": True}}).vpcs["app"].subnets

    assert {name: subnet.public_gateway for name, subnet in subnets.items()} == {
        "vsi-1": False,
        "vsi-4": True,
    }


def test_existing_subnets_are_found_by_the_names_that_clusters_use():
    existing = {"existing_vpc_id": "r006-1", "existing_subnets": [{"id": "0717-1"}]}
    vpc = settings(vpc=existing, cluster={"subnet_names": ["theirs"]}).vpcs["app"]

    assert (vpc.existing_id, vpc.acls, list(vpc.subnets)) == ("r006-1", {}, ["theirs"])
    assert vpc.subnets["theirs"].existing


def test_address_prefixes_survive_converting():
    prefixes = {"zone-1": ["10.1.0.0/16"], "zone-4": ["10.4.0.0/16"]}
    text = tfvars(zone(vpc={"address_prefixes": prefixes} | with_acl(add_vpc_connectivity_rules=True)))
    vpc = loaded(converted(text, NAME)).settings.vpcs["app"]

    assert vpc.address_prefixes == {1: ["10.1.0.0/16"], 4: ["10.4.0.0/16"]}
    assert [rule.source for rule in vpc.acls["acl"][:2]] == ["10.1.0.0/16", "10.4.0.0/16"]


@pytest.mark.parametrize("prepend", [True, None])
def test_acl_switches_become_rules_in_order(prepend):
    switches = {"add_ibm_cloud_internal_rules": True, "add_vpc_connectivity_rules": True}
    vpc = with_acl(**switches, prepend_ibm_rules=prepend, rules=[RULE])
    rules = settings(vpc=vpc, network_cidr="10.0.0.0/12").vpcs["app"].acls["acl"]
    own = [("allow", "inbound", "10.9.0.0/16", "10.0.0.0/8")]
    added = [
        *(("allow", "outbound", "10.0.0.0/12", peer) for peer in ("161.26.0.0/16", "166.8.0.0/14")),
        *(("allow", "inbound", peer, "10.0.0.0/12") for peer in ("161.26.0.0/16", "166.8.0.0/14")),
        *(("allow", "inbound", peer, "10.0.0.0/12") for peer in ("10.1.0.0/24", "10.4.0.0/24")),
        *(("allow", "outbound", "10.0.0.0/12", peer) for peer in ("10.1.0.0/24", "10.4.0.0/24")),
    ]

    assert [(rule.action, rule.direction, rule.source, rule.destination) for rule in rules] == [
        *(added + own if prepend else own + added),
        *(("deny", direction, "0.0.0.0/0", "0.0.0.0/0") for direction in ("inbound", "outbound")),
    ]


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ({"tcp": {"port_min": 22}, "udp": {"port_min": None}}, ("tcp", 22, None)),
        ({"protocol": "tcp", "port_min": 22}, ("tcp", 22, None)),
        ({"icmp": {"type": 0}}, ("icmp", None, 0)),
        ({"tcp": {"port_min": None}}, (None, None, None)),
        ({"source": "10.9.0.1"}, (None, None, None)),
    ],
)
def test_both_forms_of_a_rule(form, expected):
    rule = settings(vpc=with_acl(rules=[RULE | form])).vpcs["app"].acls["acl"][0]

    assert (rule.protocol, rule.port_min, rule.type) == expected


def test_one_warning_lists_what_is_not_built():
    (problem,) = found(
        vsi=[{"anything": 1}],
        vpn_gateways=[],
        appid={"name": "a", "use_appid": False},
        transit_gateway_connections=["app"],
        cos=[{"name": "cos", "buckets": [{"name": "b"}], "keys": []}],
    )

    assert set(problem.cause.split(": ")[1].split(", ")) == {"vsi", "enable_transit_gateway", "cos.buckets"}


def test_what_is_dropped_warns():
    cluster = {"verify_cluster_network_readiness": True, "colour": "red", "addons": {"other": "1"}}

    assert set(places(cluster=cluster, cos=[{"name": "cos", "random_suffix": True}])) == {
        ("no-effect", "clusters[0].verify_cluster_network_readiness"),
        ("no-effect", "cos[0].random_suffix"),
        ("unknown-key", "clusters[0].colour"),
        ("unknown-key", "clusters[0].addons.other"),
    }


def test_the_api_key_goes_nowhere():
    text = tfvars(zone(ibmcloud_api_key="hunter2"))
    (problem,) = problems(text, NAME)

    assert "IC_API_KEY" in problem.fix
    assert "hunter2" not in str(problem) + converted(text, NAME) + synth(text, NAME).text


@pytest.mark.parametrize("secret", ["payload", "iv_value", "encrypted_nonce"])
def test_key_material_is_refused(secret):
    (problem,) = found(key_management={"name": "kms", "keys": [{"name": "key", secret: "hunter2"}]})

    assert problem.severity is Severity.ERROR
    assert "existing_key_crn" in problem.fix
    assert "hunter2" not in str(problem)
