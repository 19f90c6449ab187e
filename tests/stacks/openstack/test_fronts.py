"""Routed networks, bastions, ingress and the virtual address, on every kind."""

import json

import pytest
import yaml

from kubestacks.commands.diagram.mermaid import flowchart
from kubestacks.commands.openshift.install_config import install_config
from stacks.base.plan_summary import Action, Change, IgnoredEdit, Thing
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import (
    OFFICE,
    PUBLIC_KEY,
    SECOND_KEY,
    checks,
    converted,
    kubespray,
    loaded,
    problems,
    synth,
    with_edits,
)
from tests.support.day_two import Deployed

MEDIUM = {"flavor": "m1.medium"}
PRIVATE = MEDIUM | {"floating_ip": False}
CAMPUS = {"existing": "campus"}
DNS = {"zone": "example.com", "api": "api", "ingress": "*.apps"}
BALANCED = {"load_balancer": True, "allow_from": OFFICE}
VIP = {"vip": True, "allow_from": OFFICE}


def network(**settings):
    return kubespray(network={"external": "public"} | settings)


def opened(stack, port):
    """As (group, source)."""
    return {
        (stack.follow(rule["security_group_id"])["name"], rule["remote_ip_prefix"])
        for rule in stack.rules.values()
        if rule.get("port_range_min") == port
    }


def records(stack):
    return [(record["name"], record["content"]) for record in stack.all("cloudflare_dns_record").values()]


def routes(stack):
    return {
        host["name"].removeprefix("test-"): host.get("via") for host in stack.outputs["inventory"]["hosts"]
    }


@pytest.mark.parametrize(
    ("content", "key", "check"),
    [
        *(
            (network(ipv6_cidr=text), "network.ipv6_cidr", "bad-value")
            for text in ("fd00::/48", "fd00::/80", "fd00::1/64", "fe80::/64", "10.1.0.0/24", "fd00::")
        ),
        (network(ipv6_cidr="fd00::/64", mtu=1200), "network.mtu", "conflict"),
        (network(mtu=90), "network.mtu", "bad-value"),
        (network(existing="a", mtu=1400), "network.mtu", "conflict"),
        (network(existing="a", ipv6_cidr="fd00::/64"), "network.ipv6_cidr", "conflict"),
        (
            network(existing="a", routes={"to": "10.1.0.0/16", "via": "10.0.0.9"}),
            "network.routes",
            "conflict",
        ),
        (network(routes=[{"to": "10.1.0.0/16", "via": "10.9.0.1"}]), "network.routes[0].via", "bad-route"),
        (network(routes=[{"to": "fd00::/8", "via": "10.0.0.9"}]), "network.routes[0].to", "bad-route"),
        (
            network(routes=[{"to": "10.1.0.0/16", "via": f"10.0.0.{n}"} for n in (8, 9)]),
            "network.routes[1]",
            "bad-route",
        ),
        (with_edits(rke(), ("network.ipv6_cidr", "fd00:42::/64")), "network.ipv6_cidr", "overlapping-ranges"),
        (
            with_edits(rke(), ("network.ipv6_cidr", "fd00::/64"), ("rke2.service_cidr_ipv6", "fd01::/64")),
            "rke2.service_cidr_ipv6",
            "bad-value",
        ),
        (
            with_edits(rke(), ("network.ipv6_cidr", "fd00::/64"), ("rke2.cni", "calico")),
            "rke2.cni",
            "no-address-pairs",
        ),
        *(
            (kind(ingress=BALANCED | {"pools": ["web"]}), "ingress.pools[0]", "unknown-pool")
            for kind in (kubespray, rke, openshift)
        ),
        *(
            (kind(bastion=PRIVATE, ssh=kubespray()["ssh"]), "bastion.floating_ip", "conflict")
            for kind in (rke, openshift)
        ),
        (kubespray(ingress={"proxy_protocol": True}), "ingress.proxy_protocol", "conflict"),
        (
            kubespray(ingress=BALANCED | {"load_balancer": {"provider": "ovn"}, "proxy_protocol": True}),
            "ingress.proxy_protocol",
            "conflict",
        ),
        (
            with_edits(openshift(), ("api.load_balancer.provider", "ovn"), ("ingress.proxy_protocol", True)),
            "ingress.proxy_protocol",
            "conflict",
        ),
        (with_edits(openshift(), ("api.load_balancer", False)), "api.load_balancer", "bad-value"),
        (
            kubespray(api={"load_balancer": {"provider": "ovn", "flavor": "big"}}),
            "api.load_balancer.flavor",
            "conflict",
        ),
        (kubespray(api=VIP | {"load_balancer": True}), "api.vip", "conflict"),
        (kubespray(api=VIP, adopted={"without_ports": ["test-master-1"]}), "api.vip", "conflict"),
        (rke(api=VIP, rke1=True, accept="legacy"), "api.vip", "not-supported"),
        (
            kubespray(
                api=VIP | {"vip": {"floating_ip": "192.0.2.1"}}, bastion=MEDIUM | {"floating_ip": "192.0.2.1"}
            ),
            "api.vip.floating_ip",
            "duplicate-address",
        ),
        (rke(bastion=MEDIUM, edges=PRIVATE), "api", "closed-api"),
        *(
            (kind(api=VIP | {"allow_from": "2001:db8::/32"}), "api.allow_from", "closed-api")
            for kind in (kubespray, rke)
        ),
        (kubespray(ingress=BALANCED | {"allow_from": "::/0"}), "ingress.allow_from", "closed-ingress"),
        (kubespray(ingress={"allow_from": OFFICE}), "ingress", "closed-ingress"),
        (rke(ingress={"allow_from": OFFICE, "pools": "service"}), "ingress", "closed-ingress"),
        (rke(pools={"edges": MEDIUM}, ingress=BALANCED | {"pools": "edges"}), "ingress.pools", "conflict"),
        (
            rke(pools={"edges": MEDIUM}, rke2={"config": {"pools": {"edges": {"selinux": True}}}}),
            "rke2.config.pools",
            "conflict",
        ),
        (network(routes=[{"to": "10.0.0.0/24", "via": "10.0.0.9"}]), "network.routes[0].to", "bad-route"),
    ],
)
def test_a_bad_value_is_told_by_its_line(content, key, check):
    (problem,) = problems(content)

    assert (problem.place.key, problem.check, bool(problem.line)) == (key, check, True)


