"""Rolls of Kubespray in the lab, with real Ansible. The playbooks and the kubelets are stand-ins."""

import re
import shutil

import pytest

from tests.kubestacks.rolling.site import SSH, WEB, changed, site_of
from tests.support.cloud import Cloud
from tests.support.clusters import ROOT, kubespray

pytestmark = [pytest.mark.lab, pytest.mark.xdist_group("roll-kubespray")]
FIRST, SECOND = "test-master-1", "test-master-2"


@pytest.fixture(scope="module")
def site(running_lab, quick_control_plane, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kubespray")
    shutil.copytree(ROOT / "tests/support/playbooks", folder / "kubespray")
    wanted = {"path": "kubespray", "vars": {"helm_enabled": True, "own": "", "grouped": ""}}
    settings = kubespray(ssh=SSH, pod_cidr="10.50.0.0/16", kubespray=wanted)
    with Cloud() as cloud, site_of(settings, folder, cloud, quick_control_plane) as site:
        yield site


def playbooks(result):
    return re.findall(r"^(\S+\.yml)", result.stdout, re.MULTILINE)


def test_the_bastion_and_the_first_master_are_rebuilt_by_the_safe_procedure(site):
    servers, lasting, address = site.server_ids(), site.lasting(), site.cloud.fixed_ips()
    kubectl, most_down = site.kubernetes.kubectl, site.fleet.etcd.record_most_down()
    for namespace, name, text in (
        ("kube-public", "cluster-info", f"server: https://{address[FIRST]}:6443"),
        (
            "kube-system",
            "kubeadm-config",
            f'controlPlaneEndpoint: "{address[FIRST]}:6443"\netcd: https://{address[FIRST]}:2379',
        ),
    ):
        kubectl("create", "-n", namespace, "configmap", name, f"--from-literal=it={text}")
    (own := site.fleet.hosts[SECOND].root / "etc/kubernetes/super-admin.conf").write_text(
        f"server: https://{address[FIRST]}:6443\n"
    )

    rolled = site.run("roll", "--node", "master-1", "--node", "bastion-1", "--allow-destroy", FIRST)

    assert playbooks(rolled) == [
        *("cluster.yml", "remove-node.yml"),
        *("playbooks/facts.yml", "cluster.yml", "upgrade-cluster.yml", "cluster.yml"),
    ]
    assert kubectl("get", "cm", "-A", "-o", "jsonpath={.items[*].data.it}").stdout == (
        f'server: https://{address[SECOND]}:6443 controlPlaneEndpoint: "{address[SECOND]}:6443"\n'
        f"etcd: https://{address[FIRST]}:2379"
    )
    assert own.read_text() == f"server: https://{address[SECOND]}:6443\n"
    assert (site.fleet.hosts[SECOND].root / "var/backups/kubestacks-etcd.db").stat().st_size
    assert changed(servers, site.server_ids()) == ["test-bastion-1", FIRST]
    assert (site.lasting(), most_down()) == (lasting, 1)
    site.assert_whole()


def test_a_vanished_way_in_is_built_first_and_a_join_that_failed_goes_on(site):
    name, servers = "test-general-2", site.server_ids()
    for gone in ("test-bastion-1", name):
        site.cloud.api.compute.delete_server(servers[gone])
        site.fleet.wait_until(lambda gone=gone: gone not in site.fleet.hosts, f"{gone} is gone")
    (playbook := site.workspace.folder / "kubespray/scale.yml").rename(away := playbook.with_suffix(".away"))

    failed = site.run("roll", status=1)
    away.rename(playbook)
    finished = site.run("roll")

    assert playbooks(failed) == ["remove-node.yml", "playbooks/facts.yml", "scale.yml"]
    assert f"  1  finish   {name}  has not joined" in finished.stdout
    assert changed(servers, site.server_ids()) == ["test-bastion-1", name]
    site.assert_whole()


def test_a_saved_plan_replaces_a_pool_with_the_new_nodes_first(site):
    site.serve(replicas=2, budget=1)
    fewest, plan = site.kubernetes.record_fewest_serving(WEB), site.workspace.folder / "saved.tfplan"
    site.edit(("pools", {"later": {"flavor": "m1.small"}}))
    site.workspace.kubestacks("plan", "--out", plan, status=3)

    deployed = site.run("deploy", "--plan", plan)

    assert playbooks(deployed) == ["playbooks/facts.yml", "scale.yml", "remove-node.yml", "remove-node.yml"]
    assert (fewest(), site.kubernetes.serving(WEB)) == (1, ["test-later-1"] * 2)
    assert deployed.stdout.endswith(f"Next:   kubestacks status {site.workspace.file}\n")
    site.assert_whole()
    assert site.workspace.kubestacks("plan").stdout == "cluster: no changes\n"
