"""Edits of deployed IBM clusters, with real Terraform and a stand-in that plans by the provider's rules.

Numbers in test names are those of the provider's traps. Edits share a plan, as each takes seconds.
"""

import base64
import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from tests.stacks.ibm.builders import RULES, established, in_production
from tests.support.clusters import with_edits
from tests.support.ibm_provider import CLUSTER, POOL, ibm_provider
from tests.support.schema_only import evaluate, validate
from tests.support.workspace import Workspace, plain

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("ibm-day-two")]
STATE = "terraform.cluster.tfstate"
DRIVER, OPERATOR, ODF = "vpc-block-csi-driver", "ibm-storage-operator", "openshift-data-foundation"


class Site(Workspace):
    def review(self, *edits, status):
        return self.plan(with_edits(in_production(), *edits), status)

    def refusal(self, *edits):
        self.write(with_edits(in_production(), *edits))
        return self.kubestacks("plan", status=1).stderr

    def deployed(self, type):
        resources = json.loads((self.folder / STATE).read_text())["resources"]
        return {
            each["name"]: each["instances"][0]["attributes"]
            for each in resources
            if (each["mode"], each["type"]) == ("managed", type)
        }


@contextmanager
def site_in(folder):
    site = Site(folder)
    with ibm_provider(site) as site.provider:
        site.provider.installed = {DRIVER: "5.2", OPERATOR: "1.0"}
        yield site


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("ibm")) as site:
        site.write(in_production())
        site.said = site.kubestacks("deploy", "--yes").stdout
        site.first_options = site.deployed("ibm_container_addons")[f"t-o_{ODF}"]["addons"][0][
            "parameters_json"
        ]
        site.provider.installed[ODF] = "4.20.0"
        yield site


@pytest.fixture
def site(deployed):
    deployed.write(in_production())
    yield deployed
    deployed.provider.drift.clear()


def actions(plan):
    return {
        change["address"]: change["action"]
        for change in plan["changes"]
        if change["address"].startswith("ibm_")
    }


def unreached(plan):
    return {edit["setting"]: edit["names"] for edit in plan["unreached"]}


def steps(plan):
    return [(step["when"], step["do"]) for step in plan["steps"]]


def test_the_new_settings_reach_the_provider_and_converge(site):
    groups = {
        name.removeprefix("t-v_"): each["id"] for name, each in site.deployed("ibm_is_security_group").items()
    }
    pools = site.deployed(POOL)

    assert set(site.deployed(CLUSTER)["t-c"]["security_groups"]) == {"cluster", groups["all"]}
    assert set(pools["t-c_p"]["security_groups"]) == set(groups.values())
    assert {
        (rule["protocol"], rule["port_max"]) for rule in site.deployed("ibm_is_security_group_rule").values()
    } == {("tcp", 443), ("any", 0)}
    assert pools["t-c_auto"]["worker_count"] == 2
    assert json.loads(site.first_options) == {"odfDeploy": "true", "osdSize": "${200}Gi"}
    assert "cluster-autoscaler" in {
        each["name"] for each in site.deployed("ibm_container_addons")["t-c"]["addons"]
    }
    assert site.said.endswith(f"Next:   kubestacks install {site.file}  # gives the autoscaler its bounds\n")
    assert site.kubestacks("plan").stdout == "cluster: no changes\n"


def test_the_new_resources_validate_and_evaluate(tmp_path):
    workspace = Workspace(tmp_path)
    found = {"existing": "theirs", "security_groups": {"web": {"existing": True}, "all": {"rules": []}}}
    workspace.write(with_edits(in_production(), *((f"vpcs.v.{key}", value) for key, value in found.items())))
    workspace.kubestacks("synth")
    mocks = {
        "data.ibm_is_security_group": {"id": "found"},
        "ibm_is_security_group": {"id": "made"},
        "ibm_is_subnet": {"id": "subnet"},
        "ibm_is_public_gateway": {"id": "gateway"},
    }

    assert "Success" in validate(workspace).stdout
    resources = evaluate(workspace, mocks).resources
    attachment = resources["ibm_is_subnet_public_gateway_attachment.t-v_z-1"]
    assert (attachment["subnet"], attachment["public_gateway"]) == ("subnet", "gateway")
    assert sorted(resources[f"{POOL}.t-c_p"]["security_groups"]) == ["found", "made"]


