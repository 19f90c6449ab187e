"""Clusters built as Kubespray builds them, with its old provider, and then adopted."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from scripts.providers import OLD_OPENSTACK
from tests.conftest import need_provider
from tests.kubestacks.commands.adopt.states import VARIABLES
from tests.support.clusters import PUBLIC_KEY, tfvars
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab

CLUSTER = VARIABLES | {
    "cluster_name": "old",
    "image": "ubuntu-24.04",
    "number_of_k8s_nodes_no_floating_ip": 3,
    "gfs_volume_size_in_gb": 1,
    "master_server_group_policy": "anti-affinity",
    "k8s_allowed_remote_ips": ["203.0.113.0/24", "192.0.2.0/24"],
}


def build_the_old_way(workspace, with_ports):
    need_provider(OLD_OPENSTACK)
    module = shutil.copytree(Path(__file__).with_name("old_module"), workspace.folder / "old")
    options = ("-auto-approve", f"-var-file={workspace.file}", f"-var=with_ports={json.dumps(with_ports)}")
    workspace.run("terraform", "init", cwd=module)
    workspace.run("terraform", "apply", *options, cwd=module, OS_USE_OCTAVIA="true")
    state = module / "terraform.tfstate"
    if not with_ports:
        # The lab can't make a v2 volume, but one has the same id as its v3 self.
        state.write_text(state.read_text().replace("blockstorage_volume_v3", "blockstorage_volume_v2"))
    return state


def machines(cloud):
    fixed = cloud.fixed_ips()
    return {name: (server.id, fixed[name]) for name, server in cloud.servers().items()}


def attachments(cloud):
    return (
        {ip.id: (ip.floating_ip_address, ip.port_id) for ip in cloud.api.network.ips()},
        {volume.id: volume.attachments for volume in cloud.volumes().values()},
    )


@pytest.mark.parametrize("with_ports", [True, False], ids=["ports", "no-ports"])
def test_an_adopted_cluster_keeps_everything_and_can_grow_and_shrink(cloud, tmp_path, with_ports):
    key = tmp_path / "key.pub"
    key.write_text(PUBLIC_KEY)
    flavor = cloud.add_flavor()
    variables = CLUSTER | {
        "external_net": cloud.external_id,
        "public_key_path": str(key),
        "flavor_k8s_node": flavor.id,
    }
    workspace = Workspace(tmp_path, cloud.environment, "cluster.tfvars")
    workspace.write(tfvars(variables))
    old_state = build_the_old_way(workspace, with_ports)
    contents, rules, servers, attached = cloud.contents(), cloud.rules(), machines(cloud), attachments(cloud)
    assert [len(servers), *map(len, attached)] == [5, 1, 1]

    workspace.kubestacks("adopt", "--from", old_state)

    plan = json.loads(workspace.kubestacks("plan", "--json", status=2).stdout)
    assert "installs Kubernetes" not in [step["why"] for step in plan["steps"]]
    assert not {address: action for address, action in workspace.changes().items() if "delete" in action}
    assert '"3.4.0"' in (workspace.stack_folder / ".terraform.lock.hcl").read_text()
    workspace.cdktf("deploy")
    assert (cloud.contents(), machines(cloud), attachments(cloud)) == (contents, servers, attached)
    assert cloud.rules() >= rules
    assert workspace.changes() == {}

    workspace.apply(tfvars(variables | {"number_of_k8s_nodes_no_floating_ip": 4}))
    grown = machines(cloud)
    assert grown == servers | {"old-k8s-node-nf-4": grown["old-k8s-node-nf-4"]}
    assert "old-k8s-node-nf-4" in cloud.ports()

    settings = yaml.safe_load(workspace.kubestacks("convert").stdout)
    workspace.file.unlink()
    (tmp_path / "cluster.adopted.json").unlink()
    (workers,) = (pool for pool in settings["pools"].values() if pool.get("count") == 4)
    workers["without"] = [2]
    workspace = Workspace(tmp_path, cloud.environment)
    removed = ["compute_instance_v2", "networking_port_v2"] if with_ports else ["compute_instance_v2"]
    changes = {
        where: how for where, how in workspace.changes(settings).items() if "terraform_data" not in where
    }
    assert changes == {f"{kind}.old-k8s-node-nf-2": "delete" for kind in removed}
    workspace.terraform("apply", "plan")
    del grown["old-k8s-node-nf-2"]
    assert (machines(cloud), attachments(cloud)) == (grown, attached)

    workers["overrides"] = {1: {"flavor_id": "2"}}
    workspace.apply(settings)
    assert cloud.servers()["old-k8s-node-nf-1"].flavor.original_name == "m1.small"
    cloud.admin.compute.delete_flavor(flavor)
    assert workspace.changes() == {}
    workers["flavor_id"] = "2"
    if with_ports:
        assert workspace.changes(settings) == {}
    else:
        workspace.synth(settings)
        assert "old-k8s-node-nf-3 would be replaced" in plain(workspace.terraform("plan", status=1))
