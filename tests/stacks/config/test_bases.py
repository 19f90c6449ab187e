"""`base`: what merges, where a problem is said to be, and what is refused."""

import json
import re
from pathlib import Path

import pytest
import yaml

from constructs_lib.terraform.guard_names import TO_RESIZE
from kubestacks.terraform.diagnostics import Diagnostic, TerraformError
from kubestacks.terraform.missing import in_the_files_terms
from scripts import reference
from stacks.app import load_all
from stacks.config.problems import UserError
from stacks.config.shortest_yaml import shortest_yaml
from stacks.loader import load
from stacks.testing import cluster_files, synthesized
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import OFFICE, PUBLIC_KEY, ROOT, kubespray, problems, with_edits
from tests.support.layered import COMMON, PROD, found, save

pytestmark = pytest.mark.usefixtures("in_a_project")


def prod(text="", base=None):
    save("common.yaml", base or COMMON)
    return save("clusters/prod.yaml", PROD + text)


def test_maps_merge_lists_replace_and_null_removes():
    file = prod(
        "masters: {count: 5}\nzones: [a, b, c, d, e]\npools: {general: null, b: {flavor: f}}\nbastion: ~\n"
    )
    file.write_text(file.read_text() + "api: {load_balancer: true}\n")
    settings = load(file, variables={"accept": "no-ssh", "pools.b.count": "4"}).settings

    assert (settings.masters[0].count, settings.masters[0].flavor) == (5, "m1.medium")
    assert settings.zones == list("abcde")
    assert {name: pool.count for name, pool in settings.pools.items()} == {"b": 4}
    assert settings.bastion is None


def test_it_gives_the_terraform_of_the_one_file_and_converts_to_that():
    file = prod("masters: {flavor: big}\n")
    whole = save("clusters/whole/prod.yaml", kubespray(name="prod", masters={"count": 3, "flavor": "big"}))

    assert synthesized(file) == synthesized(whole)
    assert shortest_yaml(load(file).settings) == shortest_yaml(load(whole).settings)


def test_one_rule_that_stands_for_a_list_replaces():
    base = COMMON | {"firewall": {"workers": {"port": 53, "protocol": "udp", "from": OFFICE}}}
    file = prod("firewall: {workers: {port: 443, from: 192.0.2.0/24}}\n", base)

    assert [(rule.port, rule.protocol) for rule in load(file).settings.firewall.workers] == [("443", "tcp")]


def test_later_bases_win_and_a_shared_one_undoes_nothing():
    save("common.yaml", COMMON)
    save("a.yaml", "base: common.yaml\nimage: a\nmasters: {flavor: a}\npools: {general: null}\n")
    save("b.json", json.dumps({"base": "common.yaml", "image": "b", "pools": {"general": None}}))
    settings = load(save("clusters/prod.yaml", "base: [../a.yaml, ../b.json]\nname: prod\n")).settings

    assert (settings.image, settings.masters[0].flavor, settings.pools) == ("b", "a", {})


def test_a_var_may_choose_the_base():
    save("other.yaml", COMMON | {"image": "other"})

    assert load(prod(), variables={"base": "../other.yaml"}).settings.image == "other"


def test_a_var_of_null_removes_too():
    assert load(prod(), variables={"pools.general": "null"}).settings.pools == {}


def test_a_mistyped_base_is_not_taken_for_a_missing_kind():
    (problem,) = problems(save("prod.yaml", "bases: common.yaml\nname: prod\n"))

    assert 'did you mean "base"' in problem.fix


def test_a_null_over_nothing_means_what_it_does_without_a_base():
    assert found(prod("state:\n  pg:\n")) == [("missing-key", "line 4")]
    assert load(prod("masters: {labels: {edge: }}\n")).settings.masters[0].labels == {"edge": ""}


def test_null_changes_the_backend():
    base = COMMON | {"state": {"s3": {"bucket": "b"}}}

    assert load(prod("state: {s3: null, pg: {schema_name: p}}\n", base)).settings.state.s3 is None
    assert load(prod("state: {s3: null}\n", base)).settings.state.s3 is None


@pytest.mark.parametrize("text", ["pools:\n#  general: {count: 9}\n", "masters: {count: }\n"])
def test_a_blank_removes_nothing(text):
    assert found(prod(text)) == [("blank-override", "line 3")]