def test_2_9_11_12_15_these_edits_are_made_and_are_safe(site):
    block = {"name": "block", "action": "deny", "direction": "inbound", "source": "198.51.100.0/24"}

    plan = site.review(
        ("vpcs.v.acls.a", [block, *RULES]),
        ("clusters.c.pools.p.labels.more", "c"),
        ("clusters.c.manage_all_addons", False),
        ("clusters.c.kms_wait_for_apply", False),
        ("clusters.c.patch_version", None),
        ("clusters.c.pools.auto.autoscale.max", 9),
        ("kms.keys.new.rotation_months", 0),
        ("kms.keys.new.endpoint", "private"),
        status=2,
    )

    assert actions(plan) == {
        **dict.fromkeys(
            ("ibm_is_network_acl.t-v_a", f"{POOL}.t-c_p", "ibm_container_addons.t-c", "ibm_kms_key.new"),
            "update",
        ),
        "ibm_kms_key_policies.new": "rebuild",
    }
    assert steps(plan) == [("after", f"kubestacks install {site.file}")]


def test_1_2_4_6_7_9_these_edits_are_made_and_are_not_safe(site):
    plan = site.review(
        ("tags", None),
        ("clusters.c.pools.p.labels", None),
        ("vpcs.v.subnets.z-2.public_gateway", False),
        ("vpcs.v.subnets.z-1.acl", None),
        ("vpcs.v.acls.a", [RULES[0], RULES[1] | {"source": "10.0.0.0/8"}, RULES[3]]),
        ("vpcs.v.acls.spare", RULES[::-1]),
        ("vpcs.v.security_groups.web.rules", []),
        ("clusters.c.patch_version", "2027-01"),
        ("clusters.o.update_all_workers", True),
        ("clusters.c.addons", {"static-route": "3.0"}),
        ("clusters.o.addons", None),
        ("clusters.o.addon_options", None),
        ("kms.authorize_kubernetes", False),
        status=3,
    )

    assert set(plan["reasons"]) == {
        "destroys gateway attachment t-v_z-2",
        "destroys security group rule t-v_web_inbound_tcp_443_443_10-0-0-0-8",
        "destroys iam authorization policy kms_keys_containers-kubernetes",
        "needs consent for kms-containers-kubernetes",
        "subnet t-v-z-1 gets another ACL",
        "ACL t-v-a may stop traffic that it allows by ping, in",
        "reorders the rules of ACL t-v-spare, which the provider may get wrong: plan again then",
        *(
            f"replaces each outdated worker of {name}, one by one and without a drain"
            for name in ("t-c", "t-o")
        ),
        "uninstalls the add-on debug-tool from t-c",
        f"uninstalls the add-on {ODF} from t-o",
        "reinstalls static-route on t-c, or fails: it has no upgrade to 3.0",
        "takes the label a off the workers of t-c_p",
    }
    assert {"action": "update", "detail": "tags"}.items() <= next(
        change for change in plan["changes"] if change["address"] == "ibm_is_vpc.t-v"
    ).items()


