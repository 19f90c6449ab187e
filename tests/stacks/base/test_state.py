"""The `state` setting, and the checks that keep a cluster with its state."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from kubestacks.terraform.state import read_output, read_state
from stacks.base.state.backend import state_file
from stacks.config.problems import UserError
from stacks.loader import load
from tests.support.clusters import ROOT, checks, converted, kubespray, problems, synth, write

S3 = {"bucket": "states", "key": "k8s/prod"}
URL = "https://state.example.org/prod"
PG = {"pg": {"schema_name": "prod"}}


def state_of(name="test", kind="kubespray", mode="managed"):
    outputs = {"cluster": {"value": {"kind": kind, "name": name}}}
    return json.dumps({"version": 4, "outputs": outputs, "resources": [{"mode": mode}]}, indent=2)


def terraform_block(state):
    return synth(kubespray(state=state)).json["terraform"]


def test_the_default_is_a_file_beside_the_cluster_file():
    synthesized = synth(kubespray())

    assert synthesized.json["terraform"]["backend"] == {
        "local": {"path": "<folder>/terraform.cluster.tfstate"}
    }
    assert synthesized.outputs["cluster"] == {"kind": "kubespray", "name": "test"}


def test_the_working_directory_does_not_move_the_state(tmp_path, monkeypatch):
    folder = tmp_path / "clusters"
    folder.mkdir()
    write(folder, kubespray(state={"local": {"path": "states/${x}.tfstate"}}))

    for directory, file in ((folder, "cluster.yaml"), (tmp_path, "clusters/cluster.yaml")):
        monkeypatch.chdir(directory)
        backend = synth(Path(file)).json["terraform"]["backend"]
        assert backend == {"local": {"path": "<folder>/states/${x}.tfstate"}}
        assert state_file(load(Path(file))) == folder / "states/${x}.tfstate"


def test_s3_locks_with_a_file_or_a_table():
    by_file, by_table = terraform_block({"s3": S3}), terraform_block({"s3": S3 | {"dynamodb_table": "locks"}})

    assert (by_file["backend"], by_file["required_version"]) == (
        {"s3": S3 | {"use_lockfile": True}},
        ">= 1.10",
    )
    assert by_table["backend"] == {"s3": S3 | {"dynamodb_table": "locks"}}
    assert by_table["required_version"] == ">= 1.7"


def test_http_takes_gitlabs_way_of_locking():
    http = {"address": URL, "lock_address": f"{URL}/lock", "lock_method": "POST", "unlock_method": "DELETE"}

    assert terraform_block({"http": http})["backend"] == {
        "http": http | {"unlock_address": f"{URL}/lock", "update_method": "POST"}
    }


def test_pg_names_only_its_schema(tmp_path):
    assert terraform_block(PG)["backend"] == PG
    assert state_file(load(write(tmp_path, kubespray(state=PG)))) is None
    assert "pg: {schema_name: prod}" in converted(kubespray(state=PG), "cluster.yaml")


@pytest.mark.parametrize(
    ("state", "key", "check"),
    [
        ({"s3": {"bucket": "states"}}, "state.s3.key", "missing-key"),
        ({"s3": S3 | {"key": "/prod"}}, "state.s3.key", "bad-value"),
        ({"pg": None}, "state.pg.schema_name", "missing-key"),
        ({"http": {"address": "example.org"}}, "state.http.address", "bad-value"),
        ({"s3": S3, **PG}, "state", "bad-value"),
        ({"consul": {}}, "state.consul", "unknown-key"),
    ],
)
def test_a_fault_is_reported_at_its_key(state, key, check):
    assert [(problem.place.key, problem.check) for problem in problems(kubespray(state=state))] == [
        (key, check)
    ]


@pytest.mark.parametrize(
    ("state", "variable"),
    [
        ({"pg": {"schema_name": "prod", "conn_str": "postgres://me:hunter2@db/x"}}, "PG_CONN_STR"),
        ({"pg": "host=db password=hunter2"}, "PGPASSWORD"),
        ("postgres://me:hunter2@db/x", "PG_CONN_STR"),
        ({"s3": S3 | {"secret_key": "hunter2"}}, "AWS_SECRET_ACCESS_KEY"),
        ({"s3": S3 | {"endpoint": "https://me:hunter2/x@s3.example.org"}}, "AWS_ACCESS_KEY_ID"),
        ({"http": {"address": URL, "password": "hunter2"}}, "TF_HTTP_PASSWORD"),
        ({"http": {"address": "https://hunter2@example.org/prod"}}, "TF_HTTP_PASSWORD"),
        ({"http": {"address": URL, "lock_address": f"{URL}?private_token=hunter2"}}, "TF_HTTP_PASSWORD"),
    ],
)
def test_a_secret_is_refused_and_not_repeated(state, variable):
    (problem,) = problems(kubespray(state=state))

    assert problem.check == "secret-in-state"
    assert problem.line
    assert variable in str(problem)
    assert "hunter2" not in str(problem)


@pytest.mark.parametrize("suffix", ["yaml", "tfvars"])
def test_a_renamed_file_is_refused_until_its_state_follows(tmp_path, suffix):
    folder = tmp_path / "my clusters"
    folder.mkdir()
    variables = (ROOT / "tests/scenarios/kubespray-every-role.tfvars").read_text()
    file = write(folder, kubespray() if suffix == "yaml" else variables, f"new.{suffix}")
    state = state_of(load(file).settings.name)
    write(folder, state, "terraform.old.tfstate")
    write(folder, "", "terraform.new.tfstate")

    (problem,) = (problem for problem in problems(file) if problem.check == "state-left-behind")
    subprocess.run(re.search("`(.*)`", problem.fix)[1], shell=True, check=True)

    assert read_state(load(file)) == json.loads(state)


@pytest.mark.parametrize(
    "beside",
    [
        {"terraform.old.monday.tfstate": state_of("another"), "old.yaml": kubespray(name="another")},
        {"terraform.old.tfstate": state_of(mode="data")},
        {"terraform.old.tfstate": state_of(), "old.yaml": kubespray()},
        {"terraform.old.tfstate": state_of(), "terraform.cluster.tfstate": state_of()},
        {
            "terraform.old.tfstate": state_of(),
            "a.yaml": {"state": {"local": {"path": "terraform.old.tfstate"}}},
        },
        {
            "terraform.old.tfstate": b"\xff\0{",
            "terraform.empty.tfstate": "",
            "terraform.cut.tfstate": state_of()[:70],
        },
    ],
)
def test_other_states_are_no_obstacle(tmp_path, beside):
    (tmp_path / "terraform.folder.tfstate").mkdir()
    for name, content in beside.items():
        write(tmp_path, content, name)

    assert checks(write(tmp_path, kubespray())) == set()


def test_renaming_the_file_and_the_cluster_together_is_noticed_and_the_advice_undoes_it(tmp_path):
    write(tmp_path, state_of("before"), "terraform.old.tfstate")
    write(tmp_path, '{"version": 1}', "old.adopted.json")

    (problem,) = problems(write(tmp_path, kubespray()))
    subprocess.run(re.search("`(.*)`", problem.fix)[1], shell=True, check=True)

    assert (problem.severity, problem.check) == ("warning", "state-orphaned")
    assert 'name it "before" again' in problem.fix
    assert checks(write(tmp_path, kubespray(name="before"))) == set()


@pytest.mark.parametrize("orphan", [state_of("another"), state_of(kind="rke")])
def test_an_orphan_is_never_to_be_moved_onto_a_state_in_use(tmp_path, orphan):
    write(tmp_path, orphan, "terraform.old.tfstate")
    write(tmp_path, state_of(), "terraform.cluster.tfstate")

    (problem,) = problems(write(tmp_path, kubespray()))

    assert problem.check == "state-orphaned"
    assert "mv " not in problem.fix
    assert checks(write(tmp_path, kubespray(accept="state-orphaned"))) == set()


def test_a_name_that_differs_from_the_states_is_said_first(tmp_path):
    write(tmp_path, state_of("before"), "terraform.mine")
    cluster = {"ssh": None} | kubespray(state={"local": {"path": "terraform.mine"}})
    cluster["ssh"] = cluster["ssh"] | {"allow_from": "0.0.0.0/0"}

    first, second = problems(write(tmp_path, cluster))

    assert (first.severity, first.check, first.place.key) == ("warning", "name-differs", "name")
    assert '"before"' in first.fix
    assert second.line < first.line


def test_a_destroyed_cluster_leaves_its_name_free(tmp_path):
    write(tmp_path, state_of("before", mode="data"), "terraform.cluster.tfstate")

    assert checks(write(tmp_path, kubespray())) == set()


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (PG, {"state-not-migrated"}),
        ({"local": {"path": "elsewhere"}}, {"state-not-migrated"}),
        ({"local": {"path": "./terraform.cluster.tfstate"}}, set()),
    ],
)
def test_resources_in_the_default_state_must_move_first(tmp_path, state, expected):
    write(tmp_path, state_of(), "terraform.cluster.tfstate")

    assert checks(write(tmp_path, kubespray(state=state))) == expected


def test_no_advice_overwrites_a_state_in_use(tmp_path):
    for name in ("terraform.cluster.tfstate", "elsewhere"):
        write(tmp_path, state_of(), name)

    (problem,) = problems(write(tmp_path, kubespray(state={"local": {"path": "elsewhere"}})))

    assert problem.cause.startswith("both ")
    assert "mv " not in problem.fix


@pytest.mark.parametrize(
    "content", [state_of()[:70], "[1]", "{}", '{"version": 4, "outputs": {"inventory": 1}}']
)
def test_a_damaged_or_foreign_state_is_named(tmp_path, content):
    write(tmp_path, content, "terraform.cluster.tfstate")

    with pytest.raises(UserError, match=r"terraform\.cluster\.tfstate .*restore its backup"):
        read_output(load(write(tmp_path, kubespray())), "inventory")
