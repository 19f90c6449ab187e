import pytest

from stacks.config.problems import InvalidFileError, Severity
from tests.support.clusters import OFFICE, PUBLIC_KEY, checks, kubespray, loaded, problems


def pool(**settings):
    return {"pools": {"p": {"flavor": "f", **settings}}}


def ssh(*sources):
    return {"ssh": {"public_key": PUBLIC_KEY, "allow_from": list(sources)}}


REFUSED = [
    ("even-etcd", {"masters": {"count": 2, "flavor": "f"}}),
    ("even-etcd", {"masters": {"count": 3, "flavor": "f", "etcd": True}, "etcd": {"flavor": "f"}}),
    ("no-etcd", {"masters": {"flavor": "f", "etcd": False}}),
    ("no-control-plane", {"masters": None}),
    ("bad-name", {"name": "My_Cluster"}),
    ("bad-name", pool(members=["ok-a", "Not_ok"])),
    ("bad-name", {"name": "x" * 54, "bastion": {"flavor": "f", "prefix": "b"}}),
    ("duplicate-name", pool(members=["a", "a"])),
    ("duplicate-name", {"pools": {"master": {"flavor": "f"}}}),
    ("duplicate-address", pool(count=2, floating_ip="198.51.100.1")),
    ("bad-value", ssh("yourip")),
    ("bad-value", {"network": {"cidr": "10.0.0.1/24", "external": "public"}}),
    ("bad-value", {"firewall": {"all": [{"port": "80-22", "from": OFFICE}]}}),
    ("bad-value", {"firewall": {"all": [{"port": 80}]}}),
    ("bad-value", {"firewall": {"all": [{"port": None, "from": "0.0.0.0/0"}]}}),
    ("bad-value", {"firewall": {"all": [{"port": 0, "from": OFFICE}]}}),
    ("bad-value", {"firewall": {"egress_to": None}}),
    ("bad-value", pool(members=3)),
    ("wrong-type", pool(count=None)),
    ("odd-zone", pool(zones="nova, az2")),
    ("bad-value", {"version": 2}),
    ("overlapping-ranges", {"network": {"cidr": "10.233.0.0/24", "external": "public"}}),
    ("subnet-too-small", {"network": {"cidr": "10.0.0.0/29", "external": "public"}}),
    ("no-ssh", {"bastion": None}),
    ("no-ssh", ssh()),
    ("no-key", {"ssh": {"allow_from": OFFICE}}),
    ("no-external-network", {"network": None}),
    ("missing-key", {"pools": {"p": {"count": 2}}}),
    ("missing-key", {"image": None}),
    ("wrong-type", pool(count="many")),
    ("unknown-key", pool(flavour="f")),
    ("unknown-member", pool(overrides={7: {"flavor": "g"}})),
    ("unknown-server-group", pool(server_group="anti-afinity")),
    ("conflict", pool(count=1, members=["a"])),
    ("conflict", pool(flavor_id="3")),
    ("conflict", {"network": {"existing": "n", "external": "public", "dns_servers": "9.9.9.9"}}),
    ("bad-label", pool(labels={"a b": "c"})),
    ("bad-taint", pool(taints=["gpu=true"])),
    ("user-data-size", pool(cloud_init="x" * 50_000)),
    ("secret", {"ssh": {"public_key": "-----BEGIN OPENSSH PRIVATE KEY-----", "allow_from": OFFICE}}),
]
WARNED = [
    ("quorum-in-one-zone", {"zones": ["nova", "az2"]}),
    ("open-ssh", ssh("0.0.0.0/0")),
    ("open-ssh", {"firewall": {"workers": [{"port": "1-1024", "from": "::/0"}]}}),
    ("open-api", {"api": {"allow_from": "0.0.0.0/0"}}),
    ("odd-user-data", pool(cloud_init="./init.yaml")),
    ("no-egress", {"firewall": {"egress_to": []}}),
    ("uneven-zones", pool(members=["1", "4"])),
]


def test_a_sound_cluster_has_no_problem():
    assert problems(kubespray()) == []


@pytest.mark.parametrize(("check", "changes"), REFUSED)
def test_refused(check, changes):
    (problem,) = (p for p in problems(kubespray(**changes)) if p.severity is not Severity.WARNING)

    assert problem.check == check
    assert problem.line
    assert problem.fix


@pytest.mark.parametrize(("check", "changes"), WARNED)
def test_warned(check, changes):
    assert [warning.check for warning in loaded(kubespray(**changes)).warnings] == [check]


def test_judgement_can_be_accepted_but_an_error_cannot():
    assert checks(kubespray(masters={"count": 2, "flavor": "f"}, accept=["even-etcd"])) == set()
    assert checks(kubespray(**pool(flavor_id="3"), accept=["conflict"])) == {"conflict"}


def test_every_problem_is_told_at_once_with_its_line():
    text = f"""\
version: 1
kind: kubespray
name: test
image: ubuntu
zones: [a, b, c, d]
network: {{external: public}}
ssh: {{key_pair: mine, allow_from: [{OFFICE}, yourip]}}
bastion: {{flavor: f}}
masters:
  count: 4
  flavor: f
pools:
  gpu:
    flavour: f
    root_volume_gb: large
"""
    with pytest.raises(InvalidFileError) as refusal:
        loaded(text)

    even = "4 etcd members survive no more failures than 3"
    assert [(problem.line, str(problem)) for problem in refusal.value.problems] == [
        (7, 'ssh.allow_from[1]: "yourip" is not an address range; write one like 203.0.113.0/24'),
        (
            10,
            f"masters.count: {even}; use 3 or 5",
        ),
        (14, 'pools.gpu.flavour: unknown key; did you mean "flavor"?'),
        (15, 'pools.gpu.root_volume_gb: expected a whole number, found "large"; write one like 3'),
    ]
