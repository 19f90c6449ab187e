"""The steps that `plan` prints for Kubespray."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from stacks.base.plan_summary import PlanSummary
from stacks.kubespray.steps import steps
from stacks.kubespray.topology import KubesprayTopology
from tests.stacks.kubespray.model import KubesprayCluster
from tests.support.clusters import kubespray, loaded
from tests.support.day_two import Deployed, output, play

RUN = "ansible-playbook -b -i hosts.yaml"
INVENTORY = "kubestacks inventory c.yaml > hosts.yaml"
PLAN = "instead: kubestacks plan c.yaml"
LIMIT, EVEN = "--limit=etcd,kube_control_plane", "-e ignore_assert_errors=yes"
DEAD = "-e reset_nodes=false -e allow_ungraceful_removal=true -e drain_timeout=30s"


def group(**settings):
    return {"flavor": "m1.medium"} | ({} if "members" in settings else {"count": 3}) | settings


def pool(name="general", **settings):
    return kubespray(pools={name: group(**settings)})


def etcd_to_own_servers(file):
    file.setdefault("etcd", group())
    file["masters"].pop("etcd")


def etcd_to_masters(file):
    file["masters"].pop("etcd", None)
    del file["etcd"]


@pytest.mark.parametrize("seed", range(80))
def test_the_steps_of_any_edit_or_accident_leave_a_whole_cluster(seed):
    random = Random(seed)
    has_bastion = random.random() < 0.7
    file = kubespray(
        bastion={"flavor": "m1.small"} if has_bastion else None,
        masters=group(count=random.choice([1, 3, 3, 5]), floating_ip=not has_bastion),
        etcd=group(count=random.choice([1, 3, 3])) if random.random() < 0.4 else None,
        pools={name: group(count=random.randint(1, 3)) for name in ["a", "b"][: random.randint(1, 2)]},
    )

    play(KubesprayCluster(file), random, [etcd_to_own_servers, etcd_to_masters])


def test_a_first_deploy_installs_even_with_an_even_etcd():
    settings = loaded(kubespray(masters=group(count=2), accept=["even-etcd"])).settings

    printed = [
        step.do for step in steps(KubesprayTopology(settings), PlanSummary(was_complete=False, file="c.yaml"))
    ]

    assert printed == [INVENTORY, f"{RUN} cluster.yml {EVEN}"]


def test_an_adopted_cluster_is_told_to_keep_its_masters_for_one_deploy():
    printed = Deployed(kubespray()).printed(kubespray(masters=group(generation={1: 2})), was_complete=False)

    assert printed[0].startswith("before: if Kubernetes runs already, leave test-master-1 unchanged")


def test_a_worker_is_removed_and_scaled_and_a_bastion_needs_nothing():
    assert Deployed(pool()).printed(pool(generation={2: 2})) == [
        f"before: {INVENTORY}",
        f"before: {RUN} remove-node.yml -e node=test-general-2",
        f"after: {INVENTORY}",
        f"after: {RUN} playbooks/facts.yml",
        f"after: {RUN} scale.yml --limit=test-general-2",
    ]
    assert Deployed(kubespray()).printed(kubespray(bastion=group(count=1, generation={1: 2}))) == []


def test_each_playbook_ignores_an_even_etcd_just_when_its_inventory_has_one():
    two = kubespray(masters=group(without=[2]), accept=["even-etcd"])

    assert [line for line in Deployed(kubespray()).printed(two) if RUN in line] == [
        f"before: {RUN} remove-node.yml -e node=test-master-2",
        f"after: {RUN} playbooks/facts.yml {EVEN}",
        f"after: {RUN} upgrade-cluster.yml {LIMIT} {EVEN}",
        f"after: {RUN} cluster.yml {EVEN}",
    ]


def test_labels_are_set_by_tags_and_removed_by_hand():
    printed = Deployed(pool()).printed(pool(), relabelled=["test-general-1"])

    assert printed[1:] == [
        f"after: {RUN} cluster.yml --tags=node-label,node-taint",
        "after: with kubectl, take any label or taint that left the file off test-general-1",
    ]


def test_a_new_api_address_reaches_the_certificate_and_then_kubeconfigs():
    printed = Deployed(pool()).printed(pool(), output("api_url"), api_addresses_change=True)

    assert printed[1:] == [
        f"after: {RUN} cluster.yml",
        "after: kubestacks kubeconfig c.yaml",
    ]


class TestFirstHosts:
    @pytest.mark.parametrize(("key", "name"), [("masters", "test-master-1"), ("etcd", "test-etcd-1")])
    @pytest.mark.parametrize("edit", [{"generation": {1: 2}}, {"without": [1]}, {"members": [2, 3]}])
    def test_one_that_runs_is_moved_back_in_an_earlier_deploy(self, key, name, edit):
        cluster = kubespray(etcd=group(), accept=["even-etcd"])

        undo, order, again = Deployed(cluster).printed(cluster | {key: group(**edit)})

        assert undo == f"instead: undo the edit that removes or rebuilds {name}"
        assert order.startswith(f"instead: write `members: [2, 3, 1]` under `{key}`")
        assert again == PLAN

    @pytest.mark.parametrize("accident", ["vanished", "tainted"])
    def test_a_dead_one_is_moved_back_in_the_same_deploy(self, accident):
        deployed = Deployed(kubespray(), **{accident: ["test-master-1"]})

        assert deployed.printed(kubespray()) == [
            "instead: write `members: [2, 3, 1]` under `masters`, in place of `count`",
            PLAN,
        ]
        printed = deployed.printed(kubespray(masters=group(members=[2, 3, 1])))
        assert (
            "before: ansible-playbook -b -i first.json -i hosts.yaml remove-node.yml "
            f"-e node=test-master-1 {DEAD} -e 'etcd_access_address={{{{access_ip}}}}'"
        ) in printed
        assert "after: kubectl -n kube-public edit configmap cluster-info" in printed

    def test_a_new_one_goes_last(self):
        printed = Deployed(kubespray()).printed(kubespray(masters=group(members=["no", "007", 1, 2, 3])))

        assert printed == ["instead: write `members: [1, 2, 3, 'no', '007']` under `masters`", PLAN]

    def test_a_new_group_of_masters_goes_last(self):
        printed = Deployed(kubespray()).printed(kubespray(masters=[group(prefix="new", count=2), group()]))

        assert printed == ["instead: order `masters` so that test-master-1 comes first", PLAN]

    def test_the_entry_of_a_list_is_named(self):
        cluster = kubespray(masters=[group(), group(prefix="more", count=2)])

        assert "under entry 1 of `masters`" in Deployed(cluster, ["test-master-1"]).printed(cluster)[0]

    def test_a_sole_one_gets_successors_first(self):
        deployed = Deployed(kubespray(masters=group(count=1)))

        assert deployed.printed(kubespray(masters=group(count=1, generation={1: 2}))) == [
            "instead: undo the edit that removes or rebuilds test-master-1",
            "instead: write `members: [1, 2, 3]` under `masters`, in place of `count`",
            PLAN,
        ]

    def test_a_sole_one_that_is_dead_needs_a_backup(self):
        cluster = kubespray(etcd=group(count=1))

        assert Deployed(cluster, tainted=["test-etcd-1"]).printed(cluster) == [
            "instead: terraform untaint server.test-etcd-1",
            "instead: restore test-etcd-1 from a backup, or destroy the cluster and deploy it anew",
            PLAN,
        ]


class TestMovingEtcd:
    def test_it_stays_on_the_masters_for_the_first_deploy(self):
        assert Deployed(kubespray()).printed(kubespray(etcd=group())) == [
            "instead: write `etcd: true` under `masters`",
            "instead: add `even-etcd` to `accept`",
            PLAN,
        ]

    @pytest.mark.parametrize("masters", [1, 3])
    def test_it_gets_to_its_own_servers_and_back(self, masters):
        cluster = KubesprayCluster(kubespray(masters=group(count=masters)))

        assert cluster.operate([etcd_to_own_servers])
        assert cluster.members == {"test-etcd-1", "test-etcd-2", "test-etcd-3"}
        assert cluster.operate([etcd_to_masters])
        assert cluster.members == {name for name in cluster.hosts if "master" in name}


class TestWholePools:
    def test_a_resize_goes_one_node_at_a_time(self):
        deployed = Deployed(pool())

        (advice,) = deployed.printed(pool(flavor="m1.large"))

        assert advice.startswith("before: to keep workloads running, resize one node per deploy")
        assert "add `overrides: {1: {flavor: m1.large}}` under `pools.general`" in advice
        assert deployed.printed(pool(overrides={1: {"flavor": "m1.large"}})) == [
            "before: kubectl drain --ignore-daemonsets --delete-emptydir-data test-general-1",
            "after: kubectl uncordon test-general-1",
        ]

    @pytest.mark.parametrize(
        ("edited", "way"),
        [
            (pool("renamed"), "keep the old workers in the file until the new ones have joined"),
            (pool(generation={1: 2, 2: 2, 3: 2}), "raise `generation` for one member per deploy"),
        ],
    )
    def test_a_replacement_drains_nothing_and_gives_the_gentle_way(self, edited, way):
        assert Deployed(pool()).printed(edited)[:2] == [
            f"before: to keep workloads running, {way}, and plan again",
            "after: kubectl delete node --ignore-not-found test-general-1 test-general-2 test-general-3",
        ]

    def test_the_old_pool_is_drained_once_the_new_one_runs(self):
        both = kubespray(pools={"general": group(count=2), "renamed": group()})

        assert Deployed(both).printed(pool("renamed"))[1:] == [
            f"before: {RUN} remove-node.yml -e node=test-general-1,test-general-2"
        ]


@pytest.mark.slow
class TestAsAnsibleReadsThem:
    """The printed lines go through a shell to Ansible, which only lists the hosts of a stand-in play."""

    def listed(self, folder, hosts, lines, playbook, target):
        inventory = {}
        for name, groups in hosts.items():
            for key in groups:
                inventory.setdefault(key, {"hosts": {}})["hosts"][name] = None
        (folder / "hosts.yaml").write_text(json.dumps(inventory))
        (folder / playbook).write_text(json.dumps([{"hosts": target, "tasks": []}]))
        line = next(line for line in lines if f" {playbook} " in line)
        script = [*(line for line in lines if line.startswith("printf")), f"{line} --list-hosts"]
        env = {"PATH": str(Path(sys.executable).parent), "HOME": str(folder), "LC_ALL": "C.UTF-8"}
        printed = subprocess.run(
            ["/bin/sh", "-ec", "\n".join(script)],
            cwd=folder,
            env=env,
            input="",
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        return {line.strip() for line in printed.split("):\n")[-1].splitlines()}

    @pytest.mark.parametrize(
        ("playbook", "target"), [("remove-node.yml", "{{ node }}"), ("scale.yml", "all")]
    )
    def test_odd_names_select_just_their_hosts(self, tmp_path, playbook, target):
        odd = ["b ${x}", "a,b", "*", "it's", "{{ 1 }}", "c\\n #d", "é=;"]
        members = {"members": ["a", "b", "it's more", *odd]}
        accept = {"accept": ["bad-name"]}
        edited = pool(**members, generation=dict.fromkeys(odd, 2)) | accept
        plan, printed = Deployed(pool(**members) | accept).plan(edited)

        listed = self.listed(tmp_path, plan.hosts_after, [step.do for step in printed], playbook, target)

        assert listed == {f"test-general-{member}" for member in odd}

    def test_a_member_with_the_ca_comes_before_new_etcd_servers(self, tmp_path):
        both = kubespray(etcd=group(), masters=group(etcd=True), accept=["even-etcd"])
        plan, printed = Deployed(kubespray()).plan(both)
        lines = [step.do for step in printed]

        assert next(name for name, groups in plan.hosts_after.items() if "etcd" in groups) == "test-etcd-1"
        assert self.listed(tmp_path, plan.hosts_after, lines, "cluster.yml", "etcd[0]") == {"test-master-1"}
