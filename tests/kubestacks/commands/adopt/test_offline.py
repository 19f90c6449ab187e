"""Adoption from the files alone."""

import json
import re
from functools import partial

import pytest

from kubestacks.commands.adopt import run
from kubestacks.commands.inventory import render
from stacks.config.problems import UserError
from stacks.loader import load
from tests.kubestacks.commands.adopt.states import VARIABLES, in_format_3, old_state
from tests.support.clusters import PUBLIC_KEY, checks, converted, synth, tfvars, write
from tests.support.corpus import cases
from tests.support.workspace import Workspace

NEW = "terraform.cluster.tfstate"


def adopt(folder, state, variables=VARIABLES, name="cluster.tfvars"):
    write(folder, PUBLIC_KEY, "key.pub")
    file = write(folder, tfvars(variables) if isinstance(variables, dict) else variables, name)
    run(
        partial(load, file),
        write(folder, state if isinstance(state, str) else json.dumps(state), "old.json"),
        None,
    )
    return file


def ids(state):
    return {
        (resource["type"], (own.get("attributes") or own["attributes_flat"])["id"])
        for resource in state["resources"]
        for own in resource["instances"]
        if resource["mode"] == "managed" and resource["type"].startswith("openstack_")
    }


@pytest.mark.parametrize("era", ["ports", "no ports", "format 3"])
def test_every_id_is_kept_and_what_is_not_ours_is_listed(era, tmp_path, capsys):
    old = old_state(ports=era == "ports")
    file = adopt(tmp_path, in_format_3(old) if era == "format 3" else old)

    new = ids(json.loads((tmp_path / NEW).read_text()))
    assert {id for _, id in ids(old)} - {id for _, id in new} <= {"not-ours", "nova"}
    assert {
        ("openstack_blockstorage_volume_v3", "vol"),
        ("openstack_networking_floatingip_associate_v2", "fip"),
    } <= new
    assert (tmp_path / NEW).stat().st_mode & 0o777 == 0o600
    told = capsys.readouterr().out
    assert "openstack_dns_zone_v2" in told.partition("Not part of")[2]
    result = synth(file)
    assert len(result.ports) == (4 if era == "ports" else 0)
    assert result.all("compute_servergroup_v2")["c-k8s-master"]["name"] == "k8s-master-srvgrp"
    assert not [rule for rule in result.rules.values() if rule.get("remote_ip_prefix") == "::/0"]


def test_a_file_on_a_base_is_adopted_and_a_disagreement_names_the_base(tmp_path):
    for folder in (first := tmp_path / "first", second := tmp_path / "second"):
        folder.mkdir()
    whole = converted(adopt(first, old_state(ports=True)), "cluster.tfvars", record={})
    line = whole[: whole.index("flavor")].count("\n") + 1

    write(first, re.sub(r"(flavor\w*): [^,}\n]+", r"\1: other", whole, count=1), "common.yaml")
    with pytest.raises(UserError, match=rf"first/common.yaml:{line} .*has flavor"):
        adopt(second, old_state(ports=True), "base: ../first/common.yaml\n", "cluster.yaml")

    write(first, whole, "common.yaml")
    adopt(second, old_state(ports=True), "base: ../first/common.yaml\n", "cluster.yaml")
    assert ids(json.loads((second / NEW).read_text())) == ids(json.loads((first / NEW).read_text()))


def test_the_empty_state_that_a_synth_leaves_is_no_obstacle(tmp_path):
    write(tmp_path, "", NEW)
    adopt(tmp_path, old_state(ports=True))

    assert ids(json.loads((tmp_path / NEW).read_text()))
    assert (tmp_path / NEW).stat().st_mode & 0o777 == 0o600


def test_the_report_tells_of_a_cleared_description_and_a_dropped_helper(tmp_path, capsys):
    state = old_state(ports=True)
    (volume,) = (own for own in state["resources"] if own["type"].endswith("volume_v2"))
    volume["instances"][0]["attributes"]["description"] = "For GlusterFS"
    helper = {"type": "terraform_data", "name": "dummy_dependency", "instances": [{"attributes": {}}]}
    state["resources"].append({"mode": "managed", **helper})
    adopt(tmp_path, state)

    told = capsys.readouterr().out
    assert "update the description, enable_online_resize of volume c-glusterfs_volume-1" in told
    assert "terraform_data.dummy_dependency: a helper" in told


def test_convert_folds_the_record_in_and_later_nodes_get_ports(tmp_path):
    file = adopt(tmp_path, old_state(ports=False))

    assert synth(converted(file, "")).text == synth(file).text
    assert set(synth(file, variables={"number_of_k8s_nodes_no_floating_ip": "3"}).ports) == {
        "c-k8s-node-nf-3"
    }
    assert checks(tmp_path / "cluster.adopted.json") == {"not-a-cluster"}


@pytest.mark.parametrize(
    "change",
    [
        {"cluster_name": "other"},
        {"number_of_k8s_nodes_no_floating_ip": 1},
        {"number_of_k8s_nodes_no_floating_ip": 3},
        {"flavor_k8s_node": "4"},
        {"subnet_cidr": "10.1.0.0/24"},
        {"floatingip_pool": "other"},
        {"master_server_group_policy": ""},
        {"k8s_master_fips": ["198.51.100.2"]},
        {"gfs_volume_size_in_gb": 10},
        {"use_access_ip": 0},
        {"router_id": "other"},
        {"ssh_user": "debian"},
        {"k8s_allowed_remote_ips": ["203.0.113.0/24"]},
    ],
    ids=str,
)
def test_a_disagreement_names_the_line_and_writes_nothing(change, tmp_path):
    variables = VARIABLES | change
    with pytest.raises(UserError) as refusal:
        adopt(tmp_path, old_state(ports=True), variables)

    assert {problem.line for problem in refusal.value.problems} == {list(variables).index(*change) + 1}
    assert {file.name for file in tmp_path.iterdir()} == {"cluster.tfvars", "key.pub", "old.json"}


