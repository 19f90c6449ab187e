"""Both phases against a real OpenStack, and what only a schema can check."""

import base64
import hashlib
import json
import shutil
import urllib.request

import pytest
import yaml

from tests.conftest import need
from tests.lab.client import connect
from tests.stacks.openshift.builders import CERTIFICATE, PASSWORD, PROXY, SECRET, openshift, write_ignition
from tests.support.clusters import OFFICE, PUBLIC_KEY, ROOT, write
from tests.support.schema_only import validate
from tests.support.workspace import Workspace, plain


@pytest.mark.lab
def test_both_phases(cloud, tmp_path):
    need("ignition-validate")
    workspace = Workspace(tmp_path, cloud.environment)
    small = {"pools": None, "masters": {"flavor": "m1.small"}, "accept": ["too-few-masters"]}
    write(tmp_path, f"subject=ours\n{CERTIFICATE}", "ca.pem")
    small |= {
        "ssh": {"public_key": PUBLIC_KEY, "allow_from": OFFICE},
        "install": {
            "proxy": {"url": {"env": "TF_VAR_proxy"}, "no_proxy": "*.cloud.example.com"},
            "ca_file": "ca.pem",
        },
    }
    public = {"floating_ip": True, "ca_file": "ca.pem"}
    workspace.synth(openshift(bootstrap=public, **small))
    assert "master.ign is missing. Run `kubestacks openshift prepare`" in plain(
        workspace.terraform("plan", status=1)
    )
    write_ignition(tmp_path / "cluster.openshift")
    refusal = plain(workspace.terraform("plan", status=1))
    assert "TF_VAR_bootstrap_token" in refusal
    assert "TF_VAR_proxy, which is not set" in refusal
    workspace.environment["TF_VAR_proxy"] = PROXY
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
        secret in stored
        for secret in (token, PASSWORD, SECRET, base64.b64encode(fetched["test-bootstrap-1"]).decode())
    )
    control, masters = set(fixed.values()), {fixed["test-master-1"]}
    assert cloud.balanced() == {6443: control, 22623: control, 80: masters, 443: masters}
    assert workspace.changes() == {}
    ignition = json.loads(cloud.user_data("test-bootstrap-1"))["ignition"]
    assert ignition["proxy"] == {"httpProxy": PROXY, "httpsProxy": PROXY, "noProxy": [".cloud.example.com"]}
    trusted = ignition["security"]["tls"]["certificateAuthorities"][-1]["source"]
    assert base64.b64decode(trusted.partition(",")[2]).decode() == CERTIFICATE
    assert PASSWORD not in cloud.user_data("test-master-1")
    address = cloud.floating_ips()["test-bootstrap-1"]
    assert workspace.terraform("output", "-raw", "bootstrap_ip").stdout == address
    assert {rule[5] for rule in cloud.rules() if rule[3] == 22} == {OFFICE}
    assert address in workspace.kubestacks("inventory").stdout

    rebuild_the_bootstrap(cloud, workspace, openshift(bootstrap=public | {"generation": 2}, **small))
    assert (cloud.floating_ips()["test-bootstrap-1"], cloud.fixed_ips()) == (address, fixed)

    shutil.rmtree(tmp_path / "cluster.openshift")
    del workspace.environment["TF_VAR_bootstrap_token"], workspace.environment["TF_VAR_proxy"]
    changes = workspace.changes(openshift(bootstrap=False, **small))
    assert changes.pop("terraform_data.generations_test") == "update"
    assert changes == dict.fromkeys(
        (
            "terraform_data.secrets",
            "networking_floatingip_v2.test-bootstrap-1",
            "networking_floatingip_associate_v2.test-bootstrap-1",
            "compute_instance_v2.test-bootstrap-1",
            "networking_port_v2.test-bootstrap-1",
            "images_image_v2.test_bootstrap",
            "lb_member_v2.test-bootstrap-1_api",
            "lb_member_v2.test-bootstrap-1_machine-config",
        ),
        "delete",
    )
    said = workspace.kubestacks("plan", status=3).stdout
    assert "bootstrap-complete" in said
    assert "SSH is closed" in said
    assert "destroys node" not in said

    pools = {name: {"flavor": "m1.small"} for name in ("worker", "other")}
    ingress = {"pools": "worker", "allow_from": OFFICE}
    workspace.apply(openshift(bootstrap=False, ingress=ingress, **small | {"pools": pools}))
    workers = {cloud.fixed_ips()["test-worker-1"]}
    assert cloud.balanced() == {6443: masters, 22623: masters, 80: workers, 443: workers}
    assert "images" not in cloud.contents()
    assert address not in cloud.floating_ips().values()


def rebuild_the_bootstrap(cloud, workspace, content):
    """A plan is refused once its token is dead, though the shell has a fresh one."""
    before = {name: server.id for name, server in cloud.servers().items()}
    with connect(cloud.environment) as other:
        dead = other.session.get_token()
    workspace.write(content)
    workspace.kubestacks("plan", "--out", "saved", status=2, TF_VAR_bootstrap_token=dead)
    cloud.admin.identity.delete("/auth/tokens", headers={"X-Subject-Token": dead}).raise_for_status()

    refusal = plain(workspace.kubestacks("deploy", "--plan", "saved", status=1))

    assert "has expired" in refusal
    assert dead not in refusal
    with connect(cloud.environment) as other:
        fresh = other.session.get_token()
    said = plain(workspace.kubestacks("deploy", "--yes", TF_VAR_bootstrap_token=fresh))
    assert "wait-for bootstrap-complete" in said
    assert PASSWORD not in said
    assert fresh in cloud.user_data("test-bootstrap-1")
    assert [name for name, server in cloud.servers().items() if server.id != before[name]] == [
        "test-bootstrap-1"
    ]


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
