"""Adopting a landing zone. Its state is written by hand, and IBM's provider is a stand-in."""

import json
import re
import shlex
from functools import partial

import pytest
import yaml

from kubestacks.commands.adopt import run
from stacks.config.problems import InvalidFileError, UserError
from stacks.config.shortest_yaml import shortest_yaml
from stacks.loader import load
from tests.conftest import need
from tests.kubestacks.commands.adopt.landing_zone import (
    ACCOUNT,
    COS_CRN,
    POLICY,
    PREFIXES,
    default_pools,
    instance,
    old_state,
    variables,
)
from tests.support.clusters import kubespray, synth, tfvars, write
from tests.support.ibm_provider import CLUSTER, POOL, ibm_provider
from tests.support.workspace import Workspace, plain

NEW, RECORD = "terraform.cluster.tfstate", "cluster.adopted.json"
KUBE_POLICY, DISK_POLICY = (
    f"{POLICY}.kms_keys_{source}" for source in ("containers-kubernetes", "server-protect")
)
FOUND = {
    "data.ibm_resource_group": lambda asked: {"id": {"lz-rg": "rg-id"}[asked["name"]]},
    "data.ibm_is_subnet": lambda asked: {"zone": f"eu-de-{asked['identifier'][-1]}"},
    "data.ibm_iam_account_settings": {"account_id": ACCOUNT},
    "data.ibm_resource_instance": lambda asked: {
        "vault": {"guid": "kms-guid"},
        "lz-cos-x7k2": {"crn": COS_CRN},
    }[asked["name"]],
}


def adopt(folder, state=None, content=None, pools=None, name="cluster.tfvars"):
    content = content or variables()
    file = write(folder, tfvars(content) if name.endswith("tfvars") else content, name)
    source = write(folder, json.dumps(state or old_state()), "old.json")
    run(partial(load, file), source, None, default_pools() if pools is None else pools)
    return file


def refusal(folder, *arguments, **options):
    with pytest.raises(UserError) as caught:
        adopt(folder, *arguments, **options)
    assert not (folder / NEW).exists()
    assert not (folder / RECORD).exists()
    return str(caught.value)


def edited(path, value):
    """The variables, with the value at this dotted path."""
    holder = content = variables()
    *outer, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in outer:
        holder = holder[step]
    holder[last] = value
    return content


def ids(file):
    state = json.loads(file.read_text())
    return {
        one["attributes"]["id"]
        for own in state["resources"]
        for one in own["instances"]
        if own["type"] != "terraform_data"
    }


def line_of(folder, text):
    lines = (folder / "cluster.tfvars").read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


@pytest.mark.slow
@pytest.mark.parametrize(("prefix", "release"), list(zip(PREFIXES, (5, 6, 8, 7), strict=True)))
def test_the_first_plan_creates_and_deletes_no_cluster_or_pool(prefix, release, tmp_path):
    workspace = Workspace(tmp_path, name="cluster.tfvars")
    adopt(tmp_path, old_state(prefix, release), pools=default_pools(release))
    with ibm_provider(workspace) as provider:
        provider.found |= FOUND
        changes = workspace.changes()
        plan = json.loads(workspace.terraform("show", "-json", "plan").stdout)

    own = [one for one in plan["resource_changes"] if one["type"] in (CLUSTER, POOL)]
    assert len(own) == 6
    assert not [action for action in changes.values() if "delete" in action]
    for change in (one["change"] for one in own):
        assert change["actions"] in (["no-op"], ["update"])
        before, after = change["before"], change["after"]
        assert {key for key in after if (after[key] or None) != (before[key] or None)} <= {"timeouts"}
    assert all(check["status"] == "pass" for check in plan["checks"])
    policies = {where: action for where, action in changes.items() if where.startswith(POLICY)}
    assert policies == (
        {KUBE_POLICY: "update"} if release < 7 else dict.fromkeys((KUBE_POLICY, DISK_POLICY), "create")
    )
    assert {where.partition(".")[0] for where in changes} <= {
        *(CLUSTER, POOL, POLICY, "ibm_container_addons", "ibm_resource_tag", "terraform_data", "time_sleep")
    }


