"""What is generated from the settings: the reference page, and the schema for editors."""

import functools

import pytest
import yaml
from jsonschema import Draft7Validator

from kubestacks.commands.init import TEMPLATES
from kubestacks.commands.init.schema import json_schema
from scripts import reference
from stacks.config.problems import InvalidFileError
from stacks.kinds import KINDS
from stacks.loader import load
from tests.support.clusters import ROOT

FOLDERS = (ROOT / "clusters", ROOT / "tests/scenarios", TEMPLATES)
FILES = sorted(file for folder in FOLDERS for file in folder.glob("*.yaml"))
ACCEPTED = [
    ("kubespray", "zones: nova"),
    ("kubespray", "version: '1'"),
    ("kubespray", "masters: [{count: '3', flavor_id: 3}]"),
    ("kubespray", "pools: {a: {count: 3, flavor: f, without: [2], labels: {x: 1, y: true, z: }}}"),
    ("kubespray", "pools: {a: {flavor: f, floating_ip: 'yes', taints: , overrides: {1: {zone: 2}}}}"),
    ("kubespray", "firewall: {workers: {port: 443, from: 0.0.0.0/0}}"),
    ("kubespray", "api: {load_balancer: {port: 443}, allow_from: 203.0.113.0/24}"),
    ("kubespray", "state:"),
    ("rke", "api: {load_balancer: 'Off', allow_from: 203.0.113.0/24}"),
    ("openshift", "bootstrap: false"),
    ("openshift", "bootstrap: {flavor: big}"),
]
REFUSED = [
    ("kubespray", "imag: ubuntu"),
    ("kubespray", "pools: {a: {flavor: f, cuont: 3}}"),
    ("kubespray", "pools: {a: {flavor: f, count: many}}"),
    ("kubespray", "pools: {a: {flavor: f, count: -1}}"),
    ("kubespray", "pools: {a: {flavor: f, count: }}"),
    ("kubespray", "firewall: {workers: {port: 443, sources: 0.0.0.0/0}}"),
    ("rke", "rke2: {cni: weave}"),
    ("rke", "rke1: perhaps"),
    ("openshift", "bootstrap:"),
    ("ibm", "vpcs: {main: {subnet: {}}}"),
    ("kubespray", "pools: {a: }"),
    ("kubespray", "pools: {a: {flavor: f, volumes: {data: {type: ssd}}}}"),
    ("kubespray", "state: {s3: {key: k}}"),
]


@functools.cache
def validator(kind):
    schema = json_schema(kind)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def faults(file):
    data = yaml.safe_load(file.read_text())
    return [fault.message for fault in validator(data["kind"]).iter_errors(data)]


def edited_template(folder, kind, edit):
    data = yaml.safe_load((TEMPLATES / f"{kind}.yaml").read_text()) | yaml.safe_load(edit)
    (file := folder / "cluster.yaml").write_text(yaml.safe_dump(data))
    return file


def test_the_reference_is_current():
    for page, text in reference.pages().items():
        assert page.read_text() == text, "run `make reference`"


def test_each_section_has_a_heading_of_its_own():
    headings = [line.lower() for line in reference.settings_page().splitlines() if line.startswith("## ")]
    assert len(headings) == len(set(headings)) > len(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_describes_every_key(kind):
    schema = validator(kind).schema
    sections = [schema, *schema["definitions"].values()]
    keys = [item for section in sections for item in section["properties"].items()]
    assert [key for key, setting in keys if not setting.get("description")] == []


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_schema_accepts_every_example(file):
    assert faults(file) == []


@pytest.mark.parametrize(("kind", "edit"), ACCEPTED)
def test_the_schema_accepts_what_the_loader_does(tmp_path, kind, edit):
    file = edited_template(tmp_path, kind, edit)
    assert load(file).settings.kind == kind
    assert faults(file) == []


@pytest.mark.parametrize(("kind", "edit"), REFUSED)
def test_the_schema_refuses_what_the_loader_does(tmp_path, kind, edit):
    file = edited_template(tmp_path, kind, edit)
    with pytest.raises(InvalidFileError):
        load(file)
    assert faults(file)


def test_the_schema_leaves_required_keys_and_removals_to_a_base():
    partial = {"state": {"s3": {"key": "k"}}, "pools": {"gpu": None, "a": {"count": None, "members": ["x"]}}}

    assert validator("kubespray").is_valid({"base": "../common.yaml", **partial})
    assert not validator("kubespray").is_valid({"base": "../common.yaml", "imag": "ubuntu"})
    assert "'name' is a required property" in [f.message for f in validator("kubespray").iter_errors(partial)]
