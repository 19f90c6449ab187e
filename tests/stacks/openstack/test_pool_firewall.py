"""`pools.<name>.firewall`, on every kind that has pools of servers."""

import pytest

from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import OFFICE, checks, kubespray, problems, synth
from tests.support.workspace import Workspace

PLAIN = {"flavor": "m1.small"}
WEB = PLAIN | {"firewall": {"port": 8443, "from": OFFICE}}
each_kind = pytest.mark.parametrize("cluster", [kubespray, rke, openshift])


@each_kind
def test_the_rules_reach_that_pool_alone(cluster):
    result = synth(cluster(pools={"web": WEB, "other": PLAIN}))

    (rule,) = (rule for rule in result.rules.values() if rule.get("port_range_min") == 8443)
    group = result.follow(rule["security_group_id"])["name"]
    assert group == "test-pool-web"
    assert [server for server in result.servers if group in result.groups_of(server)] == ["test-web-1"]


@each_kind
def test_ssh_from_everywhere_is_reported_at_the_pool(cluster):
    web = PLAIN | {"count": 2, "firewall": {"port": 22, "from": "0.0.0.0/0"}}
    (problem,) = problems(cluster(pools={"web": web}))
    assert (problem.check, problem.place.key) == ("open-ssh", "pools.web.firewall.from")


def test_two_pools_of_one_prefix_cannot_both_have_rules():
    pools = {key: WEB | {"prefix": "web", "members": [key]} for key in "ab"}
    assert checks(kubespray(pools=pools)) == {"conflict"}


def test_a_pools_ssh_rule_makes_it_the_way_in():
    door = PLAIN | {"floating_ip": True, "firewall": {"port": 22, "from": OFFICE}}
    pools = {"a": PLAIN | {"floating_ip": True}, "door": door}
    result = synth(kubespray(bastion=None, ssh={"key_pair": "mine"}, pools=pools))

    assert {host.get("via") for host in result.outputs["inventory"]["hosts"]} == {"test-door-1", None}


@pytest.mark.lab
def test_groups_come_and_go_on_running_servers(cloud, tmp_path):
    def cluster(web, **more):
        return kubespray(
            bastion=None, masters=PLAIN, pools={"web": web, "other": PLAIN}, accept="no-ssh", **more
        )

    def further_groups():
        names = {group.id: group.name for group in cloud.api.network.security_groups()}
        joined = {(name, names[id]) for name, port in cloud.ports().items() for id in port.security_group_ids}
        return {pair for pair in joined if pair[1] not in ("test-k8s", "test-k8s-master", "test-k8s-worker")}

    workspace = Workspace(tmp_path, cloud.environment)
    workspace.apply(cluster(PLAIN))
    before = cloud.contents()

    workspace.apply(cluster(WEB))
    assert further_groups() == {("test-web-1", "test-pool-web")}
    assert ("test-pool-web", "ingress", "tcp", 8443, 8443, OFFICE) in cloud.rules()

    workspace.apply(cluster(PLAIN, firewall={"manual_groups": "own"}))
    assert {group for _, group in further_groups()} == {"test-k8s-master-own", "test-k8s-worker-own"}

    workspace.apply(cluster(PLAIN))
    assert cloud.contents() == before