BASE = f"""\
version: 1
kind: kubespray
image: ubuntu
network: {{external: public}}
ssh: {{public_key: {PUBLIC_KEY}, allow_from: {OFFICE}}}
bastion: &small {{flavor: f}}
masters:
  count: 1
  flavor: f
pools:
  a: *small
"""


@pytest.mark.parametrize(
    ("edit", "own", "expected"),
    [
        (("count: 1", "count: x"), "masters: {flavor: g}\n", [("wrong-type", "common.yaml:8")]),
        (("count: 1", "count: x"), "masters: {count: y}\n", [("wrong-type", "line 3")]),
        (("image", "imag"), "zone: a\n", [("unknown-key", "line 3"), ("unknown-key", "common.yaml:3")]),
        (("kubespray", "kubespary"), "", [("unknown-kind", "common.yaml:2")]),
        (("  count", "count: ["), "", [("syntax", "common.yaml:8")]),
        (
            ("{flavor: f}", "{flavor: f, count: x}"),
            "pools: {a: {flavor: g}}\nbastion: {count: 1}\n",
            [("wrong-type", "common.yaml:11")],
        ),
        (("", ""), "\nmasters: null\n", [("no-control-plane", "line 4")]),
        (
            ("pools", "state: {pg: {password: x}}\npools"),
            "state: null\n",
            [("secret-in-state", "common.yaml:10")],
        ),
        (("pools", "extend: x.py\npools"), "", [("no-file", "common.yaml:10")]),
    ],
)
def test_a_problem_names_the_file_and_line_that_wrote_it(edit, own, expected):
    assert found(prod(own, BASE.replace(*edit))) == expected


def test_a_failed_plan_is_traced_into_the_base():
    lookup = f"data.openstack_compute_flavor_v2.prod-master-1{TO_RESIZE}"
    failure = TerraformError("terraform plan", [Diagnostic("no flavor", address=lookup)])

    refusal = in_the_files_terms(failure, load(prod(base=BASE)), {})
    assert re.search(r"common.yaml:9 +error +masters.flavor: the cloud has no flavor", str(refusal))


def test_a_var_has_no_file():
    assert found(prod(), variables={"masters.count": "x"}) == [("wrong-type", "")]


@pytest.mark.parametrize(
    ("base", "check"),
    [
        ("nowhere.yaml", "no-file"),
        ("..", "bad-value"),
        ("old.tfvars", "bad-value"),
        ("https://me:hunter2@example.org/a.yaml", "bad-value"),
        ("{a: b}", "wrong-type"),
        ('"a\\0.yaml"', "wrong-type"),
        ("prod.yaml", "base-cycle"),
        ("[../a.yaml, ../common.yaml]", "conflict"),
    ],
)
def test_a_bad_base_is_refused_at_its_line(base, check):
    save("common.yaml", COMMON)
    save("a.yaml", "base: common.yaml\n")
    file = save("clusters/prod.yaml", f"name: prod\nbase: {base}\n")

    assert found(file) == [(check, "line 2")]
    assert "hunter2" not in str(problems(file))


def test_a_cycle_is_named_and_its_files_do_not_vanish_from_the_folder():
    save("clusters/a.yaml", "base: b.yaml\n")
    save("clusters/b.yaml", "base: a.yaml\n")
    save("clusters/c.yaml", kubespray())

    with pytest.raises(UserError, match=r"b.yaml:1 .* clusters/a.yaml -> clusters/b.yaml -> clusters/a.yaml"):
        load_all(Path("clusters"))


def ladder(rungs):
    """Each rung doubles the ways to the bottom."""
    for side in "ab":
        save(f"{side}0.yaml", COMMON)
        for n in range(1, rungs):
            save(f"{side}{n}.yaml", f"base: [a{n - 1}.yaml, b{n - 1}.yaml]\n")
    return save("prod.yaml", f"base: [a{rungs - 1}.yaml, b{rungs - 1}.yaml]\nname: prod\n")


def test_many_diamonds_read_each_file_once_up_to_the_limit():
    assert len(load(ladder(32)).bases) == 64
    assert found(ladder(33)) == [("limit", "a1.yaml:1")]


def test_the_limit_on_size_holds_for_all_files_together():
    for name in "ab":
        save(f"{name}.yaml", f"image: {'x' * 3_000_000}\n")

    assert found(save("prod.yaml", "base: [a.yaml, b.yaml]\n")) == [("limit", "b.yaml:1")]


