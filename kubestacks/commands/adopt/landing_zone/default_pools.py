"""Entries for the default pools that the landing zone never held."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from constructs_lib.terraform.resource_types import POOL
from kubestacks.commands.adopt.landing_zone.clusters import DEFAULT, Running
from kubestacks.commands.adopt.old_state import Entry
from stacks.config.problems import UserError, listed, quoted

_AS_THE_CLUSTER = (
    *("vpc_id", "resource_group_id", "flavor", "worker_count", "zones", "taints"),
    *("operating_system", "secondary_storage", "entitlement"),
)


def with_default_pools(running: Sequence[Running], options: Sequence[str]) -> list[Running]:
    """It takes the real id: at a refresh, the provider forgets a pool that the state has by its name.

    Left to `import_on_create`, the pool would look new, and only the second plan would show its edits.
    """
    lacking = {one.name: one for one in running if DEFAULT not in one.pools}
    ids = {}
    for option in options:
        name, _, id = option.partition("=")
        if name not in lacking:
            raise UserError(
                f"--default-pool {quoted(option)} names no cluster that needs it; "
                + (f"write CLUSTER=ID for {listed(lacking)}" if lacking else "leave it out")
            )
        others = {str(pool["id"]).rpartition("/")[2] for pool in lacking[name].pools.values()}
        if not re.fullmatch(r"[\w-]{1,100}", id) or id in {DEFAULT, lacking[name].entry["id"], *others}:
            raise UserError(
                f"{quoted(id)} is not the id of the default pool of {name}; {_how(lacking[name])}"
            )
        ids[name] = id
    if unknown := [one for name, one in lacking.items() if name not in ids]:
        raise UserError(
            "\n".join(f"the old state lacks the default pool of {one.name}; {_how(one)}" for one in unknown)
        )
    return [
        replace(one, pools={DEFAULT: _entry(one.entry, ids[one.name]), **one.pools})
        if one.name in ids
        else one
        for one in running
    ]


def _how(one: Running) -> str:
    command = f"ibmcloud ks worker-pool get --cluster {shlex.quote(one.name)} --worker-pool {DEFAULT}"
    return f"run `{command}`, and pass its ID as --default-pool {one.name}=ID"


def _entry(cluster: Entry, id: str) -> Entry:
    """As it was created. The first refresh reads what it is today."""
    attributes = {key: cluster[key] for key in _AS_THE_CLUSTER} | {
        "id": f"{cluster['id']}/{id}",
        "worker_pool_id": id,
        "worker_pool_name": DEFAULT,
        "cluster": cluster["id"],
        "labels": cluster["worker_labels"],
        "import_on_create": True,
        "orphan_on_delete": True,
    }
    instance = {"schema_version": 0, "attributes": attributes}
    return Entry(address="", type=POOL, name=DEFAULT, index=None, attributes=attributes, instance=instance)
