import json
import sys

import pytest

from tests.support.clusters import ROOT, Synthesized, kubespray, synth, write
from tests.support.workspace import Workspace


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


def test_check_exits_0_with_warnings_and_1_with_errors(workspace):
    workspace.write(kubespray(zones=["nova"]))

    assert "[quorum-in-one-zone]" in workspace.kubestacks("check").stdout
    assert "[even-etcd]" in workspace.kubestacks("check", "--var", "masters.count=2", status=1).stdout


def test_a_refused_file_writes_nothing(workspace):
    workspace.write(kubespray(masters=None))

    result = workspace.kubestacks("synth", "--out", "out", status=1)

    assert "cluster.yaml: 1 error" in result.stderr
    assert not (workspace.folder / "out").exists()


def test_misuse_exits_1(workspace):
    assert "NAME=VALUE" in workspace.kubestacks("check", "--var", "x", status=1).stderr


def test_inventory_before_a_deploy_says_so(workspace):
    workspace.write(kubespray())

    assert "kubestacks deploy" in workspace.kubestacks("inventory", status=1).stderr


def test_ibm_has_no_inventory(workspace):
    assert (
        "no inventory"
        in workspace.run("kubestacks", "inventory", ROOT / "clusters/ibm-stack.yaml", status=1).stderr
    )


@pytest.mark.slow
def test_the_app_synthesizes_a_folder_and_refuses_two_files_for_one_stack(workspace):
    folder, out = workspace.folder, workspace.folder / "out"
    write(folder, kubespray(), "one.yaml")
    write(folder, kubespray(name="other"), "two.prod.yml")
    variables = {"KUBESTACKS_CLUSTERS": str(folder), "CDKTF_OUTDIR": str(out)}

    workspace.run(sys.executable, ROOT / "main.py", **variables)
    assert {stack.name for stack in (out / "stacks").iterdir()} == {"one", "two"}

    write(folder, kubespray(), "one.yml")
    assert (
        "both be the stack" in workspace.run(sys.executable, ROOT / "main.py", status=1, **variables).stderr
    )


def test_check_as_json_and_no_colour_in_a_pipe(workspace):
    workspace.write(kubespray(masters={"count": 2, "flavor": "f"}))

    result = json.loads(workspace.kubestacks("check", "--json", status=1).stdout)

    (problem,) = result["problems"]
    assert (result["deployable"], problem["check"], problem["key"]) == (False, "even-etcd", "masters.count")
    assert "\x1b" not in workspace.kubestacks("check", status=1).stdout


def test_version_and_completion(workspace):
    asking = {"_KUBESTACKS_COMPLETE": "bash_complete", "COMP_WORDS": "kubestacks pre", "COMP_CWORD": "1"}

    assert workspace.run("kubestacks", "--version").stdout.startswith("kubestacks 0.")
    assert workspace.run("kubestacks", **asking).stdout == "plain,preflight\n"


@pytest.mark.slow
def test_the_shortcuts_of_synth_change_no_output(workspace):
    workspace.write((ROOT / "clusters/openstack-stack.yaml").read_text())
    # Node starts here without its preload, and the bindings keep their type checks.
    without = (
        "import cdktf, contextlib, pathlib, stacks.app, stacks.base.stack;"
        "stacks.base.stack.skip_type_checks = contextlib.nullcontext;"
        "stacks.base.stack.skip_unset_arguments = contextlib.nullcontext;"
        "del stacks.base.stack.ClusterStack.prepare_stack;"
        "stacks.app.main(pathlib.Path())"
    )
    workspace.run(sys.executable, "-c", without, CDKTF_OUTDIR="cdktf.out")

    thorough = (workspace.stack_folder / "cdk.tf.json").read_text().replace(str(workspace.folder), "<folder>")

    assert Synthesized(thorough).text == synth(workspace.file).text
