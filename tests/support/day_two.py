"""A cluster that exists only as a model, and an operator who does just what `plan` prints."""

import copy
import re
import shlex
from contextlib import suppress

import yaml

from constructs_lib.kubespray import inventory_groups
from stacks.base.plan_summary import Action, Change, PlanSummary, Thing
from stacks.config.problems import InvalidFileError
from tests.support.clusters import loaded

MASTERS, ETCD, WORKERS, NODES = "kube_control_plane", "etcd", "kube_node", "k8s_cluster"


def among(hosts, *groups):
    return [name for name, own in hosts.items() if set(own) & set(groups)]


class Deployed:
    """The servers of a file. `vanished` and `tainted` name those that met with an accident."""

    def __init__(self, file, vanished=(), tainted=()):
        self.vanished, self.tainted = set(vanished), set(tainted)
        self._take(file)

    def _take(self, file):
        self.file = copy.deepcopy(file)
        _, self.machines, self.hosts = _read(file)

    def plan(self, file, /, *changes, **fields):
        cluster, machines, hosts = _read(file)
        nodes = [
            Change(
                action=action,
                thing=Thing.NODE,
                name=name,
                address=f"server.{name}",
                groups=groups,
                vanished=name in self.vanished,
                tainted=name in self.tainted and action is Action.REBUILD,
            )
            for name, groups in (self.hosts | hosts).items()
            if (action := self._action(name, self.machines.get(name), machines.get(name)))
        ]
        summary = PlanSummary(
            changes=[*nodes, *changes],
            hosts_before=self.hosts,
            hosts_after=hosts,
            **{"file": "c.yaml"} | fields,
        )
        steps = cluster.kind.steps(cluster.settings, summary)
        return summary, sorted(steps, key=lambda step: step.when != "before")

    def _action(self, name, old, new):
        if not old or name in self.vanished:
            return new and Action.ADD
        if not new:
            return Action.REMOVE
        if old.generation != new.generation or name in self.tainted:
            return Action.REBUILD
        return Action.RESIZE if old.flavor != new.flavor else None

    def printed(self, file, /, *changes, **fields):
        return [f"{step.when}: {step.do}" for step in self.plan(file, *changes, **fields)[1]]


def _read(file):
    cluster = loaded(file)
    nodes = cluster.kind.topology(cluster.settings).nodes
    groups = {node.name: inventory_groups(node.roles, node.machine) for node in nodes}
    return cluster, {node.name: node.machine for node in nodes}, groups


def output(name):
    return Change(action=Action.UPDATE, thing=Thing.OUTPUT, name=name, address=f"output.{name}")


class Running(Deployed):
    """Kubernetes and etcd on those servers. A step that would fail or do harm fails an assertion."""

    def __init__(self, file):
        super().__init__(file)
        self.nodes, self.members = set(among(self.hosts, NODES)), set(among(self.hosts, ETCD))
        self.installed = self.nodes | self.members
        self.cordoned, self.log = set(), []

    def meet(self, accident, name):
        getattr(self, accident).add(name)
        if accident == "vanished":
            self.installed.discard(name)

    def need_quorum(self, members=None):
        members = self.members if members is None else members
        assert 2 * len(members & self.installed) > len(members), "etcd has no quorum"

    def drain(self, names):
        self.need_quorum()
        assert set(names) <= self.installed, "the drain of a dead node hangs"
        self.cordoned |= set(names)
        workers = set(among(self.hosts, WORKERS))
        assert not workers & set(names) or (workers & self.installed) - self.cordoned, "pods have no place"

    def remove_member(self, name):
        self.need_quorum()
        self.need_quorum(self.members - {name})
        self.members.discard(name)

    def deploy(self, file, plan):
        self.installed -= set(plan.nodes(Action.REMOVE, Action.REBUILD))
        self.vanished, self.tainted = set(), set()
        self._take(file)

    def do(self, step):
        """The steps that all distributions share."""
        match shlex.split(step.do):
            case ["kubectl", "drain", _, _, *names] | ["oc", "adm", "drain", _, _, *names]:
                self.drain(self.servers(names))
            case ["kubectl", "uncordon", *names] | ["oc", "adm", "uncordon", *names]:
                self.cordoned -= set(self.servers(names))
            case ["kubectl" | "oc", "delete", "node", "--ignore-not-found", *names]:
                for name in self.servers(names):
                    self.delete_node(name)
            case _:
                assert step.do.startswith("to keep workloads running"), f"no such step: {step.do}"

    def servers(self, nodes):
        return nodes

    def delete_node(self, name):
        self.need_quorum()
        self.nodes.discard(name)
        self.cordoned.discard(name)

    def check_whole(self):
        assert self.nodes == set(among(self.hosts, NODES))
        assert self.members == set(among(self.hosts, ETCD))
        assert self.installed == self.nodes | self.members
        assert not self.cordoned

    def operate(self, edits):
        """Make the edits, by as many deploys as the steps ask for. False if they call for a backup."""
        file, is_detour = _edited(self.file, edits), False
        for _ in range(16):
            plan, steps = self.plan(file)
            self.log += [file, *(f"{step.when}: {step.do}" for step in steps)]
            if any(step.when == "instead" for step in steps):
                assert {step.when for step in steps} == {"instead"}
                assert steps[-1].do == "kubestacks plan c.yaml"
                if any(step.do.startswith("restore") for step in steps):
                    return False
                file, is_detour = copy.deepcopy(file), True
                for step in steps[:-1]:
                    self._rewrite(file, step.do)
                continue
            for when in ("before", "after"):
                for step in steps:
                    if step.when == when:
                        self.do(step)
                if when == "before":
                    self.deploy(file, plan)
            self.check_whole()
            if not is_detour:
                return True
            file, is_detour = _edited(file, edits), False
        raise AssertionError("the steps go round in circles")

    def _rewrite(self, file, text):
        if found := re.fullmatch(r"write `(.+?)` under `(\w+)`(, in place of `count`)?", text):
            file[found[2]] |= yaml.safe_load(found[1])
            if found[3]:
                del file[found[2]]["count"]
        elif text == "add `even-etcd` to `accept`":
            file["accept"] = ["even-etcd"]
        else:
            for name in re.fullmatch("undo the edit that removes or rebuilds (.+)", text)[1].split(", "):
                self._undo(file, name)

    def _undo(self, file, name):
        _, prefix, member = name.split("-")
        key = {"master": "masters", "edge": "edges", "etcd": "etcd"}.get(prefix, prefix)
        old, new = (each if key in self.file else each["pools"] for each in (self.file, file))
        group = new.setdefault(key, copy.deepcopy(old[key]) | {"without": members_of(old[key])})
        group["without"] = [other for other in group.get("without", []) if other != int(member)]
        group.setdefault("generation", {})[int(member)] = self.machines[name].generation


