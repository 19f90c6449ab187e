"""Command lines for Kubespray's playbooks, safe from the shell's splitting and from Ansible's."""

import json
import re
import shlex
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from constructs_lib.roles import ETCD, MASTERS
from stacks.base.steps import Manual, Playbook, When

INVENTORY, FIRST = "hosts.yaml", "first.json"
CONTROL_ONLY = f"--limit={ETCD},{MASTERS}"

_FORCED = {"allow_ungraceful_removal": "true", "drain_timeout": "30s"}


@dataclass(frozen=True, kw_only=True)
class Ansible:
    """Runs on the inventory of before or after the deploy."""

    when: When
    etcd_members: int
    first: Mapping[str, Sequence[str]]
    """By group, hosts that have to come earlier than the inventory lists them."""
    install: str | None = None
    """The `kubestacks install` that runs them, and sees to the inventory."""

    def prepare(self, file: str) -> Iterable[Manual]:
        if self.install:
            return
        why = "in Kubespray's checkout, over any older copy"
        yield Manual(self.when, f"kubestacks inventory {file} > {INVENTORY}", why)
        if self.first:
            groups = {group: {"hosts": dict.fromkeys(names)} for group, names in self.first.items()}
            text = shlex.quote(json.dumps(groups, ensure_ascii=False))
            why = "beside it; never leave it out below, as the first host must hold the cluster's keys"
            yield Manual(self.when, f"printf %s {text} > {FIRST}", why)

    def run(self, playbook: str, why: str, *options: str, **variables: str) -> Playbook:
        if self.etcd_members and self.etcd_members % 2 == 0:
            variables["ignore_assert_errors"] = "yes"
        if self.install and playbook == "remove-node.yml":
            variables["skip_confirmation"] = "true"
        by_hand = " ".join(
            ["ansible-playbook", "-b", *(("-i", FIRST) if self.first else ()), "-i", INVENTORY]
        )
        words = [playbook, *options]
        for name, value in variables.items():
            # Ansible would read a backslash in `name=value` as an escape.
            words += ["-e", json.dumps({name: value}) if "\\" in value else f"{name}={value}"]
        return Playbook(self.when, f"{self.install} --" if self.install else by_hand, words, why)

    def found(self) -> Playbook:
        return self.run("cluster.yml", "installs Kubernetes")

    def facts(self) -> Playbook:
        return self.run("playbooks/facts.yml", "needed before --limit")

    def remove(self, names: Sequence[str], *, is_limited: bool, is_forced: bool = False) -> Playbook:
        """Unlimited, it would stop at any host that doesn't answer."""
        limit = [f"--limit={pattern(names)}"] if is_limited else []
        return self.run(
            "remove-node.yml",
            "takes it out of the cluster",
            *limit,
            node=pattern(names),
            **(_FORCED if is_forced else {}),
        )

    def remove_dead(self, names: Sequence[str], *, is_member: bool) -> Playbook:
        # Kubespray finds a member by an address that it would ask the host for.
        address = {"etcd_access_address": "{{access_ip}}"} if is_member else {}
        return self.run(
            "remove-node.yml",
            "the old server is gone or broken",
            node=pattern(names),
            reset_nodes="false",
            **_FORCED,
            **address,
        )

    def change_etcd(self, members: Sequence[str], masters: Sequence[str]) -> Iterable[Playbook]:
        """These are the ones that join."""
        yield self.facts()
        if members or masters:
            retries = {"etcd_retries": "10"} if len(members) > 1 else {}
            yield self.run("cluster.yml", "joins new masters and etcd members", CONTROL_ONLY, **retries)
        yield self.run("upgrade-cluster.yml", "gives the API servers etcd's new members", CONTROL_ONLY)

    def renew(self) -> Playbook:
        return self.run("cluster.yml", "renews every node's view of the control plane")

    def join_workers(self, names: Sequence[str]) -> Iterable[Playbook]:
        yield self.facts()
        yield self.run("scale.yml", "joins the new workers", f"--limit={pattern(names)}")


def batches(names: Sequence[str], control: Collection[str]) -> list[list[str]]:
    """Masters and etcd members go singly, and workers together."""
    workers = [name for name in names if name not in control]
    return [[name] for name in names if name in control] + ([workers] if workers else [])


def pattern(names: Iterable[str]) -> str:
    """Exactly these hosts. Ansible gives most punctuation a meaning, so an odd name becomes a regex."""
    return ",".join(name if re.fullmatch(r"\w[\w.-]*", name) else _regex(name) for name in names)


def _regex(name: str) -> str:
    return "~" + re.sub(r"[^\w\x80-\U0010ffff-]", lambda odd: f"\\x{ord(odd[0]):02x}", name) + r"\Z"
