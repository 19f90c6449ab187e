"""`kubestacks status` in the lab. The tests share one cluster, and each puts back what it changes."""

import json
import shlex
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest
import requests

from kubestacks.commands import status
from kubestacks.openstack.cloud import Cloud
from stacks.config.problems import UserError
from stacks.loader import load
from tests.support import cloud as lab_project
from tests.support.clusters import OFFICE, kubespray, with_edits
from tests.support.workspace import Workspace

pytestmark = [pytest.mark.lab, pytest.mark.slow, pytest.mark.xdist_group("status")]

SMALL = kubespray(
    masters={"flavor": "m1.medium", "root_volume_gb": 2, "volumes": {"data": {"size_gb": 1}}},
    pools=None,
    api={"load_balancer": True, "allow_from": OFFICE},
)
CLUSTER = SMALL | {"pools": {"general": {"count": 3, "flavor": "m1.small"}}}
BASTION, MASTER, WORKER, BALANCER = (
    "test-bastion-1",
    "test-master-1",
    "test-general-1",
    "test-api-loadbalancer",
)


class Scene:
    def __init__(self, project, folder):
        self.project, self.workspace = project, Workspace(folder, project.environment)
        self.compute, self.network = project.api.compute, project.api.network
        self.octavia = project.api.load_balancer

    def text(self, status=2, columns=80):
        return self.workspace.kubestacks("status", status=status, COLUMNS=str(columns)).stdout

    def report(self, status=2):
        return json.loads(self.workspace.kubestacks("status", "--json", status=status).stdout)

    def run_here(self, exchanged=lambda listing, things: things):
        """In this process, where the cloud's lists can be exchanged. Returns the paths that it asks for."""
        paths, send, real = [], requests.Session.send, Cloud.all

        def noting(session, request, **options):
            paths.append(urlsplit(request.url).path)
            return send(session, request, **options)

        with pytest.MonkeyPatch.context() as patch:
            for name, value in self.project.environment.items():
                patch.setenv(name, value)
            patch.setattr(requests.Session, "send", noting)
            patch.setattr(Cloud, "all", lambda cloud, listing: exchanged(listing, real(cloud, listing)))
            status.run(load(self.workspace.file), as_json=True)
        return sorted(paths)

    def wait(self, server, status):
        self.compute.wait_for_server(self.compute.get_server(server.id), status, interval=0.3)

    def delete(self, server):
        self.compute.delete_server(server)
        self.compute.wait_for_delete(server, interval=0.3)

    def settle(self):
        self.octavia.wait_for_load_balancer(self.octavia.find_load_balancer(BALANCER).id, interval=0.2)


@pytest.fixture(scope="module")
def scene(running_lab, tmp_path_factory):
    with lab_project.Cloud() as project:
        scene = Scene(project, tmp_path_factory.mktemp("status"))
        scene.workspace.apply(SMALL)
        scene.asked_when_small = scene.run_here()
        scene.workspace.apply(CLUSTER)
        yield scene


@pytest.fixture
def undo(scene):
    with ExitStack() as stack:
        stack.callback(scene.workspace.write, CLUSTER)
        yield stack.callback


def found(report):
    return {
        (section, finding["id"], finding["subject"])
        for section in ("health", "drift", "edits")
        for finding in report[section]
    }


def node(report, name):
    return next(row for row in report["nodes"] if row["name"] == name)


def rows(text):
    return {words[0]: words[1:] for words in map(str.split, text.splitlines()) if words}


def test_a_fresh_cluster_is_well(scene):
    report, project = scene.report(status=0), scene.project
    fixed, public = project.fixed_ips(), project.floating_ips()

    assert report.pop("kubernetes").startswith("was not asked")
    assert report | {"nodes": [], "balancers": []} == {"stack": "cluster", "ok": True} | {
        key: [] for key in ("nodes", "balancers", "health", "drift", "edits")
    }
    assert {row["name"]: row["private_ip"] for row in report["nodes"]} == fixed
    assert node(report, BASTION)["public_ip"] == public[BASTION]
    assert node(report, MASTER) == {
        "name": MASTER,
        "id": project.servers()[MASTER].id,
        "roles": ["master", "etcd"],
        "zone": "nova",
        "private_ip": fixed[MASTER],
        "public_ip": None,
        "power": "running",
        "ready": None,
        "version": None,
        "image": "ubuntu-24.04",
        "flavor": "m1.medium",
        "edits": [],
    }
    (balancer,) = report["balancers"]
    assert (balancer["name"], balancer["status"]) == (BALANCER, "online")
    assert balancer["public_ip"] in public.values()
    assert balancer["listeners"] == [
        {"name": "api", "port": 6443, "members": [{"name": MASTER, "status": "online"}]}
    ]