@pytest.mark.slow
def test_the_clusters_are_guarded_at_once_and_settle_in_one_deploy(tmp_path):
    content = variables() | {"skip_all_s2s_auth_policies": True}  # A new policy is waited for.
    workspace = Workspace(tmp_path, name="cluster.tfvars")
    workspace.write(tfvars(content))
    source = write(tmp_path, json.dumps(old_state()), "old.json")
    workspace.kubestacks("adopt", "--from", source, "--default-pool", *default_pools())
    with ibm_provider(workspace) as provider:
        provider.found |= FOUND
        workspace.synth(tfvars(content | {"clusters": content["clusters"][:1]}))
        assert "prevent_destroy" in plain(workspace.terraform("plan", status=1))

        workspace.write(tfvars(content))
        (tmp_path / RECORD).rename(tmp_path / "lost")
        workspace.synth()
        assert re.search("prevent_destroy|Changing the vpc", plain(workspace.terraform("plan", status=1)))

        (tmp_path / "lost").rename(tmp_path / RECORD)
        workspace.apply()
        workspace.terraform("plan", "-detailed-exitcode")
    assert {"iks-id", "ocp-id", "iks-id/iks-first", "ocp-id/ocp-extra"} <= ids(tmp_path / NEW)


@pytest.mark.slow
@pytest.mark.parametrize(("prefix", "release"), [(PREFIXES[2], 8), (PREFIXES[0], 5)])
def test_the_printed_command_leaves_the_old_module_only_the_surroundings(prefix, release, tmp_path, capsys):
    need("terraform")
    adopt(tmp_path, old_state(prefix, release), pools=default_pools(release))
    told = capsys.readouterr().out
    assert told.index("kubestacks deploy") < told.index("state rm") < told.index("`clusters = []`")
    assert ('Keep its ibm_iam_authorization_policy.policy["block-storage"]' in told) == (release < 7)
    command = shlex.split(re.search(r"terraform state rm.*?[^\\]\n", told, re.DOTALL)[0].replace("\\\n", ""))

    (old := tmp_path / "old").mkdir()
    state = write(old, (tmp_path / "old.json").read_text(), "terraform.tfstate")
    before = ids(state)
    Workspace(old).run(*command)
    assert before - ids(state) == {id for id in before if re.match("iks|ocp|kube-policy|waited", id)}


def test_only_clusters_and_pools_are_taken_and_the_rest_is_looked_up(tmp_path, capsys):
    file = adopt(tmp_path)

    assert ids(tmp_path / NEW) == {
        id for key in ("iks", "ocp") for id in (f"{key}-id", f"{key}-id/{key}-first", f"{key}-id/{key}-extra")
    }
    assert (tmp_path / NEW).stat().st_mode & 0o777 == 0o600
    assert json.loads((tmp_path / "old.json").read_text()) == old_state()
    assert "DANGEROUS" not in capsys.readouterr().out
    cluster = load(file)
    assert not [warning for warning in cluster.warnings if warning.check == "key-authorization"]
    assert cluster.settings.object_storage["cos"].name == "lz-cos-x7k2"

    # As YAML, it needs the record no longer, and isn't disturbed by it.
    text = shortest_yaml(cluster.settings)
    file.unlink()
    assert shortest_yaml(load(write(tmp_path, text)).settings) == text
    assert synth(text).json["resource"].keys() == {
        *(CLUSTER, POOL, POLICY, "ibm_container_addons", "ibm_resource_tag", "terraform_data", "time_sleep")
    }


def test_a_patterns_file_is_adopted_too(tmp_path):
    override = variables()
    content = {key: override.pop(key) for key in ("prefix", "region")}
    content |= {"cluster_zones": 2, "override_json_string": json.dumps(override)}
    settings = load(adopt(tmp_path, old_state(PREFIXES[2]), content)).settings
    assert settings.vpcs["net"].existing_id == "vpc-id"
    assert len(ids(tmp_path / NEW)) == 6


