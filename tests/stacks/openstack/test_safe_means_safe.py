"""Generated edits: each one that `plan` calls safe is deployed, and the cloud is asked what became of it."""

import random

import pytest

from scripts import providers
from tests.conftest import need_provider
from tests.stacks.rke.builders import rke
from tests.support.clusters import OFFICE, kubespray, problems, with_edits
from tests.support.reachability import ways_in
from tests.support.workspace import Workspace

pytestmark = pytest.mark.lab

HOME = "192.0.2.0/24"
CLIENTS = ("203.0.113.7", "203.0.113.200", "192.0.2.7")
RANGES = [
    [HOME],
    [OFFICE, HOME],
    ["0.0.0.0/0"],
    ["203.0.113.0/25"],
    ["203.0.113.0/25", "203.0.113.128/25", HOME],
]
SETTINGS = {
    "ssh.allow_from": RANGES,
    "api.allow_from": RANGES,
    "api.load_balancer": [None, True, {"port": 443}, {"allow_from": [HOME]}],
    "firewall.egress_to": [["198.51.100.0/24"], None],
    "firewall.workers": [[{"port": 80, "from": OFFICE}], []],
    "firewall.all": [[{"port": "22-6443", "from": HOME}], []],
    "network.dns_servers": [["192.0.2.53"]],
    "masters.floating_ip": [True, False],
    "pools.web.count": [1, 2],
    "pools.web.flavor": ["m1.tiny", "m1.small"],
    "pools.web.generation": [{1: 2}],
    "pools.web.prefix": ["front"],
    "image": ["debian-12"],
}
SMALL = {"flavor": "m1.tiny"}
SHARED = {"api": {"allow_from": [OFFICE]}, "pools": {"web": SMALL}}
CLUSTERS = {
    "kubespray": (
        kubespray(bastion=None, masters=SMALL | {"floating_ip": True}, **SHARED),
        {"bastion": [SMALL, None], "api.load_balancer": [None, True, {"member_port": 8443}]},
    ),
    "rke": (rke(masters=SMALL, edges=SMALL, **SHARED), {"edges.count": [1, 2]}),
}
OF_EACH_VERDICT = 4


def servers(cloud):
    """Nova logs every reboot, resize and rebuild as an action."""
    compute = cloud.api.compute
    return {(server.id, len(list(compute.server_actions(server)))) for server in compute.servers()}


@pytest.mark.parametrize("kind", CLUSTERS)
def test_safe_loses_no_server_reboots_none_and_closes_no_way_in(cloud, tmp_path, kind):
    need_provider(providers.RANDOM)
    cluster, own = CLUSTERS[kind]
    settings, dice = SETTINGS | own, random.Random(kind)
    workspace = Workspace(tmp_path, cloud.environment)
    workspace.apply(cluster)
    verdicts = []

    while min(verdicts.count("safe"), verdicts.count("destructive")) < OF_EACH_VERDICT:
        assert len(verdicts) < 30, verdicts
        edits = [
            (key, dice.choice(settings[key])) for key in dice.sample(sorted(settings), dice.choice([1, 1, 2]))
        ]
        edited = with_edits(cluster, *edits)
        if edited == cluster or not is_deployable(edited):
            continue
        plan = workspace.plan(edited, None)
        verdicts.append(plan["verdict"])
        assert bool(plan["reasons"]) == (plan["verdict"] == "destructive"), edits
        if plan["verdict"] != "destructive":
            running, ways = servers(cloud), ways_in(cloud, CLIENTS)
            assert {way[0] for way in ways} == {"ssh", "api", "inside"}
            workspace.apply(cluster := edited)
            assert running <= servers(cloud), edits
            assert ways <= ways_in(cloud, CLIENTS), edits


def is_deployable(cluster):
    return all(problem.severity == "warning" for problem in problems(cluster))
