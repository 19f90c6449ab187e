"""A running Kubespray cluster that turns on all that a cloud may ask for, in the lab."""

import email
import json
from types import SimpleNamespace

import pytest
import yaml

from tests.conftest import need
from tests.support.clusters import OFFICE, SECOND_KEY, kubespray, with_edits
from tests.support.workspace import Workspace

pytestmark = [pytest.mark.lab, pytest.mark.xdist_group("turning-on")]

MASTER, WORKER = "test-master-1", "test-disks-1"
ODD_PATH = "/srv/it's ${HOME} 100%"
OWN = "#cloud-config\nruncmd: ['echo Grüße ${HOME}']\n"
BEFORE = kubespray(
    zones=None,
    bastion=None,
    api={"allow_from": OFFICE},
    masters={"flavor": "m1.medium", "floating_ip": True},
    pools={"disks": {"flavor": "m1.small", "volumes": {"a": {"size_gb": 1}, "b": {"size_gb": 1}}}},
)
ROUTES = [{"to": f"192.168.{third}.0/24", "via": "10.0.0.254"} for third in (50, 51)]
AFTER = with_edits(
    BEFORE,
    ("network.ipv6_cidr", "FD00:10:0::/64"),
    ("network.mtu", 1400),
    ("network.routes", ROUTES),
    ("config_drive", True),
    ("tags", ["team ${a}"]),
    ("metadata", {"cost center": "${4711}"}),
    ("ssh.authorized_keys", ["admins.pub"]),
    ("api.vip", True),
    ("ingress.load_balancer", {"flavor": "redundant", "https_member_port": 30443}),
    ("ingress.pools", ["disks"]),
    ("ingress.allow_from", OFFICE),
    ("ingress.proxy_protocol", True),
    ("pools.disks.networks", ["storage"]),
    ("pools.disks.tags", ["disks"]),
    ("pools.disks.cloud_init_file", "own.yaml"),
    ("pools.disks.volumes.a.mount", "/var/lib/containerd"),
    ("pools.disks.volumes.b.mount", ODD_PATH),
)


@pytest.fixture(scope="class")
def scene(shared_cloud, tmp_path_factory):
    cloud, workspace = shared_cloud, Workspace(tmp_path_factory.mktemp("on"), shared_cloud.environment)
    cloud.add_network("storage", "172.20.0.0/22", mtu=1300)
    (workspace.folder / "admins.pub").write_text(f"# The team\n{SECOND_KEY}\n")
    (workspace.folder / "own.yaml").write_text(OWN)
    workspace.apply(BEFORE)
    pods = [{"ip_address": "10.233.64.0/18"}]
    cloud.api.network.update_port(cloud.ports()[MASTER], allowed_address_pairs=pods)
    servers, fixed = {name: server.id for name, server in cloud.servers().items()}, cloud.fixed_ips()
    plan = workspace.plan(AFTER, status=2)
    workspace.kubestacks("deploy", "--yes")
    hosts = json.loads(workspace.kubestacks("inventory", "--format", "json").stdout)["_meta"]["hostvars"]
    return SimpleNamespace(
        cloud=cloud, workspace=workspace, servers=servers, fixed=fixed, plan=plan, hosts=hosts
    )


