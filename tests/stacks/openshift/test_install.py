"""What the file adds to the install, and what of it the bootstrap's pointer config takes."""

import json

import pytest

from tests.stacks.openshift.builders import CERTIFICATE, PASSWORD, PROXY, openshift
from tests.support.clusters import problems, synth, write

METAL = {"equinix": {"project_id": "p"}} | dict.fromkeys(("image", "zones", "network", "api"))


@pytest.mark.parametrize(
    ("install", "key", "check"),
    [
        ({"config": {"platform": {"openstack": {}}}}, "config.platform", "conflict"),
        ({"config": {"PullSecret": "hunter2"}}, "config.PullSecret", "conflict"),
        ({"config": {"proxy": {"httpProxy": PROXY}}}, "config.proxy", "conflict"),
        ({"config": {"controlPlane": {"replicas": 1}}}, "config.controlPlane.replicas", "conflict"),
        ({"config": {"compute": [{"replicas": 2}]}}, "config.compute[0].replicas", "conflict"),
        ({"config": {"networking": {"machineNetwork": []}}}, "config.networking.machineNetwork", "conflict"),
        (
            {"config": {"imageDigestSources": []}, "mirrors": {"a": "b"}},
            "config.imageDigestSources",
            "conflict",
        ),
        ({"config": {"Networking": {}}}, "config.Networking", "unknown-key"),
        ({"config": {"networking": "OVN"}}, "config.networking", "wrong-type"),
        ({"config": {"compute": [{}, {}]}}, "config.compute", "wrong-type"),
        ({"proxy": {"url": PROXY}}, "proxy.url", "bad-value"),
        ({"mirrors": {"a": "me:hunter2@b/c"}}, "mirrors.a", "secret"),
        ({"mirrors": {"a": "https://b/c"}}, "mirrors.a", "bad-value"),
        ({"mirrors": {"a": []}}, "mirrors.a", "bad-value"),
        ({"ca_file": "none.pem"}, "ca_file", "no-file"),
    ],
)
def test_refused(install, key, check):
    (problem,) = problems(openshift(install=install))

    assert (problem.place.key, problem.check) == (f"install.{key}", check)
    assert problem.place.line
    assert "hunter" not in str(problem)


@pytest.mark.parametrize(
    ("text", "check"),
    [
        (CERTIFICATE + "-----BEGIN PRIVATE KEY-----", "secret"),
        (CERTIFICATE + CERTIFICATE[:40], "bad-value"),
        (CERTIFICATE * 400, "user-data-size"),
    ],
    ids=["key", "cut off", "large"],
)
def test_a_bad_ca_file_is_refused(tmp_path, text, check):
    write(tmp_path, text, "ca.pem")

    assert [p.check for p in problems(write(tmp_path, openshift(install={"ca_file": "ca.pem"})))] == [check]


def test_only_the_bootstrap_asks_through_the_proxy():
    result = synth(openshift(install={"proxy": "http://proxy.example.com:3128"}))

    assert [name for name, server in result.servers.items() if "httpsProxy" in server["user_data"]] == [
        "test-bootstrap-1"
    ]


def test_no_password_and_no_further_key_is_synthesized(monkeypatch):
    monkeypatch.setenv("TF_VAR_proxy", PROXY)
    install = {"proxy": {"url": {"env": "TF_VAR_proxy"}}, "config": {"other": PASSWORD}}
    first = synth(openshift(install=install))

    assert PASSWORD not in first.text
    assert first.json["variable"]["proxy"]["sensitive"]
    assert synth(openshift(install=install, bootstrap=False)).text == synth(openshift(bootstrap=False)).text


def test_equinix_installs_to_the_chosen_disk():
    def on(disk):
        return openshift(**METAL | {"equinix": {"project_id": "p", "install_disk": disk}})

    devices = json.dumps(synth(on("/dev/nvme0n1")).all("equinix_metal_device"))

    assert devices.count("install_dev=/dev/nvme0n1") == devices.count("install_dev=") == 3
    assert "bad-value" in {problem.check for problem in problems(on("/dev/sda ip=dhcp"))}
