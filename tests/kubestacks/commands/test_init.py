import json
import os
import shutil
import subprocess
import sys

import pytest

from kubestacks.commands.init import TEMPLATES, run
from stacks.config.problems import UserError
from stacks.kinds import KINDS
from stacks.loader import load
from tests.conftest import need
from tests.support.clusters import ROOT


def files_in(folder):
    return [path for path in folder.rglob("*") if not path.is_dir()]


@pytest.mark.parametrize("kind", KINDS)
def test_the_cluster_file_is_sound_and_links_its_schema(tmp_path, capsys, kind):
    run(tmp_path / "new/project", kind)
    (file,) = (tmp_path / "new/project/clusters").iterdir()
    cluster = load(file)
    assert (cluster.settings.kind, list(cluster.warnings)) == (kind, [])
    link = file.read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert json.loads((file.parent / link).read_text())["properties"]["kind"]["enum"] == [kind]
    assert capsys.readouterr().out.split("\n\n")[1].endswith(f"  kubestacks deploy clusters/{file.name}")


@pytest.mark.parametrize(
    ("binary", "safe"), [("terraform", "kubestacks-terraform"), ("/opt/tofu", "kubestacks-tofu")]
)
def test_cdktf_deploy_never_comes_without_what_makes_ctrl_c_safe(tmp_path, monkeypatch, capsys, binary, safe):
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", binary)
    run(tmp_path, "rke", "github")
    before, after = capsys.readouterr().out.split("cdktf deploy")
    assert (f"  export TERRAFORM_BINARY_NAME={safe} " in before, after) == (True, " rke-stack\n")
    assert [
        file for file in (*files_in(tmp_path), *files_in(TEMPLATES)) if b"cdktf deploy" in file.read_bytes()
    ] == []


@pytest.mark.parametrize("name", [".gitignore", "main.py", "schemas"])
def test_a_file_in_the_way_stops_everything(tmp_path, name):
    (mine := tmp_path / name).write_text("mine")
    with pytest.raises(UserError, match=f"{name}.*nothing was written"):
        run(tmp_path, "rke")
    assert files_in(tmp_path) == [mine]
    assert mine.read_text() == "mine"


def test_a_dangling_link_is_not_written_through(tmp_path):
    (link := tmp_path / "cdktf.json").symlink_to("elsewhere")
    with pytest.raises(UserError, match="nothing was written"):
        run(tmp_path, "rke")
    assert files_in(tmp_path) == [link]


SECRETS = """terraform.a.tfstate terraform.a.tfstate.backup a.tfplan crash.log crash.17.log id_rsa
    id_ed25519_ci tls.key .env .env.prod .envrc clouds.yaml clouds.yml secure.yaml prod-openrc.sh admin.conf
    a.kubeconfig kubeconfig credentials/kubeadm_certificate_key.creds a.rke/cluster.yml
    a.openshift/master.ign"""


@pytest.mark.parametrize("whose", ["init's", "the repository's"])
def test_git_ignores_state_and_secrets_but_not_the_project_or_public_keys(tmp_path, whose):
    need("git")
    run(tmp_path, "openshift")
    kept = [str(file.relative_to(tmp_path)) for file in files_in(tmp_path)]
    kept += ["keys/id_ed25519.pub", "clusters/id_rsa.pub", "clusters/a.tfvars", "clusters/a.adopted.json"]
    secrets = [f"clusters/{name}" for name in SECRETS.split()]
    # The repository's key is the lab's, made anew in each checkout, and its examples have no lock.
    of_a_project = ["clusters/id_ed25519.pub", "clusters/a.terraform.lock.hcl"]
    if whose == "init's":
        kept += of_a_project
    else:
        shutil.copy(ROOT / ".gitignore", tmp_path)
        secrets += of_a_project
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    ignored = subprocess.check_output(["git", "check-ignore", *kept, *secrets], cwd=tmp_path, text=True)
    assert ignored.split() == secrets


def test_each_missing_program_gets_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    run(tmp_path, "ibm")
    lines = capsys.readouterr().err.splitlines()
    assert [line.split()[0] for line in lines] == ["node", "terraform", "kubestacks-python"]


@pytest.mark.parametrize("name", ["stacks/__init__.py", "constructs_lib.py", "imports/__init__.py"])
def test_a_package_that_would_hide_ours_stops_everything(tmp_path, name):
    (mine := tmp_path / name).parent.mkdir(exist_ok=True)
    mine.touch()
    with pytest.raises(UserError, match=f"{name} would hide"):
        run(tmp_path, "rke")
    assert files_in(tmp_path) == [mine]


def snapshot_test(project, **variables):
    command = [sys.executable, "-m", "unittest", "discover", "tests"]
    return subprocess.run(
        command, cwd=project, env=os.environ | variables, capture_output=True, text=True, check=False
    )


@pytest.mark.slow
def test_the_snapshot_test_passes_after_a_move_and_shows_an_edit(tmp_path):
    run(tmp_path / "first", "kubespray")
    project = (tmp_path / "first").rename(tmp_path / "second")
    assert snapshot_test(project).returncode == 0

    file = project / "clusters/openstack-stack.yaml"
    file.write_text(file.read_text() + "firewall: {all: {port: 4242, from: 192.0.2.0/24}}\n")
    failed = snapshot_test(project)
    assert (failed.returncode, '+        "port_range_max": 4242,' in failed.stderr) == (1, True)

    snapshot_test(project, UPDATE_SNAPSHOTS="1")
    assert snapshot_test(project).returncode == 0
