"""Which nodes a roll takes, and in which order."""

import pytest

from constructs_lib.roles import ETCD, MASTERS, WORKERS
from kubestacks.commands.roll import Options, run
from kubestacks.commands.roll.selection import Choice, select
from kubestacks.rolling.moves import Move, Verb, in_order, lack_of_spare, planned_moves
from stacks.base.plan_summary import IgnoredEdit
from stacks.config.problems import UserError
from tests.stacks.ibm.builders import ibm, iks
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import kubespray, loaded, with_edits
from tests.support.day_two import Deployed

SMALL = {"flavor": "m1.small"}
FILE = kubespray(
    etcd={"count": 3, **SMALL}, pools={"web": {"count": 4, **SMALL}, "db": {"count": 2, **SMALL}}
)


def topology_of(file):
    cluster = loaded(file)
    return cluster.kind.topology(cluster.settings)


def order(moves, hosts, file=FILE, **options):
    pools = {node.name: node.group.id for node in topology_of(file).nodes}
    batches = in_order(moves, hosts, pools, **options)
    return " ".join("+".join(move.name.removeprefix("test-") for move in batch) for batch in batches)


def rebuilds(hosts, *words):
    return [Move(name, Verb.REBUILD, hosts[name]) for name in hosts if any(word in name for word in words)]


def selected(file, choice, vanished=(), edited=None, **fields):
    plan, _ = Deployed(file, vanished).plan(edited or file, **fields)
    selection = select(plan, topology_of(edited or file), choice)
    return {name: str(move.verb) for name, move in selection.moves.items()}, selection.left


def test_control_nodes_go_alone_with_the_first_last_and_a_pools_first_worker_goes_alone():
    hosts = Deployed(FILE).hosts

    assert order(rebuilds(hosts, "test"), hosts, most=2) == (
        "bastion-1 etcd-2 etcd-3 etcd-1 master-2 master-3 master-1 db-1 db-2 web-1 web-2+web-3 web-4"
    )


def test_what_is_down_or_under_way_goes_before_another_node_is_taken_out():
    hosts = Deployed(FILE).hosts
    moves = [*rebuilds(hosts, "master", "web"), Move("test-db-2", Verb.FINISH, hosts["test-db-2"])]

    found = order(moves, hosts, down=["test-master-1", "test-web-4"], cordoned=["test-web-2"], most=9)

    assert found == "master-1 web-4 db-2 web-2 master-2 master-3 web-1 web-3"


def test_an_edit_adds_then_resizes_then_removes():
    edited = with_edits(FILE, ("pools.db", None), ("pools.web.count", 6), ("pools.web.flavor", "m1.large"))
    plan, _ = (deployed := Deployed(FILE)).plan(edited)

    assert order(planned_moves(plan).values(), deployed.hosts, edited) == (
        "web-5+web-6 web-1 web-2 web-3 web-4 db-1 db-2"
    )


@pytest.mark.parametrize(
    ("hosts", "lack"),
    [
        ({"a": [MASTERS, ETCD], "w": [WORKERS]}, "a is the only master"),
        ({"a": [ETCD], "m": [MASTERS], "n": [MASTERS]}, "a is the only etcd member"),
        ({"a": [MASTERS, ETCD], "b": [MASTERS, ETCD]}, "etcd has only a, b, and needs both"),
        ({"a": [MASTERS], "b": [MASTERS], "e": [ETCD]}, None),
        ({"a": [WORKERS], "m": [MASTERS, ETCD]}, None),
    ],
)
def test_a_node_that_the_control_plane_cannot_do_without_is_refused(hosts, lack):
    for verb in (Verb.REBUILD, Verb.RESIZE):
        assert lack_of_spare([Move("a", verb, hosts["a"])], hosts) == lack


def test_a_pool_or_a_name_narrows_the_roll_but_a_vanished_server_always_comes_back():
    outdated = {"test-web-1": ["image"], "test-db-1": ["image"]}

    def names(choice):
        return sorted(selected(FILE, choice, ["test-web-4"], outdated=outdated)[0])

    assert names(Choice()) == ["test-db-1", "test-web-1", "test-web-4"]
    assert names(Choice(pooled=frozenset({"test-db-1", "test-db-2"}))) == ["test-db-1", "test-web-4"]
    assert names(Choice(named=frozenset({"test-db-2"}))) == ["test-db-2", "test-web-4"]


def test_a_new_flavor_alone_is_a_resize_and_with_a_new_image_a_single_rebuild():
    edited = with_edits(FILE, ("pools.db.flavor", "m1.large"))

    moves, _ = selected(FILE, Choice(), edited=edited, outdated={"test-db-1": ["image"]})

    assert moves == {"test-db-1": "rebuild", "test-db-2": "resize"}


def test_a_named_node_is_rebuilt_though_a_resize_would_do():
    edited = with_edits(FILE, ("pools.db.flavor", "m1.large"))

    moves, _ = selected(FILE, Choice(named=frozenset({"test-db-1"})), edited=edited)

    assert moves == {"test-db-1": "rebuild"}


def test_what_a_roll_cannot_bring_in_line_is_told():
    file = with_edits(
        FILE, ("gfs", {"count": 1, "volume_gb": 1, **SMALL}), ("pools.db.volumes", {"data": {"size_gb": 1}})
    )

    moves, left = selected(
        file,
        Choice(),
        outdated={"test-db-1": ["zone"], "test-gfs-1": ["image"], "test-web-1": ["image"]},
        unreached=[IgnoredEdit(setting="allowed address pairs", names=["test-web-2"])],
        uncompared=["test-web-1", "test-web-3"],
    )

    assert moves == {"test-web-1": "rebuild"}
    assert sorted(line.partition(":")[0] for line in left) == [
        "test-db-1 (zone)",
        "test-gfs-1 (image)",
        "test-web-2 (allowed address pairs)",
        "test-web-3 (user data)",
    ]


@pytest.mark.parametrize(
    ("file", "instead"),
    [
        (ibm({"main": iks()}), "IBM Cloud replaces its workers"),
        (openshift(), "Machine Config Operator"),
        (rke(rke1={}), "`without`"),
    ],
)
def test_other_kinds_say_what_does_the_job(file, instead):
    with pytest.raises(UserError, match=instead):
        run(loaded(file), Options())