@pytest.mark.parametrize("cidr", ["fd00::/64", ["10.0.0.0/24", "fd00::/64"]])
def test_ipv6_under_cidr_is_sent_to_its_own_key(cidr):
    (problem,) = problems(network(cidr=cidr))

    assert "`ipv6_cidr`" in problem.fix


def test_a_cloud_with_no_floating_ips_is_told_where_to_say_so():
    (problem,) = problems(rke(network=CAMPUS, bastion=MEDIUM, ingress=BALANCED))

    assert problem.fix.endswith("`floating_ip: false` under `bastion`, `edges`, `ingress.load_balancer`")


def test_rke2_on_a_routed_network_is_reached_by_its_edges():
    content = rke(network=CAMPUS, edges=PRIVATE, ingress={"allow_from": OFFICE}, dns=DNS)
    stack = synth(content)

    assert checks(content) == set()
    assert all(opened(stack, port) == {("test-k8s-edge", OFFICE)} for port in (22, 80, 443, 6443))
    assert [(name, "port_v2.test-edge-1." in ip) for name, ip in sorted(records(stack))] == [
        ("*.apps.example.com", True),
        ("api.example.com", True),
    ]
    (_, address) = stack.outputs["inventory"]["api_addresses"]
    assert "port_v2.test-edge-1." in address
    assert f'tls-san: ["api.example.com", "{address}"]' in stack.servers["test-master-1"]["user_data"]
    assert (routes(stack)["edge-1"], routes(stack)["master-1"]) == (None, "test-edge-1")
    assert not stack.all("networking_floatingip_v2")


def test_kubespray_on_a_routed_network_jumps_through_its_bastion():
    content = kubespray(network=CAMPUS, bastion=PRIVATE)
    stack = synth(content)

    assert checks(content) == set()
    assert opened(stack, 22) == {("test-bastion", OFFICE)}
    assert set(routes(stack).values()) == {None, "test-bastion-1"}
    assert "port_v2.test-master-1." in stack.outputs["api_url"]
    assert not stack.all("networking_floatingip_v2")


@pytest.mark.parametrize("rke1", [None, True])
def test_an_rke_bastion_is_the_only_way_in_and_no_node(rke1):
    stack = synth(rke(rke1=rke1, bastion=MEDIUM, edges=PRIVATE, api=BALANCED))

    assert opened(stack, 22) == {("test-bastion", OFFICE)}
    assert {name for name, via in routes(stack).items() if not via} == {"bastion-1"}
    assert "user_data" not in stack.servers["test-bastion-1"]
    assert all(len(cluster["nodes"]) == 5 for cluster in stack.all("rke_cluster").values())