def test_3_4_8_11_14_what_is_not_undone_is_reported(site):
    site.provider.drift[site.deployed(POOL)["t-c_auto"]["id"]] = {
        "autoscale_enabled": True,
        "worker_count": 4,
    }

    plan = site.review(
        *((f"clusters.c.pools.p.{key}", None) for key in ("taints", "boot_volume_key")),
        ("clusters.c.pools.p.security_groups", ["web"]),
        *((f"clusters.c.{key}", None) for key in ("secrets_key", "security_groups", "pools.auto.autoscale")),
        ("clusters.c.addons.cluster-autoscaler", ""),
        ("clusters.o.operating_system", "RHEL_9_64"),
        (f"clusters.o.addon_options.{ODF}.osdSize", "500Gi"),
        ("vpcs.v.acls.a", [RULES[0], RULES[1] | {"type": None, "code": None}, *RULES[2:]]),
        ("vpcs.v.acls.spare", []),
        ("kms.keys.new", {"key_ring": "ring"}),
        status=2,
    )

    assert unreached(plan) == {
        "ICMP type or code": ["t-v-a"],
        "add-on options": [f"t-o_{ODF}"],
        "boot volume key": ["t-c_p"],
        "dual auth delete": ["new"],
        "operating system": ["t-o_default"],
        "rotation": ["new"],
        "rules": ["t-v-spare"],
        "secrets key": ["t-c"],
        "security groups": ["t-c_p", "t-c"],
        "taints": ["t-c_p"],
        "workers per zone (the autoscaler sets it, until it is turned off)": ["t-c_auto"],
    }
    assert {
        ("before", f"kubestacks install {site.file}"),
        ("after", "ibmcloud ks worker-pool taint rm --cluster t-c --worker-pool p"),
        ("after", "give t-o a new `patch_version`, and deploy again"),
    } <= set(steps(plan))
    site.synth()
    warned = plain(site.terraform("plan"))
    assert "Pool p of t-c keeps its taints" in warned
    assert "ACL spare keeps its rules" in warned
    assert "IBM cannot change the security_groups of pool p" in warned


def test_what_cuts_workers_off_or_ends_an_access_is_not_safe(site):
    site.provider.drift[site.deployed(CLUSTER)["t-o"]["id"]] = {"disable_outbound_traffic_protection": True}
    site.provider.drift[site.deployed("ibm_is_vpc")["t-v"]["id"]] = {"access_tags": ["a:b", "by:others"]}
    closing = {"name": "closing", "action": "deny", "direction": "outbound"}
    widened = {"name": "ssh", "action": "deny", "direction": "inbound"}

    plan = site.review(
        ("vpcs.v.acls.a", [widened, *RULES[1:], closing]),
        ("vpcs.v.acls.spare", [closing, *RULES]),
        (f"clusters.o.addons.{DRIVER}", "6.0"),
        status=3,
    )

    assert set(plan["reasons"]) == {
        "cuts the workers of t-o off from the internet",
        "ends the access to t-v-vpc by the tag by:others",
        "ACL t-v-a denies traffic with private or IBM's addresses by ssh",
        "ACL t-v-spare denies traffic with private or IBM's addresses by closing",
        f"reinstalls {DRIVER} on t-o, or fails: it has no upgrade to 6.0",
    }


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("clusters.o.addon_options", None), f"{ODF} of t-o would be uninstalled to gain or lose"),
        (("kms.keys.new.dual_auth_delete", False), "cannot take dual authorization off the key new"),
    ],
)
def test_what_cannot_be_taken_back_is_refused(site, edit, said):
    assert said in site.refusal(edit)


def test_5_another_subnet_in_the_zone_is_refused(site):
    said = site.refusal(("clusters.c.pools.p.subnets", ["z-10", "z-2"]))

    assert "cannot move pool t-c_p to another subnet within us-south-1; add a new pool" in said


@pytest.mark.parametrize("version", ["1.34", "1.37"])
def test_6_a_version_rises_by_one_minor_release(site, version):
    assert f"t-c runs 1.35, and cannot go to {version}; " in site.refusal(("clusters.c.version", version))


def test_13_another_type_replaces_a_cluster_and_its_parts_and_a_removed_range_does_not(site):
    changes = {"type": "openshift", "version": "4.20", "object_storage": "cos"}

    plan = site.review(
        *((f"clusters.c.{key}", value) for key, value in changes.items()),
        ("clusters.o.pod_subnet", None),
        ("kms.keys.new.key_ring", None),
        status=3,
    )

    assert {address for address, action in actions(plan).items() if action == "rebuild"} >= {
        *(f"{CLUSTER}.t-c", f"{POOL}.t-c_p"),
        *("ibm_container_addons.t-c", "ibm_resource_tag.t-c", "ibm_kms_key_policies.new"),
    }
    assert plan["needs_consent"] == ["new", "t-c", "t-o"]
    assert (unreached(plan)["pod subnet"], actions(plan).get(f"{CLUSTER}.t-o")) == (["t-o"], None)