def test_a_yaml_file_is_adopted_as_the_tfvars_are(tmp_path):
    for name in ("a", "b"):
        (tmp_path / name).mkdir()
    text = shortest_yaml(load(adopt(tmp_path / "a"), record={}).settings)
    text = text.replace("  rg: {}", "  rg: {existing: no}")
    assert (
        load(adopt(tmp_path / "b", content=text, name="cluster.yaml")).settings.resource_groups["rg"].existing
    )
    assert "existing: no" in text
    assert ids(tmp_path / "b" / NEW) == ids(tmp_path / "a" / NEW)
    assert (tmp_path / "b" / RECORD).read_text() == (tmp_path / "a" / RECORD).read_text()


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("prefix", "other", "no cluster of the file is in the state, which has lz-iks, lz-ocp"),
        ("region", "eu-gb", "is in eu-de"),
        ("clusters", variables()["clusters"][:1], 'the state also has the cluster "lz-ocp"'),
        ("clusters.1.name", "new", "the state has no cluster lz-new"),
        ("clusters.0.worker_pools", [], 'lz-iks also has the pool "extra"'),
        ("clusters.0.worker_pools.0.name", "new", 'the state has no pool "new" of lz-iks'),
        ("clusters.1.kube_type", "iks", "lz-ocp is of type openshift"),
        ("clusters.1.kube_version", "4.18", "lz-ocp runs 4.19 already"),
        ("clusters.1.pod_subnet", "172.22.0.0/16", "lz-ocp has 172.17.0.0/18"),
        ("clusters.1.service_subnet", "172.22.0.0/16", "lz-ocp has 172.21.0.0/16"),
        ("clusters.0.machine_type", "bx2.8x32", 'pool default of lz-iks has flavor "bx2.4x16"'),
        ("clusters.1.worker_pools.0.flavor", "bx2.8x32", 'pool extra of lz-ocp has flavor "cx2.8x16"'),
        ("clusters.1.worker_pools.0.secondary_storage", "300gb.5iops-tier", "has no secondary storage"),
        ("resource_groups.0.use_prefix", False, "the state has no group rg"),
        ("resource_groups.0", {"name": "rg", "create": False}, 'is in the resource group "lz-rg"'),
        ("vpcs.0.subnets.zone-1.0.cidr", "10.0.9.0/24", "the state has no subnet 10.0.9.0/24"),
        ("key_management.name", "other", "the state has no Key Protect instance other"),
        ("key_management.keys", [{"name": "root"}, {"name": "new"}], "the state has no key new"),
    ],
)
def test_it_stops_before_a_replacement(path, value, cause, tmp_path):
    told = refusal(tmp_path, content=edited(path, value))
    assert re.search(rf"line \d+ +error .*{re.escape(cause)}.*\[disagrees\]", told), told


@pytest.mark.parametrize(
    ("id", "attributes", "cause"),
    [
        ("iks-id", {"vpc_id": "other"}, "lz-iks is in the VPC other"),
        ("iks-id", {"resource_group_id": "x", "resource_group_name": "ops"}, 'in the resource group "ops"'),
        ("ocp-id/ocp-extra", {"host_pool_id": "hosts"}, "runs on dedicated hosts"),
        ("ocp-id/ocp-extra", {"cluster": "lz-ocp"}, "has its cluster by name"),
        ("vpc-id", {"name": "renamed"}, "the state has no VPC lz-net"),
    ],
)
def test_it_stops_where_the_state_has_moved_on(id, attributes, cause, tmp_path):
    instance(state := old_state(), id)["attributes"] |= attributes
    assert cause in refusal(tmp_path, state)


def test_a_tainted_pool_stops_it(tmp_path):
    instance(state := old_state(), "ocp-id/ocp-extra")["status"] = "tainted"
    assert 'pool["extra"] is tainted' in refusal(tmp_path, state)


@pytest.mark.parametrize(
    ("pools", "cause"),
    [
        ([], "run `ibmcloud ks worker-pool get --cluster lz-iks --worker-pool default`"),
        (["iks-first"], "write CLUSTER=ID for lz-iks"),
        (["lz-ocp=x"], "names no cluster that needs it"),
        *(([f"lz-iks={id}"], "is not the id of") for id in ("", "default", "iks-id", "iks-extra", "a/b")),
    ],
)
def test_a_default_pool_needs_its_real_id(pools, cause, tmp_path):
    assert cause in refusal(tmp_path, pools=pools)


