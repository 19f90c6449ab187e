"""The files in examples/, which users copy. test_snapshots.py holds their Terraform."""

import shutil

import pytest

from stacks.app import synthesize
from stacks.loader import load
from tests.support.clusters import ROOT, problems
from tests.support.schema_only import validate
from tests.support.workspace import Workspace, plain

EXAMPLES = ROOT / "examples"
pytestmark = pytest.mark.parametrize("name", sorted(file.name for file in EXAMPLES.glob("clusters/*.yaml")))


@pytest.fixture
def copied(tmp_path, name):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    return Workspace(tmp_path, name=name), tmp_path / "clusters" / name


def test_a_copy_has_no_warning(copied):
    _, file = copied
    assert problems(file) == []
    assert not load(file).settings.accept


@pytest.mark.slow
def test_terraform_finds_a_copy_valid(copied):
    workspace, file = copied
    synthesize([load(file)], workspace.folder / "cdktf.out")
    assert "The configuration is valid." in plain(validate(workspace))