def test_an_openshift_bastion_with_an_image_of_its_own_has_cloud_init():
    bastion = MEDIUM | {"image": "debian-12", "ssh_user": "debian", "cloud_init": "#!/bin/sh\n"}
    stack = synth(openshift(bastion=bastion, ssh=kubespray()["ssh"]))

    assert stack.servers["test-bastion-1"]["user_data"] == "#!/bin/sh\n"
    assert {host["user"] for host in stack.outputs["inventory"]["hosts"]} == {"core", "debian"}


def test_without_a_balancer_ingress_opens_on_the_named_pools_alone():
    pools = {"web": MEDIUM | {"floating_ip": True}, "batch": MEDIUM | {"floating_ip": True}}
    stack = synth(
        kubespray(pools=pools, ingress={"pools": "web", "allow_from": OFFICE}, dns=DNS | {"api": None})
    )

    assert opened(stack, 443) == {("test-pool-web", OFFICE)}
    assert records(stack) == [
        ("*.apps.example.com", "${openstack_networking_floatingip_v2.test-web-1.address}")
    ]


@pytest.mark.parametrize("kind", [kubespray, rke])
def test_names_follow_the_balancer_and_the_virtual_address(kind):
    stack = synth(kind(ingress=BALANCED, api=VIP, dns=DNS))

    assert dict(records(stack)) == {
        "*.apps.example.com": "${openstack_networking_floatingip_v2.test-ingress-loadbalancer.address}",
        "api.example.com": "${openstack_networking_floatingip_v2.test-api-vip.address}",
    }
    assert {source for _, source in opened(stack, 443)} == {"10.0.0.0/24"}
    assert opened(stack, 6443) == {("test-k8s-master", OFFICE)}
    assert "haproxy" not in stack.text


@pytest.mark.parametrize("controller", ["traefik", "ingress-nginx"])
def test_rke2s_controller_runs_on_the_named_pools_and_expects_proxy_protocol(controller):
    ingress = BALANCED | {"pools": ["service", "edges"], "proxy_protocol": True}
    stack = synth(rke(ingress=ingress, rke2={"ingress_controller": controller}))

    manifest = written_files(stack.servers["test-master-1"]["user_data"])[f"rke2-{controller}-config.yaml"]

    values = json.loads(json.loads(manifest)["spec"]["valuesContent"])
    if controller == "traefik":
        assert values["ports"]["websecure"] == {"proxyProtocol": {"trustedIPs": ["10.0.0.0/24"]}}
    else:
        values = values["controller"]
        assert values["config"] == {"use-proxy-protocol": "true", "proxy-real-ip-cidr": "10.0.0.0/24"}
    assert '"values": ["edge", "service"]' in json.dumps(values["affinity"])
    assert len(stack.all("lb_member_v2")) == 4


def test_behind_a_balancer_rke2s_controller_runs_on_tainted_pools_too():
    stack = synth(rke(ingress=BALANCED, bastion=MEDIUM, api=BALANCED, edges=None))

    manifest = written_files(stack.servers["test-master-1"]["user_data"])["rke2-traefik-config.yaml"]

    assert json.loads(json.loads(manifest)["spec"]["valuesContent"]) == {
        "nodeSelector": {"node_type": "service"},
        "tolerations": [{"operator": "Exists"}],
    }
    assert stack.outputs["ingress_groups"] == ["service"]


def test_narrowed_egress_leaves_the_virtual_address_open():
    stack = synth(kubespray(api=VIP, firewall={"egress_to": OFFICE}))

    assert "port_v2.test-api-vip." in stack.rules["test-k8s_tcp_2-65535_to_api_vip"]["remote_ip_prefix"]


def test_a_network_and_a_subnet_are_not_taken_for_a_network_of_both_names():
    networks = ["storage_a", {"name": "storage", "subnet": "a"}]

    stack = synth(with_edits(kubespray(), ("pools.general.networks", networks)))

    assert {
        stack.follow(stack.ports[f"test-general-1_{name}"]["network_id"])["name"]
        for name in ("storage", "storage_a")
    } == {"storage", "storage_a"}


