"""A team's project from `init`: two stacks on one base, state in PostgreSQL, and no CDKTF CLI."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.conftest import need
from tests.support.clusters import PUBLIC_KEY, kubespray, write
from tests.support.postgres import postgres
from tests.support.terminal import running
from tests.support.workspace import Workspace

pytestmark = pytest.mark.lab

SMALL = {"flavor": "m1.small"}
COMMON = kubespray(name=None, masters={"flavor": "m1.medium"}, pools={"web": SMALL})
PROGRAMS = ("kubestacks", "kubestacks-python", "node", "terraform")


class Clone(Workspace):
    """With the `cdktf.json` that it has."""

    def __init__(self, folder, environment, stack):
        self.folder, self.environment, self.file = folder, environment, Path(f"clusters/{stack}.yaml")

    def variables(self, **extra):
        return {**os.environ, **self.environment, **extra}


def git(folder, *words):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    subprocess.run(["git", *identity, *words], cwd=folder, check=True, capture_output=True)


@pytest.fixture
def environment(cloud, tmp_path):
    need("postgres", "git")
    (programs := tmp_path / "bin").mkdir()
    for name in PROGRAMS:
        (programs / name).write_text(f'#!/bin/sh\nexec "{shutil.which(name)}" "$@"\n')
        (programs / name).chmod(0o755)
    with postgres() as database:
        yield cloud.environment | database | {"PATH": str(programs)}


@pytest.fixture
def origin(environment, tmp_path):
    folder = tmp_path / "origin"
    Clone(tmp_path, environment, "").run("kubestacks", "init", folder)
    (folder / "clusters/openstack-stack.yaml").unlink()
    (folder / "admin.pub").write_text(PUBLIC_KEY)
    write(folder, COMMON | {"ssh": COMMON["ssh"] | {"public_key": "admin.pub"}}, "common.yaml")
    for name in ("staging", "prod"):
        own = {"base": "../common.yaml", "name": name, "state": {"pg": {"schema_name": name}}}
        write(folder, own, f"clusters/{name}.yaml")
    git(folder, "init")
    return folder


def test_from_pull_request_to_tear_down(cloud, environment, origin, tmp_path):
    author, saved = Clone(origin, environment, "prod"), tmp_path / "prod.tfplan"
    author.run("kubestacks", "check", "clusters")
    author.kubestacks("plan", "--out", saved, status=2)
    git(origin, "add", "--all")
    git(origin, "commit", "--message", "Add two clusters")
    git(tmp_path, "clone", origin, "a clone")
    prod, staging = (Clone(tmp_path / "a clone", environment, stack) for stack in ("prod", "staging"))

    assert saved.stat().st_mode & 0o777 == 0o600
    assert (prod.folder / "clusters/prod.terraform.lock.hcl").exists()
    prod.kubestacks("deploy", "--plan", saved)
    assert sorted(cloud.servers()) == ["prod-bastion-1", "prod-master-1", "prod-web-1"]
    assert "the state has changed" in author.kubestacks("deploy", "--plan", saved, status=1).stderr

    command = (shutil.which("kubestacks"), "deploy", staging.file, "--yes")
    with running(staging, *command, size=(24, 80)) as deploy:
        deploy.until(lambda: "staging-master-1" in cloud.servers())
        for _ in range(2):
            os.killpg(deploy.process.pid, signal.SIGINT)
            deploy.until_shown("Stopping")
        assert deploy.end() in (0, 128 + signal.SIGINT)  # It may have ended what was under way.
    cloud.wait_for_builds()
    staging.kubestacks("deploy", "--yes")
    staging.kubestacks("plan")
    staging.kubestacks("status")
    assert len(cloud.contents()["servers"]) == 6

    compute, network, servers = cloud.api.compute, cloud.api.network, cloud.servers()
    compute.stop_server(servers["prod-master-1"])
    compute.delete_server(servers["prod-web-1"])
    compute.wait_for_delete(servers["prod-web-1"], interval=0.3)
    compute.wait_for_server(compute.get_server(servers["prod-master-1"].id), "SHUTOFF", interval=0.3)
    network.create_security_group_rule(
        security_group_id=network.find_security_group("prod-k8s").id,
        direction="ingress",
        protocol="tcp",
        port_range_min=2379,
        port_range_max=2379,
    )
    drift = json.loads(prod.kubestacks("status", "--json", status=2).stdout)["drift"]
    assert {(finding["id"], finding["subject"]) for finding in drift} == {
        ("server-stopped", "prod-master-1"),
        ("server-gone", "prod-web-1"),
        ("foreign-rule", "prod-k8s"),
    }

    octavia, subnet = cloud.api.load_balancer, cloud.ports()["staging-web-1"].fixed_ips[0]["subnet_id"]
    balancer = octavia.create_load_balancer(name="kube_service_shop", vip_subnet_id=subnet)
    octavia.wait_for_load_balancer(balancer.id, interval=0.2)
    before, consent = cloud.contents(), ("--yes", "--allow-destroy", "all")
    assert "kube_service_shop" in staging.kubestacks("destroy", *consent, status=1).stderr
    assert cloud.contents() == before

    octavia.delete_load_balancer(balancer)
    octavia.wait_for_delete(balancer, interval=0.2)
    for cluster in (staging, prod):
        cluster.kubestacks("destroy", *consent)
    assert cloud.contents() == {}
