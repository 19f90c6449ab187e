"""What was taken over, what was not, and what the first deploy will change."""

from collections import Counter
from collections.abc import Iterator

from constructs_lib.server_marks import CREATED, KEY
from kubestacks.commands.adopt.matching import ASSOCIATION, FLOATING_IP, SERVER, Json, Matching
from kubestacks.commands.adopt.old_state import Entry
from kubestacks.commands.adopt.outcome import section
from kubestacks.terraform.changes.resource import thing_of
from stacks.config.problems import listed

_HELPERS = ("null_resource", "terraform_data", "template_file", "cloudinit_config")
_UPDATABLE = (
    "name",
    "description",
    "metadata",
    "dns_nameservers",
    "size",
    "allowed_cidrs",
    "max_retries",
    "timeout_client_data",
    "timeout_member_data",
    "enable_online_resize",
)


def summary(matching: Matching) -> Iterator[str]:
    totals = Counter(thing_of(entry.type) for entry in matching.pairs.values())
    yield "Taken over with their ids: " + ", ".join(
        f"{thing} ({number})" for thing, number in sorted(totals.items())
    )
    left = [entry for entry in matching.old.entries if entry not in matching.used]
    yield from section(
        "Dropped from the state:",
        [f"{entry.address}: {why}" for entry in left if (why := _dropped(entry, matching))],
    )
    others = [f"{entry.address}{_named(entry)}" for entry in left if not _dropped(entry, matching)]
    yield from section(
        "Not part of this cluster's file. They stay in the cloud, and in the old state alone:", others
    )
    yield from section(
        "The first deploy replaces and destroys nothing. It will:", list(_first_deploy(matching))
    )


def _named(entry: Entry) -> str:
    return (
        f" ({name})"
        if isinstance(name := entry["name"] or entry["address"], str) and entry.type.startswith("openstack_")
        else ""
    )


def _dropped(entry: Entry, matching: Matching) -> str | None:
    if entry.type in _HELPERS and entry.name in ("dummy_dependency", "cloudinit"):
        return "a helper with nothing in the cloud"
    if (
        entry.type == "openstack_compute_floatingip_associate_v2"
        and entry["floating_ip"] in matching.public_ips.values()
    ):
        return "the provider no longer has this type; the address stays attached"
    if entry.type.endswith(FLOATING_IP) and entry["address"] in matching.public_ips.values():
        return "the file reserves this address, so it is never released"
    return None


def _first_deploy(matching: Matching) -> Iterator[str]:
    for key in sorted(matching.wanted.keys() - matching.pairs.keys()):
        verb = "record" if key[0] == ASSOCIATION and key[1] in matching.public_ips else "create"
        yield f"{verb} {thing_of(f'openstack_{key[0]}')} {key[1]}"
    updates: dict[str, list[str]] = {}
    for key, entry in matching.pairs.items():
        # A volume's description is cleared if the configuration has none.
        cleared = {"description": ""} if key[0] == "blockstorage_volume_v3" else {}
        wanted: Json = {**cleared, **matching.wanted[key]}
        if key[0] == SERVER:
            own = {name: value for name, value in wanted["metadata"].items() if name not in (CREATED, KEY)}
            wanted = {**wanted, "metadata": own}
        changed = [
            name for name in _UPDATABLE if name in wanted and (wanted[name] or None) != (entry[name] or None)
        ]
        if changed := [
            name for name in changed if name not in wanted.get("lifecycle", {}).get("ignore_changes", ())
        ]:
            updates.setdefault(f"update the {', '.join(changed)} of {thing_of(entry.type)}", []).append(
                key[1]
            )
    yield from (f"{what} {listed(names)}" for what, names in updates.items())
    if any(type == SERVER and "security_groups" in block for (type, _), block in matching.wanted.items()):
        yield "confirm the floating IPs and security groups of the servers that have no port of their own"
    yield "record its safeguards in the state"
