"""A base never joins two clusters' states, and never hides one."""

import json
from pathlib import Path

import pytest

from stacks.app import load_all
from stacks.config.problems import UserError
from tests.support.clusters import kubespray, problems
from tests.support.layered import COMMON, found, save

pytestmark = pytest.mark.usefixtures("in_a_project")

PLACES = [
    ("pg", "schema_name", "k8s", ""),
    ("s3", "key", "k8s", "bucket: b, "),
    ("http", "address", "https://state.example.org/k8s", ""),
    ("local", "path", "k8s.tfstate", ""),
]


def on_a_base(name, text="", folder="clusters"):
    return save(f"{folder}/{name}.yaml", f"base: [../state.yaml, ../common.yaml]\nname: {name}\n{text}")


def deployed(state, name):
    cluster = {"value": {"kind": "kubespray", "name": name}}
    save(state, json.dumps({"outputs": {"cluster": cluster}, "resources": [{"mode": "managed"}]}))


@pytest.fixture(autouse=True)
def _common(in_a_project):
    save("common.yaml", COMMON)


@pytest.mark.parametrize(("backend", "key", "value", "rest"), PLACES)
def test_two_files_cannot_inherit_one_place(backend, key, value, rest):
    save("state.yaml", f"state:\n  {backend}: {{{rest}\n    {key}: {value}}}\n")
    prod = on_a_base("prod")
    assert found(prod) == []

    staging = on_a_base("staging")
    assert found(prod) == found(staging) == [("shared-state", "state.yaml:3")]

    on_a_base("staging", f"state: {{{backend}: {{{key}: {value}2}}}}\n")
    assert found(prod) == found(staging) == []


def test_files_that_spell_out_one_place_may_mean_it():
    save("state.yaml", "state: {pg: {schema_name: k8s}}\n")
    files = [on_a_base(name, "state: {pg: {schema_name: k8s}}\n") for name in ("prod", "staging")]

    assert [found(file) for file in files] == [[], []]
    assert found(on_a_base("third")) == [("shared-state", "state.yaml:1")]


def test_peers_in_other_folders_are_compared_too():
    save("state.yaml", "state: {local: {path: k8s.tfstate}}\n")
    prod, staging = (on_a_base(name, folder=name) for name in ("prod", "staging"))

    assert found(prod, peers=[staging]) == [("shared-state", "state.yaml:1")]


@pytest.mark.parametrize(
    ("state", "file"), [(None, "terraform.prod.tfstate"), ({"local": {"path": "p.tfstate"}}, "p.tfstate")]
)
def test_a_deployed_file_that_becomes_a_base_is_not_dropped_in_silence(state, file):
    save("clusters/prod.yaml", kubespray(name="prod", state=state))
    staging = save("clusters/staging.yaml", "name: staging\nbase: prod.yaml\nstate: null\n")
    assert found(staging) == []

    deployed(f"clusters/{file}", "prod")
    assert found(staging) == [("base-deployed", "line 2")]
    with pytest.raises(UserError, match=rf"clusters/prod.yaml is no stack.* {file}"):
        load_all(Path("clusters"))


def test_with_a_remote_state_that_is_a_warning():
    save("clusters/prod.yaml", kubespray(name="prod", state={"pg": {"schema_name": "prod"}}))
    save("clusters/staging.yaml", "base: prod.yaml\nname: staging\nstate: {pg: {schema_name: staging}}\n")

    (cluster,) = load_all(Path("clusters"))
    assert [problem.check for problem in cluster.warnings] == ["base-deployed"]


def test_the_same_cluster_in_a_new_file_is_told_to_move_its_state():
    save("clusters/old.yaml", kubespray(name="prod"))
    deployed("clusters/terraform.old.tfstate", "prod")

    (problem,) = problems(save("clusters/new.yaml", "base: old.yaml\n"))
    assert problem.check == "state-left-behind"


def test_a_state_under_a_bases_name_may_belong_to_a_stack():
    save("clusters/prod.base.yaml", COMMON)
    save("clusters/prod.yaml", "base: prod.base.yaml\nname: prod\n")
    deployed("clusters/terraform.prod.tfstate", "prod")

    assert found(save("clusters/staging.yaml", "base: prod.base.yaml\nname: staging\n")) == []


def test_a_state_that_a_sibling_inherits_is_no_orphan():
    save("state.yaml", "state: {local: {path: clusters/terraform.old.tfstate}}\n")
    deployed("clusters/terraform.old.tfstate", "prod")
    other = save("clusters/other.yaml", kubespray())
    assert found(other) == [("state-orphaned", "")]

    assert found(on_a_base("prod")) == found(other) == []
