"""Variable files, against what Kubespray's module builds from them."""

import json
import sys

import pytest

from tests.corpus import facts
from tests.support.clusters import converted, synth
from tests.support.corpus import OWN, SHARED, cases
from tests.support.workspace import Workspace


def with_our_differences(theirs):
    """As docs/from-kubespray.md lists them."""
    servers = theirs["servers"].values()
    renamed = {"gfs-cluster": "gfs_cluster", "network-storage": "network_storage"}
    for server in servers:
        server["groups"] = sorted(renamed.get(group, group) for group in server["groups"])
    used = {group for server in servers for group in server["security_groups"]}
    rules = [rule for rule in theirs["rules"] if rule.split()[0] in used]
    (everyone,) = (group for group in used if group.endswith("-k8s"))
    if f"{everyone} egress IPv4 any 0-0 0.0.0.0/0" not in rules:
        kept = (f"IPv4 any 0-0 {everyone}", f"IPv6 any 0-0 {everyone}", "IPv4 tcp 80-80 169.254.169.254/32")
        rules += [f"{everyone} egress {traffic}" for traffic in kept]
    return theirs | {"rules": sorted(rules)}


@pytest.mark.parametrize("expected", cases("kubespray/*.expected.json"))
def test_same_cluster_before_and_after_converting(expected, tmp_path):
    text = expected.with_name(expected.name.replace("expected.json", "tfvars")).read_text()
    result = synth(text, "cluster.tfvars")

    if expected.is_relative_to(OWN):
        assert facts.of_stack(result.json) == with_our_differences(json.loads(expected.read_text()))
    else:  # Those results have a format and a comparison of their own.
        (tmp_path / "cdk.tf.json").write_text(result.text)
        parity = Workspace(tmp_path).run(sys.executable, SHARED / "tools/parity", "cdk.tf.json", expected)
        assert parity.stdout == "0 differences\n"
    assert synth(converted(text, "cluster.tfvars")).text == result.text
