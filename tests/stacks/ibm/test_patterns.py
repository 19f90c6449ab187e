"""The tfvars of the landing zone's patterns. The expected values are those of v8.21.0's `config` output."""

import json

import pytest

from stacks.config.files import cluster_files
from stacks.config.problems import Severity
from tests.support.clusters import converted, loaded, problems, synth, tfvars, write
from tests.support.schema_only import validate
from tests.support.workspace import Workspace

NAME = "shop.tfvars"
ROKS = {"prefix": "shop", "cluster_zones": 3}
MIXED = ROKS | {"existing_ssh_key_name": "ops", "vsi_per_subnet": 1}
F5 = {"vpn_firewall_type": "waf"}
CLUSTER = {
    "name": "own",
    "kube_type": "iks",
    "vpc_name": "workload",
    "machine_type": "bx2.4x16",
    "subnet_names": ["vsi-zone-2"],
    "workers_per_subnet": 4,
}


def settings(base=ROKS, **changes):
    return loaded(tfvars(base | changes), NAME).settings


def found(content, **options):
    """But for the list of what is left out, which every file gets."""
    content = tfvars(content) if isinstance(content, dict) else content
    return [problem for problem in problems(content, NAME, **options) if problem.check != "not-built"]


def left_out(variables):
    (problem,) = problems(tfvars(variables), NAME)
    return set(problem.cause.split(": ")[1].split(", "))


def ranges(vpc, zone):
    own = {key: subnet.cidr for key, subnet in vpc.subnets.items() if subnet.zone == zone}
    return {key.removesuffix(f"-zone-{zone}"): cidr for key, cidr in own.items()}


def with_override(folder, sections, name="override.json", **changes):
    write(folder, sections if isinstance(sections, str) else json.dumps(sections, indent=1), name)
    return write(folder, tfvars({"prefix": "shop", "pattern": "roks", "override": True} | changes), NAME)


def test_roks_has_a_cluster_in_each_vpc():
    text = tfvars(ROKS | {"region": "eu-de", "cluster_zones": 2, "workers_per_zone": 2, "flavor": "bx2.8x32"})
    result = synth(text, NAME)
    clusters = {cluster["name"]: cluster for cluster in result.all("ibm_container_vpc_cluster").values()}
    workload = clusters["shop-workload-cluster"]

    assert set(clusters) == {"shop-management-cluster", "shop-workload-cluster"}
    assert (workload["flavor"], workload["worker_count"]) == ("bx2.8x32", 2)
    assert [result.follow(zone["subnet_id"])["name"] for zone in workload["zones"]] == [
        "shop-workload-vsi-zone-1",
        "shop-workload-vsi-zone-2",
    ]
    assert result.follow(workload["resource_group_id"])["name"] == "shop-workload-rg"
    assert result.follow(workload["cos_instance_crn"])["name"] == "shop-cos"
    assert synth(converted(text, NAME), "shop.yaml").text == result.text


def test_the_defaults_of_roks():
    built = settings()
    cluster = built.clusters["workload-cluster"]

    assert (built.region, cluster.type, cluster.version) == ("us-south", "openshift", None)
    assert (cluster.flavor, cluster.workers_per_zone, cluster.operating_system) == ("bx2.16x64", 1, "RHCOS")
    assert (cluster.secrets_key, cluster.boot_volume_key) == ("shop-roks-key", "shop-roks-key")
    assert (cluster.public_endpoint, cluster.kms_private_endpoint, cluster.pools) == (False, True, {})
    assert (built.kms.name, built.kms.resource_group) == ("shop-slz-kms", "shop-service-rg")
    assert {name: (key.key_ring, key.rotation_months) for name, key in built.kms.keys.items()} == {
        f"shop-{use}-key": ("shop-slz-ring", 12) for use in ("slz", "atracker", "roks")
    }
    assert list(built.object_storage) == ["atracker-cos", "cos"]


def test_mixed_has_one_cluster_with_a_pool_for_logging():
    built = settings(MIXED, vpcs=["ops", "apps", "data"], secondary_storage="300gb.5iops-tier")
    pool = built.clusters["apps-cluster"].pools["logging-worker-pool"]

    assert list(built.clusters) == ["apps-cluster"]
    assert built.clusters["apps-cluster"].workers_per_zone == pool.workers_per_zone == 2
    assert (pool.secondary_storage, pool.boot_volume_key) == ("300gb.5iops-tier", "shop-roks-key")
    assert "shop-vsi-volume-key" in built.kms.keys


def test_the_clusters_variables_arrive():
    built = settings(
        ignore_vpcs_for_cluster_deployment=["management"],
        kube_version="4.19_openshift",
        operating_system="RHEL_9_64",
        entitlement="cloud_pak",
        wait_till="MasterNodeReady",
        cluster_addons={"static-route": "1.0.0", "debug-tool": None},
        manage_all_cluster_addons=True,
        disable_outbound_traffic_protection=True,
        cluster_force_delete_storage=True,
        kms_wait_for_apply=False,
    )
    (cluster,) = built.clusters.values()
    expected = {
        "vpc": "workload",
        "version": "4.19",
        "operating_system": "RHEL_9_64",
        "entitlement": "cloud_pak",
        "wait_till": "MasterNodeReady",
        "addons": {"static-route": "1.0.0"},
        "manage_all_addons": True,
        "outbound_protection": False,
        "force_delete_storage": True,
        "kms_wait_for_apply": False,
    }

    assert cluster.model_dump(include=set(expected)) == expected


