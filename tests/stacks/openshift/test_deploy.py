"""Both phases against a real OpenStack, and what only a schema can check."""

import base64
import hashlib
import json
import shutil
import urllib.request

import pytest
import yaml

from tests.conftest import need
from tests.stacks.openshift.builders import SECRET, openshift, write_ignition
from tests.support.clusters import ROOT
from tests.support.schema_only import validate
from tests.support.workspace import Workspace, plain


@pytest.mark.lab
def test_both_phases(cloud, tmp_path):
    need("ignition-validate")
    workspace = Workspace(tmp_path, cloud.environment)
    small = {"pools": None, "masters": {"flavor": "m1.small"}, "accept": ["too-few-masters"]}
    workspace.synth(openshift(**small))
    assert "master.ign is missing. Run `kubestacks openshift prepare`" in plain(
        workspace.terraform("plan", status=1)
    )
    write_ignition(tmp_path / "cluster.openshift")
    assert "TF_VAR_bootstrap_token" in plain(workspace.terraform("plan", status=1))
    token = workspace.environment["TF_VAR_bootstrap_token"] = cloud.api.session.get_token()

    workspace.cdktf("deploy")

    fixed, fetched = cloud.fixed_ips(), {}
    for name, server in cloud.servers().items():
        pointer = base64.b64decode(cloud.admin.compute.get_server(server.id).user_data).decode()
        workspace.run("ignition-validate", "-", input=pointer)
        (merge,) = json.loads(pointer)["ignition"]["config"]["merge"]
        headers = {header["name"]: header["value"] for header in merge.get("httpHeaders", ())}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        fetched[name] = opener.open(urllib.request.Request(merge["source"], headers=headers)).read()
        assert merge["verification"]["hash"] == f"sha512-{hashlib.sha512(fetched[name]).hexdigest()}"
        assert f"data:,{name.removeprefix('test-')}.test.example.com" in pointer
    assert fetched == {
        f"test-{role}-1": (tmp_path / f"cluster.openshift/{role}.ign").read_bytes()
        for role in ("bootstrap", "master")
    }
    assert cloud.api.image.find_image("test-bootstrap-ignition").visibility == "private"
    stored = (tmp_path / "terraform.cluster.tfstate").read_text() + (
        workspace.stack_folder / "cdk.tf.json"
    ).read_text()
    assert not any(
        secret in stored for secret in (token, SECRET, base64.b64encode(fetched["test-bootstrap-1"]).decode())
    )
    control, masters = set(fixed.values()), {fixed["test-master-1"]}
    assert cloud.balanced() == {6443: control, 22623: control, 80: masters, 443: masters}
    assert workspace.changes() == {}

    shutil.rmtree(tmp_path / "cluster.openshift")
    del workspace.environment["TF_VAR_bootstrap_token"]
    assert workspace.changes(openshift(bootstrap=False, **small)) == dict.fromkeys(
        (
            "compute_instance_v2.test-bootstrap-1",
            "networking_port_v2.test-bootstrap-1",
            "images_image_v2.test_bootstrap",
            "lb_member_v2.test-bootstrap-1_api",
            "lb_member_v2.test-bootstrap-1_machine-config",
        ),
        "delete",
    )
    assert "bootstrap-complete" in workspace.kubestacks("plan", status=2).stdout

    workspace.apply(openshift(bootstrap=False, **small | {"pools": {"worker": {"flavor": "m1.small"}}}))
    workers = {cloud.fixed_ips()["test-worker-1"]}
    assert cloud.balanced() == {6443: masters, 22623: masters, 80: workers, 443: workers}
    assert "images" not in cloud.contents()


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario", ["openshift-equinix-bootstrapping.tfvars", "openshift-compact-installed.yaml"]
)
def test_fits_the_providers_schemas(scenario, tmp_path):
    workspace = Workspace(tmp_path, name=scenario)
    workspace.write((ROOT / "tests/scenarios" / scenario).read_text())
    (tmp_path / "id_ed25519.pub").touch()
    workspace.kubestacks("synth")

    assert "Success" in validate(workspace).stdout


@pytest.mark.slow
def test_the_equinix_bastions_files_pass_their_checkers(tmp_path):
    need("cloud-init", "haproxy")
    devices = json.loads((ROOT / "__snapshots__/openshift-equinix-bootstrapping.tf.json").read_text())[
        "resource"
    ]["equinix_metal_device"]
    (user_data,) = (device["user_data"] for device in devices.values() if "user_data" in device)
    (tmp_path / "user-data").write_text(user_data)
    (tmp_path / "haproxy.cfg").write_text(yaml.safe_load(user_data)["write_files"][0]["content"])
    workspace = Workspace(tmp_path)

    assert "Valid" in workspace.run("cloud-init", "schema", "-c", "user-data").stdout
    assert "ALERT" not in plain(workspace.run("haproxy", "-c", "-f", "haproxy.cfg"))
