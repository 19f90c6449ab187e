"""Text of the user's that means something to MIME or to HAProxy."""

import email
import re

import pytest

from constructs_lib.cloud_init import cloud_config
from constructs_lib.equinix.bastion import Frontend, bastion_user_data
from tests.conftest import need
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import problems, synth
from tests.support.workspace import Workspace


@pytest.mark.parametrize(
    "line", ["echo plain", "--==kubestacks==", "--==kubestacks==--", "--==kubestacks== "]
)
def test_the_users_part_arrives_whole(line):
    script = f"#!/bin/sh\ncat <<END\n{line}\nEND\n"
    message = email.message_from_string(cloud_config({"runcmd": ["true"]}, users_own=script))

    own, ours = message.get_payload()

    assert (own.get_payload(), ours.get_content_type()) == (script, "text/cloud-config")
    assert (message.get_boundary() == "==kubestacks==") == (line == "echo plain")


def test_haproxy_keeps_every_master_whatever_its_name(tmp_path):
    need("haproxy")
    masters = {"members": ["a.b", "b #c", "b  c", "x[1:3]", "q'\nbind :1"], "flavor": "f"}
    edge = synth(rke(masters=masters, accept=["bad-name", "uneven-zones"])).servers["test-edge-1"]
    config = written_files(edge["user_data"])["haproxy.cfg"]

    servers = [line.split() for line in config.splitlines() if line.startswith("  server ")]
    assert [len(words) for words in servers] == [4] * 5
    assert servers[0][1] == "test-master-a.b"
    # Terraform's references stand for addresses, and this machine has no account for HAProxy.
    plain = re.sub(r"\$\{.*?\}", "127.0.0.1", config[config.index("defaults") :])
    (tmp_path / "haproxy.cfg").write_text(plain)
    Workspace(tmp_path).run("haproxy", "-c", "-f", "haproxy.cfg")


def test_equinix_refuses_a_member_that_its_bastion_could_not_look_up():
    on_metal = dict.fromkeys(("image", "zones", "network", "api")) | {"equinix": {"project_id": "p"}}
    pools = {"w": {"members": ["a", "b #c"], "flavor": "f"}}
    found = problems(openshift(**on_metal, pools=pools, accept=["bad-name", "closed-cloud"]))
    assert [(problem.check, problem.place.key) for problem in found] == [("bad-name", "pools.w")]

    with pytest.raises(ValueError, match="no host name"):
        bastion_user_data([Frontend("api", 6443, ["b #c"], False)], roles=[], domain="example.com")
