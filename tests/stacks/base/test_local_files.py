"""A local state is private, follows its project, and is left alone by what only looks."""

import json
import os
import re
import shutil
import sys

import pytest

from constructs_lib.consent import VARIABLE, Consent
from kubestacks.commands import check, synth
from kubestacks.terraform.configuration import scratch_copy
from stacks.app import synthesize
from stacks.loader import load
from stacks.testing import synthesized
from tests.conftest import need
from tests.stacks.base.test_exported import FILE, NAMELESS
from tests.support.clusters import PUBLIC_KEY, kubespray, tfvars, write
from tests.support.workspace import Workspace, plain

STATE = "terraform.cluster.tfstate"
PRIVATE = {STATE: 0o600, f"{STATE}.backup": 0o600}


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.glob("terraform.*")}


def synth_without_cloud(workspace, value):
    """`kubestacks synth`, with a resource that needs no provider in place of the cluster."""
    synth.run(load(workspace.file), workspace.folder / "cdktf.out")
    file = workspace.stack_folder / "cdk.tf.json"
    backend = json.loads(file.read_text())["terraform"]["backend"]
    resource = {"terraform_data": {"it": {"input": value}}}
    file.write_text(json.dumps({"terraform": {"backend": backend}, "resource": resource}))


def deployed(folder, binary):
    need(binary)
    folder.mkdir()
    workspace = Workspace(folder, binary=binary)
    workspace.write(kubespray())
    for value in (1, 2):
        synth_without_cloud(workspace, value)
        workspace.terraform("init")
        workspace.terraform("apply", "-auto-approve")
    return workspace


@pytest.mark.slow
@pytest.mark.parametrize("binary", ["terraform", "tofu"])
def test_the_state_and_its_backups_stay_private_and_follow_a_moved_project(tmp_path, binary):
    first = deployed(tmp_path / "first", binary)
    assert modes(first.folder) == PRIVATE
    assert all((first.folder / name).stat().st_size for name in PRIVATE)

    moved = Workspace(first.folder.rename(tmp_path / "moved"), binary=binary)
    synth_without_cloud(moved, 2)
    moved.terraform("init", "-input=false")
    moved.terraform("plan", "-detailed-exitcode")

    moved.run(binary, "state", "rm", "terraform_data.it", cwd=moved.stack_folder)
    assert list(moved.stack_folder.glob("*.backup"))
    assert moved.stack_folder.stat().st_mode & 0o777 == 0o700


@pytest.mark.slow
def test_a_copied_project_is_still_stopped(tmp_path):
    first = deployed(tmp_path / "first", "terraform")
    copy = Workspace(shutil.copytree(first.folder, tmp_path / "copy"))
    synth_without_cloud(copy, 2)

    assert "Backend configuration changed" in plain(copy.terraform("init", "-input=false", status=1))


def test_files_that_exist_are_tightened_and_keep_their_content(tmp_path):
    names = [STATE + end for end in ("", ".backup", ".17.backup", ".migrated")]
    for name in names:
        write(tmp_path, "{}", name)

    synth.run(load(write(tmp_path, kubespray())), tmp_path / "out")

    assert modes(tmp_path) == dict.fromkeys(names, 0o600)
    assert {(tmp_path / name).read_text() for name in names} == {"{}"}


@pytest.mark.parametrize(
    ("state", "created"),
    [
        ({"local": {"path": "new/[a]"}}, {"new/[a]", "new/[a].backup"}),
        ({"local": {"path": "cluster.yaml/cannot-be-written"}}, set()),
        ({"pg": {"schema_name": "a"}}, set()),
    ],
)
def test_only_a_local_place_that_can_be_written_gets_files(tmp_path, capsys, state, created):
    (folder := tmp_path / "clusters").mkdir()

    synth.run(load(write(folder, kubespray(state=state))), tmp_path / "out")

    files = {str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file()}
    assert files == {"cluster.yaml", *created}
    assert capsys.readouterr().err == ""


def test_what_only_looks_creates_nothing_and_carries_no_consent(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv(VARIABLE, "all")
    file = write(tmp_path, kubespray())

    synthesized(file)
    with scratch_copy(load(file), Consent.parse("all")):
        pass

    assert capsys.readouterr().err == ""
    check.run([file], {}, None, as_json=True)
    assert list(tmp_path.iterdir()) == [file]


def test_consent_is_announced_once_by_each_run(tmp_path, monkeypatch, capsys):
    file = write(tmp_path, kubespray())
    runs = [
        lambda: synth.run(load(file), tmp_path / "out"),
        lambda: synthesize([load(file), load(write(tmp_path, kubespray(name="b"), "b.yaml"))], tmp_path),
        lambda: check.run([file], {}, None, as_json=True),
    ]
    for consent, times in ((" , ", 0), ("test-master-2", 1)):
        monkeypatch.setenv(VARIABLE, consent)
        for run in runs:
            run()
            assert capsys.readouterr().err.count(f"{VARIABLE} lets a deploy destroy test-master-2") == times


def left_on_screen(output):
    """The CDKTF CLI redraws by wiping a line and moving up."""
    lines = [""]
    for part in re.split(r"(\x1b\[[\d;?]*[A-Za-z]|\n)", output):
        if part == "\n":
            lines.append("")
        elif part == "\x1b[1A":
            lines.pop()
        elif part == "\x1b[2K":
            lines[-1] = ""
        elif not part.startswith("\x1b"):
            lines[-1] += part
    return "\n".join(lines)


@pytest.mark.slow
def test_warnings_stay_on_the_terminal_under_the_cdktf_cli(tmp_path):
    need("cdktf")
    workspace = Workspace(tmp_path, name=FILE)
    workspace.write(tfvars(NAMELESS))
    on_a_terminal = "import pty; pty.spawn(['sh', '-c', 'stty cols 200 rows 50; env -u CI cdktf synth'])"

    screen = left_on_screen(workspace.run(sys.executable, "-c", on_a_terminal, **{VARIABLE: "all"}).stdout)

    assert all(text in screen for text in ("[no-name]", "PROTECTION IS OFF", f"unset {VARIABLE}")), screen


@pytest.mark.lab
def test_under_the_cdktf_cli_from_deploy_to_destroy(cloud, tmp_path):
    (folder := tmp_path / "first").mkdir()
    workspace = Workspace(folder, cloud.environment, FILE)
    write(folder, PUBLIC_KEY, "key.pub")
    own = {"external_net": cloud.external_id, "floatingip_pool": "public", "public_key_path": "key.pub"}
    workspace.write(tfvars(NAMELESS | own))
    shell = {"TF_VAR_cluster_name": "shop", "TF_VAR_password": "hunter2"}

    deploy = plain(workspace.cdktf("deploy", **shell))

    assert list(cloud.fixed_ips()) == ["shop-k8s-master-1"]
    assert "PROTECTION IS OFF" not in deploy
    assert modes(folder) == PRIVATE
    assert b"hunter2" not in (workspace.stack_folder / "cdk.tf.json").read_bytes()
    assert "[name-differs]" in workspace.kubestacks("inventory").stderr.splitlines()[1]

    moved = Workspace(folder.rename(tmp_path / "moved"), cloud.environment, FILE)
    destroy = plain(moved.cdktf("destroy", **shell, **{VARIABLE: "all"}))

    assert "PROTECTION IS OFF" in destroy
    assert cloud.contents() == {}
    assert modes(moved.folder) == PRIVATE
