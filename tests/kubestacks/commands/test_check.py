"""`kubestacks check` on several files."""

import json

import pytest
from click.testing import CliRunner

from kubestacks.cli import cli
from tests.support.clusters import kubespray
from tests.support.layered import COMMON, save

pytestmark = pytest.mark.usefixtures("in_a_project")


def check(*words, status):
    result = CliRunner().invoke(cli, ["check", *words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout


@pytest.fixture(autouse=True)
def _clusters(in_a_project):
    save("clusters/common.yaml", COMMON | {"accept": "quorum-in-one-zone"})
    save("clusters/even.yaml", "base: common.yaml\nmasters: {count: 4}\n")
    save("clusters/own.yaml", kubespray())
    for name in ("prod", "staging"):
        save(f"clusters/{name}.yaml", f"base: even.yaml\nname: {name}\n")


def test_a_problem_in_a_shared_base_is_told_once():
    lines = check("clusters", status=1).splitlines()

    assert lines.pop(2).startswith("  clusters/even.yaml:2  error    masters.count: 4 etcd members")
    assert lines == [
        "clusters/own.yaml: no problems",
        "clusters/prod.yaml: 1 error",
        "clusters/staging.yaml: 1 error",
        "  1 problem in clusters/even.yaml, shown above",
        "",
        "1 of 3 clusters can be deployed.",
    ]


def test_a_glob_gives_what_the_folder_does():
    names = [f"clusters/{name}.yaml" for name in ("common", "even", "own", "prod", "staging", "own")]

    assert check(*names, status=1) == check("clusters", status=1)


def test_it_exits_0_once_all_pass_and_a_missing_file_hides_no_other():
    assert "3 of 3" in check("clusters", "--var", "masters.count=3", status=0)
    assert "1 of 2" in check("nowhere.yaml", "clusters/own.yaml", status=1)


def test_json_holds_each_files_own_answer():
    result = json.loads(check("clusters", "--json", status=1))

    assert result["deployable"] is False
    assert result["files"][2] == json.loads(check("clusters/staging.yaml", "--json", status=1))
    (problem,) = result["files"][2]["problems"]
    assert (problem["file"], problem["line"]) == ("clusters/even.yaml", 2)


def test_one_file_gets_no_summary():
    assert check("clusters/own.yaml", status=0) == "clusters/own.yaml: no problems\n"
