"""The address by which Kubespray's nodes reach the API, in the lab."""

import json

import pytest

from tests.support.clusters import kubespray, with_edits
from tests.support.workspace import Workspace

pytestmark = pytest.mark.lab
MASTER, MEDIUM = "test-master-1", {"flavor": "m1.medium"}


@pytest.mark.parametrize("from_birth", [True, False])
def test_nodes_go_through_the_balancer_only_from_birth(cloud, tmp_path, from_birth):
    def endpoint(content):
        workspace.apply(content)
        hosts = json.loads(workspace.kubestacks("inventory", "--format", "json").stdout)["_meta"]["hostvars"]
        return hosts[MASTER].get("loadbalancer_apiserver")

    workspace, direct = (
        Workspace(tmp_path, cloud.environment),
        kubespray(bastion=None, pools=None, masters=MEDIUM | {"floating_ip": True}),
    )
    balanced = with_edits(direct, ("api.load_balancer", {"port": 443}))
    if not from_birth:
        workspace.apply(direct)
        assert endpoint(balanced) is None
        balanced = with_edits(balanced, ("kubespray.local_proxy", False))

    assert endpoint(balanced) == {
        "address": next(cloud.api.load_balancer.load_balancers()).vip_address,
        "port": 443,
    }
