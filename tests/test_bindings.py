"""The generated bindings, and the stand-ins that let Terraform check what is built with them."""

import subprocess
import sys
import zipfile

import pytest

from scripts import bindings
from tests.conftest import need, need_provider
from tests.support.clusters import ROOT
from tests.support.schema_only import evaluate, validate
from tests.support.workspace import Workspace

pytestmark = pytest.mark.slow
both_programs = pytest.mark.parametrize("binary", ["terraform", "tofu"])


def tiny_app(folder, binary="terraform", **key_overrides):
    from cdktf import App, Fn, LocalBackend, TerraformOutput, TerraformStack

    from constructs_lib.protection import Protection
    from imports.ibm.data_ibm_kms_key import DataIbmKmsKey
    from imports.ibm.kms_key import KmsKey
    from imports.ibm.provider import IbmProvider

    workspace = Workspace(folder, binary=binary)
    app = App(outdir=str(folder / "cdktf.out"))
    stack = TerraformStack(app, workspace.stack)
    LocalBackend(stack, path=str(folder / "real.tfstate"))
    IbmProvider(stack, "ibm", region="eu-de")
    abroad = IbmProvider(stack, "abroad", region="us-south", alias="abroad")
    found = DataIbmKmsKey(stack, "found", instance_id="vault", key_name="old")
    instance = Fn.element(Fn.split(":", found.keys.get(0).crn), 1)
    key = KmsKey(stack, "key", instance_id=instance, key_name="new")
    Protection.of(stack).protect("key", key, pinned={"name": "new"})
    KmsKey(stack, "other", instance_id="vault", key_name="other", provider=abroad)
    for name, value in key_overrides.items():
        key.add_override(name, value)
    TerraformOutput(stack, "crn", value=key.crn, sensitive=True)
    TerraformOutput(stack, "instance", value=instance)
    app.synth()
    return workspace


MOCKS = {
    "data.ibm_kms_key": {"keys": [{"crn": "crn:guid:key"}]},
    "ibm_kms_key": {"crn": "crn:${any}", "key_id": "shared"},
    "ibm_kms_key.other": {"crn": "crn:other"},
    "ibm_is_vpc": {"crn": "a type that the stack lacks"},
}


@both_programs
def test_validate_accepts_a_right_stack_and_names_a_wrong_attribute(tmp_path, binary):
    assert "The configuration is valid" in validate(tiny_app(tmp_path, binary)).stdout
    with pytest.raises(AssertionError, match='No argument or block type is named "key_nmae"'):
        validate(tiny_app(tmp_path, binary, key_nmae="new"))


@both_programs
def test_evaluate_returns_values_and_leaves_a_protected_stack_alone(tmp_path, binary):
    workspace = tiny_app(tmp_path, binary)
    # OpenTofu wants every attribute of a mocked object.
    rest = dict.fromkeys(("aliases", "description", "id", "key_ring_id", "name", "policies", "standard_key"))
    whole = {"data.ibm_kms_key": {"keys": [{"crn": "crn:guid:key", **rest}]}}
    result = evaluate(workspace, MOCKS | whole if binary == "tofu" else MOCKS)
    assert result.outputs == {"crn": "crn:${any}", "instance": "guid"}
    assert result.resources["ibm_kms_key.key"]["instance_id"] == "guid"
    assert result.resources["data.ibm_kms_key.found"]["key_name"] == "old"
    other = result.resources["ibm_kms_key.other"]
    assert (other["crn"], other["key_id"]) == ("crn:other", "shared")
    assert "prevent_destroy" in (workspace.stack_folder / "cdk.tf.json").read_text()
    assert not (tmp_path / "real.tfstate").exists()


def test_a_plan_leaves_out_what_is_unknown(tmp_path):
    result = evaluate(tiny_app(tmp_path), MOCKS, command="plan")
    assert result.outputs == {"instance": "guid"}
    assert result.resources["ibm_kms_key.key"]["instance_id"] == "guid"
    assert "crn" not in result.resources["ibm_kms_key.key"]


def test_evaluate_fails_on_a_bad_expression_or_a_mock_for_no_address(tmp_path):
    workspace = tiny_app(tmp_path)
    with pytest.raises(AssertionError, match="Invalid index"):
        evaluate(workspace, {"data.ibm_kms_key": {"keys": []}})
    with pytest.raises(AssertionError, match=r"nothing at \['ibm_kms_key.gone'\]"):
        evaluate(workspace, {"ibm_kms_key.gone": {"crn": "crn"}})


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc")
    return {str(file.relative_to(folder)): file.read_bytes() for file in files}


@pytest.mark.parametrize("provider", bindings.GENERATED, ids=lambda provider: provider.type)
def test_the_committed_bindings_are_what_the_schema_gives(tmp_path, provider):
    need_provider(provider)
    bindings.generate(provider, tmp_path / "fresh")
    fresh, committed = contents(tmp_path / "fresh"), contents(bindings.IMPORTS / provider.type)
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert stale == [], "run `make bindings`"


def test_a_wheel_holds_working_bindings_that_load_only_what_is_used(tmp_path):
    need("node")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    assert contents(tmp_path / "imports") == contents(bindings.IMPORTS)
    program = (
        "import sys, imports.ibm.container_vpc_cluster as used;"
        "import imports.rke.cluster, imports.equinix.provider;"
        "print(used.__file__, *sorted(name for name in sys.modules if name.startswith('imports.ibm.')))"
    )
    file, *loaded = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).split()
    assert file.startswith(str(tmp_path))
    assert [name for name in loaded if "._" not in name] == ["imports.ibm.container_vpc_cluster"]
