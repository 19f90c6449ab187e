"""The workflow of `init --ci github`: linted, and with its shell steps run."""

import shutil
import subprocess

import pytest
import yaml

from kubestacks.commands.init import run as init
from kubestacks.commands.init.ci import WORKFLOWS
from stacks.config.problems import UserError
from stacks.testing import cluster_files, synthesized
from tests.conftest import need
from tests.support.clusters import kubespray, write
from tests.support.github_actions import Repository
from tests.support.postgres import PASSWORD, postgres

WORKFLOW = WORKFLOWS["github"]
SMALL = kubespray(name=None, bastion=None, pools=None, masters={"flavor": "m1.medium", "floating_ip": True})


@pytest.fixture
def project(tmp_path):
    init(folder := tmp_path / "project", "kubespray", "github")
    return folder


@pytest.fixture
def repository(project, tmp_path):
    need("bash", "jq")
    (project / "clusters/openstack-stack.yaml").unlink()
    write(project, "kubestacks @ git+https://git.example/kubestacks@c0ffee\n", "requirements.txt")
    write(project, SMALL | {"cloud": "lab"}, "clusters/common.yaml")
    set_stack(project, "prod")
    return Repository(project, tmp_path / "runner")


def set_stack(project, name, **settings):
    own = {"base": "common.yaml", "name": name, "state": {"pg": {"schema_name": name}}}
    write(project, own | settings, f"clusters/{name}.yaml")
    for file in cluster_files(project / "clusters"):
        write(project, synthesized(file), f"__snapshots__/{file.stem}.tf.json")


def failures(jobs):
    return {name: job.failed_step for name, job in jobs.items()}


def comments(repository):
    return [comment["body"] for comment in repository.github["comments"]]


@pytest.mark.slow
def test_actionlint_finds_nothing(project):
    need("actionlint")
    result = subprocess.run(
        ["actionlint", WORKFLOW], cwd=project, capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


def test_nothing_is_pasted_into_a_script_or_uploaded(project):
    jobs = yaml.safe_load((project / WORKFLOW).read_text())["jobs"]
    steps = [step for job in jobs.values() for step in job["steps"]]
    assert [step for step in steps if "${{" in step.get("run", "")] == []
    actions = {step["uses"].partition("@")[0].partition("/")[2] for step in steps if "uses" in step}
    assert actions == {"checkout", "setup-python", "setup-node", "setup-terraform"}
    assert "secrets." not in str(jobs["check"])  # A fork's code runs there.


def test_an_existing_project_gets_the_workflow_alone_and_only_once(tmp_path):
    write(tmp_path, "{}", "cdktf.json")
    init(tmp_path, "kubespray", "github")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".github", "cdktf.json"]

    write(tmp_path, "mine", WORKFLOW)
    with pytest.raises(UserError, match="already, so nothing was written"):
        init(tmp_path, "kubespray", "github")
    assert (tmp_path / WORKFLOW).read_text() == "mine"


def test_a_project_below_the_root_is_told_where_github_looks(tmp_path, capsys):
    (tmp_path / ".git").mkdir()
    init(tmp_path / "infra", "rke", "github")
    assert f"a place in {tmp_path}/.github/workflows" in capsys.readouterr().out