def test_status_is_from_the_state(site):
    shown = site.kubestacks("status").stdout
    site.write(with_edits(in_production(), ("clusters.o", None)))
    report = json.loads(site.kubestacks("status", "--json", status=2).stdout)

    assert "cluster: 2 clusters, all is well as of the last deploy\n\nt-c: normal, version 1.35, at " in shown
    assert "  auto     cx2.4x8   UBUNTU_24_64  2 to 5    us-south-1, us-south-2\n" in shown
    assert [(finding["id"], finding["subject"]) for finding in report["edits"]] == [("removed", "t-o")]


def test_kubeconfig_has_each_cluster_and_install_delivers_the_bounds(site, quick_cluster):
    real = json.loads(quick_cluster.kubectl("config", "view", "--raw", "--flatten", "-o", "json").stdout)
    server, user, asked = real["clusters"][0]["cluster"], real["users"][0]["user"], []

    def access(arguments):
        asked.append((arguments["cluster_name_id"], arguments["endpoint_type"], arguments["admin"]))
        encoded = {
            "ca_certificate": server["certificate-authority-data"],
            "admin_certificate": user.get("client-certificate-data", ""),
            "admin_key": user.get("client-key-data", ""),
        }
        decoded = {key: base64.b64decode(text).decode() for key, text in encoded.items()}
        return decoded | {"host": server["server"], "token": user.get("token", "")}

    def delivered():
        found = site.run("kubectl", "--kubeconfig=cluster.kubeconfig", "get", *config_map, "-o", "json")
        data = json.loads(found.stdout)["data"]
        pools = json.loads(data["workerPoolsConfig.json"])
        return data["expander"], {
            each["name"]: each["enabled"] and (each["minSize"], each["maxSize"]) for each in pools
        }

    site.provider.found["data.ibm_container_cluster_config"] = access
    config_map = ("configmap", "iks-ca-configmap", "-n", "kube-system")
    site.kubestacks("kubeconfig")
    saved = site.folder / "cluster.kubeconfig"
    assert [each["name"] for each in yaml.safe_load(saved.read_text())["contexts"]] == ["t-c", "t-o"]
    assert sorted(asked) == sorted((each["id"], "private", True) for each in site.deployed(CLUSTER).values())
    assert saved.stat().st_mode & 0o777 == 0o600

    assert "has not made its ConfigMap yet" in site.kubestacks("install", "--timeout", "0", status=1).stderr
    quick_cluster.kubectl("create", *config_map, "--from-literal=expander=most-pods")
    assert site.kubestacks("install").stdout == "t-c: the autoscaler scales auto from 2 to 5 in each zone.\n"
    assert delivered() == ("most-pods", {"auto": (2, 5), "default": False, "p": False})
    site.write(with_edits(in_production(), ("clusters.c.pools.auto.autoscale", None)))
    site.kubestacks("install")
    assert not any(delivered()[1].values())


def test_1_16_state_of_45c4996_plans_no_replacement_and_no_detachment(tmp_path):
    shutil.copy(Path(__file__).with_name("released.state.json"), tmp_path / STATE)  # Of `established`.
    with site_in(tmp_path) as site:
        planned = site.changes(established())
        closed = site.plan(with_edits(established(), ("vpcs.v.subnets.z-2.public_gateway", False)), 2)

    assert set(planned.values()) == {"create", "update"}
    assert {address.partition(".")[0] for address in planned if address.startswith("ibm_")} == {
        "ibm_is_subnet_public_gateway_attachment",
        "ibm_is_network_acl",
    }
    assert [address for address in planned if address.startswith("time_")] == [
        "time_sleep.kms_keys_containers-kubernetes"
    ]
    subnet = site.deployed("ibm_is_subnet")["t-v_z-2"]["id"]
    assert steps(closed) == [("after", f"ibmcloud is subnet-public-gateway-detach {subnet}")]
