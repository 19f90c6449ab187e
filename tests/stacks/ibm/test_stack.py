"""Numbers in test names are the landing zone's known faults, or with an i the provider's traps."""

import pytest

from constructs_lib.terraform.guard_names import GUARD
from stacks.config.problems import UserError
from tests.stacks.ibm.builders import ibm, iks, roks
from tests.support.clusters import synth, with_edits

CLUSTERS, POOLS = "ibm_container_vpc_cluster", "ibm_container_vpc_worker_pool"
POOL = {"flavor": "cx2.4x8"}


def cluster_of(settings):
    return synth(ibm({"c": settings})).all(CLUSTERS)["t-c"]


def test_1_openshift_needs_no_key_and_is_private_by_default():
    cluster = cluster_of(roks())

    assert "kms_config" not in cluster
    assert cluster["disable_public_service_endpoint"] is True


def test_2_openshift_gets_its_pod_and_service_subnets():
    cluster = cluster_of(roks(pod_subnet="172.17.64.0/18", service_subnet="172.22.0.0/16"))

    assert (cluster["pod_subnet"], cluster["service_subnet"]) == ("172.17.64.0/18", "172.22.0.0/16")


def test_3_and_4_iks_gets_labels_and_ubuntu():
    pool = POOL | {"labels": {"p": "q"}, "operating_system": "UBUNTU_20_64", "taints": "a:NoExecute"}
    result = synth(ibm({"c": iks(labels={"a": "b"}, pools={"p": pool})}))

    cluster, extra = result.all(CLUSTERS)["t-c"], result.all(POOLS)["t-c_p"]
    assert (cluster["worker_labels"], cluster["operating_system"]) == ({"a": "b"}, "UBUNTU_24_64")
    assert (extra["labels"], extra["operating_system"]) == ({"p": "q"}, "UBUNTU_20_64")
    assert extra["taints"] == [{"key": "a", "value": "", "effect": "NoExecute"}]


@pytest.mark.parametrize(
    ("kind", "version", "sent"),
    [(iks, "1.29", None), (iks, "1.30", True), (roks, "4.9", None), (roks, "4.15", True), (roks, None, True)],
)
def test_5_outbound_protection_is_switched_only_where_it_exists(kind, version, sent):
    assert (
        cluster_of(kind(version=version, outbound_protection=False)).get(
            "disable_outbound_traffic_protection"
        )
        is sent
    )


def test_8_and_18_nothing_is_made_for_empty_lists():
    result = synth(ibm({"c": iks()}))

    assert not result.all("ibm_container_addons")
    assert not result.all("ibm_resource_tag")
    assert synth(ibm({"c": iks(access_tags="a:b")})).all("ibm_resource_tag")["t-c"]["tag_type"] == "access"


@pytest.mark.parametrize("kind", [iks, roks])
def test_10_whatever_uses_a_key_waits_for_the_policies_to_work(kind):
    result = synth(ibm({"c": kind(secrets_key="new", pools={"p": POOL | {"boot_volume_key": "new"}})}))

    waits = result.all("time_sleep")
    assert (
        result.all(CLUSTERS)["t-c"]["depends_on"]
        == result.all(POOLS)["t-c_p"]["depends_on"]
        == [f"time_sleep.{name}" for name in waits]
    )
    assert {name: wait["depends_on"] for name, wait in waits.items()} == {
        name: [f"ibm_iam_authorization_policy.{name}"]
        for name in ("kms_keys_containers-kubernetes", "kms_keys_server-protect")
    }


@pytest.mark.parametrize("kind", [iks, roks])
def test_11_and_12_the_default_pool_is_editable_and_left_for_the_cluster_to_delete(kind):
    pool = synth(ibm({"c": kind(workers_per_zone=3, labels={"a": "b"})})).all(POOLS)["t-c_default"]

    assert (pool["import_on_create"], pool["orphan_on_delete"], pool["worker_count"]) == (True, True, 3)
    assert not {"worker_count", "labels", "zones"} & set(pool["lifecycle"]["ignore_changes"])


def test_12_an_edit_that_ibm_ignores_is_told():
    checks = synth(ibm({"c": iks()})).json["check"]

    assert "cannot change the flavor" in checks["pool_t-c_default"]["assert"][0]["error_message"]


def test_13_a_pinned_version_upgrades_and_the_default_does_not():
    assert "kube_version" not in cluster_of(iks(version="1.35"))["lifecycle"]["ignore_changes"]
    assert "kube_version" in cluster_of(iks())["lifecycle"]["ignore_changes"]


@pytest.mark.parametrize("kind", [iks, roks])
def test_14_kms_options_reach_both_types(kind):
    config = cluster_of(kind(secrets_key="new", kms_wait_for_apply=False))["kms_config"]

    assert (config["wait_for_apply"], config["private_endpoint"]) == (False, True)


def test_15_subnets_match_exactly():
    assert cluster_of(iks(subnets="z-1"))["zones"] == [
        {"name": "us-south-1", "subnet_id": "${ibm_is_subnet_public_gateway_attachment.t-v_z-1.subnet}"}
    ]


def test_16_pool_addresses_never_collide():
    pools = synth(ibm({"a": iks(pools={"b-c": POOL}), "a-b": iks(pools={"c": POOL})})).all(POOLS)

    assert len(pools) == 4


