"""The bootstrap's token, against the lab's Keystone. Only the clock is a stand-in."""

from datetime import datetime, timedelta

import pytest

from kubestacks.openstack.cloud import Cloud
from kubestacks.preflight import bootstrap_token, examine
from kubestacks.terraform.configuration import configuration_of
from tests.stacks.openshift.builders import openshift
from tests.support.clusters import loaded

pytestmark = pytest.mark.lab


def test_a_token_must_outlast_the_boot(cloud, monkeypatch):
    own, asked = cloud.api.session.get_token(), Cloud(cloud.api)
    expires = cloud.api.session.auth.get_access(cloud.api.session).expires
    cluster = loaded(openshift())
    topology, configuration = cluster.kind.topology(cluster.settings), configuration_of(cluster)

    def causes(token):
        monkeypatch.setenv("TF_VAR_bootstrap_token", token)
        found = examine(cluster, topology, asked, configuration, {}).problems
        assert not token or token not in str(found)
        return "".join(problem.cause for problem in found if problem.place.key == "bootstrap")

    def leave(minutes):
        clock = type("Clock", (datetime,), {"now": lambda _: expires - timedelta(minutes=minutes)})
        monkeypatch.setattr(bootstrap_token, "datetime", clock)

    assert causes(own) == causes("") == ""
    assert "has expired, or is no token" in causes(own[:-8])
    assert "has expired, or is no token" in causes(f"{own}\r\né")
    assert "not for the cluster's project" in causes(cloud.admin.session.get_token())
    leave(21)
    assert causes(own) == ""
    leave(19)
    assert "has 19 min left" in causes(own)