def test_on_two_stacks_closing_ipv6_keeps_nodes_open_to_each_other():
    stack = synth(network(ipv6_cidr="fd00::/64") | {"firewall": {"egress_to": "0.0.0.0/0"}})

    assert "test-k8s_any_to_test-k8s_v6" in stack.rules


def test_openshifts_installer_gets_both_stacks_and_every_key():
    content = with_edits(
        openshift(), ("network.ipv6_cidr", "fd00:10::/64"), ("ssh.authorized_keys", SECOND_KEY)
    )

    config = yaml.safe_load(install_config(loaded(content), "{}"))

    assert config["sshKey"].splitlines() == [PUBLIC_KEY, SECOND_KEY]
    assert [each["cidr"] for each in config["networking"]["machineNetwork"]] == [
        "10.0.0.0/24",
        "fd00:10::/64",
    ]
    assert config["networking"]["clusterNetwork"][1] == {"cidr": "fd01::/48", "hostPrefix": 64}
    assert config["networking"]["serviceNetwork"][1] == "fd02::/112"


EVERYTHING = with_edits(
    network(ipv6_cidr="fd00::/64", routes={"to": "10.1.0.0/16", "via": "10.0.0.9"}),
    ("api", VIP),
    ("ingress", BALANCED | {"proxy_protocol": True}),
    ("pools.general.networks", ["storage", {"name": "backup", "subnet": "b"}]),
)


def test_the_diagram_shows_it():
    cluster = loaded(EVERYTHING)

    drawn = flowchart(cluster.kind.chart(cluster.settings))

    for words in (
        "ingress balancer<br>public IP",
        "virtual IP<br>public IP",
        "PROXY 443",
        "also on storage",
        "fd00",
    ):
        assert words in drawn


def test_convert_keeps_it():
    text = converted(EVERYTHING, "a.yaml")

    assert loaded(text).settings == loaded(EVERYTHING).settings
    assert "vip: true" in text


def change(action, thing, name):
    return Change(action=action, thing=thing, name=name, address=f"x.{name}")


MOVED = change(Action.UPDATE, Thing.OUTPUT, "ingress_groups")


@pytest.mark.parametrize(
    ("content", "changes", "fields", "words"),
    [
        (
            rke(api=VIP),
            [change(Action.ADD, Thing.PORT, "test-api-vip")],
            {},
            "roll c.yaml --node test-master-1 ",
        ),
        (
            kubespray(),
            [change(Action.REMOVE, Thing.PORT, "test-api-vip")],
            {},
            "remove kube-vip's static pod",
        ),
        (rke(), [change(Action.ADD, Thing.SUBNET, "test-subnet-ipv6")], {}, "build a new cluster"),
        (rke(), [change(Action.REMOVE, Thing.SUBNET, "test-subnet-ipv6")], {}, "put `ipv6_cidr` back"),
        (rke(), [], {"mtu_changes": True}, "one at a time"),
        (rke(ingress={"pools": "service"}), [MOVED], {}, "select the node_type service"),
        (openshift(pools={"a": MEDIUM}, ingress={"pools": "a"}), [MOVED], {}, "edit ingresscontroller"),
        (
            rke(ingress=BALANCED),
            [],
            {"drops_proxy_protocol": True},
            "turn PROXY protocol off in /var/lib/rancher",
        ),
        (
            openshift(ingress={"proxy_protocol": True}),
            [change(Action.REBUILD, Thing.BALANCER_POOL, "http-pool")],
            {},
            '"protocol": "PROXY"',
        ),
        (
            openshift(),
            [],
            {"unreached": [IgnoredEdit(setting="authorized keys", names=["x"])]},
            "99-master-ssh",
        ),
    ],
)
def test_the_plan_says_what_is_left_to_do(content, changes, fields, words):
    (step,) = Deployed(content).printed(content, *changes, **fields)

    assert words in step


def test_an_ingress_balancer_is_not_taken_for_the_apis():
    removal = change(Action.REMOVE, Thing.LOAD_BALANCER, "test-ingress-loadbalancer")

    assert Deployed(rke()).printed(rke(), removal) == []


@pytest.mark.parametrize("kind", [kubespray, rke])
def test_without_port_security_ssh_needs_no_rule(kind):
    closed = {"ssh": {"public_key": PUBLIC_KEY}, "network": {"external": "public"}}

    assert "no-ssh" in checks(kind(**closed))
    assert "no-ssh" not in checks(with_edits(kind(**closed), ("network.port_security", False)))
