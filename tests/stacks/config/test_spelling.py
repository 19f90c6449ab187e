"""Advice on a wrong name: a slip gets its suggestion, and another meaning never passes for one."""

import random
import re
import string
import typing

import pytest
from pydantic import BaseModel

from stacks.config.check_ids import IDS
from stacks.config.problems import nearest, suggest
from stacks.config.spelling import guess
from stacks.kinds import KINDS, kind_named
from tests.support.clusters import kubespray, problems, tfvars


def sections(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
        inner = [field.annotation for field in annotation.model_fields.values()]
    else:
        inner = typing.get_args(annotation)
    for each in inner:
        yield from sections(each)


MODELS = [model for kind in map(kind_named, KINDS) for model in (kind.settings, kind.tfvars.variables)]
VOCABULARIES = {
    tuple(field.alias or name for name, field in section.model_fields.items()): section.unsaid
    for model in MODELS
    for section in sections(model)
} | {tuple(sorted(IDS)): {}}
NAMES = [(name, names) for names in VOCABULARIES for name in names]
OPPOSITES = [
    ("ingress", "egress"), ("inbound", "outbound"), ("public", "private"), ("pub", "priv"), ("min", "max"),
    ("external", "internal"), ("master", "node"), ("masters", "workers"), ("bastion", "edge"), ("id", "name"),
    ("etcd", "gfs"), ("uuid", "name"), ("ids", "ips"), ("tcp", "udp"), ("ipv4", "ipv6"), ("gb", "mb"),
    ("source", "destination"), ("disable", "enable"), ("skip", "add"), ("no", "with"), ("lock", "unlock"),
    ("start", "end"), ("rke1", "rke3"), ("open", "closed"), ("from", "to"), ("months", "days"),
]  # fmt: skip


def is_offered_plainly(written, name, names):
    found = guess(written, names, VOCABULARIES[names])
    return bool(found and not found.difference and name in found.names)


def slips(name, chance):
    """One of each sort. The letter that is put in spells no other word."""
    # Changing a word of one letter, or a negation, is no slip.
    letters = re.sub(r"(?<=-)[a-z](?=-)|(?<![a-z])no(?![a-z])", lambda word: "-" * len(word[0]), name)
    at = chance.choice([at for at, char in enumerate(letters[:-1]) if char in string.ascii_lowercase])
    yield name[:at] + name[at + 1 :]
    yield name[:at] + name[at] + name[at:]
    yield name[:at] + name[at + 1] + name[at] + name[at + 2 :]
    yield name[:at] + "q" + name[at + 1 :]
    yield from (name.upper(), name.replace("_", "-"), name.replace("_", ""), name.replace("_", "", 1))
    yield name.title().replace("_", "")
    yield name.removesuffix("s") if name.endswith("s") else f"{name}s"


@pytest.mark.slow
def test_a_slip_in_any_real_name_gets_that_name():
    chance = random.Random(1)
    tried = [
        (slip, name, names)
        for name, names in NAMES
        if len(name) > 3
        for slip in slips(name, chance)
        if slip not in names
    ]
    assert len(tried) > 4000
    assert [(slip, name) for slip, name, names in tried if not is_offered_plainly(slip, name, names)] == []


def other_meanings(name):
    yield from (f"{negation}_{name}" for negation in ("no", "disable", "skip", "without"))
    yield from (f"un{name}", f"{name}_disabled", f"{name}_gpu", f"private_{name}")
    words = name.replace("-", "_").split("_")
    for at, word in enumerate(words):
        others = [pair[pair[0] == word] for pair in OPPOSITES if word in pair]
        others += [""] if word in ("no", "disable", "skip", "ignore", "id", "ipv6") else []
        yield from ("_".join(filter(None, [*words[:at], other, *words[at + 1 :]])) for other in others)


@pytest.mark.slow
def test_no_real_name_is_offered_plainly_for_one_of_another_meaning():
    tried = [(other, name, names) for name, names in NAMES for other in other_meanings(name)]
    assert len(tried) > 4000
    assert [(other, name) for other, name, names in tried if is_offered_plainly(other, name, names)] == []


def test_no_real_name_passes_for_a_slip_of_its_neighbour():
    taken = {
        (name, match)
        for name, names in NAMES
        if (match := nearest(name, [other for other in names if other != name]))
    }
    alike = [
        ("k8s_node_fips", "k8s_nodes_fips"),
        ("router", "routes"),
        ("http_member_port", "https_member_port"),
    ]
    assert taken == {*alike, *(pair[::-1] for pair in alike)}


@pytest.mark.parametrize(
    ("written", "choices", "advice"),
    [
        ("hard-anti-affinity", ["soft-anti-affinity"], 'says "soft" where you wrote "hard"'),
        ("no_etcd_floating_ip", ["etcd_no_floating_ip"], "means the opposite"),
        ("k8s_allowed_ingress_ips", ["k8s_allowed_egress_ips"], "is for outbound traffic, not inbound"),
        ("192.0.2.1", ["192.0.1.2"], "has other numbers"),
        ("soft-afinity", ["soft-anti-affinity"], "means the opposite"),
        ("debian-12", ["debian-13"], 'says "13" where you wrote "12"'),
        ("192.0.2.17", ["192.0.2.117"], 'says "117" where you wrote "17"'),
        ("subnet-a", ["subnet-b"], 'says "b" where you wrote "a"'),
        ("private-net", ["private-net-old"], 'adds "old"'),
        ("port_mix", ["port_min", "port_max"], 'did you mean "port_max" or "port_min"?'),
        ("m1.smal", ["m1.small", "m2.small"], 'did you mean "m1.small"?'),
        ("enable_port_security", ["port_security"], 'did you mean "port_security"?'),
        ("x", [], "there is none to choose from"),
    ],
)
def test_advice_on_a_value(written, choices, advice):
    assert advice in suggest(written, choices)


def test_a_check_id_of_another_meaning_is_not_suggested():
    (problem,) = problems(kubespray(accept=["no-open-api"]))
    assert "open-api" not in problem.fix


def test_a_negated_key_is_told_that_the_real_one_means_the_opposite():
    (problem,) = problems(kubespray(network={"external": "public", "no_port_security": True}))
    assert problem.fix.startswith('"port_security" is close, but means the opposite; use one of cidr, ')


@pytest.mark.parametrize(
    ("variable", "advice"),
    [
        ("master_denied_ports", "means the opposite"),
        ("router_name", '"router_id" is close, but takes an id, not a name'),
        ("flavor_etcd_name", '"flavor_etcd" is close, but takes an id, not a name'),
        ("flavor_etcd_id", 'did you mean "flavor_etcd"?'),
        ("private_key_path", "is for the public one, not the private one"),
        ("edge_root_volume_size_in_gb", "not edges"),
        ("number_of_k8s_workers", 'did you mean "number_of_k8s_nodes"?'),
    ],
)
def test_advice_on_a_variable(variable, advice):
    found = problems(tfvars({"number_of_bastions": 0, variable: "1"}), "a.tfvars")
    (problem,) = (problem for problem in found if problem.check == "unknown-key")
    assert advice in problem.fix


NETWORK = {"external": "public"}
MASTERS = {"count": 3, "flavor": "f"}


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"network": NETWORK | {"routers": []}}, 'did you mean "routes"?'),
        ({"masters": MASTERS | {"netwroks": ["a"]}}, 'did you mean "networks"?'),
        ({"masters": MASTERS | {"member": ["a"]}}, 'did you mean "members"?'),
        ({"masters": {"flavor": "f", "cuont": 4}}, 'did you mean "count"?'),
        ({"masters": {"count": 3, "flavor_name": "f"}}, 'did you mean "flavor"?'),
        ({"masters": None, "mastres": MASTERS | {"other": 1}}, 'did you mean "masters"?'),
        ({"state": {"local": {}, "htttp": {"address": "https://example.org"}}}, 'did you mean "http"?'),
        ({"name": None, "nmae": "test"}, 'did you mean "name"?'),
    ],
)
def test_a_guessed_key_breeds_no_second_problem(changes, advice):
    (problem,) = problems(kubespray(**changes))
    assert advice in problem.fix


def test_a_guess_hides_no_fault_elsewhere():
    found = problems(kubespray(masters={"count": 4, "flavr": "f"}, bastion={"flavor": "f", "count": "x"}))
    assert {problem.check for problem in found} >= {"unknown-key", "even-etcd", "wrong-type"}


def test_without_a_guess_every_key_is_listed():
    (problem,) = problems(kubespray(xyzzy=1))
    assert problem.fix == f"use one of {', '.join(kind_named('kubespray').settings.model_fields)}"
