"""Kubespray's own variable files."""

import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from stacks.config.problems import Severity
from stacks.kubespray.tfvars.variables import KubesprayVariables, MasterEntry, NodeEntry
from tests.support.clusters import ROOT, checks, converted, loaded, problems, synth, tfvars

NAME = "cluster.tfvars"
COUNTS = [name for name in KubesprayVariables.model_fields if name.startswith("number_of")]
BASE = dict.fromkeys(COUNTS, 0) | {
    "cluster_name": "c",
    "image": "ubuntu",
    "external_net": "ext-id",
    "number_of_bastions": 1,
    "number_of_k8s_masters_no_floating_ip": 1,
}
NO_MASTERS = {"number_of_k8s_masters_no_floating_ip": 0}
ENTRY = {"az": "nova", "flavor": 2, "floating_ip": False}


def built(**variables):
    return synth(tfvars(BASE | variables), NAME)


def attached(result):
    return {
        name: pair["floating_ip"] for name, pair in result.all("networking_floatingip_associate_v2").items()
    }


def test_the_defaults_are_kubesprays():
    text = tfvars({"image": "ubuntu", "external_net": "ext-id"})
    result = synth(text, NAME)

    assert len(result.servers) == 13
    metadata = result.servers["example-k8s-master-ne-nf-2"]["metadata"]
    assert {key: value for key, value in metadata.items() if not key.startswith("kubestacks_")} == {
        "kubespray_groups": "kube_control_plane,k8s_cluster,no_floating",
        "ssh_user": "ubuntu",
        "use_access_ip": "1",
    }
    assert result.all("networking_network_v2")["example"]["name"] == "internal"
    assert result.json["locals"]["kubernetes-example-file"] == "~/.ssh/id_rsa.pub"
    assert {"even-etcd", "floating-etcd"} <= checks(text, NAME)


def test_an_existing_network_is_not_created_again():
    result = built(use_existing_network=True, network_name="campus")

    assert not result.all("networking_network_v2")
    assert result.follow(result.ports["c-bastion-1"]["network_id"]) == {"name": "campus"}


def test_use_server_groups_is_honoured():
    result = built(use_server_groups=True, node_server_group_policy="affinity", number_of_k8s_nodes=1)

    groups = result.all("compute_servergroup_v2").values()
    assert {group["name"]: group["policies"][0] for group in groups} == {
        "c-k8s-master-srvgrp": "anti-affinity",
        "c-k8s-node-srvgrp": "affinity",
    }


def test_booting_from_a_volume_loses_neither_floating_ip_nor_gluster_volume():
    result = built(
        number_of_k8s_nodes=1,
        node_root_volume_size_in_gb=9,
        number_of_gfs_nodes_no_floating_ip=1,
        gfs_root_volume_size_in_gb=9,
    )

    assert "c-k8s-node-1" in attached(result)
    attachment = result.all("compute_volume_attach_v2")["c-glusterfs_volume-1"]
    assert result.follow(attachment["instance_id"])["name"] == "c-gfs-node-nf-1"


def test_reserved_addresses_go_to_one_server_each():
    result = built(
        number_of_k8s_nodes=2,
        k8s_node_fips=["192.0.2.1"],
        number_of_k8s_masters=1,
        number_of_k8s_masters_no_etcd=1,
        k8s_master_fips=["192.0.2.2", "192.0.2.3"],
        bastion_fips=["192.0.2.4"],
    )

    assert attached(result) == {
        "c-k8s-node-1": "192.0.2.1",
        "c-k8s-node-2": "${openstack_networking_floatingip_v2.c-k8s-node-2.address}",
        "c-k8s-master-1": "192.0.2.2",
        "c-k8s-master-ne-1": "192.0.2.3",
        "c-bastion-1": "192.0.2.4",
    }


@pytest.mark.parametrize(
    ("variables", "members"),
    [
        ({"number_of_k8s_masters": 1}, {"c-k8s-master-1", "c-k8s-master-nf-1"}),
        (NO_MASTERS | {"k8s_masters": {"a": ENTRY | {"etcd": True}}}, {"c-k8s-a"}),
    ],
)
def test_the_balancer_has_every_master(variables, members):
    result = built(k8s_master_loadbalancer_enabled=True, **variables)

    assert {member["name"] for member in result.all("lb_member_v2").values()} == members


