import json

import pytest

from constructs_lib.roles import ETCD
from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.kubernetes import etcd
from kubestacks.kubernetes.etcd import Etcd, ask_etcd

ADDRESSES = {name: f"10.0.0.{number}" for number, name in enumerate("abcx", 1)}


@pytest.mark.parametrize(
    ("members", "down", "for_good", "may_go"),
    [
        ("abc", "", False, True),
        ("abc", "a", False, True),
        ("abc", "b", False, False),
        ("abc", "ab", True, False),
        ("abcde", "b", False, False),
        ("abcde", "ab", False, True),
        ("ab", "", False, False),
        ("ab", "", True, True),
        ("a", "", True, False),
    ],
)
def test_a_sound_member_goes_only_while_all_are_sound_and_none_without_a_quorum(
    members, down, for_good, may_go
):
    objection = Etcd(list(members), dict.fromkeys(down, "down")).objection("a", for_good=for_good)

    assert (objection is None) == may_go


def listing(cluster, names):
    members = [{"peerURLs": [f"https://{ADDRESSES[name]}:2380"]} for name in names]
    return json.dumps({"header": {"cluster_id": cluster}, "members": members})


@pytest.mark.parametrize(
    ("members", "last_answer", "troubles"),
    [
        ("abc", listing(1, "abc"), {}),
        ("abc", listing(2, "c"), {"c": "c runs another etcd cluster than the others"}),
        ("abc", "Welcome!", {"c": "etcdctl gives no list of members on c"}),
        ("abcx", listing(1, "abcx"), {"10.0.0.4": "etcd has a member at 10.0.0.4, which should not be one"}),
    ],
)
def test_each_member_is_held_against_what_the_others_say(members, last_answer, troubles, monkeypatch):
    hosts = {
        name: DeployedHost(name=name, user="u", private_ip=ADDRESSES[name], groups=[ETCD]) for name in "abc"
    }
    answers = dict.fromkeys("ab", listing(1, members)) | {"c": last_answer}
    monkeypatch.setattr(etcd, "on_each", lambda *_: answers)

    found = ask_etcd(DeployedCluster(hosts=hosts, api_addresses=(), use_access_ip=False), "etcdctl")

    assert found.troubles == troubles
