"""`TF_VAR_*` under a tfvars file."""

import json

import pytest

from stacks.config.formats import read_document
from stacks.config.layers import apply_environment, apply_variables
from stacks.config.problems import InvalidFileError
from stacks.config.tfvars_dialect import Variables
from stacks.config.validation import validate
from stacks.kinds import KINDS, kind_named
from stacks.testing import synthesized
from tests.conftest import need
from tests.stacks.base.test_state import state_of
from tests.support.clusters import (
    OFFICE,
    ROOT,
    checks,
    converted,
    kubespray,
    loaded,
    problems,
    synth,
    tfvars,
    write,
)
from tests.support.workspace import Workspace

NAMELESS = {
    "image": "ubuntu-24.04",
    "external_net": "11111111-1111-4111-8111-111111111111",
    "k8s_allowed_remote_ips": [OFFICE],
    "master_allowed_remote_ips": [OFFICE],
    "master_allowed_remote_ipv6_ips": [],
    "use_access_ip": 0,
    "number_of_k8s_masters": 1,
    **{
        f"number_of_{what}": 0
        for what in """bastions etcd k8s_masters_no_etcd k8s_masters_no_floating_ip k8s_nodes
        k8s_masters_no_floating_ip_no_etcd k8s_nodes_no_floating_ip""".split()  # noqa: SIM905
    },
}
FILE = "cluster.tfvars"


@pytest.fixture
def file(tmp_path):
    return write(tmp_path, tfvars(NAMELESS), FILE)


class Sample(Variables):
    text: str = "default"
    number: int = 1
    switch: bool = False
    words: list[str] = []
    table: dict[str, int] = {}
    in_file: list[str] = []
    in_option: str = ""


TYPES = {"number": "number", "switch": "bool", "table": "map(number)"}
TYPES |= dict.fromkeys(("text", "in_option"), "string") | dict.fromkeys(("words", "in_file"), "list(string)")


@pytest.mark.slow
@pytest.mark.parametrize(
    "exported",
    [
        {"text": '["a"] ${b} "c"\n', "number": "03", "switch": "1", "words": '["a", 1, true]'},
        {"text": "null", "switch": "false", "table": "{ a = 1 + 1\n b: 3 }", "in_option": "below"},
        {"text": "", "TEXT": "other", "undeclared": "[", "in_file": "not even HCL ["},
        {"words": "a"},
        {"words": ""},
        {"number": ""},
        {"table": "[1]"},
    ],
)
def test_values_and_refusals_are_terraforms(tmp_path, exported):
    need("terraform")
    blocks = {name: {"type": TYPES[name], "default": default} for name, default in Sample()}
    write(tmp_path, json.dumps({"variable": blocks}), "main.tf.json")
    document = read_document(write(tmp_path, 'in_file = ["file"]\n', FILE))
    theirs = Workspace(tmp_path).run(
        *("terraform", "console", f"-var-file={FILE}", "-var=in_option=option"),
        input=f"jsonencode({{{', '.join(f'{name} = var.{name}' for name in TYPES)}}})",
        status=None,
        **{f"TF_VAR_{name}": text for name, text in exported.items()},
    )

    apply_variables(document, {"in_option": "option"})
    try:
        apply_environment(document, Sample, exported)
        result = validate(Sample, document.data)
        ours = None if result.problems else result.value.model_dump()
    except InvalidFileError:
        ours = None

    assert ours == (None if "Error" in theirs.stderr else json.loads(json.loads(theirs.stdout)))


def test_the_name_comes_from_an_option_the_file_or_the_shell_in_that_order(file, monkeypatch):
    assert checks(file) == {"no-name"}
    monkeypatch.setenv("TF_VAR_cluster_name", "shell")
    assert (loaded(file).settings.name, checks(file)) == ("shell", set())
    file.write_text(tfvars(NAMELESS | {"cluster_name": "file"}))
    assert loaded(file).settings.name == "file"
    assert loaded(file, variables={"cluster_name": "option"}).settings.name == "option"


@pytest.mark.parametrize(
    ("sample", "variable"),
    [
        ("rke/two-edges", "cluster_prefix"),
        ("openshift/three-workers", "cluster_name"),
        ("ibm/iks-with-pool", "prefix"),
    ],
)
def test_every_kind_can_be_named_from_the_shell(sample, variable):
    lines = (ROOT / f"tests/corpus/{sample}.tfvars").read_text().splitlines(keepends=True)
    text = "".join(line for line in lines if not line.startswith(f"{variable} "))

    assert ("missing-key" if variable == "prefix" else "no-name") in checks(text, FILE)
    assert loaded(text, FILE, exported={variable: "shell"}).settings.name == "shell"


def test_the_file_wins_in_any_spelling():
    text = tfvars({"cluster_basedomain": "example.org", "project_id": "file", "facility": "ams1"})

    equinix = loaded(text, FILE, exported={"metal_project_id": "shell", "metro": "da"}).settings.equinix

    assert (equinix.project_id, equinix.metro) == ("file", "am")


def test_yaml_and_snapshots_read_none(file, monkeypatch):
    before = synthesized(file)
    monkeypatch.setenv("TF_VAR_cluster_name", "shell")
    monkeypatch.setenv("TF_VAR_image_id", "shell")

    assert synthesized(file) == before
    assert loaded(kubespray()).settings.image_id is None


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("node_root_volume_size_in_gb", "big", "TF_VAR_node_root_volume_size_in_gb: "),
        ("dns_nameservers", '["192.0.2.1", "x"]', "TF_VAR_dns_nameservers[1]: "),
        ("dns_nameservers", "[", "TF_VAR_dns_nameservers: "),
        ("ssh_user", "\udcff", "TF_VAR_ssh_user: "),
        ("az_list", '["\udcff"]', "TF_VAR_az_list"),
    ],
)
def test_a_problem_names_the_variable(file, name, text, place):
    with pytest.raises(InvalidFileError) as refusal:
        loaded(file, exported={name: text})

    assert place in str(refusal.value)


@pytest.mark.parametrize("kind", KINDS)
def test_credentials_are_never_read(tmp_path, kind):
    names = """username password tenant auth_url ibmcloud_api_key cloudflare_api_key cloudflare_email
        auth_token metal_auth_token cf_email cf_api_key dns_options ocp_cluster_manager_token"""
    document = read_document(write(tmp_path, "other = 1", FILE))

    apply_environment(document, kind_named(kind).tfvars.variables, dict.fromkeys(names.split(), "hunter2"))

    assert document.data == {"other": "1"}


def test_a_cluster_that_runs_under_the_default_name_keeps_it(file):
    write(file.parent, state_of("example"), "terraform.cluster.tfstate")
    exported = {"cluster_name": "shop"}

    differs, nameless = problems(file, exported=exported)

    assert synth(file, exported=exported).text == synth(file).text
    assert "name: example" in converted(file, FILE, exported=exported)
    assert (differs.check, differs.place.key) == ("name-differs", "TF_VAR_cluster_name")
    assert 'cluster_name = "example"' in nameless.fix


@pytest.mark.parametrize(
    ("exported", "expected"),
    [
        ({"cluster_name": "shop"}, []),
        ({"cluster_name": "blog"}, ["name-differs"]),
        ({}, ["name-differs", "no-name"]),
        ({"cluster_name": "shop", "ssh_user": "core", "image": "overruled"}, ["from-environment"]),
    ],
)
def test_a_running_cluster_never_changes_with_the_shell_unsaid(file, exported, expected):
    write(file.parent, state_of("shop"), "terraform.cluster.tfstate")

    assert [problem.check for problem in problems(file, exported=exported)] == expected
