"""What Kubespray needs of its servers: a way in, root, and a firewall that does what the file says."""

import sys

import pytest

from tests.guests.deployment import DEBIAN
from tests.lab.guests.outside import STRANGER, USER
from tests.support.clusters import OFFICE, kubespray

HOSTS = BASTION, MASTER, WORKER = "test-bastion-1", "test-master-1", "test-general-1"
ODD_TEXT = "Grüße, José: ${HOME} $${twice} %{ if x }~ \\n 日本"
USER_DATA = f"#cloud-config\nwrite_files:\n  - path: /etc/greeting\n    content: '{ODD_TEXT}'\n"
WEB = 8080


@pytest.fixture(scope="module")
def cluster(deployment):
    masters = {"count": 1, "flavor": "m1.medium", "cloud_init": USER_DATA}
    workers = {"flavor": "m1.small", "floating_ip": True, "volumes": {"data": {"size_gb": 1}}}
    deployment.deploy(kubespray(**DEBIAN, masters=masters, pools={"general": workers}))
    return deployment


def test_ssh_logs_in_through_the_bastion(cluster):
    inside = cluster.cloud.fixed_ips()[BASTION]

    seen = {host: cluster.ssh(host, "echo $(hostname) ${SSH_CLIENT%% *}").split() for host in HOSTS}

    assert seen == {BASTION: [BASTION, USER], MASTER: [MASTER, inside], WORKER: [WORKER, inside]}


def test_kubestacks_ssh_runs_a_command_behind_the_bastion(cluster):
    assert cluster.kubestacks("ssh", "master-1", "--", "hostname; exit 7", status=7).stdout == f"{MASTER}\n"


def test_ansible_becomes_root_on_every_host(cluster):
    assert cluster.ansible("sh -c 'echo $(id -un)@$(hostname)'") == {host: f"root@{host}" for host in HOSTS}


def test_user_data_arrives_as_written(cluster):
    assert cluster.ssh(MASTER, "sudo cat /var/lib/cloud/instance/user-data.txt") == USER_DATA.strip()
    assert cluster.ssh(MASTER, "cat /etc/greeting") == ODD_TEXT


def test_ssh_is_open_on_the_bastion_alone_and_not_to_a_stranger(cluster):
    public = cluster.cloud.floating_ips()

    assert cluster.knock(public[BASTION], 22) == "open"
    assert cluster.knock(public[BASTION], 22, source=STRANGER) == "filtered"
    assert cluster.knock(public[WORKER], 22) == "filtered"


def test_a_port_is_closed_until_the_file_opens_it(cluster):
    fixed, public = cluster.cloud.fixed_ips(), cluster.cloud.floating_ips()
    for host in (WORKER, BASTION):
        cluster.listen(host, WEB)
    assert cluster.knock_from(MASTER, fixed[WORKER], WEB) == "open"
    assert cluster.knock(public[WORKER], WEB) == "filtered"

    cluster.edit(("firewall.workers", [{"port": WEB, "from": OFFICE}]))

    assert cluster.knock(public[WORKER], WEB) == "open"
    assert cluster.knock(public[WORKER], WEB, source=STRANGER) == "filtered"
    assert cluster.knock(public[BASTION], WEB) == "filtered"


def test_nodes_reach_each_other_with_egress_narrowed(cluster):
    fixed = cluster.cloud.fixed_ips()
    cluster.serve(sys.executable, "-u", "-m", "http.server", "--bind=0.0.0.0", "--directory=/run/home", WEB)
    assert cluster.knock_from(MASTER, STRANGER, WEB) == "open"

    cluster.edit(("firewall.egress_to", [OFFICE]))

    assert cluster.knock_from(MASTER, STRANGER, WEB) == "filtered"
    assert cluster.knock_from(MASTER, USER, WEB) == "open"
    assert cluster.knock_from(MASTER, fixed[WORKER], 22) == "open"
    assert cluster.knock_from(WORKER, fixed[MASTER], 22) == "open"


@pytest.fixture(scope="module")
def rebuilt(cluster):
    """The worker and the bastion, after logins that filed their keys and left connections open."""
    host_key = "cat /etc/ssh/ssh_host_ed25519_key.pub"
    cluster.ssh(WORKER, f"sudo mkfs.ext4 -q {disk(cluster)}")
    cluster.ssh(
        WORKER, f"sudo mount {disk(cluster)} /mnt && echo kept | sudo tee /mnt/file && sudo umount /mnt"
    )
    before = {host: cluster.ssh(host, host_key) for host in HOSTS}
    assert cluster.ansible(host_key) == before

    cluster.edit(("bastion.generation", {1: 2}), ("pools.general.generation", {1: 2}))

    return host_key, before


def disk(cluster):
    (volume,) = cluster.cloud.volumes().values()
    return f"/dev/disk/by-id/virtio-{volume.id[:20]}"


def test_rebuilt_servers_are_reached_with_no_clearing_of_host_keys(cluster, rebuilt):
    host_key, before = rebuilt

    after = {host: cluster.ssh(host, host_key) for host in HOSTS}

    assert {host for host in HOSTS if after[host] != before[host]} == {BASTION, WORKER}
    assert cluster.ansible(host_key) == after


@pytest.mark.usefixtures("rebuilt")
def test_a_volumes_data_outlives_its_server(cluster):
    assert cluster.ssh(WORKER, f"sudo mount {disk(cluster)} /mnt && cat /mnt/file") == "kept"
