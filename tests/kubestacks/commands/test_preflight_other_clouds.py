"""Preflight on clouds that the lab is not: its answers, with one list exchanged."""

import pytest

from kubestacks.commands import preflight
from kubestacks.openstack.cloud import PROVIDERS, VOLUME_ZONES, Cloud
from stacks.loader import load
from tests.stacks.openshift.builders import openshift
from tests.support.clusters import kubespray, write

pytestmark = pytest.mark.lab


@pytest.fixture
def report(cloud, tmp_path, monkeypatch, capsys):
    for name, value in cloud.environment.items():
        monkeypatch.setenv(name, value)
    real = Cloud.all

    def run(content, listing, names):
        things = [{"name": name, "available": True} for name in names]
        monkeypatch.setattr(
            Cloud, "all", lambda self, wanted: things if wanted == listing else real(self, wanted)
        )
        return preflight.run(load(write(tmp_path, content))), capsys.readouterr().out

    return run


def test_a_provider_is_asked_for_where_ovn_may_be_the_default(report):
    unnamed, named = (kubespray(api={"load_balancer": wanted}) for wanted in (True, {"provider": "ovn"}))

    for offered, expected in ((["ovn"], 1), (["amphora", "ovn"], 0)):
        status, output = report(unnamed, PROVIDERS, offered)
        assert status == expected
        assert f"to {' or '.join(offered)} [unnamed-provider]" in output
    assert report(named, PROVIDERS, ["ovn"])[1].endswith("no problems\n")
    assert "`api.load_balancer.provider`, in YAML, to ovn" in report(openshift(), PROVIDERS, ["ovn"])[1]


def test_a_cinder_with_zones_of_its_own_needs_volume_zone(report):
    def output(choice):
        content = kubespray(gfs={"flavor": "m1.small"}, volume_zone=choice)
        return report(content, VOLUME_ZONES, ["ceph"])[1]

    assert "set `volume_zone` to one of ceph, any [unknown-volume-zone]" in output(None)
    assert 'volume_zone: the cloud has no volume zone "cephs"' in output("cephs")
    assert all(output(choice).endswith("no problems\n") for choice in ("ceph", "any"))
