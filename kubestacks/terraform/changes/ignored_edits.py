"""Edits that running things ignore. A plan hides them, so an extra output carries what the file wants."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from constructs_lib.rke.earlier_forms import earlier_forms
from constructs_lib.server_marks import SETUP, differing_setup, key_digest
from constructs_lib.terraform.resource_types import KEY_PAIR, SERVER
from kubestacks.terraform.changes.resource import Json
from kubestacks.terraform.server_keys import key_digests
from stacks.base.plan_summary import IgnoredEdit

OUTPUT = "kubestacks_wanted"
_UNKNOWN = object()
_WORDS = {
    "image_id": "image",
    "block_device": "image or root volume",
    "availability_zone": "zone",
    "user_data": "user data",
    "key_pair": "key pair",
    "scheduler_hints": "server group",
    "flavor_id": "flavor",
    "flavor_name": "flavor",
}
# What the cloud reports in another form, or nobody wrote, or an autoscaler owns.
_NO_EDITS = ("description", "volume_type", "worker_count")


def with_wanted_values(configuration: dict[str, Any]) -> dict[str, Any]:
    wanted = {}
    for type, resources in configuration.get("resource", {}).items():
        for name, resource in resources.items() if type != "terraform_data" else ():
            ignored = resource.get("lifecycle", {}).get("ignore_changes", ())
            if values := {key: resource[key] for key in ignored if key in resource and key not in _NO_EDITS}:
                wanted[f"{type}.{name}"] = values
            if type == SERVER and (setup := resource.get("metadata", {}).get(SETUP)):
                wanted[f"{type}.{name}"][SETUP] = setup
    outputs = configuration.get("output", {}) | {OUTPUT: {"value": wanted, "sensitive": True}}
    return configuration | {"output": outputs}


def unreached(plan: Json) -> tuple[list[IgnoredEdit], dict[str, list[str]]]:
    """All such edits, and by server the settings that a rebuild would bring to it."""
    names: dict[str, dict[str, None]] = defaultdict(dict)
    outdated: dict[str, set[str]] = defaultdict(set)
    for type, name, setting in _differences(plan):
        names[setting][name] = None
        if type == SERVER:
            outdated[name].add(setting)
    return (
        [IgnoredEdit(setting=setting, names=list(names[setting])) for setting in sorted(names)],
        {name: sorted(settings) for name, settings in outdated.items()},
    )


def uncompared(plan: Json) -> list[str]:
    wanted = plan["output_changes"].get(OUTPUT, {}).get("after") or {}
    return [
        running["name"]
        for resource in plan.get("resource_changes", ())
        if resource["type"] == SERVER
        and (running := resource["change"]["before"] or {}).get("user_data") == ""
        and wanted.get(resource["address"], {}).get("user_data")
    ]


def _differences(plan: Json) -> Iterator[tuple[str, str, str]]:
    """As a resource's type and name, and the setting."""
    if not (output := plan["output_changes"].get(OUTPUT)):
        return
    wanted = _with_unknowns(output.get("after"), output.get("after_unknown"))
    kept = [r for r in plan.get("resource_changes", ()) if r["change"]["actions"] in (["no-op"], ["update"])]
    for resource in kept:
        running, planned = resource["change"]["before"], resource["change"]["after"]
        is_resized = any(running.get(key) != planned.get(key) for key in ("flavor_id", "flavor_name"))
        values = dict(wanted.get(resource["address"], {}))
        if resource["type"] == SERVER:
            for setting in differing_setup((running.get("metadata") or {}).get(SETUP), values.pop(SETUP, "")):
                yield SERVER, running["name"], setting.replace("_", " ")
                values.pop("user_data", None)  # This names the cause.
        for key, value in values.items():
            word = _WORDS.get(key, key.replace("_", " "))
            if word == "flavor" and running.get("flavor_name") == "":
                word = "flavor (theirs is gone from the cloud)"
            if not (_is_running(key, running.get(key), value) or (word == "flavor" and is_resized)):
                yield resource["type"], running.get("name") or resource["name"], word
    staying = {resource["change"]["before"]["name"] for resource in kept if resource["type"] == SERVER}
    yield from ((SERVER, name, _WORDS["key_pair"]) for name in _with_another_key(plan) if name in staying)


def _is_running(key: str, running: Any, wanted: Any) -> bool:
    if key == "user_data" and isinstance(wanted, str):
        # The OpenStack provider keeps only a hash, and empties even that when it updates a server.
        hashes = (hashlib.sha1(text.encode()).hexdigest() for text in earlier_forms(wanted))
        return running in (wanted, "") or running in hashes
    if key == "security_groups" and isinstance(wanted, list):
        return set(running or ()) == set(wanted)
    return _holds(running, wanted)


def _with_another_key(plan: Json) -> list[str]:
    """A new key takes the old one's name, so the servers' `key_pair` doesn't tell."""
    managed = [resource for resource in plan.get("resource_changes", ()) if resource["mode"] == "managed"]
    pairs = (resource["change"]["after"] or {} for resource in managed if resource["type"] == KEY_PAIR)
    current = {key_digest(pair["public_key"]) for pair in pairs if pair.get("public_key")}
    digests = key_digests(
        (r["type"], r["name"], r["change"]["before"]) for r in managed if r["change"]["before"]
    )
    return [name for name, digest in digests.items() if current and digest and digest not in current]


def _with_unknowns(value: Any, unknown: Any) -> Any:
    """Terraform leaves unknown values out, and marks them in a second tree."""
    if unknown is True:
        return _UNKNOWN
    if isinstance(unknown, dict):
        return {
            key: _with_unknowns(value.get(key), unknown.get(key)) for key in value.keys() | unknown.keys()
        }
    if isinstance(unknown, list):
        return [_with_unknowns(item, mark) for item, mark in zip(value, unknown, strict=True)]
    return value


def _holds(running: Any, wanted: Any) -> bool:
    """Whether all that is wanted is there. More may be, and a withdrawn image is null."""
    if wanted is None:
        return True
    if isinstance(wanted, dict):
        if isinstance(running, list):  # A single block.
            return _holds(running, [wanted])
        return isinstance(running, dict) and all(
            _holds(running.get(key), item) for key, item in wanted.items()
        )
    if isinstance(wanted, list):
        return all(any(_holds(other, item) for other in running or ()) for item in wanted)
    return bool(running == wanted)
