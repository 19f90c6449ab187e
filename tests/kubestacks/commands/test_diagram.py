"""`kubestacks diagram`: who reaches what, at any size."""

import re
import subprocess
import sys

import pytest

from kubestacks.commands.diagram import render
from tests.support.clusters import OFFICE, ROOT, kubespray, loaded

EXAMPLES = ROOT / "clusters"


def drawn(content, **options):
    return render(loaded(content, **options))


def lines_of(diagram):
    """Each line by the first words of its ends, with its traffic. A dotted one's is in brackets."""
    names = dict(re.findall(r'(\w+)[(\[{]+"(.*?)(?:<br>|")', diagram))
    return {
        (names[start], names[end]): f"({traffic})" if "." in line else traffic
        for start, line, traffic, end in re.findall(r'(\w+) (-[-.]+>)(?:\|"(.*)"\|)? (\w+)', diagram)
    }


def test_kubespray_is_entered_by_its_bastion_and_balancer():
    api = {"allow_from": [OFFICE], "load_balancer": {"port": 443, "allow_from": ["0.0.0.0/0", "::/0"]}}
    assert lines_of(drawn(kubespray(api=api))) == {
        (OFFICE, "bastion"): "tcp 22",
        (OFFICE, "masters with etcd"): "(tcp 6443)",
        ("anyone", "load balancer"): "tcp 443",
        ("load balancer", "masters with etcd"): "tcp 6443",
    }


def test_rke_is_entered_by_its_edges():
    assert lines_of(drawn(EXAMPLES / "rke-stack.yaml")) == {
        (OFFICE, "edges"): "tcp 22<br>tcp 6443",
        ("anyone", "edges"): "tcp 80<br>tcp 443",
    }


def test_openshift_keeps_its_machine_config_inside():
    assert lines_of(drawn(EXAMPLES / "openshift-stack.yaml")) == {
        (OFFICE, "load balancer"): "tcp 6443",
        ("anyone", "load balancer"): "tcp 80<br>tcp 443",
        ("load balancer", "bootstrap"): "tcp 6443<br>tcp 22623",
        ("load balancer", "masters with etcd"): "tcp 6443<br>tcp 22623",
        ("load balancer", "pool worker"): "tcp 80<br>tcp 443",
    }


def test_equinix_devices_are_open_to_anyone():
    lines = lines_of(drawn(ROOT / "tests/scenarios/openshift-equinix-bootstrapping.tfvars"))
    assert lines["anyone", "masters with etcd"] == "any"
    assert "22623" not in lines["anyone", "bastion (HAProxy)"]


def test_ibm_is_public_only_where_the_file_says_so():
    diagram = drawn(EXAMPLES / "ibm-stack.yaml", variables={"clusters.iks.public_endpoint": "true"})
    assert [end for start, end in lines_of(diagram) if start == "anyone"] == ["demo-iks"]
    assert "us-south-2" in diagram


def test_a_rule_for_all_reaches_every_group_and_an_outbound_one_none():
    rules = [{"port": 9100, "from": "10.9.0.0/16"}, {"port": 25, "to": "10.8.0.0/16"}]
    diagram = drawn(kubespray(firewall={"all": rules}))
    assert {end: traffic for (start, end), traffic in lines_of(diagram).items() if start != OFFICE} == {
        "bastion": "tcp 9100",
        "masters with etcd": "(tcp 9100)",
        "pool general": "(tcp 9100)",
    }


def test_without_port_security_anyone_gets_in():
    diagram = drawn(kubespray(network={"external": "public", "port_security": False}))
    assert lines_of(diagram)["anyone", "bastion"] == "any"


@pytest.mark.parametrize(("pools", "count", "shown"), [(1, 4996, "4,996 nodes"), (499, 10, "4,890 nodes")])
def test_thousands_of_nodes_stay_small(pools, count, shown):
    diagram = drawn(
        kubespray(
            network={"external": "public", "cidr": "10.0.0.0/16"},
            pools={f"pool{n}": {"count": count, "flavor": "m1.small"} for n in range(pools)},
        )
    )
    assert shown in diagram
    assert len(diagram) < 3000


@pytest.mark.parametrize(
    "text", ['a"] --> b["<i>', "`**a**` #35; &lt;", "%%{init}%%", "direction LR", "1. fa:fa-x $$y$$"]
)
def test_text_stays_text(text):
    diagram = drawn(kubespray(bastion={"flavor": text}))
    label = re.search(r'"bastion-1<br>(.*)<br>nova', diagram)[1]
    assert re.fullmatch(r"([a-zA-Z0-9 /-]|#\d+;)+", label)
    assert text not in diagram
    shown = re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label)
    assert not re.search(r"\$\$|fa:fa-", shown)
    assert shown.replace("\N{ZERO WIDTH SPACE}", "") == text


def test_drawing_never_starts_node():
    program = (
        "import sys, kubestacks.cli;"
        "kubestacks.cli.cli(['diagram', 'clusters/rke-stack.yaml'], standalone_mode=False);"
        "print('jsii' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).splitlines()
    assert (printed[0], printed[-1]) == ("flowchart LR", "False")
