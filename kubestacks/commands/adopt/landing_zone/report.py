"""What was taken over, and how the old module lets go of it without deleting anything."""

import re
import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from constructs_lib.terraform.resource_types import ACCESS_TAGS, ADDONS, CLUSTER, POOL
from kubestacks.commands.adopt.landing_zone.clusters import Running
from kubestacks.commands.adopt.landing_zone.surroundings import BLOCK_STORAGE, POLICY, Surroundings
from kubestacks.commands.adopt.old_state import Entry
from kubestacks.commands.adopt.outcome import section

_THINGS = {CLUSTER: "cluster", POOL: "worker pool", POLICY: "key policy"}
_CREATED = {
    POLICY: "create the key policy",
    ADDONS: "take over the listed add-ons, and install those missing, of",
    ACCESS_TAGS: "take over the access tags of",
}
_NOT_IN_THE_CLOUD = ("null_resource", "terraform_data", "time_sleep")


def summary(
    running: Sequence[Running],
    around: Surroundings,
    configuration: Mapping[str, Any],
    taken: Mapping[str, Entry],
    edits: Sequence[str],
) -> list[str]:
    totals = Counter(_THINGS[entry.type] for entry in taken.values())
    first = [
        f"{_CREATED.get(type, f'create {type}')} {name}"
        for type, blocks in configuration["resource"].items()
        for name in blocks
        if type not in _NOT_IN_THE_CLOUD and f"{type}.{name}" not in taken
    ]
    first += ["let the key policy delegate its role to clusters"] * totals[_THINGS[POLICY]]
    unmanaged = [
        entry.address
        for entries in _released(running, around).values()
        for entry in entries
        if entry not in taken.values() and entry.type not in _NOT_IN_THE_CLOUD
    ]
    return [
        "Taken over with their ids: " + ", ".join(f"{thing} ({number})" for thing, number in totals.items()),
        "Groups, VPCs, subnets, ACLs, keys and storage stay with the old module: edit them there, not here.",
        *section("Not carried over. They stay in the cloud:", unmanaged),
        *section(
            "The first deploy replaces no cluster or pool. It will:",
            [*first, "record its safeguards and timeouts in the state"],
        ),
        *section("DANGEROUS: unless you edit the file first, it will also change these in place:", edits),
    ]


def next_steps(file: Path, running: Sequence[Running], around: Surroundings) -> list[str]:
    own = shlex.quote(str(file))
    addresses = " \\\n".join(f"         {shlex.quote(address)}" for address in _released(running, around))
    policy = around.instance_policy(BLOCK_STORAGE)
    return [
        "",
        "Next, in this order. Apply nothing with the old module before step 4: it could delete the clusters.",
        f"  1. Run `kubestacks plan {own}`, which compares with the cloud, and `kubestacks deploy {own}`.",
        f"  2. Keep {around.old.file}, as the way back. In the old folder, run:",
        f"       terraform state rm \\\n{addresses}",
        "  3. Only then, and only there, set `clusters = []`.",
        '     With a pattern, put `"clusters": []` in its override JSON instead.',
        "  4. Run `terraform plan` there. Apply only if it destroys nothing, and creates no cluster or pool.",
        "Never destroy the old module while the clusters run: it holds their network and their keys.",
        *([f"Keep its {policy.address} too: encrypted boot volumes need it."] if policy else []),
    ]


def _released(running: Sequence[Running], around: Surroundings) -> dict[str, list[Entry]]:
    """What the old module would delete along with its clusters, by the address that makes it forget them."""
    released: dict[str, list[Entry]] = {}
    for one in running:
        module = re.match(r'(.*\.)?module\.cluster\["[^"]+"\](?=\.)', one.entry.address)
        for entry in around.old.entries:
            if module and entry.address.startswith(f"{module[0]}."):
                released.setdefault(module[0], []).append(entry)
            elif entry is one.entry or one.owns(entry):
                released[entry.address] = [entry]
    # Ours may not cover every key, and a cluster that loses its policy loses its disks.
    return released | {policy.address: [policy] for policy in around.key_policies()}
