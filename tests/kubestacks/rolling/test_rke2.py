"""Rolls of RKE2 in the lab. The API server, etcd, SSH and Terraform are real; RKE2 and the kubelets are not.

The tests share one cluster, and each leaves it whole.
"""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.kubestacks.rolling.site import SSH, WEB, changed, site_of
from tests.stacks.rke.builders import rke
from tests.support.cloud import Cloud

pytestmark = [pytest.mark.lab, pytest.mark.xdist_group("roll-rke2")]
MASTERS = [f"test-master-{number}" for number in (1, 2, 3)]
WORKERS = [f"test-general-{number}" for number in (1, 2, 3)]
EDGE = "test-edge-1"
ALL = ("--allow-destroy", "all")


@pytest.fixture(scope="module")
def site(running_lab, quick_control_plane, tmp_path_factory):
    pool = {"count": 3, "flavor": "m1.medium", "volumes": {"data": {"size_gb": 1, "mount": "/data"}}}
    settings = rke(ssh=SSH, pools={"general": pool})
    with (
        Cloud() as cloud,
        site_of(settings, tmp_path_factory.mktemp("rke2"), cloud, quick_control_plane) as site,
    ):
        site.serve(replicas=6, budget=5)
        yield site


def order(result):
    return re.findall(r"^\[\d+/\d+\] (.+)$", result.stdout, re.MULTILINE)


def test_three_masters_and_four_workers_take_a_new_image_while_the_cluster_serves(site):
    servers, uids, lasting = site.server_ids(), site.uids(), site.lasting()
    fewest, most_down = site.kubernetes.record_fewest_serving(WEB), site.fleet.etcd.record_most_down()
    site.edit(("image", "debian-12"))
    assert f"Roll:   kubestacks roll {site.workspace.file}\n" in site.workspace.kubestacks("plan").stdout
    assert "--allow-destroy test-master-1 --allow" in site.run("roll", status=1).stderr

    rolled = site.run("roll", *ALL, "--max-unavailable", "2")

    assert order(rolled) == [*MASTERS[1:], MASTERS[0], WORKERS[0], ", ".join(WORKERS[1:]), EDGE]
    assert (fewest(), most_down()) == (5, 1)
    assert changed(servers, site.server_ids()) == changed(uids, site.uids()) == sorted(servers)
    assert {each.image.id for each in site.cloud.servers().values()} == {
        site.cloud.api.image.find_image("debian-12").id
    }
    assert site.lasting() == lasting
    assert re.findall(r"on (\S+): saves a snapshot", rolled.stdout) == [MASTERS[0], *MASTERS[:2]]
    assert (site.fleet.hosts[MASTERS[1]].root / "snapshot.db").stat().st_size
    assert " forever " in site.cloud.user_data(MASTERS[0])
    site.assert_whole()
    assert site.workspace.kubestacks("plan").stdout == "cluster: no changes\n"
    shutil.copy(site.kubernetes.kubeconfig, site.workspace.folder / "cluster.kubeconfig")
    site.workspace.kubestacks("status")


def test_a_roll_that_is_killed_at_each_step_goes_on_from_there(site):
    name, servers, lasting = MASTERS[1], site.server_ids(), site.lasting()
    most_down = site.fleet.etcd.record_most_down()
    site.place("guest", on=name)
    site.edit(("masters.overrides", {2: {"image": "flatcar-stable"}}))

    for call in ("etcd-snapshot", "patch node", " drain ", "systemctl disable", "delete node"):
        with site.fleet.trap(call) as has_come:
            site.kill_at(has_come, *ALL)
    with site.cloud.trap(name) as has_come:
        site.kill_at(has_come, *ALL, with_terraform=True)

    # Nova builds what it was asked for, and no state has it.
    site.fleet.wait_until(lambda: name in site.uids(), "the left-over has joined")
    left_over, uids = site.server_ids()[name], site.uids()
    assert f"openstack server delete {left_over}" in site.run("roll", *ALL, status=1).stderr
    site.edit(("pools.general.flavor", "m1.large"))
    said = site.run("deploy", *ALL, status=1).stderr
    site.edit(("pools.general.flavor", "m1.medium"))
    assert f"openstack server delete {left_over}" in said
    assert (site.uids(), site.cordoned()) == (uids, [])
    site.cloud.api.compute.delete_server(left_over)
    site.fleet.wait_until(lambda: name not in site.fleet.hosts, "the left-over is gone")

    site.kill_at(lambda: name in site.fleet.hosts, *ALL)
    built = site.server_ids()
    site.run("roll")

    assert changed(servers, built) == [name]
    assert (site.server_ids(), site.lasting(), most_down()) == (built, lasting, 1)
    site.assert_whole()
    assert site.workspace.kubestacks("plan").stdout == "cluster: no changes\n"