PATHS = [
    (kubespray, "ssh.public_key"),
    (kubespray, "state.local.path"),
    (kubespray, "extend"),
    (kubespray, "ssh.authorized_keys"),
    (kubespray, "bastion.cloud_init_file"),
    (kubespray, "kubespray.path"),
    (kubespray, "kubespray.inventory"),
    (lambda: rke(rke1={}), "rke1.private_key"),
    (lambda: openshift(bootstrap={}), "bootstrap.ca_file"),
    (openshift, "install.folder"),
    (openshift, "install.pull_secret"),
    (openshift, "install.manifests"),
]


@pytest.mark.parametrize(("cluster", "key"), PATHS)
def test_a_path_starts_at_the_file_that_wrote_it(cluster, key):
    save("shared/deep/x", PUBLIC_KEY if key == "ssh.authorized_keys" else "")
    save("shared/deep/a.yaml", with_edits(cluster(), (key, "x")))
    save("shared/b.yaml", "base: deep/a.yaml\n")
    value = load(save("clusters/prod.yaml", "base: ../shared/b.yaml\n")).settings.model_dump()
    for step in key.split("."):
        value = value[step]

    assert value in ("../shared/deep/x", ["../shared/deep/x"])


def test_every_setting_that_names_a_file_is_tried_above():
    rows = re.findall(
        r"^\| `(\w+)` \| (?:one or more of )?text \|.*\b(?:files?|folder)\b",
        reference.settings_page(),
        re.MULTILINE,
    )

    assert set(rows) - {"base", "dynamodb_table", "artifacts"} <= {key.rpartition(".")[2] for _, key in PATHS}
    assert "pull_secret" in rows


@pytest.mark.parametrize("key", [PUBLIC_KEY, "~/.ssh/id.pub", "/keys/id.pub"])
def test_what_is_no_relative_path_stays(key):
    assert load(prod(base=with_edits(COMMON, ("ssh.public_key", key)))).settings.ssh.public_key == key


def test_a_path_out_of_a_linked_folder_leads_where_it_does_for_the_base():
    save("far/shared/a.yaml", with_edits(kubespray(), ("ssh.public_key", "../id.pub")))
    file = save("clusters/prod.yaml", "base: shared/a.yaml\n")
    Path("clusters/shared").symlink_to("../far/shared")

    assert load(file).settings.ssh.public_key == "../far/id.pub"


def test_a_secret_in_place_of_a_path_is_still_refused():
    file = prod(base=openshift(install={"pull_secret": '{"auths": {"q": {"auth": "a/../../hunter2"}}}'}))

    assert [(problem.check, str(problem.base)) for problem in problems(file)] == [("secret", "common.yaml")]


def test_a_base_is_no_stack_even_under_a_stacks_name():
    save("clusters/common.yaml", COMMON)
    save("clusters/prod.base.yaml", "base: common.yaml\n")
    file = save("clusters/prod.yaml", "base: prod.base.yaml\nname: prod\n")

    assert cluster_files("clusters") == [file] == [cluster.file for cluster in load_all(Path("clusters"))]
    file.write_text(file.read_text() + "zones: [\n")
    assert cluster_files("clusters") == [file]


@pytest.mark.parametrize("name", ["common.yaml", "clusters/common.yaml", "clusters/bases/common.json"])
def test_a_base_that_is_given_directly_names_its_users(name):
    base = save(name, json.dumps({"image": "ubuntu"}))
    save("clusters/prod.yaml", f"base: ../{name}\n")

    (problem,) = problems(base)
    assert problem.check == "not-a-cluster"
    assert "clusters/prod.yaml" in problem.cause


def test_json_with_only_a_base_is_not_passed_over_in_silence():
    prod()
    save("clusters/staging.json", json.dumps({"base": "../common.yaml", "name": "staging"}))

    with pytest.warns(UserWarning, match="staging.json is left out"):
        cluster_files("clusters")


def test_the_manuals_example_merges():
    page = (ROOT / "docs/cluster-files.md").read_text()
    (lines,) = re.findall(r"```text\n(# common.yaml.*?)```", page, re.DOTALL)
    column = lines.index("# clusters/")
    base = yaml.safe_load("\n".join(line[:column] for line in lines.splitlines()))
    save("common.yaml", COMMON | base)
    file = save("clusters/staging.yaml", "\n".join(line[column:] for line in lines.splitlines()))
    settings = load(file).settings

    assert (settings.state.s3.bucket, settings.state.s3.key) == ("clusters", "staging.tfstate")
    assert list(settings.pools) == ["general"]