class TestTurningOn:
    """In this order."""

    def test_no_server_is_replaced_and_the_deploy_converges(self, scene):
        assert {name: server.id for name, server in scene.cloud.servers().items()} == scene.servers
        assert {name: host["ip"] for name, host in scene.hosts.items()} == scene.fixed
        # The servers' update has emptied the provider's record of their user data.
        assert scene.workspace.plan(AFTER, status=0)["unreached"] == scene.plan["unreached"]

    def test_the_plan_lists_what_does_not_reach_them(self, scene):
        assert {edit["setting"]: sorted(edit["names"]) for edit in scene.plan["unreached"]} == {
            "authorized keys": [WORKER, MASTER],
            "config drive": [WORKER, MASTER],
            "cloud init file": [WORKER],
            "mounts": [WORKER],
            "networks": [WORKER],
        }
        steps = "\n".join(step["do"] for step in scene.plan["steps"])
        assert all(
            word in steps
            for word in ("cluster.yml", "reboot", "ingress_ip", "PROXY protocol on", "ipv6_stack")
        )

    def test_the_network_has_its_mtu_routes_and_addresses(self, scene):
        network, ports = scene.cloud.api.network, scene.cloud.ports()
        routes = network.find_subnet("test-internal-network").host_routes

        assert network.find_network("test-network").mtu == 1400
        assert sorted((r["destination"], r["nexthop"]) for r in routes) == [
            (r["to"], r["via"]) for r in ROUTES
        ]
        for name, host in scene.hosts.items():
            assert {fixed["ip_address"] for fixed in ports[name].fixed_ips} == {host["ip"], host["ip6"]}
            assert "ipv6_stack" not in host
        further = ports[f"{WORKER}_storage"]
        assert further.device_id == scene.servers[WORKER]
        assert set(further.security_group_ids) == set(ports[WORKER].security_group_ids)
        assert scene.hosts[WORKER]["network_ips"] == {"storage": further.fixed_ips[0]["ip_address"]}

    def test_the_master_may_hold_the_virtual_address_and_keeps_its_other_pairs(self, scene):
        ports, vip = scene.cloud.ports(), scene.hosts[MASTER]["kube_vip_address"]
        url = scene.workspace.terraform("output", "-raw", "api_url").stdout

        assert vip in [fixed["ip_address"] for fixed in ports["test-api-vip"].fixed_ips]
        assert {pair["ip_address"] for pair in ports[MASTER].allowed_address_pairs} == {vip, "10.233.64.0/18"}
        assert scene.hosts[WORKER]["loadbalancer_apiserver"] == {"address": vip, "port": 6443}
        assert url == f"https://{scene.cloud.floating_ips()['test-api-vip']}:6443"

    def test_ingress_goes_through_its_balancer(self, scene):
        octavia = scene.cloud.api.load_balancer
        (balancer,) = octavia.load_balancers()

        assert balancer.flavor_id == octavia.find_flavor("redundant").id
        assert scene.cloud.balanced() == {port: {scene.fixed[WORKER]} for port in (80, 443)}
        assert {pool.protocol for pool in octavia.pools()} == {"PROXY"}
        assert {rule for rule in scene.cloud.rules() if rule[3] in (80, 443, 30443)} == {
            ("test-pool-disks", "ingress", "tcp", port, port, "10.0.0.0/24") for port in (80, 30443)
        }

    def test_all_that_costs_is_marked(self, scene):
        api, servers = scene.cloud.api, scene.cloud.servers()
        shared = [
            api.network.find_router("test-router"),
            *api.network.ips(),
            *api.load_balancer.load_balancers(),
        ]

        assert [thing.tags for thing in [*shared, servers[MASTER]]] == [["team ${a}"]] * 6
        assert sorted(servers[WORKER].tags) == ["disks", "team ${a}"]
        for thing in (*servers.values(), *scene.cloud.volumes().values()):
            assert thing.metadata["cost center"] == "${4711}"

    def test_a_rebuilt_server_gets_the_rest(self, scene):
        need("cloud-init")
        cloud, workspace, port = scene.cloud, scene.workspace, scene.cloud.ports()[f"{WORKER}_storage"]

        workspace.apply(with_edits(AFTER, ("pools.disks.generation", {1: 2})))

        parts = email.message_from_string(cloud.user_data(WORKER)).get_payload()
        own, ours = (part.get_payload(decode=True).decode() for part in parts)
        (workspace.folder / "user-data").write_text(ours)
        workspace.run("cloud-init", "schema", "-c", "user-data")
        config, ids = yaml.safe_load(ours), {name: cloud.volumes()[f"{WORKER}-{name}"].id for name in "ab"}
        assert (own, config["ssh_authorized_keys"]) == (OWN, [SECOND_KEY])
        assert config["bootcmd"][0][4:] == [ids["b"], ODD_PATH, ids["a"], "/var/lib/containerd"]
        assert scene.hosts[WORKER]["volume_ids"] == ids
        assert {
            f"MACAddress={port.mac_address}",
            f"Address={port.fixed_ips[0]['ip_address']}/22",
            "MTUBytes=1300",
        } <= set(config["write_files"][0]["content"].splitlines())
        assert cloud.servers()[WORKER].has_config_drive
        assert cloud.ports()[port.name].device_id == cloud.servers()[WORKER].id

    def test_status_knows_of_it(self, scene):
        def findings():
            report = json.loads(scene.workspace.kubestacks("status", "--json", status=2).stdout)
            return {(each["id"], each["subject"]) for key in ("drift", "edits") for each in report[key]}

        edits = {("config-drive", MASTER), ("first-boot", MASTER)}
        assert findings() == edits
        api, ports = scene.cloud.api, scene.cloud.ports()
        api.network.update_port(ports[MASTER], allowed_address_pairs=[])
        api.network.delete_port(ports[f"{WORKER}_storage"])
        assert findings() == edits | {("vip-pair-gone", MASTER), ("network-detached", WORKER)}
        api.network.delete_port(ports["test-api-vip"])
        assert ("vip-gone", "test-api-vip") in findings()

    def test_another_flavor_is_destructive_and_another_route_is_not(self, scene):
        octavia = scene.cloud.admin.load_balancer
        other = octavia.create_flavor(
            name=scene.cloud.project.name, flavor_profile_id=next(octavia.flavor_profiles()).id
        )
        edits = [
            ("ingress.load_balancer.flavor", other.name),
            ("network.routes", ROUTES[:1]),
            ("network.mtu", 1300),
        ]

        plan = scene.workspace.plan(with_edits(AFTER, ("pools.disks.generation", {1: 2}), *edits), status=3)

        assert "replaces load balancer test-ingress-loadbalancer" in plan["reasons"]
        changes = {change["thing"]: (change["action"], change["destructive"]) for change in plan["changes"]}
        assert (changes["route"], changes["network"]) == (("remove", False), ("update", False))

    def test_it_is_destroyed_whole(self, scene):
        scene.workspace.destroy()

        assert scene.cloud.contents().keys() == {"networks", "subnets"}
        assert [network.name for network in scene.cloud.api.network.networks(is_router_external=False)] == [
            "storage"
        ]