def test_the_table_fits_the_terminal(scene):
    narrow, wide = scene.text(status=0), scene.text(status=0, columns=120)
    fixed, public = scene.project.fixed_ips(), scene.project.floating_ips()[BASTION]

    assert narrow.startswith("cluster: 5 nodes, all is well\n")
    assert max(map(len, narrow.splitlines())) <= 80
    assert public in narrow
    assert rows(narrow)["general-2"] == [
        *("node", "az2", fixed["test-general-2"]),
        *("running", "ubuntu-24.04", "same"),
    ]
    assert f"{fixed[BASTION]}, {public}" in wide
    assert "api, port 6443: 1 of 1 member up" in wide


def test_more_nodes_take_no_more_requests(scene):
    assert scene.run_here() == scene.asked_when_small
    assert sum(path.endswith("/servers/detail") for path in scene.asked_when_small) == 1


def test_a_stopped_server(scene, undo):
    server = scene.project.servers()[WORKER]
    scene.compute.stop_server(server)
    undo(scene.wait, server, "ACTIVE")
    undo(scene.compute.start_server, server)
    scene.wait(server, "SHUTOFF")

    report, text = scene.report(), scene.text()

    assert found(report) == {("drift", "server-stopped", WORKER)}
    assert (report["ok"], node(report, WORKER)["power"]) == (False, "stopped")
    assert "stopped" in rows(text)["general-1"]
    assert f"openstack server start {WORKER}\n" in text


def test_a_rule_added_by_hand(scene, undo):
    rule = scene.network.create_security_group_rule(
        security_group_id=scene.network.find_security_group("test-k8s").id,
        direction="ingress",
        protocol="tcp",
        port_range_min=2379,
        port_range_max=2379,
    )
    undo(scene.network.delete_security_group_rule, rule)

    report, text = scene.report(), scene.text()

    assert found(report) == {("drift", "foreign-rule", "test-k8s")}
    assert report["drift"][0]["command"] == f"openstack security group rule delete {rule.id}"
    assert "tcp 2379 from 0.0.0.0/0" in text
    assert max(map(len, text.splitlines())) <= 80


def test_groups_changed_by_hand_and_their_names_stay_text(scene, undo):
    odd = scene.network.create_security_group(name="it's\x1b[2J $(id)")
    services = scene.network.create_security_group(name=f"lb-sg-{odd.id}-default-web")
    for group in (odd, services):
        undo(scene.network.delete_security_group, group)
    port, other = (scene.project.ports()[name] for name in (WORKER, MASTER))
    everyone = scene.network.find_security_group("test-k8s").id
    for changed, ids in ((port, [*port.security_group_ids, odd.id, services.id]), (other, [everyone])):
        undo(partial(scene.network.update_port, changed.id, security_groups=changed.security_group_ids))
        scene.network.update_port(changed.id, security_groups=ids)

    report = scene.report()

    assert found(report) == {("drift", "foreign-group", WORKER), ("drift", "group-detached", MASTER)}
    (command,) = (finding["command"] for finding in report["drift"] if finding["subject"] == WORKER)
    assert shlex.split(command) == ["openstack", "port", "unset", "--security-group", odd.id, WORKER]
    assert r"it's\x1b[2J $(id)" in scene.text()


def test_a_port_without_its_firewall_and_an_address_moved_by_hand(scene, undo):
    ports, update = scene.project.ports(), scene.network.update_port
    port, address = ports[WORKER], next(scene.network.ips(port_id=ports[BASTION].id))
    undo(partial(update, port.id, security_groups=port.security_group_ids, port_security_enabled=True))
    update(port.id, security_groups=[], port_security_enabled=False)
    undo(partial(scene.network.update_ip, address.id, port_id=ports[BASTION].id))
    scene.network.update_ip(address.id, port_id=port.id)

    assert found(scene.report()) == {
        ("drift", "firewall-off", WORKER),
        ("drift", "foreign-floating-ip", WORKER),
        ("drift", "floating-ip-gone", BASTION),
    }


