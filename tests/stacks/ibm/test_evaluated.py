"""What real Terraform makes of the stack, with the provider mocked. Numbers are the landing zone's faults."""

import pytest

from tests.stacks.ibm.builders import FOREIGN, OWN, ibm, iks, key_crn, roks
from tests.support.clusters import ROOT
from tests.support.corpus import cases
from tests.support.schema_only import evaluate, validate
from tests.support.workspace import Workspace

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("ibm")]

DRIVER, OPERATOR = "vpc-block-csi-driver", "ibm-storage-operator"
CLUSTERS = {
    "iks": iks(secrets_key="own", addons={"static-route": "1.0.0", "debug-tool": ""}, public_endpoint=True),
    "pinned": iks(version="1.35", secrets_key="new", addons={DRIVER: "5.1"}),
    "workload-cluster": roks(
        boot_volume_key="foreign",
        secrets_key="foreign",
        public_endpoint=True,
        manage_all_addons=True,
        addons={"static-route": ""},
    ),
    "private": roks(version="4.20_openshift", boot_volume_key="own"),
}
KEYS = {"new": {}, "own": {"existing_crn": key_crn(OWN)}, "foreign": {"existing_crn": key_crn(FOREIGN)}}


def installed(name, version):
    blank = dict.fromkeys(
        (
            "health_state",
            "health_status",
            "min_kube_version",
            "min_ocp_version",
            "supported_kube_range",
            "target_version",
        ),
        "",
    )
    others = {
        "allowed_upgrade_versions": [],
        "deprecated": False,
        "vlan_spanning_required": False,
        "options": "",
    }
    return blank | others | {"name": name, "version": version}


MOCKS = {
    "data.ibm_container_cluster_versions": {
        "default_kube_version": "1.36.2",
        "default_openshift_version": "4.21.3",
    },
    "data.ibm_iam_account_settings": {"account_id": OWN},
    "data.ibm_container_addons": {
        "addons": [installed(DRIVER, "5.2"), installed(OPERATOR, "1.0"), installed("other", "9")]
    },
    "ibm_kms_key": {"key_id": "key-new"},
    "ibm_resource_instance": {"guid": "instance-new"},
    "ibm_container_vpc_cluster": {
        "public_service_endpoint_url": "https://api",
        "ingress_hostname": "in.example",
    },
    "ibm_container_vpc_cluster.t-private": {"public_service_endpoint_url": ""},
}


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("ibm"))
    workspace.write(ibm(CLUSTERS, kms={"name": "kms", "keys": KEYS}))
    workspace.kubestacks("synth")
    return evaluate(workspace, MOCKS)


def cluster(result, name):
    return result.resources[f"ibm_container_vpc_cluster.t-{name}"]


def addons(result, name):
    return {
        addon["name"]: addon["version"]
        for addon in result.resources[f"ibm_container_addons.t-{name}"]["addons"]
    }


def test_versions(result):
    assert {name: cluster(result, name)["kube_version"] for name in CLUSTERS} == {
        "iks": "1.36.2",
        "pinned": "1.35",
        "workload-cluster": "4.21.3_openshift",
        "private": "4.20_openshift",
    }


def test_keys_give_bare_ids_and_an_account_only_if_foreign(result):
    def secrets(name):
        (config,) = cluster(result, name)["kms_config"]
        return config["crk_id"], config["instance_id"], config["account_id"]

    def boot(name):
        return tuple(cluster(result, name)[key] for key in ("crk", "kms_instance_id", "kms_account_id"))

    assert secrets("iks") == boot("private") == ("key-a", "instance-a", None)
    assert secrets("workload-cluster") == boot("workload-cluster") == ("key-f", "instance-f", FOREIGN)
    assert secrets("pinned") == ("key-new", "instance-new", None)


def test_7_and_9_the_installed_driver_is_kept_unless_pinned(result):
    assert addons(result, "iks").keys() == {DRIVER, OPERATOR, "static-route", "debug-tool"}
    assert addons(result, "iks")[DRIVER] == "5.2"
    assert addons(result, "pinned") == {DRIVER: "5.1", OPERATOR: "1.0"}
    assert addons(result, "workload-cluster").keys() == {DRIVER, OPERATOR, "static-route"}


def test_6_only_public_openshift_has_a_console(result):
    data = result.outputs["cluster_data"]

    assert {name: own["cluster_console_url"] for name, own in data.items() if own["cluster_console_url"]} == {
        "t-workload-cluster": "https://console-openshift-console.in.example"
    }
    assert data["t-private"]["public_service_endpoint_url"] is None
    assert result.outputs["workload_cluster_name"] == "t-workload-cluster"


@pytest.mark.parametrize(
    "file",
    [ROOT / "clusters/ibm-stack.yaml", *cases("ibm/*.json")],
    ids=lambda file: file.name,
)
def test_fits_the_providers_schema(file, tmp_path):
    workspace = Workspace(tmp_path, name=file.name)
    workspace.write(file.read_text())
    workspace.kubestacks(
        "synth", *(["--var", "prefix=slz", "--var", "region=us-south"] if file.suffix == ".json" else [])
    )

    assert "Success" in validate(workspace).stdout
