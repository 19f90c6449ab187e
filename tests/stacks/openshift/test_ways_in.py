"""SSH to the bootstrap, and the balancer's ways to the nodes."""

import pytest

from tests.stacks.openshift.builders import openshift
from tests.support.clusters import OFFICE, PUBLIC_KEY, problems, synth

SSH = {"public_key": PUBLIC_KEY, "allow_from": OFFICE}
PUBLIC = {"floating_ip": True}
BASTION = {"flavor": "m1.small"}


def sources(result, server, port):
    groups = result.groups_of(server)
    return {
        rule["remote_ip_prefix"]
        for rule in result.rules.values()
        if rule.get("port_range_min") == port and result.follow(rule["security_group_id"])["name"] in groups
    }


def jumps(result):
    return {host["name"]: host.get("via") for host in result.outputs["inventory"]["hosts"]}


def test_a_public_bootstrap_takes_ssh_and_leads_to_the_others():
    content = openshift(bootstrap=PUBLIC, ssh=SSH)
    result = synth(content)

    assert problems(content) == []
    assert set(result.all("networking_floatingip_v2")) == {"test-bootstrap-1", "test-openshift-loadbalancer"}
    assert sources(result, "test-bootstrap-1", 22) == {OFFICE}
    assert sources(result, "test-bootstrap-1", 22623) == {"10.0.0.0/24"}
    assert (jumps(result)["test-bootstrap-1"], jumps(result)["test-master-1"]) == (None, "test-bootstrap-1")


def test_beside_a_bastion_it_opens_no_master():
    result = synth(openshift(bootstrap=PUBLIC, ssh=SSH, bastion=BASTION))

    assert sources(result, "test-bootstrap-1", 22) == {OFFICE}
    assert sources(result, "test-master-1", 22) == set()
    assert (jumps(result)["test-bootstrap-1"], jumps(result)["test-master-1"]) == (None, "test-bastion-1")


@pytest.mark.parametrize(
    ("changes", "severity"), [({"bootstrap": PUBLIC}, "judgement"), ({"ssh": SSH}, "warning")]
)
def test_ssh_that_leads_nowhere_is_told(changes, severity):
    (problem,) = problems(openshift(**changes))

    assert (problem.check, problem.severity.name.lower()) == ("no-ssh", severity)


def test_the_bootstrap_and_a_bastion_cannot_share_an_address():
    reserved = {"floating_ip": "198.51.100.7"}

    (problem,) = problems(openshift(bootstrap=reserved, bastion=BASTION | reserved, ssh=SSH))

    assert (problem.check, problem.place.key) == ("duplicate-address", "bootstrap.floating_ip")


@pytest.mark.parametrize("key", ["flavor", "image"])
def test_a_name_beside_an_id_on_the_bootstrap_draws_a_warning(key):
    (problem,) = problems(openshift(bootstrap={key: "named", f"{key}_id": "4"}))

    assert (problem.check, problem.severity) == ("conflict", "warning")


def test_a_routed_network_needs_no_public_address():
    routed = {"network": {"existing": "ours"}, "api": {"allow_from": OFFICE, "floating_ip": False}}

    assert problems(openshift(ssh=SSH, **routed)) == []


def test_ovn_gets_only_what_it_supports():
    result = synth(openshift(api={"allow_from": OFFICE, "load_balancer": {"provider": "ovn"}}))

    assert {pool["lb_method"] for pool in result.all("lb_pool_v2").values()} == {"SOURCE_IP_PORT"}
    assert {monitor["type"] for monitor in result.all("lb_monitor_v2").values()} == {"TCP"}
    keys = {key for listener in result.all("lb_listener_v2").values() for key in listener}
    assert not keys & {"allowed_cidrs", "timeout_client_data", "timeout_member_data"}
    assert OFFICE in sources(result, "test-master-1", 6443)
    assert sources(result, "test-master-1", 22623) == {"10.0.0.0/24"}


def test_only_the_chosen_pools_take_ingress():
    pools = {name: {"count": 2, "flavor": "m1.large"} for name in ("infra", "apps")}
    result = synth(openshift(pools=pools, ingress={"pools": "infra", "allow_from": "0.0.0.0/0"}))

    members = {each["name"] for key, each in result.all("lb_member_v2").items() if key.endswith("_https")}
    assert members == {"test-infra-1", "test-infra-2"}
    assert sources(result, "test-infra-1", 443)
    assert not sources(result, "test-apps-1", 443)
