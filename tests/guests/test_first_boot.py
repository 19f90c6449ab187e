"""Mounts and further keys, as a server sets them up by itself."""

import pytest

from tests.guests.deployment import DEBIAN
from tests.support.clusters import kubespray, with_edits
from tests.support.sshd import make_key

WORKER = "test-general-1"
PATHS = {"data": "/srv/data", "journal": "/srv/journal"}


@pytest.fixture(scope="module")
def cluster(deployment):
    make_key(deployment.folder / "second")
    volumes = {name: {"size_gb": 1, "mount": path} for name, path in PATHS.items()}
    pools = {"general": {"flavor": "m1.small", "volumes": volumes}}
    content = kubespray(**DEBIAN, masters={"flavor": "m1.medium"}, pools=pools)
    deployment.deploy(with_edits(content, ("ssh.authorized_keys", ["second.pub"])))
    return deployment


def test_a_second_admin_logs_in(cluster):
    options = ("-F", "none", "-i", "second", "-o", "IdentitiesOnly=yes", "-o", "BatchMode=yes")
    unknown_host = ("-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null")
    bastion = cluster.cloud.floating_ips()["test-bastion-1"]

    assert cluster.run("ssh", *options, *unknown_host, f"debian@{bastion}", "id -un").stdout == "debian\n"


def test_volumes_are_on_their_paths_and_outlive_a_rebuild(cluster):
    for name, path in PATHS.items():
        serial = cluster.ssh(WORKER, f"lsblk -no SERIAL $(findmnt -no SOURCE {path})")
        assert serial == cluster.cloud.volumes()[f"{WORKER}-{name}"].id[:20]
        cluster.ssh(WORKER, f"echo {name} | sudo tee {path}/file && sync")

    cluster.edit(("pools.general.generation", {1: 2}))

    assert cluster.ssh(WORKER, "cat /srv/data/file /srv/journal/file").split() == list(PATHS)