def test_the_full_port_range_is_sent_as_none_and_a_repeat_makes_one_rule():
    rule = {"port_range_min": 1, "port_range_max": 65535, "remote_ip_prefix": "10.9.0.0/16"}
    result = built(master_allowed_ports=[rule, rule])

    (only,) = (rule for rule in result.rules.values() if rule.get("remote_ip_prefix") == "10.9.0.0/16")
    assert "port_range_min" not in only


@pytest.mark.parametrize(
    ("variables", "on_network", "on_port"),
    [
        ({}, None, None),
        ({"port_security_enabled": True}, True, True),
        ({"port_security_enabled": "false"}, False, False),
        ({"port_security_enabled": True, "force_null_port_security": True}, True, None),
    ],
)
def test_port_security_is_sent_only_when_asked_for(variables, on_network, on_port):
    result = built(**variables)

    port = result.ports["c-bastion-1"]
    assert result.all("networking_network_v2")["c"].get("port_security_enabled") is on_network
    assert port.get("port_security_enabled") is on_port
    assert ("security_group_ids" in port) == (on_network is not False)


def test_quoted_values_mean_their_values():
    variables = {
        "number_of_k8s_nodes": 0,
        "use_neutron": 1,
        "node_root_volume_size_in_gb": 0,
        "use_access_ip": 0,
    }
    quoted = {name: str(value) for name, value in variables.items()}

    assert built(k8s_nodes={"a": ENTRY}, **quoted).text == built(k8s_nodes={"a": ENTRY}, **variables).text


def test_json_and_var_give_what_tfvars_gives():
    changed = synth(
        json.dumps(BASE), "cluster.tfvars.json", variables={"az_list": '["a"]', "flavor_bastion": "08"}
    )

    assert changed.text == built(az_list=["a"], flavor_bastion="08").text


def test_every_key_of_a_node_entry():
    partition = {
        "volume_path": "/dev/vda",
        "partition_path": "/dev/vda2",
        "partition_start": "40G",
        "partition_end": "100%",
        "mount_path": "/my data",
    }
    entry = ENTRY | {
        "floating_ip": True,
        "reserved_floating_ip": "192.0.2.1",
        "image_id": "own",
        "root_volume_size_in_gb": 0,
        "network_id": "other",
        "extra_groups": "x, y",
        "server_group": "g",
        "cloudinit": {"extra_partitions": [partition], "netplan_critical_dhcp_interface": "ens3"},
    }
    result = built(
        k8s_nodes={"a": entry, "b": ENTRY | {"volume_type": "fast"}},
        node_root_volume_size_in_gb=9,
        additional_server_groups={"g": {"policy": "affinity"}},
        supplementary_node_groups="all_workers",
    )

    a, b = result.servers["c-k8s-node-a"], result.servers["c-k8s-node-b"]
    assert (a["image_id"], result.ports["c-k8s-node-a"]["network_id"]) == ("own", "other")
    assert a["metadata"]["kubespray_groups"] == "kube_node,k8s_cluster,all_workers,x,y"
    assert result.follow(a["scheduler_hints"][0]["group"])["name"] == "c-k8s-g-srvgrp"
    assert yaml.safe_load(a["user_data"])["mounts"] == [["/dev/vda2", "/my data"]]
    assert attached(result)["c-k8s-node-a"] == "192.0.2.1"
    assert (b["block_device"][0]["volume_type"], b.get("scheduler_hints"), b.get("user_data")) == (
        "fast",
        None,
        None,
    )


