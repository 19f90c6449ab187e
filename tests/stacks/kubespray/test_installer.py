"""Which playbooks `install` chooses, and the variables that they get."""

import json

import pytest

from kubestacks.commands.inventory import render
from stacks.base.installer import FoundHost
from stacks.config.problems import UserError
from stacks.loader import load
from tests.support.clusters import converted, kubespray, loaded, synth, with_edits, write
from tests.support.day_two import Deployed, output
from tests.support.servers import write_state
from tests.support.workspace import Workspace

CHECKOUT = {"path": "kubespray"}
GROUPS = {
    "m": ["kube_control_plane", "k8s_cluster", "etcd"],
    "w": ["kube_node", "k8s_cluster"],
    "e": ["etcd"],
}


def host(name, *, joined=True, **fields):
    groups = fields.pop("groups", GROUPS[name[0]])
    has = {"has_kubelet": "k8s_cluster", "has_control_plane": "kube_control_plane", "has_etcd": "etcd"}
    found = {key: group in groups for key, group in has.items()} | {"mark": "done"} if joined else {}
    return FoundHost(name=name, groups=groups, address=f"ip-{name}", **found | fields)


def empty(name, **fields):
    return host(name, joined=False, **fields)


def installer(folder, release="2.31.0", **settings):
    (folder / "kubespray").mkdir(exist_ok=True)
    write(folder, "", "kubespray/cluster.yml")
    write(folder, f"version: {release}", "kubespray/galaxy.yml")
    cluster = load(write(folder, kubespray(kubespray=CHECKOUT | settings)))
    return cluster.kind.installer(cluster)


def nodes(hosts, *more):
    return dict.fromkeys([*(each.name for each in hosts if each.has_kubelet), *more], "v1.33.4")


CONTROL = "--limit=etcd,kube_control_plane"
NEW_MEMBER = [
    "playbooks/facts.yml",
    f"cluster.yml {CONTROL}",
    f"upgrade-cluster.yml {CONTROL}",
    "cluster.yml",
]
NO_ETCD = GROUPS["m"][:2]


@pytest.mark.parametrize(
    ("hosts", "stale", "expected"),
    [
        ([empty("m1"), empty("w1")], [], ["cluster.yml"]),
        ([host("m1", mark="founding"), empty("m2"), empty("m3")], [], ["cluster.yml"]),
        ([host("m1"), host("w1", mark="")], [], []),
        ([host("m1"), host("w1"), empty("w2")], [], ["playbooks/facts.yml", "scale.yml --limit=w2"]),
        ([host("m1"), host("w1", mark="joining")], [], ["playbooks/facts.yml", "scale.yml --limit=w1"]),
        (
            [host("e1"), host("m1", groups=NO_ETCD), empty("m2", groups=NO_ETCD), empty("w1")],
            [],
            ["cluster.yml"],
        ),
        ([host("m1"), host("m2"), empty("m3")], [], NEW_MEMBER),
        ([host("m1"), host("m2"), empty("m3")], ["m3"], ["remove-node.yml -e node=m3", *NEW_MEMBER]),
        (
            [host("e1", etcd_peers=["ip-e2"]), empty("e2"), host("m1")],
            [],
            ["remove-node.yml -e node=e2", *NEW_MEMBER],
        ),
    ],
)
def test_the_playbooks_follow_from_the_hosts(tmp_path, hosts, stale, expected):
    work = installer(tmp_path).choose(hosts, nodes(hosts, *stale))

    assert [" ".join(playbook.arguments[:3]) for playbook in work.playbooks] == expected


@pytest.mark.parametrize(
    ("hosts", "words"),
    [
        ([empty("m1"), host("m2"), host("m3")], "list m2 first"),
        ([empty("m1"), host("m2", mark="founding"), empty("m3")], "list m2 first"),
        ([empty("m1"), host("w1")], "Every master is empty, but a kubelet is set up on w1"),
        ([host("m1"), host("m2", has_etcd=False), empty("m3")], "remove-node.yml -e node=m2"),
    ],
)
def test_what_would_harm_the_cluster_is_refused(tmp_path, hosts, words):
    with pytest.raises(UserError, match=words):
        installer(tmp_path).choose(hosts, nodes(hosts))


def test_nothing_joins_a_silent_api(tmp_path):
    with pytest.raises(UserError, match="w1 cannot join"):
        installer(tmp_path).choose([host("m1"), empty("w1")], None)


def test_a_running_etcd_member_is_listed_before_empty_ones(tmp_path):
    assert installer(tmp_path).first([empty("e1"), empty("e2"), host("m1")]) == {"etcd": ["m1"]}
    assert installer(tmp_path).first([host("m1"), empty("m2"), host("m3")]) == {}