def test_each_dangerous_edit_is_named_with_its_line(tmp_path, capsys):
    content, state = variables(), old_state()
    content["key_management"]["keys"].append(
        {"name": "next", "existing_key_crn": COS_CRN.replace("cloud-object-storage", "kms")[:-1] + "key:next"}
    )
    iks, ocp = content["clusters"]
    iks |= {"kube_version": "1.35", "update_all_workers": True, "workers_per_subnet": 1, "labels": {"a": "b"}}
    iks |= {"subnet_names": ["s1"], "kms_config": {"crk_name": "next"}, "cluster_force_delete_storage": True}
    ocp |= {"addons": {"debug-tool": "3.0.0"}, "manage_all_addons": True, "operating_system": "RHEL_9_64"}
    ocp["kms_config"]["private_endpoint"] = False
    opened = {
        "disable_outbound_traffic_protection": True,
        "image_security_enforcement": True,
        "tags": ["cost"],
    }
    instance(state, "ocp-id")["attributes"] |= opened
    instance(state, "ocp-id/ocp-extra")["attributes"] |= {"worker_count": 9, "autoscale_enabled": True}
    adopt(tmp_path, state, content)

    told = capsys.readouterr().out.partition("DANGEROUS")[2]
    assert re.search(
        rf"line {line_of(tmp_path, '1.35')} .*kube_version: lz-iks is upgraded from 1.34 to 1.35", told
    )
    for effect in (
        "lz-iks has each outdated worker replaced",
        "lz-iks will take its volumes along",
        "lz-iks has its secrets encrypted with another key",
        "pool default of lz-iks goes from 2 to 1",
        "pool default of lz-iks leaves its subnet in eu-de-2",
        "pool default of lz-iks has its labels changed: a",
        "lz-ocp loses its way out",
        "lz-ocp stops enforcing image security",
        "lz-ocp loses the tags cost",
        "lz-ocp has encryption enabled again",
        "lz-ocp has debug-tool 2.0.0 changed to 3.0.0",
        "lz-ocp loses each add-on",
        "pool default of lz-ocp gives new workers RHEL_9_64 instead of RHCOS",
    ):
        assert effect in told
    assert "from 9" not in told


def test_managing_all_add_ons_is_dangerous_with_the_autoscaler_alone(tmp_path, capsys):
    file = write(tmp_path, tfvars(variables()), "cluster.tfvars")
    content = yaml.safe_load(shortest_yaml(load(file).settings))
    file.unlink()
    edit = {"addons": {}, "manage_all_addons": True, "autoscale": {"min": 2, "max": 3}}
    content["clusters"]["iks"] |= edit
    adopt(tmp_path, content=content, name="cluster.yaml")

    assert "lz-iks loses each add-on" in capsys.readouterr().out


def test_a_new_subnet_in_a_vpc_that_stayed_is_refused_and_so_is_a_damaged_record(tmp_path):
    file = adopt(tmp_path)
    content = variables()
    content["vpcs"][0]["subnets"]["zone-3"] = [{"name": "s3", "cidr": "10.0.3.0/24", "acl_name": "acl"}]
    with pytest.raises(InvalidFileError, match="this VPC stayed with the landing zone") as caught:
        load(write(tmp_path, tfvars(content), file.name))
    assert "1 error" in str(caught.value)

    write(tmp_path, tfvars(variables()), file.name)
    for adopted in ({"vpcs": ["net"]}, {"subnet": {}}, {"keys": {"root": "key-id"}}):
        write(tmp_path, json.dumps({"version": 1, "adopted": adopted}), RECORD)
        with pytest.raises(InvalidFileError, match="bad-record"):
            load(file)


def test_another_kinds_state_or_option_is_refused(tmp_path):
    assert "holds no cluster of IBM's landing zone" in refusal(tmp_path, old_state() | {"resources": []})
    assert "`--default-pool` is for kind ibm" in refusal(tmp_path, content=kubespray(), name="k.yaml")
