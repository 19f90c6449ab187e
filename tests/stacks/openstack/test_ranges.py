"""Address pairs and the pod range, on every kind."""

import pytest

from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import checks, kubespray, problems


def verdicts(content):
    return [(problem.check, problem.severity) for problem in problems(content)]


def paired(*pairs):
    return {"p": {"count": 2, "flavor": "f", "allowed_address_pairs": list(pairs)}}


@pytest.mark.parametrize("cluster", [kubespray, rke])
@pytest.mark.parametrize("pair", ["0.0.0.0/0", "128.0.0.0/1", "10.0.0.0/7"])
def test_a_pair_that_lets_the_internet_in_must_be_accepted(cluster, pair):
    content = cluster(pools=paired("10.0.0.9", pair))
    (problem,) = problems(content)
    assert (problem.check, problem.severity) == ("wide-address-pair", "judgement")
    assert problem.place.key == "pools.p.allowed_address_pairs[1]"
    assert checks(content | {"accept": "wide-address-pair"}) == set()


@pytest.mark.parametrize(
    "content",
    [
        kubespray(pools=paired("10.0.0.0/8")),
        kubespray(pools=paired("::/0")),
        openshift(pools=paired("0.0.0.0/0")),
    ],
    ids=["private", "no-ipv6", "no-public-address"],
)
def test_a_wide_pair_that_no_outsider_can_use_is_a_warning(content):
    assert verdicts(content) == [("wide-address-pair", "warning")]


def test_a_pair_that_undoes_narrowed_egress_must_be_accepted():
    content = openshift(pools=paired("0.0.0.0/0"), firewall={"egress_to": []}, accept="no-egress")
    assert verdicts(content) == [("wide-address-pair", "judgement")]


@pytest.mark.parametrize("pair", ["10.233.64.0/18", "10.233.0.0/17", "198.51.100.7", "192.168.7.0/28"])
def test_the_clusters_own_ranges_and_a_few_addresses_pass(pair):
    assert checks(kubespray(pools=paired(pair))) == set()


def test_one_members_pair_is_reported_at_that_member():
    pool = {"flavor": "f", "overrides": {1: {"allowed_address_pairs": "0.0.0.0/0"}}}
    (problem,) = problems(kubespray(pools={"p": pool}))
    assert problem.place.key == "pools.p.overrides.1.allowed_address_pairs"


# Each range has eight shares. Beside the pool there are three masters, and RKE's edge.
@pytest.mark.parametrize(
    ("cluster", "settings", "room", "severity", "size"),
    [
        (kubespray, {"pod_cidr": "10.50.0.0/21"}, 5, "warning", "/20"),
        (rke, {"rke2": {"pod_cidr": "10.50.0.0/21"}}, 4, "judgement", "/20"),
        (rke, {"rke2": {"pod_cidr": "10.50.0.0/21", "cni": "calico"}}, 4, "warning", "/20"),
        (openshift, {"install": {"pod_cidr": "10.50.0.0/20"}}, 5, "judgement", "/19"),
    ],
)
def test_the_pod_range_needs_a_share_for_each_node(cluster, settings, room, severity, size):
    def with_workers(count, **more):
        return cluster(pools={"p": {"count": count, "flavor": "f"}}, **settings, **more)

    assert checks(with_workers(room)) == set()
    (problem,) = problems(with_workers(room + 1))
    assert (problem.check, problem.severity) == ("pod-range-too-small", severity)
    assert f"use a {size} or larger" in problem.fix
    assert problem.place.key.endswith("pod_cidr")
    assert checks(with_workers(room + 1, accept="pod-range-too-small")) == set()


def test_rke1_is_not_told_to_change_a_range_that_it_lacks():
    network = {"external": "public", "cidr": "10.0.0.0/22"}
    content = rke(rke1=True, network=network, pools={"p": {"count": 253, "flavor": "f"}}, accept="legacy")
    (problem,) = problems(content)
    assert (problem.check, problem.place.key) == ("pod-range-too-small", "rke1")
