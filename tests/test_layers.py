"""Imports point one way, and bad input is refused before Node starts."""

import ast
import subprocess
import sys

import pytest

from stacks.kinds import KINDS
from tests.support.clusters import ROOT

LAYERS = ["imports", "constructs_lib", "stacks", "kubestacks"]


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def offences(folder, forbidden):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    prefixes = tuple(f"{name}." for name in forbidden)
    return [
        (file.name, name) for file in files for name in imported_by(file) if f"{name}.".startswith(prefixes)
    ]


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_no_layer_imports_one_above_it(layer):
    assert offences(layer, [*LAYERS[LAYERS.index(layer) + 1 :], "tests", "scripts", "main"]) == []


@pytest.mark.parametrize("package", [*KINDS, "config", "base", "openstack"])
def test_stacks_never_import_each_other(package):
    assert offences(f"stacks/{package}", [f"stacks.{kind}" for kind in KINDS if kind != package]) == []


def test_constructs_know_nothing_of_files_or_the_environment():
    assert offences("constructs_lib", ["os", "pathlib", "pydantic", "lark"]) == []


def test_checking_a_file_never_starts_node():
    program = (
        "import sys, pathlib, kubestacks.cli, stacks.app;"
        "stacks.app.load_all(pathlib.Path('clusters'));"
        "print([name for name in sys.modules if name.startswith(('jsii', 'cdktf', 'constructs.'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[]\n"