def test_i7_clusters_keys_and_policies_are_protected():
    result = synth(ibm({"c": iks()}))

    (guard,) = (block for name, block in result.all("terraform_data").items() if name.startswith("protected"))
    assert set(guard["for_each"]) == {
        "t-c",
        "kms",
        "new",
        "t-cos",
        "kms-containers-kubernetes",
        "kms-server-protect",
    }
    assert all(
        result.follow(f"${{{address}")["lifecycle"]["prevent_destroy"]
        for address in guard["for_each"].values()
    )


def test_everything_around_a_cluster_may_exist_already():
    vpc = {"existing": "theirs", "subnets": {"z-1": {"existing": True}, "z-2": {"existing_id": "s"}}}
    kms = {"name": "kms", "existing": True, "authorize_kubernetes": False, "authorize_block_storage": False}
    result = synth(
        ibm(
            {"c": roks(resource_group="g", secrets_key="k")},
            vpcs={"v": vpc},
            resource_groups={"g": {"existing": True}},
            kms=kms | {"keys": {"k": {"existing": True}}},
            object_storage={"cos": {"existing": True}},
        )
    )

    assert result.json["resource"].keys() == {CLUSTERS, POOLS, "terraform_data"}


def test_things_of_one_name_each_keep_a_guard_and_a_pin():
    kms = {
        "name": "t-main",
        "keys": {"t-main": {}},
        "authorize_kubernetes": False,
        "authorize_block_storage": False,
    }
    result = synth(ibm({"main": iks()}, object_storage={"main": {}}, kms=kms))

    assert result.all("terraform_data")[GUARD]["for_each"] == {
        "t-main": "ibm_container_vpc_cluster.t-main",
        "t-main:storage": "ibm_resource_instance.storage_main",
        "t-main:kms": "ibm_resource_instance.kms_keys",
        "t-main:key": "ibm_kms_key.t-main",
    }
    pins = {key: pin for key, pin in result.json["locals"].items() if key.startswith("pinned_")}
    assert (len(pins), pins["pinned_t-main"]["type"]) == (4, "iks")


def test_three_storages_of_one_name_get_a_message():
    with pytest.raises(UserError, match=r'cluster.yaml: .* protected as "same:storage"; rename one'):
        synth(ibm({"main": iks()}, object_storage={key: {"name": "same"} for key in "abc"}))


def test_i3_a_rule_states_all_that_the_provider_would_keep():
    rules = [
        {"name": "a", "direction": "inbound"},
        {"name": "b", "direction": "inbound", "action": "deny"},
        {"name": "c", "direction": "outbound", "protocol": "udp", "port_max": 53},
    ]
    (acl,) = synth(with_edits(ibm({"c": iks()}), ("vpcs.v.acls.a", rules))).all("ibm_is_network_acl").values()

    assert [rule["protocol"] for rule in acl["rules"]] == ["icmp_tcp_udp", "any", "udp"]
    assert [value for key, value in sorted(acl["rules"][2].items()) if "port_" in key] == [53, 1, 65535, 1]
    assert acl["incremental_rule_update"] is True


@pytest.mark.parametrize("vpc", [{"existing": "theirs"}, {"existing_id": "r-1"}])
def test_i1_a_new_subnet_of_an_existing_vpc_gets_its_default_acl(vpc):
    result = synth(with_edits(ibm({"c": iks()}), *((f"vpcs.v.{key}", value) for key, value in vpc.items())))

    assert (
        result.all("ibm_is_subnet")["t-v_z-1"]["network_acl"] == "${data.ibm_is_vpc.t-v.default_network_acl}"
    )
    assert [*vpc.values()] == [
        value for key, value in result.json["data"]["ibm_is_vpc"]["t-v"].items() if key != "//"
    ]


@pytest.mark.parametrize("closed", [("kms.private_only", True), ("visibility", "private")])
def test_i12_a_private_instance_is_never_called_in_public(closed):
    keys = {"made": {"key_ring": "ring", "rotation_months": 1}, "found": {"existing": True}}
    result = synth(with_edits(ibm({"c": iks()}), ("kms.existing", True), ("kms.keys", keys), closed))

    callers = [
        block
        for section in ("resource", "data")
        for type, blocks in result.json[section].items()
        if type.startswith("ibm_kms_")
        for block in blocks.values()
    ]
    assert [block["endpoint_type"] for block in callers] == ["private"] * 4


def test_a_private_account_reaches_the_provider():
    result = synth(ibm({"c": iks()}, visibility="private", private_endpoint_type="vpe"))

    assert result.json["provider"]["ibm"] == [
        {"region": "us-south", "visibility": "private", "private_endpoint_type": "vpe"}
    ]


def test_i17_a_new_cluster_has_its_taints_before_its_pool_is_taken_over():
    assert cluster_of(iks(taints="a:NoSchedule"))["taints"] == [
        {"key": "a", "value": "", "effect": "NoSchedule"}
    ]


@pytest.mark.parametrize(
    ("kind", "subnets", "first"), [(iks, ["z-1"], 1), (roks, ["z-1"], 2), (roks, ["z-1", "z-2"], 1)]
)
def test_an_empty_default_pool_starts_small_and_waits_for_the_others(kind, subnets, first):
    result = synth(
        ibm({"c": kind(workers_per_zone=0, subnets=subnets, pools={"p": POOL | {"workers_per_zone": 2}})})
    )

    default = result.all(POOLS)["t-c_default"]
    assert (result.all(CLUSTERS)["t-c"]["worker_count"], default["worker_count"]) == (first, 0)
    assert default["depends_on"] == [f"{POOLS}.t-c_p"]