@pytest.mark.parametrize(
    ("check", "variables"),
    [
        ("unknown-key", {"number_of_k8s_node": 3}),
        ("unknown-key", {"k8s_nodes": {"a": ENTRY | {"fork_only": 1}}}),
        ("ignored-map", {"k8s_nodes": {"a": ENTRY}, "number_of_k8s_nodes": 1}),
        ("open-ipv6", {"master_allowed_remote_ips": ["192.0.2.0/24"]}),
        ("floating-etcd", {"number_of_k8s_masters": 2}),
        ("bad-name", {"cluster_name": "My_Cluster"}),
        ("even-etcd", {"number_of_etcd": 1}),
        ("secret", {"password": "hunter2"}),
        ("image-precedence", {"image_uuid": "u", "image_master": "m"}),
    ],
)
def test_a_trap_warns_with_its_line_and_still_converts(check, variables):
    text = tfvars(BASE | variables)

    (warning,) = (warning for warning in loaded(text, NAME).warnings if warning.check == check)
    assert warning.line or check == "floating-etcd"
    assert "hunter2" not in str(warning) + converted(text, NAME)
    assert synth(converted(text, NAME)).text == synth(text, NAME).text


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"k8s_allowed_remote_ips": ["10.0.0.0/8", "mine"]}, r'k8s_allowed_remote_ips\[1\]: "mine" is not'),
        ({"az_list": "nova"}, "az_list: expected a list"),
        ({"subnet_cidr": "10.0.0.0/30"}, "subnet_cidr: 2 servers"),
        ({"k8s_nodes": {"a": {"az": "nova"}}}, "k8s_nodes.a.flavor: this is required"),
        ({"k8s_nodes": {"a": ENTRY | {"server_group": "g"}}}, "k8s_nodes.a.server_group"),
        (
            {"master_allowed_ports": [{"port_range_min": 9, "port_range_max": 1}]},
            r"master_allowed_ports\[0\]: 9-1",
        ),
        ({"etcd_root_volume_size_in_gb": -1}, "too small"),
    ],
)
def test_an_error_names_the_variable_and_its_line(variables, message):
    (error,) = (p for p in problems(tfvars(BASE | variables), NAME) if p.severity is Severity.ERROR)

    assert re.search(message, str(error))
    assert error.line == len(BASE) + 1


def test_a_wrong_type_hides_no_other_fault_and_invents_none():
    found = problems(tfvars(BASE | {"number_of_etcd": "x", "subnet_cidr": "bad"}), NAME)

    assert [problem.place.key for problem in found] == ["number_of_etcd", "subnet_cidr"]


def test_more_nodes_than_the_limit_are_refused():
    counts = {"number_of_k8s_nodes": 3000, "number_of_k8s_nodes_no_floating_ip": 3000}

    assert "limit" in checks(tfvars(BASE | counts), NAME)


def test_convert_leaves_out_what_a_default_says():
    closed = {name: [] for name in KubesprayVariables.model_fields if "ipv6" in name}
    text = tfvars(BASE | closed | {"use_access_ip": 0, "flavor_bastion": "08"})

    assert (
        converted(text, NAME)
        == """\
version: 1
kind: kubespray
name: c
image: ubuntu
zones: [nova]
network: {name: internal, external_id: ext-id, floating_ip_pool: external}
ssh: {public_key: ~/.ssh/id_rsa.pub, allow_from: [0.0.0.0/0]}
api: {allow_from: [0.0.0.0/0]}
bastion: {flavor_id: 08}
masters: {prefix: k8s-master-nf, flavor_id: '3', server_group: none}
firewall: {egress_to: [0.0.0.0/0]}
"""
    )


entries = st.fixed_dictionaries(
    {"az": st.sampled_from(["x", "y"]), "flavor": st.sampled_from(["1", "no"]), "floating_ip": st.booleans()},
    optional={"root_volume_size_in_gb": st.sampled_from([0, 5]), "image_id": st.sampled_from(["i", "~"])},
)
masters = st.builds(lambda entry, etcd: entry | {"etcd": etcd}, entries, st.booleans())
switches = [
    "use_neutron",
    "use_server_groups",
    "extra_sec_groups",
    "port_security_enabled",
    "force_null_port_security",
]


@given(
    st.fixed_dictionaries(
        {
            "k8s_nodes": st.dictionaries(st.sampled_from("abc"), entries),
            "k8s_masters": st.dictionaries(st.sampled_from("123"), masters),
        },
        optional={
            **{name: st.sampled_from([0, 0, 2]) for name in COUNTS},
            **{name: st.booleans() for name in [*switches, "k8s_master_loadbalancer_enabled"]},
            "node_root_volume_size_in_gb": st.sampled_from([0, 9]),
            "az_list_node": st.just(["p", "q"]),
            "image_master": st.just("other"),
        },
    )
)
def test_converting_never_changes_the_terraform(variables):
    text = tfvars(BASE | NO_MASTERS | variables)

    assert synth(converted(text, NAME)).text == synth(text, NAME).text


def test_the_manual_maps_every_variable():
    page = (ROOT / "docs/from-kubespray.md").read_text()
    names = {name for model in (KubesprayVariables, MasterEntry, NodeEntry) for name in model.model_fields}

    assert {name for name in names if f"`{name}`" not in page} == set()
