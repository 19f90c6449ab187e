"""kubestacks as a user gets it: from a wheel or from git, far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from scripts.python_env import LOCK
from scripts.steps import ROOT, TOOLS
from stacks.kinds import KINDS
from tests.conftest import cannot_run, need

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("install")]
# Not .venv's wrapper, which would put the checkout's own commands first on PATH.
CDKTF = TOOLS / "cdktf/node_modules/cdktf-cli/bundle/bin/cdktf"
COMMANDS = ("kubestacks", "kubestacks-python")


def run(*command, cwd, status=0, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    result = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=inherited | {"DISABLE_VERSION_CHECK": "true"} | variables,
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module", params=["wheel", "git"])
def venv(request, tmp_path_factory):
    """From git it is the last commit that gets installed, without the changes since."""
    need("uv", "git", "node", "terraform", "cdktf")
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
        (source,) = folder.glob("*.whl")
    elif (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        cannot_run("this is not a git checkout")
    run("uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    locked = ("--constraints", LOCK, "--build-constraints", LOCK)
    run("uv", "pip", "install", "--system-certs", "--python", "venv", *locked, source, cwd=folder)
    return folder / "venv"


def path_with(folder, venv, *programs):
    """As pipx leaves it: the package's commands are on PATH, and its Python is not."""
    (links := folder / "bin").mkdir()
    for name in (*COMMANDS, *programs):
        (links / name).symlink_to(venv / "bin" / name if name in COMMANDS else shutil.which(name))
    return str(links)


def resources(folder):
    files = folder.glob("stacks/*/cdk.tf.json")
    return {file.parent.name: json.loads(file.read_text())["resource"] for file in files}


def test_it_tells_its_release(venv, tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run(venv / "bin/kubestacks", "--version", cwd=tmp_path).stdout == f"kubestacks {version}\n"


def test_data_files_ship(venv):
    (packages,) = venv.glob("lib/*/site-packages")
    files = [
        *ROOT.glob("constructs_lib/**/*.sh"),
        *ROOT.glob("kubestacks/**/*.sh"),
        *ROOT.glob("imports/**/*.tgz"),
        *ROOT.glob("stacks/**/*.cjs"),
    ]
    assert {file.suffix for file in files} == {".sh", ".tgz", ".cjs"}
    assert [file for file in files if not (packages / file.relative_to(ROOT)).is_file()] == []


def test_every_kind_synthesizes_both_ways(venv, tmp_path):
    path = path_with(tmp_path, venv, "node", "terraform")
    project = tmp_path / KINDS[0]
    for kind in KINDS:
        run("kubestacks", "init", kind, "--kind", kind, cwd=tmp_path, PATH=path)
        (file,) = (tmp_path / kind / "clusters").iterdir()
        # One project takes all four, so that the slow CLI starts once.
        file = file.replace(project / "clusters" / file.name)
        run("kubestacks", "synth", file, "--out", "direct", cwd=project, PATH=path)
    run("node", CDKTF, "synth", cwd=project, PATH=path)
    direct = resources(project / "direct")
    assert len(direct) == len(KINDS)
    assert resources(project / "cdktf.out") == direct


@pytest.mark.parametrize(
    ("command", "present", "missing"), [("synth", "terraform", "Node"), ("plan", "node", "terraform")]
)
def test_a_missing_program_gets_one_line(venv, tmp_path, command, present, missing):
    path = path_with(tmp_path, venv, present)
    run("kubestacks", "init", ".", cwd=tmp_path, PATH=path)
    result = run("kubestacks", command, "clusters/openstack-stack.yaml", cwd=tmp_path, status=1, PATH=path)
    (line,) = result.stderr.splitlines()
    assert line.startswith(missing)
    assert "is not on PATH" in line
