"""Numbers in test names are those of the landing zone's known faults."""

import pytest

from constructs_lib.terraform.guard_names import GUARD
from stacks.config.problems import UserError
from tests.stacks.ibm.builders import ibm, iks, roks
from tests.support.clusters import synth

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

    ((name, wait),) = result.all("time_sleep").items()
    assert (
        result.all(CLUSTERS)["t-c"]["depends_on"]
        == result.all(POOLS)["t-c_p"]["depends_on"]
        == [f"time_sleep.{name}"]
    )
    assert len(wait["depends_on"]) == len(result.all("ibm_iam_authorization_policy")) == 2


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
        {"name": "us-south-1", "subnet_id": "${ibm_is_subnet.t-v_z-1.id}"}
    ]


def test_16_pool_addresses_never_collide():
    pools = synth(ibm({"a": iks(pools={"b-c": POOL}), "a-b": iks(pools={"c": POOL})})).all(POOLS)

    assert len(pools) == 4


def test_clusters_and_keys_are_protected():
    result = synth(ibm({"c": iks()}))

    (guard,) = (block for name, block in result.all("terraform_data").items() if name.startswith("protected"))
    assert set(guard["for_each"]) == {"t-c", "kms", "new", "t-cos"}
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
    kms = {"name": "t-main", "keys": {"t-main": {}}}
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
