"""What commands take from the project around a cluster file."""

import json

import pytest

from kubestacks.commands.init import run as init
from kubestacks.custom_app import warn_of_custom_app
from stacks.project import STOCK_MAIN
from tests.support.clusters import ROOT, write
from tests.support.workspace import Workspace

FILE = "clusters/openstack-stack.yaml"
ADDING = STOCK_MAIN.replace("sys.exit", "import mine\nsys.exit")


@pytest.mark.parametrize(
    ("app", "main", "named"),
    [
        ("python main.py", (ROOT / "main.py").read_text(), None),
        ("python main.py", "\ufeff# Ours\r\n" + STOCK_MAIN.partition("\n")[2].replace('"', "'"), None),
        ("python main.py", ADDING, "main.py"),
        ("python main.py", "if", "main.py"),
        ("pipenv run python 'my app.py'", STOCK_MAIN, "my app.py"),
        ("python -m mine", STOCK_MAIN, "`python -m mine`"),
    ],
)
def test_only_an_app_that_differs_gets_a_warning(tmp_path, capsys, app, main, named):
    write(tmp_path, json.dumps({"app": app}), "cdktf.json")
    write(tmp_path, main, "main.py")

    warn_of_custom_app(tmp_path / FILE, "plan", "so")

    warning = capsys.readouterr().err
    assert named in warning if named else warning == ""


@pytest.mark.slow
class TestInAProject:
    """A script stands in for Terraform: it shows the lock file that it was given, and fails."""

    @pytest.fixture
    def project(self, tmp_path):
        init(folder := tmp_path / "project", "kubespray")
        (terraform := write(tmp_path, "#!/bin/sh\ncat .terraform.lock.hcl >&2; exit 1\n", "tf")).chmod(0o755)
        workspace = Workspace(tmp_path, {"TERRAFORM_BINARY_NAME": str(terraform)})
        workspace.folder = folder
        return workspace

    @pytest.mark.parametrize(("command", "status"), [("synth", 0), ("plan", 1)])
    def test_a_command_says_that_it_misses_the_additions(self, project, command, status):
        assert "main.py" not in project.run("kubestacks", command, FILE, status=status).stderr
        write(project.folder, ADDING, "main.py")

        result = project.run("kubestacks", command, FILE, status=status)

        assert result.stderr.startswith("warning: main.py is not the one that `kubestacks init` writes")

    @pytest.mark.parametrize("output", ["cdktf.out", "build"])
    def test_plan_finds_the_lock_file_from_any_folder(self, project, output):
        if output == "build":
            write(project.folder, json.dumps({"output": output}), "cdktf.json")
        (stack := project.folder / output / "stacks/openstack-stack").mkdir(parents=True)
        write(stack, "# the last deploy's", ".terraform.lock.hcl")

        result = project.run(
            "kubestacks", "plan", "openstack-stack.yaml", cwd=project.folder / "clusters", status=1
        )

        assert "# the last deploy's" in result.stderr
