"""The manual's files and programs work, and the output that it shows is real."""

import json
import os
import subprocess
import sys

import pytest
import yaml

from kubestacks.commands.diagram import render
from kubestacks.rolling.moves import Move, Verb, order_rows
from tests.stacks.rke.builders import rke
from tests.support.clusters import ROOT, kubespray, loaded, problems, synth, write
from tests.support.manual import PAGES, blocks, first_cluster, name_of, shown


def yaml_examples(*, whole):
    return [
        pytest.param(text, id=name_of(page))
        for page in PAGES
        for text in blocks(page, "yaml")
        if ("kind" in (yaml.safe_load(text) or {})) == whole and yaml.safe_load(text)
    ]


@pytest.mark.parametrize("text", yaml_examples(whole=True))
def test_a_whole_file_synthesizes_without_a_warning(text):
    assert problems(text) == []
    assert synth(text).outputs["cluster"]["name"] == yaml.safe_load(text)["name"]


@pytest.mark.parametrize("text", yaml_examples(whole=False))
def test_a_fragment_fits_a_cluster(text, tmp_path):
    fragment = yaml.safe_load(text)
    public = (rke if "rke2" in fragment else kubespray)(
        api={"load_balancer": True, "allow_from": "203.0.113.0/24"},
        pools={name: {"flavor": "m1.small", "floating_ip": True} for name in ("general", "gpu")},
    )
    write(tmp_path, "-----BEGIN CERTIFICATE-----", "cloud-ca.crt")
    (tmp_path / "manifests").mkdir()
    write(tmp_path, "{apiVersion: v1, kind: Namespace, metadata: {name: a}}", "manifests/cert-manager.yaml")
    assert problems(write(tmp_path, public | fragment)) == []


def test_the_constructs_example_runs(tmp_path):
    (program,) = blocks(ROOT / "docs/constructs.md", "python")
    env = os.environ | {"CDKTF_OUTDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=env, check=True)
    written = json.loads((tmp_path / "stacks/prod/cdk.tf.json").read_text())
    assert len(written["resource"]["openstack_compute_instance_v2"]) == 8


def bash(script, folder, status=0):
    result = subprocess.run(["bash", "-ec", script], cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout


def test_the_diagram_is_the_first_clusters():
    assert render(loaded(first_cluster())) == shown("docs/commands.md#diagrams", "mermaid")


def test_check_reports_as_shown(tmp_path):
    (tmp_path / "clusters").mkdir()
    faulty = first_cluster().replace("count: 1", "count: 4").replace("flavor: m1.large", "flavour: m1.large")
    write(tmp_path, faulty, "clusters/prod.yaml")
    said = bash("kubestacks check clusters/prod.yaml 2>&1", tmp_path, status=1)
    assert said == shown("docs/cluster-files.md#checks", "text")


def test_a_roll_is_laid_out_as_shown():
    rows = shown("docs/roll.md#rolling-servers", "text").splitlines()[2:]
    words = (row.split(maxsplit=3) for row in rows)
    assert list(order_rows([[Move(name, Verb(verb), (), cause)] for _, verb, name, cause in words])) == rows


def test_a_tfvars_file_is_converted_in_place(tmp_path):
    (tmp_path / "clusters").mkdir()
    variables = (ROOT / "tests/scenarios/kubespray-every-role.tfvars").read_text()
    before = loaded(write(tmp_path, variables, "clusters/prod.tfvars")).settings
    bash(blocks(ROOT / "docs/from-kubespray.md", "sh")[1], tmp_path)
    (file,) = (tmp_path / "clusters").iterdir()
    assert (file.name, loaded(file).settings.name) == ("prod.yaml", before.name)


def test_an_override_is_converted_alone(tmp_path):
    write(tmp_path, (ROOT / "tests/corpus/ibm/roks-with-keys.override.json").read_text(), "override.json")
    settings = yaml.safe_load(bash(shown("docs/from-landing-zone.md#from-ibms-landing-zone", "sh"), tmp_path))
    assert (settings["name"], settings["region"]) == ("demo", "us-south")


def test_bash_takes_the_completion(tmp_path):
    for_bash = shown("docs/commands.md#shell-completion", "sh").splitlines()[0]
    assert "_kubestacks_completion" in bash(f"{for_bash}\ncomplete -p kubestacks", tmp_path)
