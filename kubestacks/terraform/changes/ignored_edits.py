"""Edits that running things ignore. A plan hides them, so an extra output carries what the file wants."""

import hashlib
from collections import defaultdict
from typing import Any

from kubestacks.terraform.changes.resource import Json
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
}


def with_wanted_values(configuration: dict[str, Any]) -> dict[str, Any]:
    wanted = {}
    for type, resources in configuration.get("resource", {}).items():
        for name, resource in resources.items() if type != "terraform_data" else ():
            ignored = resource.get("lifecycle", {}).get("ignore_changes", ())
            if values := {key: resource[key] for key in ignored if key in resource and key != "description"}:
                wanted[f"{type}.{name}"] = values
    outputs = configuration.get("output", {}) | {OUTPUT: {"value": wanted, "sensitive": True}}
    return configuration | {"output": outputs}


def unreached(plan: Json) -> list[IgnoredEdit]:
    output = plan["output_changes"][OUTPUT]
    wanted = _with_unknowns(output.get("after"), output.get("after_unknown"))
    names = defaultdict(list)
    for resource in plan.get("resource_changes", ()):
        if resource["change"]["actions"] not in (["no-op"], ["update"]):
            continue
        running = resource["change"]["before"]
        for key, value in wanted.get(resource["address"], {}).items():
            # The OpenStack provider keeps only a hash of user data.
            hashed = (
                key == "user_data" and isinstance(value, str) and hashlib.sha1(value.encode()).hexdigest()
            )
            if not (_holds(running.get(key), value) or (hashed and hashed == running.get(key))):
                names[_WORDS.get(key, key.replace("_", " "))].append(running.get("name") or resource["name"])
    return [
        IgnoredEdit(setting=setting, names=list(dict.fromkeys(names[setting]))) for setting in sorted(names)
    ]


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
    """Whether all that is wanted is there. More may be."""
    if isinstance(wanted, dict):
        if isinstance(running, list):  # A single block.
            return _holds(running, [wanted])
        return isinstance(running, dict) and all(
            _holds(running.get(key), item) for key, item in wanted.items()
        )
    if isinstance(wanted, list):
        return all(any(_holds(other, item) for other in running or ()) for item in wanted)
    return bool(running == wanted)