def members_of(group):
    return group.get("members") or list(range(1, group.get("count", 1) + 1))


def _edited(file, edits):
    """Each edit that gives a valid file. The operator accepts an even etcd only where `check` objects."""
    for edit in edits:
        wanted = copy.deepcopy(file)
        with suppress(KeyError):
            edit(wanted)
        for accept in ([], ["even-etcd"]):
            with suppress(InvalidFileError):
                loaded(wanted | {"accept": accept})
                file = wanted | {"accept": accept}
                break
    return file


def random_edit(random, file):
    """It can be made again without going further."""
    path = random.choice([key for key in ("masters", "masters", "etcd", "pools") if key in file])
    pool = random.choice(list(file["pools"]))

    def group(file):
        return file[path][pool] if path == "pools" else file[path]

    members = members_of(group(file))
    some = random.sample(members, random.choice([1, 1, random.randint(1, len(members))]))
    new = [max(members) + number for number in range(11, random.randint(12, 13))]
    generation = max([1, *group(file).get("generation", {}).values()]) + 1

    def remove(file):
        group(file)["without"] = sorted({*group(file).get("without", []), *some})

    def rebuild(file):
        group(file).setdefault("generation", {}).update(dict.fromkeys(some, generation))

    def add(file, at=None):
        listed = members_of(group(file))
        at = len(listed) if at is None else at
        group(file).pop("count", None)
        group(file)["members"] = listed[:at] + [each for each in new if each not in listed] + listed[at:]

    def add_first(file):
        add(file, 0)

    def resize(file):
        group(file).setdefault("overrides", {}).update({each: {"flavor": "m1.xlarge"} for each in some})

    def rename_pool(file):
        file["pools"][f"{pool}x"] = file["pools"].pop(pool)

    return random.choice([remove, remove, rebuild, rebuild, add, add_first, resize, rename_pool])


def play(cluster, random, further_edits=()):
    """Three days of edits and accidents."""
    for _ in range(3):
        edits = [random_edit(random, cluster.file) for _ in range(random.randint(0, 2))]
        if further_edits and random.random() < 0.3:
            edits.append(random.choice(further_edits))
        for name in random.sample(list(cluster.hosts), random.choice([0, 0, 1, 2])):
            cluster.meet(random.choice(["vanished", "vanished", "tainted"]), name)
        cluster.log.append(f"vanished: {cluster.vanished}, tainted: {cluster.tainted}")
        healthy = cluster.installed - cluster.tainted
        has_keys = all(healthy.intersection(among(cluster.hosts, group)) for group in (MASTERS, ETCD))
        try:
            assert cluster.operate(edits) == has_keys
        except Exception as failure:
            failure.add_note("\n".join(map(str, cluster.log)))
            raise
        if not has_keys:
            return