def test_ranges_follow_the_order_of_the_vpcs():
    vpcs = settings(vpcs=["b", "a"], teleport_management_zones=1).vpcs

    assert ranges(vpcs["b"], 1) == {
        "vsi": "10.10.10.0/24",
        "vpe": "10.10.20.0/24",
        "vpn": "10.10.30.0/24",
        "bastion": "10.10.40.0/24",
    }
    assert ranges(vpcs["b"], 2) == {"vsi": "10.20.10.0/24", "vpe": "10.20.20.0/24"}
    assert ranges(vpcs["a"], 3) == {"vsi": "10.60.10.0/24", "vpe": "10.60.20.0/24"}
    assert (vpcs["b"].gateways, vpcs["a"].gateways) == ([1], [])
    assert [key for key, subnet in vpcs["b"].subnets.items() if subnet.public_gateway] == ["bastion-zone-1"]


def test_an_edge_vpc_shifts_no_range_and_gets_no_cluster():
    built = settings(**F5, add_edge_vpc=True)

    assert ranges(built.vpcs["edge"], 2) == {
        "f5-management": "10.6.10.0/24",
        "f5-external": "10.6.20.0/24",
        "f5-workload": "10.6.30.0/24",
        "vpe": "10.6.40.0/24",
    }
    assert (built.vpcs["management"], built.clusters) == (settings().vpcs["management"], settings().clusters)


def test_f5_in_the_first_vpc_lists_its_prefixes():
    vpc = settings(**F5, create_f5_network_on_management_vpc=True).vpcs["management"]

    assert vpc.address_prefixes[1] == ["10.5.0.0/16", "10.10.10.0/24", "10.10.30.0/24"]
    assert (ranges(vpc, 3)["vsi"], ranges(vpc, 3)["vpe"]) == ("10.30.10.0/24", "10.7.40.0/24")


def test_existing_services_are_looked_up_with_their_groups():
    built = settings(
        existing_kms_instance_name="vault",
        existing_kms_resource_group="security",
        existing_kms_endpoint_type="private",
        existing_cos_instance_name="logs",
        use_existing_cos_for_atracker=True,
    )

    assert (built.kms.name, built.kms.existing, built.kms.resource_group) == ("vault", True, "security")
    assert built.kms.keys["shop-roks-key"].endpoint == "private"
    assert [name for name, group in built.resource_groups.items() if group.existing] == ["security"]
    assert {name: cos.existing for name, cos in built.object_storage.items()} == {"cos": False, "logs": True}


def test_one_warning_lists_what_is_left_out():
    plain = left_out(ROKS)

    assert {"the VPN gateway", "flow logs"} < plain
    assert left_out(MIXED) - plain == {"virtual servers", "the SSH key"}
    assert plain - left_out(ROKS | {"add_atracker_route": False}) == {"the Activity Tracker route"}
    overridden = ROKS | {"pattern": "roks", "override_json_string": '{"vpn_gateways": [], "vsi": [{"a": 1}]}'}
    assert left_out(overridden) ^ plain == {"the VPN gateway", "vsi"}


@pytest.mark.parametrize(
    ("variables", "severity"),
    [
        ({}, Severity.WARNING),
        ({"flavor": "bx2.4x16"}, Severity.WARNING),
        ({"cluster_zones": 2, "existing_ssh_key_name": "ops"}, Severity.ERROR),
        ({"vsi_per_subnet": 1, "existing_ssh_key_name": "ops"}, Severity.ERROR),
        ({"vsi_per_subnet": 1, "operating_system": "RHCOS"}, Severity.ERROR),
        ({"override_json_string": '{"vsi": []}'}, Severity.ERROR),
        ({"resource_tags": ["a"]}, Severity.ERROR),
    ],
)
def test_doubt_about_the_pattern_is_told(variables, severity):
    (problem,) = found({"prefix": "shop"} | variables)

    assert (problem.check, problem.severity) == ("which-pattern", severity)


def test_a_stated_pattern_ignores_the_others_variables():
    variables = {"prefix": "shop", "pattern": "mixed", "operating_system": "RHEL_9_64"}

    assert [problem.place.key for problem in found(variables)] == ["operating_system"]
    assert settings(variables).clusters["workload-cluster"].operating_system == "RHCOS"


