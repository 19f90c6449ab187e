"""The steps that `plan` prints for OpenShift."""

import re
from random import Random

import pytest

from tests.stacks.openshift.builders import openshift
from tests.support.day_two import ETCD, NODES, Deployed, Running, among, output, play

APPROVE = "after: kubestacks openshift approve c.yaml"


def group(**settings):
    return {"flavor": "m1.xlarge", "count": 3} | settings


def installed(**changes):
    return openshift(bootstrap=False, **changes)


class OpenShiftCluster(Running):
    def servers(self, nodes):
        return [f"test-{node.removesuffix('.test.example.com')}" for node in nodes]

    def do(self, step):
        if step.do.endswith("member list -w table"):
            keeper, self.looked_up = self.servers(re.findall(r"master-[\w.]+", f"{step.do} {step.why}"))
            assert keeper in self.installed & self.members
        elif step.do.endswith("member remove ID"):
            self.remove_member(self.looked_up)
        elif step.do.startswith("restore etcd's quorum"):
            self.members &= self.installed
        elif step.do.startswith("kubestacks openshift approve"):
            new = set(among(self.hosts, NODES)) - self.installed
            assert not new & (self.nodes | self.members), "the old Node or member is in the way"
            self.nodes |= new
            self.installed |= new
            self.members |= new.intersection(among(self.hosts, ETCD))
        elif not step.do.startswith(("on ", "bring DNS", "oc -n openshift-etcd delete secret")):
            super().do(step)


@pytest.mark.parametrize("seed", range(30))
def test_the_steps_of_any_edit_or_accident_leave_a_whole_cluster(seed):
    random = Random(seed)
    file = installed(
        masters=group(count=random.choice([3, 3, 5])), pools={"a": group(count=random.randint(2, 3))}
    )

    play(OpenShiftCluster(file), random)


@pytest.mark.parametrize(
    ("install", "folder"), [({}, "'my dir/c.openshift'"), ({"folder": "/srv/ocp"}, "/srv/ocp")]
)
def test_the_installer_is_told_its_folder(install, folder):
    printed = Deployed(openshift()).printed(installed(install=install), file="'my dir/c.yaml'")

    assert printed[0] == f"before: openshift-install wait-for bootstrap-complete --dir {folder}"


def test_a_vanished_worker_is_not_drained_and_needs_dns_only_for_a_new_address():
    deployed = Deployed(installed(), ["test-worker-2"])

    assert deployed.printed(installed()) == [
        "before: oc delete node --ignore-not-found worker-2.test.example.com",
        APPROVE,
    ]
    assert "after: bring DNS in line with the dns_records output" in deployed.printed(
        installed(), output("dns_records")
    )


def test_a_rebuilt_master_leaves_etcd_by_hand():
    printed = Deployed(installed(masters=group())).printed(installed(masters=group(generation={1: 2})))

    assert (
        "before: oc -n openshift-etcd rsh etcd-master-2.test.example.com etcdctl member remove ID" in printed
    )
    assert "etcd-serving-metrics-master-1.test.example.com" in printed[-2]
    assert printed[-1] == APPROVE


def test_masters_are_rebuilt_one_at_a_time():
    printed = Deployed(installed(masters=group())).printed(installed(masters=group(generation={1: 2, 2: 2})))

    assert printed == [
        "instead: undo the edit that removes or rebuilds test-master-1",
        "instead: kubestacks plan c.yaml",
    ]


def test_a_pool_is_resized_one_node_at_a_time_by_flavor_id_too():
    (advice,) = Deployed(installed()).printed(installed(pools={"worker": {"count": 2, "flavor_id": "42"}}))

    assert "add `overrides: {1: {flavor_id: '42'}}` under `pools.worker`" in advice


def test_a_rebuilt_bootstrap_is_waited_for():
    printed = Deployed(openshift()).printed(openshift(bootstrap={"generation": 2}))

    assert printed == ["after: openshift-install wait-for bootstrap-complete --dir c.openshift"]
