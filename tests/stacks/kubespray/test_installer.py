"""Which playbooks `install` chooses, and the variables that they get."""

import json

import pytest

from kubestacks.commands.inventory import render
from stacks.base.installer import FoundHost
from stacks.config.problems import UserError
from stacks.loader import load
from tests.support.clusters import converted, kubespray, loaded, problems, synth, with_edits, write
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
    return FoundHost(name=name, groups=groups, addresses=[f"ip-{name}", f"public-{name}"], **found | fields)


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
FOUNDING = {"mark": "founding"}
NO_ETCD = GROUPS["m"][:2]


@pytest.mark.parametrize(
    ("hosts", "stale", "expected"),
    [
        ([empty("m1"), empty("w1")], [], ["cluster.yml"]),
        (
            [host("m1", **FOUNDING, etcd_peers=["ip-m2"]), empty("m2", **FOUNDING), empty("m3", **FOUNDING)],
            [],
            ["cluster.yml"],
        ),
        (
            [host("m1", **FOUNDING), empty("m2"), host("m3", **FOUNDING)],
            ["m2"],
            ["remove-node.yml -e node=m2", *NEW_MEMBER],
        ),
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
            [host("e1", etcd_peers=["public-e2"]), empty("e2"), host("m1")],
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
        ([empty("m1"), host("w1", **FOUNDING)], "Every master is empty, but there is a cluster on w1"),
        ([host("e1"), empty("m1", groups=NO_ETCD)], "there is a cluster on e1"),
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


def options(kubespray, hosts, versions, *playbook):
    work = kubespray.named(playbook, []) if playbook else kubespray.choose(hosts, versions)
    return kubespray.options(work, hosts, versions)


@pytest.mark.parametrize(("release", "version"), [("2.27.1", "v1.33.4"), ("2.28.0", "1.33.4")])
def test_every_playbook_gets_the_running_version(tmp_path, release, version):
    hosts, kubespray = [host("m1"), empty("w1")], installer(tmp_path, release)

    assert options(kubespray, hosts, nodes(hosts)) == ["-e", f"kube_version={version}"]
    silent = [host("m1", version="v1.33.4")]
    assert options(kubespray, silent, None, "recover-control-plane.yml") == ["-e", f"kube_version={version}"]
    assert options(kubespray, [host("m1", **FOUNDING)], None) == []
    with pytest.raises(UserError, match="running version is unknown"):
        options(kubespray, hosts, None, "recover-control-plane.yml")


@pytest.mark.parametrize(
    ("settings", "master", "worker", "words"),
    [
        ({"vars": {"kube_version": "1.34.1"}}, {}, "v1.33.4", "the cluster runs 1.33.4"),
        ({"vars": {"kube_version": "1.34.1"}}, FOUNDING, "v1.33.4", "the cluster runs 1.33.4"),
        ({}, {}, "v1.32.0", "unlike w1"),
        ({}, {"release": "2.30.0"}, "v1.33.4", "Kubespray 2.30.0 installed"),
    ],
)
def test_only_the_upgrades_own_playbook_upgrades(tmp_path, settings, master, worker, words):
    hosts, kubespray = [host("m1", **master), empty("m2"), host("w1")], installer(tmp_path, **settings)
    versions = nodes(hosts) | {"w1": worker}

    for playbook in ([], ["cluster.yml"]):
        with pytest.raises(UserError, match=words):
            options(kubespray, hosts, versions, *playbook)
    assert options(kubespray, hosts, versions, "upgrade-cluster.yml") == (
        [] if settings else ["-e", "kube_version=1.33.4"]
    )
    assert options(kubespray, hosts, versions, "cluster.yml", "-e", "kube_version=1.33.4") == []


def test_a_whole_run_by_name_finishes_an_install(tmp_path):
    assert installer(tmp_path).named(["cluster.yml"], ["m1"]).hosts == ["m1"]
    assert not installer(tmp_path).named(["cluster.yml", "--tags=apps"], ["m1"]).hosts


def test_a_cluster_that_was_installed_by_hand_is_not_given_defaults(tmp_path):
    hosts = [host("m1", mark=""), empty("w1")]

    with pytest.raises(UserError, match="installed by hand"):
        options(installer(tmp_path), hosts, nodes(hosts))
    for settings in ({"vars": {}}, {"inventory": "mine"}):
        assert options(installer(tmp_path, **settings), hosts, nodes(hosts))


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


def test_the_local_proxy_can_be_kept():
    content = kubespray(api={"load_balancer": True}, kubespray={"local_proxy": True})

    assert "variables" not in synth(content).outputs["inventory"]


@pytest.mark.parametrize("name", ["kube_pods_subnet", "ansible_host", "cloud_provider"])
def test_a_variable_that_the_file_decides_is_refused(name):
    (problem,) = problems(kubespray(cloud_provider=True, kubespray={"vars": {name: "a"}}))

    assert (problem.check, problem.place.key) == ("conflict", f"kubespray.vars.{name}")


def test_further_arguments_keep_the_clusters_name():
    cluster = loaded(kubespray(kubespray={"vars": {"a_extra_args": {"v": "4"}}}))

    found = cluster.kind.ansible_variables(cluster, {"a_extra_args": {"cluster": "test"}})

    assert found["a_extra_args"].value == {"cluster": "test", "v": "4"}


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
