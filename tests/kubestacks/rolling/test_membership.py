"""The kinds' steps for a node that leaves."""

import pytest

from constructs_lib.roles import MASTERS
from stacks.base.installer import FoundHost
from stacks.base.steps import DeleteNode, Playbook
from tests.stacks.rke.builders import rke
from tests.support.clusters import kubespray, loaded, with_edits
from tests.support.day_two import Deployed


def membership_of(file):
    cluster = loaded(file)
    return cluster.kind.membership(cluster)


def leaving(file, name, dead=()):
    hosts = {
        each: FoundHost(
            name=each,
            groups=groups,
            addresses=[f"10.0.0.{number}"],
            answers=each not in dead,
            has_etcd=MASTERS in groups and each not in dead,
            has_control_plane=MASTERS in groups and each not in dead,
        )
        for number, (each, groups) in enumerate(Deployed(file).hosts.items(), 10)
    }
    return list(membership_of(file).leave(hosts[name], [*hosts.values()], is_graceful=name not in dead))


def removals(steps):
    return [
        list(step.arguments if isinstance(step, Playbook) else step.nodes)
        for step in steps
        if step.when == "before" and isinstance(step, Playbook | DeleteNode)
    ]


@pytest.mark.parametrize("build", [kubespray, rke])
@pytest.mark.parametrize(("group", "name"), [("masters", "test-master-2"), ("pools.web", "test-web-2")])
@pytest.mark.parametrize("is_dead", [False, True])
def test_a_node_leaves_by_the_steps_that_plan_prints(build, group, name, is_dead):
    file, dead = build(pools={"web": {"count": 3, "flavor": "m1.medium"}}), [name] * is_dead
    _, printed = Deployed(file, dead).plan(with_edits(file, (f"{group}.generation", {2: 2})))

    unasked = ["-e", "skip_confirmation=true"] * (build is kubespray)
    assert removals(leaving(file, name, dead)) == [[*step, *unasked] for step in removals(printed)] != []


def test_kubesprays_first_master_hands_over_before_it_goes_unless_a_host_is_down():
    def playbooks(*dead):
        return [arguments[0] for arguments in removals(leaving(kubespray(), "test-master-1", dead))]

    assert playbooks() == ["cluster.yml", "remove-node.yml"]
    assert playbooks("test-general-1") == ["remove-node.yml"]


@pytest.mark.parametrize(
    ("version", "names", "objection"),
    [
        ("v1.34.1+rke2r1", ["test-service-1"], None),
        ("v1.35.1+rke2r1", ["test-master-1"], None),
        ("v1.35.1+rke2r1", ["test-master-1", "test-master-2", "test-master-3", "test-service-1"], None),
        ("v1.35.1+rke2r1", ["test-service-1"], "roll the masters first"),
        ("v1.36.1+rke2r1", ["test-master-1"], "one minor release at a time"),
        ("v1.33.1+rke2r1", ["test-master-1"], "write the version that it runs"),
    ],
)
def test_a_rebuilt_rke2_node_keeps_to_the_version_skew(version, names, objection):
    running = {f"test-master-{number}": "v1.34.5+rke2r1" for number in (1, 2, 3)}

    said = membership_of(rke(rke2={"version": version})).objection(names, running)

    assert said is None if objection is None else objection in said


@pytest.mark.parametrize(
    ("release", "name", "is_refused"),
    [
        ("2.26.0", "test-master-2", True),
        ("2.26.0", "test-general-1", False),
        ("2.27.0", "test-master-2", False),
    ],
)
def test_a_kubespray_that_restarts_all_of_etcd_rebuilds_no_member(release, name, is_refused, tmp_path):
    (tmp_path / "cluster.yml").touch()
    (tmp_path / "galaxy.yml").write_text(f"version: {release}")

    said = membership_of(kubespray(kubespray={"path": str(tmp_path)})).objection([name], {})

    assert bool(said) == is_refused