def test_a_budget_that_blocks_is_named_and_the_node_is_uncordoned(site):
    servers, name = site.server_ids(), site.kubernetes.serving(WEB)[0]
    site.serve(replicas=6, budget=6)

    said = site.run("roll", "--node", name, "--timeout", "2", status=1).stderr

    site.serve(replicas=6, budget=5)
    assert re.search(r"the budget default/web holds default/web-\S+.*: it wants 6 healthy, and has 6", said)
    assert f"Uncordoned {name}.\nStopped at {name}.\n" in said
    assert site.server_ids() == servers
    site.assert_whole()


def test_no_node_goes_while_an_etcd_member_is_down(site):
    servers, uids = site.server_ids(), site.uids()
    with site.fleet.turn:
        site.fleet.etcd.stop(MASTERS[2])

    for options in (["--node", "general-1"], ["--node", "master-2", "--no-drain"]):
        said = site.run("roll", *ALL, "--timeout", "0", *options, status=1).stderr
        assert f"etcd is not healthy on {MASTERS[2]}" in said

    with site.fleet.turn:
        site.fleet.etcd.start(MASTERS[2])
    assert f"etcd cannot spare {MASTERS[1]}, with 1 of 3 left" in said
    assert (site.server_ids(), site.uids()) == (servers, uids)
    site.assert_whole()


def test_a_node_that_never_turns_ready_stops_the_roll_until_the_file_is_corrected(site):
    servers, image = site.server_ids(), site.settings["image"]
    site.fleet.never_ready.add(WORKERS[0])
    site.edit(("pools.general.image", "flatcar-stable"))

    for _ in range(2):
        said = site.run("roll", "--timeout", "8", "--max-unavailable", "3", status=1).stderr
        assert f"  {WORKERS[0]} is not Ready" in said
        assert f"Stopped at {WORKERS[0]}, with 2 nodes untouched." in said
        assert changed(servers, site.server_ids()) == WORKERS[:1]

    site.fleet.never_ready.clear()
    site.edit(("pools.general.image", image))
    assert order(site.run("roll")) == WORKERS[:1]
    site.assert_whole()


def test_a_roll_from_another_clone_is_refused_and_so_are_other_edits(site, tmp_path):
    other = shutil.copytree(
        site.workspace.folder, tmp_path / "clone", ignore=shutil.ignore_patterns("cdktf.out", "etcd")
    )
    with site.fleet.trap("get pods") as has_come, ThreadPoolExecutor() as beside:
        first = beside.submit(site.run, "roll")
        try:
            site.fleet.wait_until(has_come, "the first roll is at work")
            second = site.workspace.run("kubestacks", "roll", "cluster.yaml", cwd=other, status=None)
        finally:
            (site.fleet.folder / "trap").write_text("")
    assert second.stderr.startswith("Another roll is under way, by ")
    assert (second.returncode, first.result().stdout) == (1, "cluster: nothing to roll\n")

    site.edit(("pools.general.count", 4))
    said = site.run("roll", status=1).stderr
    site.edit(("pools.general.count", 3))
    assert "+ add     node" in said
    assert said.endswith(f"Next:   kubestacks deploy {site.workspace.file}\n")


def test_a_deploy_adds_first_and_then_resizes_and_removes_one_at_a_time(site):
    servers, fewest = site.server_ids(), site.kubernetes.record_fewest_serving(WEB)
    most_down = site.fleet.etcd.record_most_down()
    site.kubernetes.kubectl("cordon", MASTERS[2])
    site.edit(
        ("pools.general.count", None),
        ("pools.general.members", [1, 2, 4]),
        ("masters.flavor", "m1.large"),
    )

    deployed = site.run("deploy", *ALL)

    assert order(deployed) == ["test-general-4", *MASTERS[1:], MASTERS[0], WORKERS[2]]
    assert not re.search("QUORUM|at once|Before:", deployed.stdout)
    assert "1 node added, 3 nodes resized, 1 node removed" in deployed.stdout
    assert (fewest(), most_down()) == (5, 1)
    assert changed(servers, site.server_ids()) == [WORKERS[2], "test-general-4"]
    assert site.cordoned() == [MASTERS[2]]
    assert f"{', '.join(MASTERS)} (user data)" in site.run("roll", "--dry-run").stdout
    site.kubernetes.kubectl("uncordon", MASTERS[2])
    site.assert_whole()
    assert site.workspace.kubestacks("plan").stdout == "cluster: no changes\n"
