"""The steps that `plan` prints for RKE."""

import shlex
from random import Random

import pytest

from stacks.base.plan_summary import Action, Change, Thing
from tests.stacks.rke.builders import rke
from tests.support.day_two import ETCD, NODES, Deployed, Running, among, output, play

DELETE = "kubectl delete node --ignore-not-found"
DRAIN = "kubectl drain --ignore-daemonsets --delete-emptydir-data"


def group(**settings):
    return {"flavor": "m1.medium"} | ({} if "members" in settings else {"count": 3}) | settings


def balancer(action):
    return Change(
        action=action, thing=Thing.LOAD_BALANCER, name="test-api-loadbalancer", address="balancer.api"
    )


class Rke2Cluster(Running):
    """An empty server joins by itself, as soon as no old Node has its name."""

    def deploy(self, file, plan):
        super().deploy(file, plan)
        assert self.members & self.installed, "a second cluster"
        self._join()

    def _join(self):
        for name in set(among(self.hosts, NODES)) - self.nodes:
            self.nodes.add(name)
            self.installed.add(name)
            self.members |= {name}.intersection(among(self.hosts, ETCD))

    def drain(self, names):
        assert "test-edge-1" not in self.vanished, "the API is out of reach"
        super().drain(names)

    def delete_node(self, name):
        assert "test-edge-1" not in self.vanished, "the API is out of reach"
        if name in self.members:
            self.remove_member(name)
        super().delete_node(name)
        self.installed.discard(name)

    def do(self, step):
        if "--cluster-reset" in step.do:
            assert "test-edge-1" not in self.vanished, "SSH has no way in"
            self.members &= self.installed
        elif step.do.endswith("if it stays NotReady"):
            for name in step.do.removeprefix("delete the Node of ").split(" if ")[0].split(", "):
                self.delete_node(name)
        elif not step.do.startswith(("on ", "stop rke2-server", "update /etc/haproxy")):
            super().do(step)
        if step.when == "after":
            self._join()


@pytest.mark.parametrize("seed", range(40))
def test_the_steps_of_any_edit_or_accident_leave_a_whole_cluster(seed):
    random = Random(seed)
    file = rke(
        masters=group(count=random.choice([1, 3, 3, 5])), pools={"a": group(count=random.randint(1, 3))}
    )

    play(Rke2Cluster(file), random)


def test_a_vanished_master_is_deleted_undrained_and_keeps_its_place_in_haproxy():
    assert Deployed(rke(), ["test-master-1"]).printed(rke()) == [f"before: {DELETE} test-master-1"]


def test_the_node_of_the_only_way_in_is_deleted_once_that_is_back():
    assert Deployed(rke(), ["test-edge-1"]).printed(rke()) == [f"after: {DELETE} test-edge-1"]


def test_a_rebuilt_master_is_saved_drained_and_deleted():
    assert Deployed(rke()).printed(rke(masters=group(generation={1: 2}))) == [
        "before: on test-master-2, run `rke2 etcd-snapshot save`",
        f"before: {DRAIN} test-master-1",
        f"before: {DELETE} test-master-1",
    ]


def test_new_masters_may_come_first_and_go_into_haproxy():
    (step,) = Deployed(rke()).printed(rke(masters=group(members=[0, 1, 2, 3, 4])))

    assert step.startswith("after: update /etc/haproxy/haproxy.cfg on each edge")


def test_the_only_master_is_not_rebuilt():
    printed = Deployed(rke(masters=group(count=1))).printed(rke(masters=group(count=1, generation={1: 2})))

    assert printed[0] == "instead: undo the edit that removes or rebuilds test-master-1"


def test_a_new_balancer_needs_the_certificate_and_then_a_kubeconfig_before_any_kubectl():
    edited = rke(
        api={"load_balancer": True, "allow_from": "203.0.113.0/24"}, pools={"service": {"flavor": "m1.large"}}
    )

    printed = Deployed(rke()).printed(
        edited, balancer(Action.ADD), output("api_url"), api_addresses_change=True, file="'my c.yaml'"
    )

    assert "tls-san" in printed[1]
    assert printed[2:] == [
        "after: kubestacks kubeconfig 'my c.yaml'",
        "after: kubectl uncordon test-service-1",
    ]


def test_no_kubectl_goes_to_a_dead_private_master_before_the_balancer_comes():
    routed = {"network": {"existing": "ours"}, "edges": None}
    edited = rke(api={"load_balancer": {"floating_ip": False}, "allow_from": "10.0.0.0/8"}, **routed)

    printed = Deployed(rke(**routed), ["test-master-1"]).printed(edited, balancer(Action.ADD))

    assert [step for step in printed if DELETE in step] == [f"after: {DELETE} test-master-1"]


def test_without_the_balancer_running_edges_need_a_proxy():
    (step,) = Deployed(rke()).printed(rke(), balancer(Action.REMOVE))

    assert step.startswith("after: install HAProxy on test-edge-1")


def test_a_renamed_pool_is_not_drained_though_an_edge_stays():
    printed = Deployed(rke(pools={"old": group(count=2)})).printed(rke(pools={"new": group(count=2)}))

    assert "keep the old workers in the file" in printed[0]
    assert printed[1:] == [f"after: {DELETE} test-old-1 test-old-2"]


def test_rke1_has_to_be_told_of_a_vanished_node():
    printed = Deployed(rke(rke1=True), ["test-service-1"]).printed(rke(rke1=True))

    assert printed[-1] == "after: take test-service-1 out with `without`, and in again"


def test_an_odd_name_stays_one_word():
    def cluster(**settings):
        return rke(pools={"p": group(members=["a", "b ${x}; 'c"], **settings)}, accept=["bad-name"])

    _, steps = Deployed(cluster()).plan(cluster(without=["b ${x}; 'c"]))

    assert [shlex.split(step.do)[4:] for step in steps] == [["test-p-b ${x}; 'c"]] * 2
