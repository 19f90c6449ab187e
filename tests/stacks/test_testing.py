"""The text that users keep as a snapshot."""

import json
import shutil

import pytest

from stacks.testing import cluster_files, synthesized
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import kubespray, write

EXTENSION = """\
from pathlib import Path
def extend(stack):
    here = Path(__file__).resolve().parent
    stack.output("paths", [f"cat >{here / 'a'}", str(here.parent / "files/b"), str(stack.cluster.folder)])
"""
CLUSTERS = [
    kubespray(
        ssh={"public_key": "key.pub", "allow_from": "192.0.2.1"}, state={"local": {"path": "~/a.tfstate"}}
    ),
    kubespray(state={"local": {"path": "../state/a.tfstate"}}),
    kubespray(extend="../python/extras.py"),
    rke(rke1={"private_key": "key", "write_kubeconfig": True}),
    openshift(),
    openshift(install={"folder": "~/install"}),
]


@pytest.mark.parametrize("cluster", CLUSTERS)
def test_it_is_the_same_for_another_user_in_another_folder(tmp_path, monkeypatch, cluster):
    first, second = tmp_path / "one", tmp_path / 'deeper/t"wo é'
    for folder in ("clusters", "python"):
        (first / folder).mkdir(parents=True)
    write(first, "{}", "cdktf.json")
    write(first, EXTENSION, "python/extras.py")
    write(first, cluster, "clusters/prod.yaml")
    shutil.copytree(first, second)

    text = synthesized(first / "clusters/prod.yaml")
    monkeypatch.chdir(second)
    monkeypatch.setenv("HOME", str(second))
    monkeypatch.setenv("KUBESTACKS_ALLOW_DESTROY", "all")

    assert synthesized("clusters/prod.yaml") == text
    assert str(tmp_path) not in text
    assert "test-master-1" in json.loads(text)["resource"]["openstack_compute_instance_v2"]


def test_the_files_own_text_stays_even_where_it_looks_like_the_folder(tmp_path):
    script = f"#!/bin/sh\nmkdir {tmp_path}/data\n"
    file = write(tmp_path, kubespray(bastion={"flavor": "f", "cloud_init": script}))

    servers = json.loads(synthesized(file))["resource"]["openstack_compute_instance_v2"]
    assert servers["test-bastion-1"]["user_data"] == script


def test_the_cluster_files_are_those_of_the_app(tmp_path):
    stacks = [write(tmp_path, json.dumps(kubespray()), "a.json"), write(tmp_path, kubespray(), "b.yaml")]
    write(tmp_path, "{}", "other.json")

    assert cluster_files(tmp_path) == stacks
