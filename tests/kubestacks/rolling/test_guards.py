"""What may go while something else is wrong. The real schedule and engine, on a cluster made of mocks."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from constructs_lib.roles import MASTERS, NODES
from kubestacks.kubernetes.etcd import Etcd
from kubestacks.rolling import engine
from kubestacks.rolling.live_cluster import Health
from kubestacks.rolling.moves import Move, Verb
from kubestacks.rolling.schedule import schedule
from stacks.config.problems import UserError

GROUPS = {"m1": [MASTERS, NODES], "m2": [MASTERS, NODES], "w1": [NODES], "w2": [NODES]}


@pytest.fixture
def roll(monkeypatch):
    """Returns what was done to the nodes, and why it stopped. Only a rebuild mends a node."""
    done = []
    for step in ("cordon", "evict", "uncordon"):
        monkeypatch.setattr(engine, step, MagicMock())
    monkeypatch.setattr(
        engine,
        "on_each",
        lambda _, names, script: done.extend(f"sync {n}" for n in names if "sync" in script) or {},
    )

    def run(*wanted, down=(), ailing=(), drains=True, passed_over=()):
        troubles, uids = {name: f"{name} is unwell" for name in (*down, *ailing)}, dict.fromkeys(GROUPS, 1)

        def health():
            nodes = {
                name: SimpleNamespace(uid=uid, version="", annotations={}, ready=True)
                for name, uid in uids.items()
            }
            return Health(nodes, Etcd([], {}), dict(troubles), set(ailing) & troubles.keys())

        def prepare(batch, _):
            return [move.name for move in batch if move.verb is Verb.REBUILD]

        def apply(names, *_):
            for name in names:
                done.append(f"rebuild {name}")
                troubles.pop(name, None)
                uids[name] += 1

        live = MagicMock(groups=GROUPS, silence=None, health=health, heartbeats=dict, nodes=dict)
        members = MagicMock(half_joined=list, leave=lambda name, **_: done.append(f"leave {name}"))
        servers = MagicMock(is_unplugged=lambda _: False, prepare=prepare, apply=apply)
        moves = {name: Move(name, Verb.REBUILD, GROUPS[name]) for name in wanted}
        due = schedule(moves, live, members, servers, drains=drains, passed_over=passed_over)
        try:
            engine.Engine(live, members, servers, seconds=0, drains=drains).run(due, lambda _: "again")
        except UserError as stop:
            return done, str(stop)
        return done, None

    monkeypatch.setattr(engine, "journal_command", lambda *_: "journalctl")
    return run


def test_a_server_writes_its_data_out_before_it_is_rebuilt(roll):
    assert roll("w1") == (["leave w1", "sync w1", "rebuild w1"], None)


@pytest.mark.parametrize("options", [{"ailing": ["w2"]}, {"drains": False}])
def test_no_node_that_serves_goes_while_one_has_not_come_back(roll, options):
    done, stop = roll("w2", down=["w1"], **options)

    assert (done, "Stopped at w1" in stop) == ([], True)


@pytest.mark.parametrize(
    "options", [{"down": ["w1", "w2"]}, {"ailing": ["w1", "w2"]}, {"down": ["w2"], "ailing": ["w1"]}]
)
def test_nodes_that_are_all_unwell_do_not_wait_for_each_other(roll, options):
    done, stop = roll("w1", "w2", **options)

    assert ({"rebuild w1", "rebuild w2"} <= set(done), stop) == (True, None)


def test_without_a_drain_a_broken_node_that_was_not_chosen_is_passed_over(roll):
    done, stop = roll("w2", down=["w1"], drains=False, passed_over=["w1"])

    assert (done[-1], stop) == ("rebuild w2", None)


@pytest.mark.parametrize("down", [["m2"], ["m1", "m2"]])
def test_the_last_master_in_service_never_goes(roll, down):
    done, stop = roll("m1", down=down, drains=False, passed_over=["m2"])

    assert (done, "no other master is in service" in stop) == ([], True)
