"""What Kubespray's playbooks do and demand, as read from their source."""

import argparse
import json
import re
import shlex

from tests.support.day_two import ETCD, MASTERS, NODES, WORKERS, Running, among

_PLAYBOOK = argparse.ArgumentParser()
_PLAYBOOK.add_argument("playbook")
_PLAYBOOK.add_argument("-b", action="store_true", required=True)
_PLAYBOOK.add_argument("-i", action="append", required=True)
_PLAYBOOK.add_argument("-e", action="append", default=[])
_PLAYBOOK.add_argument("--limit")
_REMINDERS = ("list ", "set `server` in saved")


class KubesprayCluster(Running):
    def __init__(self, file):
        super().__init__(file)
        first = among(self.hosts, MASTERS)[0]
        self.endpoints = dict.fromkeys(["cluster-info", "kubeadm-config"], first)
        self.admin_conf = dict.fromkeys(among(self.hosts, MASTERS), first)
        self.etcd_servers = set(self.members)
        self._forget()

    def _forget(self):
        self.inventories, self.has_facts, self.is_pinned = {}, False, False

    def deploy(self, file, plan):
        super().deploy(file, plan)
        self.inventories.pop("hosts.yaml", None)

    def check_whole(self):
        super().check_whole()
        assert self.etcd_servers == self.members
        self._forget()

    def do(self, step):
        if found := re.fullmatch(r"on (.+), make 127.0.0.1 the `server` in .*", step.do):
            self._reach(found[1].split(", "))
            self.admin_conf |= {name: name for name in found[1].split(", ")}
        elif found := re.fullmatch(r"on (\S+), run `etcdctl.sh member remove` .* of (\S+)", step.do):
            assert found[1] in self.members
            assert found[2] not in self.etcd_servers, "the API servers still use it"
            self.remove_member(found[2])
        elif found := re.fullmatch(r"on (\S+), run `systemctl disable --now etcd`", step.do):
            assert found[1] not in self.members
        elif step.do.startswith("set kube_version"):
            self.is_pinned = True
        elif not step.do.startswith(_REMINDERS):
            self._command(step)

    def _command(self, step):
        match shlex.split(step.do):
            case ["kubestacks", "inventory", "c.yaml", ">", name]:
                self.inventories[name] = {
                    key: among(self.hosts, key) for key in (MASTERS, ETCD, WORKERS, NODES)
                }
            case ["printf", "%s", text, ">", name]:
                self.inventories[name] = {
                    key: list(group["hosts"]) for key, group in json.loads(text).items()
                }
            case ["kubectl", "-n", _, "edit", "configmap", name]:
                self.need_quorum()
                self.endpoints[name] = step.why.split()[-1]
            case ["ansible-playbook", *words]:
                self._playbook(_PLAYBOOK.parse_args(words))
            case _:
                super().do(step)

    def _reach(self, names):
        jump = next(name for name, groups in self.hosts.items() if "no_floating" not in groups)
        assert not self.vanished & {jump, *names}, "a host is unreachable"

    def _playbook(self, run):
        variables = dict(word.split("=", 1) for word in run.e)
        groups = {
            key: list(dict.fromkeys(name for file in run.i for name in self.inventories[file].get(key, ())))
            for key in (MASTERS, ETCD, WORKERS, NODES)
        }
        assert ("ignore_assert_errors" in variables) == (len(groups[ETCD]) % 2 == 0)
        hosts = {*groups[NODES], *groups[ETCD]}
        if run.limit:
            hosts &= {name for word in run.limit.split(",") for name in groups.get(word, [word])}
        master, member = groups[MASTERS][0], groups[ETCD][0]
        if run.playbook == "playbooks/facts.yml":
            self._reach(hosts)
            self.has_facts = not run.limit
            return
        assert master in self.installed & self.admin_conf.keys(), "kubeadm init"
        assert member in self.installed & self.members, "a new CA"
        assert self.admin_conf[master] in self.installed, "kubectl has no server"
        if run.playbook == "remove-node.yml":
            self._reach([master, member, *(() if variables.get("reset_nodes") == "false" else hosts)])
            self._remove(variables, hosts, firsts={master, member})
            return
        self._reach(hosts)
        assert self.has_facts or not run.limit
        if run.playbook == "recover-control-plane.yml":
            self.nodes -= self.admin_conf.keys() - self.installed
            self.members &= self.installed
            return
        self.need_quorum()
        if run.playbook == "upgrade-cluster.yml":
            assert self.is_pinned
            assert hosts <= self.installed
            self.etcd_servers = set(groups[ETCD])
        else:
            self._join(groups, hosts if run.playbook == "cluster.yml" else hosts & set(groups[WORKERS]))

    def _remove(self, variables, hosts, firsts):
        names = variables["node"].split(",")
        assert set(names) <= hosts - firsts
        if variables.get("allow_ungraceful_removal") != "true":
            self.drain(names)
        for name in names:
            if name in self.members:
                assert "reset_nodes" not in variables or "etcd_access_address" in variables
                self.remove_member(name)
            self.delete_node(name)
            self.installed.discard(name)

    def _join(self, groups, hosts):
        for name in hosts & set(groups[ETCD]) - (self.members & self.installed):
            assert name not in self.members, "etcd has a member at this address"
            assert name not in self.installed, "it has to be removed first"
            assert self.members <= set(groups[ETCD]), "the inventory lacks a member"
            self.members.add(name)
        for name in hosts & set(groups[NODES]) - self.installed:
            assert name not in self.nodes, "the old Node is in the way"
            assert set(self.endpoints.values()) <= self.installed, "kubeadm join has no server"
            self.nodes.add(name)
            if name in groups[MASTERS]:
                self.admin_conf[name] = self.endpoints["kubeadm-config"]
        self.installed |= hosts