@pytest.mark.parametrize(("release", "version"), [("2.27.1", "v1.33.4"), ("2.28.0", "1.33.4")])
def test_new_nodes_get_the_running_version(tmp_path, release, version):
    hosts = [host("m1"), empty("w1")]

    assert installer(tmp_path, release).options(hosts, nodes(hosts)) == ["-e", f"kube_version={version}"]
    upgrading = installer(tmp_path, release, vars={"kube_version": "1.34.1"})
    assert upgrading.options(hosts, nodes(hosts)) == []
    with pytest.raises(UserError, match=r"first run .* upgrade-cluster\.yml"):
        upgrading.choose(hosts, nodes(hosts))


def test_a_cluster_that_was_installed_by_hand_is_not_given_defaults(tmp_path):
    hosts = [host("m1", mark=""), empty("w1")]

    with pytest.raises(UserError, match="installed by hand"):
        installer(tmp_path).options(hosts, nodes(hosts))
    for settings in ({"vars": {}}, {"inventory": "mine"}):
        assert installer(tmp_path, **settings).options(hosts, nodes(hosts))


@pytest.mark.parametrize(
    ("section", "words"), [(None, "no checkout of Kubespray"), (CHECKOUT, "has no cluster.yml")]
)
def test_a_missing_checkout_is_named(section, words):
    cluster = loaded(kubespray(kubespray=section))

    with pytest.raises(UserError, match=words):
        cluster.kind.installer(cluster)


def variables(folder, content, name="cluster.yaml"):
    write_state(
        workspace := Workspace(folder, name=name),
        [{"name": "a", "private_ip": "10.0.0.5", "groups": ["bastion"]}],
    )
    workspace.write(content)
    found = json.loads(render(load(workspace.file), "json"))["_meta"]["hostvars"]["a"]
    return {
        key: value
        for key, value in found.items()
        if not key.startswith("ansible_") and not key.endswith("ip")
    }


def test_the_inventory_has_what_the_file_sets_and_no_default(tmp_path):
    balanced = kubespray(api={"load_balancer": True})
    own = with_edits(balanced, ("service_cidr", "10.60.0.0/16"), ("api.load_balancer", {"member_port": 8443}))

    assert variables(tmp_path, balanced) == {}
    assert variables(tmp_path, own) == {"kube_service_addresses": "10.60.0.0/16", "kube_apiserver_port": 8443}
    endpoint = synth(own).outputs["inventory"]["variables"]["loadbalancer_apiserver"]
    assert (endpoint["port"], endpoint["address"].endswith(".vip_address}")) == (6443, True)


def test_the_local_proxy_can_be_kept():
    cluster = loaded(kubespray(kubespray={"local_proxy": True}))

    assert cluster.kind.ansible_variables(cluster, {"loadbalancer_apiserver": {}, "a": 1}) == {"a": 1}


def test_variables_have_the_types_that_ansible_would_give_them(tmp_path):
    written = (
        "{a: false, b: 'false', c: [110, '110', 0.5], d: 1.30, e: 0644, f: {g: Yes}, h: '{{ a }}', i: ''}"
    )
    expected = {"a": False, "b": "false", "c": [110, "110", 0.5], "d": "1.30", "e": "0644", "f": {"g": True}}
    text = f"{converted(kubespray(), 'a.yaml')}kubespray:\n  vars: {written}\n"

    assert variables(tmp_path, text) == expected | {"h": "{{ a }}", "i": ""}
    assert variables(tmp_path, converted(text, "a.yaml")) == variables(tmp_path, text)
    as_json = json.dumps(kubespray(kubespray={"vars": expected}))
    assert variables(tmp_path, as_json, "cluster.json") == expected


def test_with_a_checkout_the_plans_steps_go_through_install():
    before = kubespray(kubespray=CHECKOUT)

    def steps(count):
        return Deployed(before).printed(with_edits(before, ("pools.general.count", count)))

    assert steps(3) == ["after: kubestacks install c.yaml"]
    removal = "remove-node.yml -e node=test-general-2 -e skip_confirmation=true"
    assert steps(1) == [f"before: kubestacks install c.yaml -- {removal}"]


def test_turning_the_cloud_provider_on_takes_a_playbook_and_a_taint():
    playbook, taint = Deployed(kubespray()).printed(kubespray(cloud_provider=True), output("cloud_provider"))

    assert playbook == "after: kubestacks install c.yaml -- cluster.yml"
    assert taint.startswith("after: kubectl taint nodes --all")