@pytest.mark.slow
class TestWithoutACloud:
    """`plan` and `deploy` show their arguments, and end as the test says."""

    @staticmethod
    def answer(repository, status=0, then=":"):
        real = shutil.which("kubestacks")
        script = f'[ "$1" = check ] && exec "{real}" "$@"\nprintf "<%s>" "$@"; echo; {then}; exit {status}'
        repository.stand_in("kubestacks", script)

    def test_each_stack_keeps_one_comment_and_a_base_gets_none(self, repository):
        set_stack(repository.project, "prod-2")
        quoted = {"id": 0, "user": {"login": "someone"}, "body": "<!-- kubestacks plan prod -->"}
        repository.github |= {"comments": [quoted]}
        self.answer(repository, 3)

        jobs = repository.pull_request()

        assert failures(jobs) == {"check": None, "plan prod": None, "plan prod-2": None}
        assert jobs["plan prod"].summary == "<plan><clusters/prod.yaml><--markdown>\n"
        assert "::warning::The plan for prod is destructive" in jobs["plan prod"].log
        assert jobs["plan prod"].summary in comments(repository)[2]

        self.answer(repository, 1)
        assert repository.pull_request()["plan prod"].failed_step == "Plan"
        assert [text.splitlines()[:3][-1] for text in comments(repository)] == [
            quoted["body"],
            "**The plan for `prod-2` failed.**",
            "**The plan for `prod` failed.**",
        ]

    def test_a_plan_that_github_would_refuse_is_left_to_the_summary(self, repository):
        self.answer(repository, 2, "seq 20000")
        assert repository.pull_request()["plan prod"].summary.endswith("\n20000\n")
        assert "is too long for a comment" in comments(repository)[0]

    def test_a_fork_or_another_branch_is_only_checked(self, repository):
        assert failures(repository.pull_request("stranger/infra")) == {"check": None}
        assert failures(repository.run("workflow_dispatch", ref="refs/heads/try")) == {"check": None}

    def test_consent_is_text_and_for_one_stack(self, repository):
        set_stack(repository.project, "staging")
        self.answer(repository)
        inputs = {"stack": "prod", "allow_destroy": "a, $(id);*\n--plan"}

        jobs = repository.run("workflow_dispatch", inputs)

        consent = "<--allow-destroy=a><--allow-destroy=$(id);*><--allow-destroy=--plan>"
        assert jobs["deploy prod"].log.endswith(f"<deploy><clusters/prod.yaml><--yes>{consent}\n")
        assert jobs["deploy staging"].log.endswith("<deploy><clusters/staging.yaml><--yes>\n")
        assert failures(repository.run("workflow_dispatch", inputs | {"stack": ""})) == {
            "check": "List the stacks"
        }

    @pytest.mark.parametrize(("head", "failed"), [("c0ffee", None), ("newer", "Refuse an old commit")])
    def test_only_the_newest_commit_is_deployed_again(self, repository, head, failed):
        self.answer(repository)
        repository.github |= {"head": head}
        assert repository.run("push", run_attempt="2")["deploy prod"].failed_step == failed

    def test_a_local_state_is_never_deployed(self, repository):
        set_stack(repository.project, "prod", state={"local": {}})
        job = repository.run("push")["deploy prod"]
        assert (job.failed_step, "prod keeps its state in a local file" in job.log) == ("Prepare", True)

    @pytest.mark.parametrize(
        ("name", "text", "step"),
        [
            ("requirements.txt", "kubestacks\n", "Install kubestacks"),
            ("clusters/prod.yaml", "base: common.yaml\nname: prod\nmaster: {}\n", "Check"),
            ("__snapshots__/prod.tf.json", "{}\n", "Test"),
        ],
    )
    def test_a_fault_stops_the_deploy(self, repository, name, text, step):
        write(repository.project, text, name)
        assert failures(repository.run("push")) == {"check": step}


@pytest.mark.lab
def test_a_pull_request_is_planned_and_its_merge_deployed(repository, cloud):
    need("postgres")
    auth = cloud.auth | {"password": cloud.environment["OS_PASSWORD"]}
    clouds = yaml.safe_dump({"clouds": {"lab": {"auth": auth, "region_name": "RegionOne"}}})
    with postgres() as database:
        repository.secrets = database | {"CLOUDS_YAML": clouds}

        planned = repository.pull_request()["plan prod"]
        assert (planned.failed_step, cloud.contents()) == (None, {}), planned.log
        assert "prod-master-1" in comments(repository)[0]

        deployed = repository.run("push")["deploy prod"]
        assert (deployed.failed_step, list(cloud.servers())) == (None, ["prod-master-1"]), deployed.log

        # As for a file that names no cloud.
        write(repository.project, SMALL, "clusters/common.yaml")
        set_stack(repository.project, "prod")
        repository.variables = {"OS_CLOUD": "lab"}
        again = repository.run("push")["deploy prod"]
        assert again.failed_step is None, again.log

    shown = planned.log + planned.summary + deployed.log + again.log + comments(repository)[0]
    assert [secret for secret in (PASSWORD, auth["password"]) if secret in shown] == []
