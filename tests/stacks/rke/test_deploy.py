"""RKE2 against a real OpenStack, and the variants that only a schema can check."""

import base64
import email
import json

import pytest

from constructs_lib.consent import Consent
from scripts import providers
from tests.conftest import need, need_provider
from tests.stacks.rke.builders import rke, rke2_config, written_files
from tests.support.clusters import ROOT
from tests.support.schema_only import validate
from tests.support.workspace import Workspace


@pytest.mark.lab
def test_rke2_deploys_converges_and_grows(cloud, tmp_path):
    need("cloud-init", "haproxy")
    need_provider(providers.RANDOM)
    own = "#cloud-config\nruncmd: ['echo ${HOME}']\n"
    # As in a file that outlived an earlier cluster: this first server must still start one.
    masters = {"count": 3, "flavor": "m1.medium", "generation": {1: 2}}
    cluster = rke(masters=masters, pools={"service": {"flavor": "m1.medium", "cloud_init": own}})
    workspace = Workspace(tmp_path, cloud.environment)

    workspace.apply(cluster)

    fixed, public = cloud.fixed_ips(), cloud.floating_ips()["test-edge-1"]
    documents = {
        name: base64.b64decode(cloud.admin.compute.get_server(server.id).user_data).decode()
        for name, server in cloud.servers().items()
    }
    first, documents["test-service-1"] = (
        part.get_payload() for part in email.message_from_string(documents["test-service-1"]).get_payload()
    )
    assert first == own
    for name, document in documents.items():
        (tmp_path / "user-data").write_text(document)
        workspace.run("cloud-init", "schema", "-c", "user-data")
        assert rke2_config(document)["node-ip"] == fixed[name]
    master, agent = (rke2_config(documents[name]) for name in ("test-master-1", "test-edge-1"))
    assert master["tls-san"] == [public]
    assert agent["token"] == master["agent-token"] != master["token"]
    assert master["token"] not in (workspace.stack_folder / "cdk.tf.json").read_text()
    assert (
        f"6 {fixed['test-master-2']}:9345 {fixed['test-master-3']}:9345 &&"
        in written_files(documents["test-master-1"])["boot.sh"]
    )
    proxy = written_files(documents["test-edge-1"])["haproxy.cfg"]
    assert all(f"{address}:6443" in proxy for name, address in fixed.items() if "service" not in name)
    # This machine has no account for HAProxy to run as.
    (tmp_path / "haproxy.cfg").write_text(
        proxy.replace("user haproxy", "user nobody").replace("group haproxy", "gid 1")
    )
    workspace.run("haproxy", "-c", "-f", "haproxy.cfg")
    plan = json.loads(workspace.kubestacks("plan", "--json").stdout)
    assert plan["unreached"] == []
    workspace.kubestacks("preflight")

    workspace.write(cluster | {"edges": {"flavor": "m1.medium", "count": 2}})
    plan = json.loads(workspace.kubestacks("plan", "--json", status=2).stdout)
    assert [(c["action"], c["name"]) for c in plan["changes"] if c["thing"] == "node"] == [
        ("add", "test-edge-2")
    ]
    assert plan["unreached"] == [{"setting": "user data", "names": [f"test-master-{n}" for n in "123"]}]
    assert "tls-san" in plan["steps"][0]["do"]

    workspace.apply(
        cluster | {"masters": masters | {"generation": {1: 3}}}, consent=Consent.parse("test-master-1")
    )
    rebuilt = cloud.admin.compute.get_server(cloud.servers()["test-master-1"].id)
    assert f" forever {fixed['test-master-2']}:9345" in base64.b64decode(rebuilt.user_data).decode()


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["rke-legacy.yaml", "rke-dns-and-balancer.yaml"])
def test_fits_the_providers_schemas(scenario, tmp_path):
    workspace = Workspace(tmp_path)
    workspace.write((ROOT / "tests/scenarios" / scenario).read_text())
    workspace.kubestacks("synth")

    assert "Success" in validate(workspace).stdout
