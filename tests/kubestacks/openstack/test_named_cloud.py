"""`cloud` and `region` decide where a cluster goes, whatever the shell holds."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
import yaml

from kubestacks.openstack.connection import connected
from kubestacks.openstack.environment import for_terraform
from stacks.app import prepare_state
from stacks.config.problems import InvalidFileError
from stacks.loader import load
from stacks.openstack import clouds_yaml
from stacks.openstack.shell import completed_auth, intruders
from tests.conftest import need
from tests.stacks.ibm.builders import ibm, iks
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.cloud import Cloud
from tests.support.clusters import checks, kubespray, loaded, synth, write
from tests.support.postgres import postgres
from tests.support.workspace import Workspace, plain

SMALL = kubespray(bastion=None, pools=None, masters={"flavor": "m1.medium", "floating_ip": True})
CANNOT_MOVE = "This state belongs to region RegionOne, and `region` or `cloud` leads to another"
URL = {"auth_url": "http://127.0.0.1:9/v3"}
BY_NAME = URL | {"username": "me", "project_name": "prod", "project_domain_name": "Default"}
CREDENTIAL = URL | {"application_credential_id": "1", "application_credential_secret": "hunter2"}
OPENRC = {
    "OS_AUTH_URL": "http://127.0.0.1:9/other",
    "OS_USERNAME": "other",
    "OS_PASSWORD": "hunter2",
    "OS_PROJECT_ID": "2",
    "OS_PROJECT_NAME": "staging",
    "OS_PROJECT_DOMAIN_ID": "default",
    "OS_REGION_NAME": "Two",
    "OS_CLOUD": "staging",
}


def write_entry(folder, auth, **options):
    return write(folder, {"clouds": {"prod": {"auth": auth, **options}}}, "clouds.yaml")


@pytest.mark.parametrize("build", [kubespray, rke, openshift])
def test_every_kind_hands_both_to_the_provider_as_text(build):
    def provider(**settings):
        return synth(build(**settings)).json["provider"]["openstack"]

    assert provider(cloud="${a}", region="%{b}") == [{"cloud": "$${a}", "region": "%%{b}", "max_retries": 10}]
    assert provider(cloud="a") == [{"cloud": "a", "region": "", "max_retries": 10}]


def test_a_blank_cloud_does_not_hand_the_choice_back_to_the_shell():
    assert checks(yaml.safe_dump(kubespray()) + "cloud:\n") == {"bad-value"}


@pytest.mark.parametrize("content", [kubespray(), kubespray(region="One"), ibm({"main": iks()})])
def test_without_a_cloud_the_environment_is_left_alone(content):
    assert for_terraform(loaded(content), OPENRC) == OPENRC


@pytest.mark.parametrize(
    ("auth", "kept", "refused"),
    [
        (BY_NAME, ["OS_PASSWORD"], ["OS_PROJECT_ID", "OS_PROJECT_DOMAIN_ID"]),
        (BY_NAME | {"project_id": "1"}, ["OS_PASSWORD"], []),
        (BY_NAME | {"project_id": "1", "password": "0123"}, [], []),
        (URL | {"project_id": "1"}, ["OS_USERNAME", "OS_PASSWORD"], []),
        (CREDENTIAL, [], ["OS_USERNAME", "OS_PASSWORD"]),
    ],
)
def test_the_shell_lends_only_a_missing_secret_or_user(tmp_path, auth, kept, refused):
    file, cluster = write_entry(tmp_path, auth), load(write(tmp_path, kubespray(cloud="prod")))
    others = {"PATH": "/bin", "OS_CACERT": "ca.pem"}

    confined = for_terraform(cluster, OPENRC | others)

    assert confined == {name: OPENRC[name] for name in kept} | others | {"OS_CLIENT_CONFIG_FILE": str(file)}
    assert intruders(clouds_yaml.entry_of(cluster, {}), OPENRC) == refused


def test_stray_keys_under_auth_are_passed_over_as_the_provider_does(tmp_path):
    write_entry(tmp_path, CREDENTIAL | {"region_name": "One", "allow_reauth": True})
    entry = clouds_yaml.entry_of(load(write(tmp_path, kubespray(cloud="prod"))), {})
    assert completed_auth(entry, {}) == CREDENTIAL


def test_an_entry_is_merged_as_the_provider_merges_it(tmp_path, monkeypatch):
    monkeypatch.setattr(clouds_yaml, "_SYSTEM", tmp_path)
    write(tmp_path, {"public-clouds": {"vendor": {"auth": URL, "region_name": "One"}}}, "clouds-public.yaml")
    write(tmp_path, "clouds: {prod: {auth: {password: 0123}}}", "secure.yaml")
    regions = ["One", {"name": "Two", "values": {"auth": {"project_id": "2"}}}]
    write_entry(tmp_path, {"project_id": "1", "password": "old"}, profile="vendor", regions=regions)

    def entry(**settings):
        found = clouds_yaml.entry_of(load(write(tmp_path, kubespray(cloud="prod", **settings))), {})
        return found.region, found.auth

    assert entry() == ("One", URL | {"project_id": "1", "password": "0123"})
    assert entry(region="Two") == ("Two", URL | {"project_id": "2", "password": "0123"})


@pytest.mark.parametrize(
    ("clouds", "variables", "key", "said"),
    [
        ("clouds: {prodd: {}}", {}, "cloud", 'has no entry "prod"; did you mean "prodd"?'),
        ("clouds: [prod]", {}, "cloud", "there is none to choose from"),
        ("\nclouds: {password: hunter2: [", {}, "cloud", "is not YAML; correct its line 2"),
        ("clouds: {prod: }", {}, "cloud", "has no `auth_url`"),
        ("clouds: {prod: {profile: hunter2}}", {}, "cloud", "names a profile that no clouds-public.yaml has"),
        ("clouds: {prod: {regions: [Onee]}}", {}, "region", 'did you mean "Onee"? [unknown-region]'),
        (
            "clouds: {prod: {}}",
            {"OS_CLIENT_CONFIG_FILE": "gone.yaml"},
            "cloud",
            '"gone.yaml", which is absent',
        ),
    ],
)
def test_an_unusable_entry_is_told_with_its_line(tmp_path, clouds, variables, key, said):
    write(tmp_path, clouds, "clouds.yaml")
    file = write(tmp_path, kubespray(cloud="prod", region="One"))

    with pytest.raises(InvalidFileError) as refusal:
        for_terraform(load(file), variables)

    assert file.read_text().splitlines()[refusal.value.problems[0].line - 1].startswith(f"{key}:")
    assert said in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_the_environment_needs_no_sdk():
    program = "import sys, kubestacks.openstack.environment; sys.exit('openstack' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


class _EmptyNeutron(BaseHTTPRequestHandler):
    def do_GET(self):
        collection, _, id = self.path.partition("?")[0].removeprefix("/v2.0/").partition("/")
        # A look-up by name still finds the external network.
        things = [{"id": "1", "name": "public"}] if collection == "networks" else []
        self.send_response(404 if id else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({collection: things}).encode())

    def log_message(self, *_):
        pass


@contextmanager
def second_region(project):
    """The lab's services under another name, but with a stand-in Neutron that has no port.

    Other tests may name no region, so it has only internal endpoints, which they never use.
    """
    identity = project.admin.identity
    region, neutron = identity.create_region(id=project.project.name), identity.find_service("neutron")
    with ThreadingHTTPServer(("127.0.0.1", 0), _EmptyNeutron) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        empty = f"http://127.0.0.1:{server.server_port}"
        copies = [
            identity.create_endpoint(
                service_id=each.service_id,
                interface="internal",
                url=empty if each.service_id == neutron.id else each.url,
                region_id=region.id,
            )
            for each in list(identity.endpoints(interface="internal", region_id="RegionOne"))
        ]
        try:
            yield region.id
        finally:
            for endpoint in copies:
                identity.delete_endpoint(endpoint)
            server.shutdown()


@pytest.mark.lab
@pytest.mark.xdist_group("named-cloud")
class TestInTheLab:
    @pytest.fixture(scope="class")
    @staticmethod
    def prod(running_lab):
        with Cloud() as project:
            yield project

    @pytest.fixture(scope="class")
    @staticmethod
    def staging(prod):
        """Production's user may work here too, so nothing but the file keeps the two apart."""
        with Cloud() as project:
            identity = project.admin.identity
            user = identity.find_user(prod.project.name, domain_id="default")
            identity.assign_project_role_to_user(project.project, user, identity.find_role("member"))
            del project.environment["OS_CLIENT_CONFIG_FILE"]
            yield project

    @pytest.fixture(scope="class")
    @staticmethod
    def shells(staging):
        openrc = staging.environment | {"OS_REGION_NAME": "Elsewhere", "OS_CLOUD": "staging"}
        credential = staging.api.identity.create_application_credential(staging.api.current_user_id, "ci")
        return {
            "mild": openrc,
            "openrc": openrc | {"OS_PROJECT_ID": staging.project.id},
            "token": {"OS_TOKEN": staging.api.auth_token, "OS_PASSWORD": openrc["OS_PASSWORD"]},
            "credential": {
                "OS_APPLICATION_CREDENTIAL_ID": credential.id,
                "OS_APPLICATION_CREDENTIAL_SECRET": credential.secret,
                "OS_PASSWORD": openrc["OS_PASSWORD"],
            },
        }

    @pytest.fixture
    def workspace(self, prod, tmp_path):
        write_entry(tmp_path, prod.auth, region_name="RegionOne")
        workspace = Workspace(tmp_path)
        workspace.write(SMALL | {"cloud": "prod"})
        return workspace

    @staticmethod
    def planned_project(workspace, environment):
        for command in (["plan", "-out=plan"], ["show", "-json", "plan"]):
            result = subprocess.run(
                ["terraform", *command],
                cwd=workspace.stack_folder,
                env=environment,
                capture_output=True,
                check=False,
            )
            assert result.returncode == 0, result.stderr
        changes = {each["name"]: each["change"] for each in json.loads(result.stdout)["resource_changes"]}
        return changes["claim_test"]["after"]["input"]["project"]

    def test_no_shell_leads_our_commands_elsewhere(self, workspace, prod, staging, shells, monkeypatch):
        workspace.synth()
        cluster, file = load(workspace.file), {"OS_CLIENT_CONFIG_FILE": str(workspace.folder / "clouds.yaml")}
        assert self.planned_project(workspace, os.environ | shells["openrc"] | file) == staging.project.id

        everything = os.environ | shells["openrc"] | shells["token"] | shells["credential"]
        assert self.planned_project(workspace, for_terraform(cluster, everything)) == prod.project.id
        for name, value in everything.items():
            monkeypatch.setenv(name, value)
        with connected(cluster) as connection:
            assert connection.session.get_project_id() == prod.project.id
            assert connection.config.get_region_name() == "RegionOne"

    def test_an_application_credential_in_a_named_file(self, workspace, staging, shells, prod, monkeypatch):
        auth = {key[3:].lower(): value for key, value in shells["credential"].items() if "APPLICATION" in key}
        (folder := workspace.folder / "secrets").mkdir()
        write_entry(folder, auth | {"auth_url": prod.auth["auth_url"]}, region_name="RegionOne")
        monkeypatch.chdir(workspace.folder)
        for name, value in (prod.environment | {"OS_CLIENT_CONFIG_FILE": "secrets/clouds.yaml"}).items():
            monkeypatch.setenv(name, value)
        workspace.synth()
        cluster = load(workspace.file)

        assert self.planned_project(workspace, for_terraform(cluster, os.environ)) == staging.project.id
        with connected(cluster) as connection:
            assert connection.session.get_project_id() == staging.project.id

    def test_preflight_names_an_unknown_region(self, workspace, shells):
        workspace.write(SMALL | {"cloud": "prod", "region": "RegionOen"})
        said = plain(workspace.kubestacks("preflight", status=1, **shells["openrc"]))
        line = len(workspace.file.read_text().splitlines())
        assert (
            f'line {line} error region: the cloud has no region "RegionOen"; did you mean "RegionOne"?'
            in said
        )

    def test_cdktf_refuses_a_shell_that_could_lead_elsewhere(self, workspace, prod, staging, shells):
        said = plain(workspace.cdktf("deploy", status=1, **shells["openrc"]))
        assert "might reach another project; run `unset OS_PROJECT_ID` [shell-overrides-cloud]" in said
        assert prod.contents() == staging.contents() == {}

        workspace.cdktf("deploy", **shells["mild"])
        assert (list(prod.servers()), staging.contents()) == (["test-master-1"], {})
        assert "/clouds.yaml" not in (workspace.stack_folder / "cdk.tf.json").read_text()

        # Even with the only resource that records its region gone.
        state = workspace.folder / "terraform.cluster.tfstate"
        held = json.loads(state.read_text())
        held["resources"] = [each for each in held["resources"] if "port" not in each["type"]]
        state.write_text(json.dumps(held))
        with second_region(prod) as region:
            workspace.synth(SMALL | {"cloud": "prod", "region": region})
            said = plain(workspace.terraform("plan", status=1, OS_ENDPOINT_TYPE="internal", **shells["mild"]))
        assert CANNOT_MOVE in said

    def test_a_running_cluster_is_tied_without_a_change_and_cannot_move(self, cloud, tmp_path):
        workspace = Workspace(tmp_path, cloud.environment)
        workspace.apply(SMALL)
        workspace.environment = {"OS_PASSWORD": cloud.environment["OS_PASSWORD"]}
        write_entry(tmp_path, cloud.auth)
        prepare_state(load(write(tmp_path, SMALL | {"cloud": "prod"})), workspace.stack_folder)
        tied, state = SMALL | {"cloud": "prod", "region": "RegionOne"}, tmp_path / "terraform.cluster.tfstate"
        assert workspace.changes(tied) == {}

        # As a deploy with no region named leaves it.
        unnamed = state.read_text().replace('"region": "RegionOne"', '"region": ""')
        with second_region(cloud) as region:
            workspace.synth(tied | {"region": region})
            for held in (state.read_text(), unnamed):
                state.write_text(held)
                assert CANNOT_MOVE in plain(
                    workspace.terraform("plan", status=1, OS_ENDPOINT_TYPE="internal")
                )
        assert workspace.changes(tied) == {}

    def test_a_plan_saved_in_one_clone_is_applied_in_another(self, cloud, shells, staging, tmp_path):
        need("postgres")
        password = {"password": cloud.environment["OS_PASSWORD"]}
        tied = SMALL | {"cloud": "prod", "state": {"pg": {"schema_name": "prod"}}}
        shell = shells["openrc"] | shells["token"] | shells["credential"]
        with postgres() as database:
            first, second = (tmp_path / name for name in ("first", "second"))
            first.mkdir()
            write_entry(first, cloud.auth | password, region_name="RegionOne")
            (planner := Workspace(first, shell | database)).write(tied)
            planner.kubestacks("plan", "--out", saved := tmp_path / "prod.tfplan", status=2)
            shutil.copytree(first, second, ignore=shutil.ignore_patterns("cdktf.out"))
            shutil.rmtree(first)
            deployer = Workspace(second, shell | database)

            write_entry(second, staging.auth | password, region_name="RegionOne")
            said = plain(deployer.kubestacks("deploy", "--plan", saved, status=1))
            assert f"belongs to project {cloud.project.id}" in said

            write_entry(second, cloud.auth | password, region_name="RegionOne")
            deployer.kubestacks("deploy", "--plan", saved)
            assert (list(cloud.servers()), staging.contents()) == (["test-master-1"], {})
            deployer.kubestacks("plan")
            deployer.kubestacks("destroy", "--yes", "--allow-destroy", "all")
        assert cloud.contents() == {}
