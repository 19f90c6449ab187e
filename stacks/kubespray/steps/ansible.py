"""Command lines for Kubespray's playbooks, safe from the shell's splitting and from Ansible's."""

import json
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from stacks.base.steps import Manual, When

INVENTORY, FIRST = "hosts.yaml", "first.json"


@dataclass(frozen=True, kw_only=True)
class Ansible:
    """Runs on the inventory of before or after the deploy."""

    when: When
    etcd_members: int
    first: Mapping[str, Sequence[str]]
    """By group, hosts that have to come earlier than the inventory lists them."""

    def prepare(self, file: str) -> Iterable[Manual]:
        why = "in Kubespray's checkout, over any older copy"
        yield Manual(self.when, f"kubestacks inventory {file} > {INVENTORY}", why)
        if self.first:
            groups = {group: {"hosts": dict.fromkeys(names)} for group, names in self.first.items()}
            text = shlex.quote(json.dumps(groups, ensure_ascii=False))
            why = "beside it; never leave it out below, as the first host must hold the cluster's keys"
            yield Manual(self.when, f"printf %s {text} > {FIRST}", why)

    def run(self, playbook: str, why: str, *options: str, **variables: str) -> Manual:
        if self.etcd_members and self.etcd_members % 2 == 0:
            variables["ignore_assert_errors"] = "yes"
        words = ["ansible-playbook", "-b", *(("-i", FIRST) if self.first else ()), "-i", INVENTORY, playbook]
        words += options
        for name, value in variables.items():
            # Ansible would read a backslash in `name=value` as an escape.
            words += ["-e", json.dumps({name: value}) if "\\" in value else f"{name}={value}"]
        return Manual(self.when, shlex.join(words), why)


def pattern(names: Iterable[str]) -> str:
    """Exactly these hosts. Ansible gives most punctuation a meaning, so an odd name becomes a regex."""
    return ",".join(name if re.fullmatch(r"\w[\w.-]*", name) else _regex(name) for name in names)


def _regex(name: str) -> str:
    return "~" + re.sub(r"[^\w\x80-\U0010ffff-]", lambda odd: f"\\x{ord(odd[0]):02x}", name) + r"\Z"