def changed(*edits):
    """Each (type, resource name or None, attributes) is laid over the first resource of its type."""
    state = old_state(ports=True)
    for type, name, attributes in edits:
        resource = next(r for r in state["resources"] if r["type"] == f"openstack_{type}")
        resource["name"] = name or resource["name"]
        resource["instances"][0]["attributes"] |= attributes
    return state


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (
            ("networking_port_v2", None, {"security_group_ids": ["k8s", "theirs"]}),
            "security group theirs off",
        ),
        (("networking_port_v2", None, {"port_security_enabled": False}), "port security is off"),
        (
            ("compute_instance_v2", None, {"metadata": {"kubespray_groups": "etcd,kube-master,calico_rr"}}),
            "also in calico_rr",
        ),
    ],
)
def test_what_a_deploy_would_take_away_stops_the_adoption(edit, message, tmp_path):
    with pytest.raises(UserError, match=message):
        adopt(tmp_path, changed(edit))


def test_another_network_stops_the_adoption(tmp_path):
    as_yaml = converted(tfvars(VARIABLES), "cluster.tfvars").replace(
        "prefix: gfs-node-nf", "prefix: gfs-node-nf, network_id: other"
    )

    with pytest.raises(UserError, match='c-gfs-node-nf-1 is on the network "net"'):
        adopt(tmp_path, old_state(ports=True), as_yaml, "cluster.yaml")


def test_what_was_changed_by_hand_is_still_found(tmp_path):
    state = changed(
        ("networking_floatingip_v2", None, {"port_id": "port-c-k8s-master-1"}),
        ("blockstorage_volume_v2", None, {"name": "brick"}),
        ("compute_volume_attach_v2", "glusterfs_volume", {"instance_id": "id-c-gfs-node-nf-1"}),
        ("networking_secgroup_rule_v2", "my_own", {"port_range_min": 9100, "port_range_max": 9100}),
    )
    second_subnet = {"attributes": {"id": "v6", "network_id": "net", "cidr": "fd00::/64"}}
    state["resources"] = [
        {
            "mode": "managed",
            "type": "openstack_networking_subnet_v2",
            "name": "v6",
            "instances": [second_subnet],
        },
        *(resource for resource in state["resources"] if "associate" not in resource["type"]),
    ]

    adopt(tmp_path, state)

    assert {id for _, id in ids(json.loads((tmp_path / NEW).read_text()))} >= {"fip", "vol", "att", "sub"}


def tainted():
    state = old_state(ports=True)
    state["resources"][0]["instances"][0]["status"] = "tainted"
    return state


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (json.dumps(old_state(ports=True))[:500], "cut short"),
        ({"encrypted_data": "x", "encryption_version": "v0"}, "encrypted"),
        ({"version": 4, "resources": []}, "no server of Kubespray"),
        ({"version": 4, "resources": [{"mode": "managed"}]}, "not laid out"),
        ([], "not Terraform state"),
        (tainted(), r"terraform untaint '.*k8s_master\[0\]'"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_unusable_state(state, message, tmp_path):
    with pytest.raises(UserError, match=message):
        adopt(tmp_path, state)


def test_new_state_is_never_overwritten(tmp_path):
    adopt(tmp_path, old_state(ports=True))
    first = (tmp_path / NEW).read_text()

    refusal = Workspace(tmp_path, name="cluster.tfvars").kubestacks("adopt", "--from", "old.json", status=1)

    assert "never overwritten" in refusal.stderr
    assert (tmp_path / NEW).read_text() == first


def test_for_a_remote_backend_it_prints_the_push(tmp_path, capsys):
    as_yaml = converted(tfvars(VARIABLES), "cluster.tfvars") + "state: {pg: {schema_name: c}}\n"
    adopt(tmp_path, old_state(ports=True), as_yaml, "cluster.yaml")

    push = next(line for line in capsys.readouterr().out.splitlines() if "state push" in line)
    assert push.startswith(f"  kubestacks synth {tmp_path}/cluster.")
    assert push.endswith(f"state push {tmp_path}/cluster.adopted.tfstate")


@pytest.mark.parametrize("old", cases("state/*.state.json"))
def test_real_state_keeps_every_id_and_its_inventory(old, tmp_path):
    stem = old.name.removesuffix(".state.json")
    file = adopt(tmp_path, old.read_text(), old.with_name(f"{stem}.tfvars").read_text())

    kept = {
        pair
        for pair in ids(json.loads(old.read_text()))
        if pair[0] != "openstack_compute_floatingip_associate_v2"
    }
    assert kept <= ids(json.loads((tmp_path / NEW).read_text()))
    ours, theirs = (
        json.loads(render(load(file), "json")),
        json.loads(old.with_name(f"{stem}.inventory.json").read_text()),
    )
    for group in ("bastion", "etcd", "kube_control_plane", "kube_node", "k8s_cluster", "no_floating"):
        assert ours[group]["hosts"] == theirs[group]["hosts"]
    for name, host in theirs["_meta"]["hostvars"].items():
        own = ours["_meta"]["hostvars"][name]
        address = host.get("ansible_host") or host["ansible_ssh_host"]
        assert (own["ansible_host"], own["ip"], own["access_ip"]) == (address, host["ip"], host["access_ip"])