@pytest.mark.parametrize(
    ("changes", "key", "advice"),
    [
        ({"cluster_zones": 4}, "cluster_zones", "at most 3"),
        ({"cluster_zones": 1}, "workers_per_zone (not set)", "cluster_zones"),
        ({"workers_per_zone": "many"}, "workers_per_zone", "like 3"),
        ({"kube_version": "four"}, "kube_version", "4.21"),
        ({"flavour": "bx2.8x32"}, "flavour", '"flavor"'),
        ({"prefix": "My_Shop"}, "prefix", "lower-case"),
        ({"prefix": None}, "prefix", "demo"),
        ({"vpcs": ["a", "a"]}, "vpcs[1]", "rename"),
        ({"vpcs": list("abcdefghi")}, "vpcs", "fewer"),
        ({"vpcs": ["one"], "pattern": "mixed"}, "vpcs", "workload"),
        ({"network_cidr": "ten"}, "network_cidr", "like"),
        (
            {"ignore_vpcs_for_cluster_deployment": ["managment"]},
            "ignore_vpcs_for_cluster_deployment[0]",
            "mean",
        ),
        ({"add_edge_vpc": True}, "vpn_firewall_type (not set)", "waf"),
        (F5, "vpn_firewall_type", "add_edge_vpc"),
        ({"override": True}, "override", "beside this file"),
        ({"override_json_path": "a.json"}, "override_json_path", "override = true"),
        ({"override_json_string": '{\n"a": }'}, "override_json_string, its line 2", ""),
    ],
)
def test_a_fault_is_told_once_at_the_patterns_variable(changes, key, advice):
    (problem,) = found(ROKS | changes)

    assert problem.place.key == key
    assert advice in problem.fix


def test_an_override_replaces_whole_sections_and_keeps_the_rest(tmp_path):
    file = with_override(tmp_path, {"clusters": [CLUSTER], "prefix": "other"}, flavor="bx2.8x32")
    built = loaded(file).settings

    assert (built.name, list(built.clusters), built.clusters["own"].flavor) == ("shop", ["own"], "bx2.4x16")
    assert built.vpcs == settings().vpcs
    assert [(problem.check, problem.place.key) for problem in found(file)] == [
        ("no-effect", "flavor"),
        ("no-effect", "prefix"),
    ]


def test_which_override_counts(tmp_path):
    def clusters(**changes):
        file = with_override(tmp_path, {"clusters": [CLUSTER]}, **changes)
        return list(loaded(file).settings.clusters)

    write(tmp_path, json.dumps({"clusters": [CLUSTER | {"name": "named"}]}), "named.json")
    text = json.dumps({"clusters": [CLUSTER | {"name": "text"}]})

    assert clusters(override=False) == clusters(override_json_string="{}") == list(settings().clusters)
    assert clusters(override_json_path="named.json") == ["named"]
    assert clusters(override_json_string=text) == ["text"]
    assert clusters(override_json_string=text, override=False) == ["text"]


def test_the_string_may_come_from_the_command_line_or_the_shell():
    given = {"pattern": "roks", "override_json_string": json.dumps({"clusters": [CLUSTER]})}

    for source in ("variables", "exported"):
        assert loaded(tfvars(ROKS), NAME, **{source: given}).settings.clusters["own"].workers_per_zone == 4


@pytest.mark.parametrize(
    ("sections", "line"),
    [({"clusters": [CLUSTER | {"vpc_name": "work"}]}, 6), ('{\n"clusters": [,]}', 2)],
)
def test_a_fault_in_the_override_names_that_file(tmp_path, sections, line):
    (problem,) = found(with_override(tmp_path, sections))

    assert problem.place.where == f"{tmp_path / 'override.json'}:{line}"


def test_an_override_is_no_stack_of_its_folder(tmp_path):
    file = with_override(tmp_path, {"clusters": [CLUSTER]})
    other = write(tmp_path, "{}", "other.override.json")

    assert cluster_files(tmp_path, pytest.fail) == [other, file]


def test_sections_from_the_shell_are_the_landing_zones_own():
    exported = {"vpcs": '[{prefix = "app"}]', "region": "eu-de"}

    assert list(loaded('prefix = "shop"', NAME, exported=exported).settings.vpcs) == ["app"]


def test_secrets_go_nowhere():
    names = ("ibmcloud_api_key", "tmos_admin_password", "license_password", "https_key", "teleport_license")
    override = json.dumps({"teleport_config": {"https_key": "hunter2"}})
    text = tfvars(
        ROKS | dict.fromkeys(names, "hunter2") | {"pattern": "roks", "override_json_string": override}
    )
    (problem,) = found(text)

    assert "IC_API_KEY" in problem.fix
    assert "hunter2" not in str(problems(text, NAME)) + converted(text, NAME)


@pytest.mark.slow
@pytest.mark.xdist_group("ibm")
@pytest.mark.parametrize(
    "variables",
    [ROKS | F5 | {"add_edge_vpc": True, "provision_teleport_in_f5": True}, MIXED],
    ids=["roks", "mixed"],
)
def test_fits_the_providers_schema(variables, tmp_path):
    workspace = Workspace(tmp_path, name=NAME)
    workspace.write(tfvars(variables))
    workspace.kubestacks("synth")

    assert "Success" in validate(workspace).stdout