def test_a_stray_server_is_told_from_other_clusters(scene, undo):
    image, network = scene.project.api.image.find_image("debian-12"), scene.project.ports()[WORKER].network_id
    for name in ("test-general-9", WORKER, "test-eu-master-1", "testing"):
        server = scene.compute.create_server(
            name=name, flavor_id="1", image_id=image.id, networks=[{"uuid": network}]
        )
        undo(scene.delete, server)
        scene.wait(server, "ACTIVE")

    assert found(scene.report()) == {("drift", "stray-server", name) for name in ("test-general-9", WORKER)}


def test_a_balancer_changed_by_hand(scene, undo):
    pool = scene.octavia.find_pool("api-pool")
    member = scene.octavia.create_member(pool, address="10.0.0.250", protocol_port=6443)
    undo(scene.settle)
    undo(scene.octavia.delete_member, member, pool)
    scene.settle()

    assert found(scene.report()) == {("drift", "foreign-balancer-part", BALANCER)}


def test_a_master_that_fails_the_balancers_check(scene, monkeypatch, capsys):
    """The lab's balancers check nothing, so the answer is altered."""
    real = Cloud.get

    def failing(cloud, service, path, *rest):
        answer = real(cloud, service, path, *rest)
        if path.endswith("/status"):
            (listener,) = answer["statuses"]["loadbalancer"]["listeners"]
            listener["pools"][0]["members"][0]["operating_status"] = "ERROR"
        return answer

    monkeypatch.setattr(Cloud, "get", failing)
    scene.run_here()

    assert found(json.loads(capsys.readouterr().out)) == {("health", "members-down", BALANCER)}


def test_edits_of_the_file_are_no_drift(scene, undo):
    scene.workspace.write(
        with_edits(
            CLUSTER,
            ("bastion.count", 2),
            ("bastion.image", "debian-12"),
            ("masters.root_volume_gb", 3),
            ("masters.volumes.data.size_gb", 2),
            ("pools.general.count", 2),
            ("pools.general.overrides", {"1": {"flavor": "m1.large", "zone": "az3", "floating_ip": True}}),
        )
    )

    report, table = scene.report(), rows(scene.text())

    assert report["drift"] == []
    assert {row["name"]: row["edits"] for row in report["nodes"]} == {
        BASTION: ["image"],
        "test-bastion-2": ["not-deployed"],
        MASTER: ["root-volume", "volume"],
        WORKER: ["flavor", "zone", "floating-ip"],
        "test-general-2": [],
        "test-general-3": ["removed"],
    }
    names = ("bastion-2", "general-1", "general-2", "general-3")
    assert [table[name][-1] for name in names] == ["new", "differs", "same", "removed"]


def test_a_list_that_is_refused_is_an_error_and_no_drift(scene):
    with pytest.raises(UserError, match="does not let this user list servers"):
        scene.run_here(lambda listing, things: None if listing.noun == "server" else things)


def test_credentials_for_another_project_are_an_error(scene, cloud):
    result = scene.workspace.kubestacks("status", status=1, **cloud.environment)

    assert f"belongs to project {scene.project.project.id}" in result.stderr


def test_what_was_deleted_is_found_until_a_deploy_restores_it(scene):
    scene.delete(scene.project.servers()[WORKER])
    (ssh,) = scene.network.security_group_rules(remote_ip_prefix=OFFICE, port_range_min=22)
    scene.network.delete_security_group_rule(ssh)
    pool = scene.octavia.find_pool("api-pool")
    scene.octavia.delete_member(next(scene.octavia.members(pool)), pool)
    scene.settle()

    report = scene.report()
    scene.workspace.apply()

    assert found(report) == {
        ("drift", "server-gone", WORKER),
        ("drift", "rule-gone", "test-bastion"),
        ("drift", "balancer-part-gone", BALANCER),
    }
    assert node(report, WORKER)["power"] == "gone"
    assert scene.report(status=0)["ok"]
