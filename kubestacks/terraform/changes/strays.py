"""Servers that run already, while an older state would have them built again."""

from collections.abc import Iterator
from typing import Any

from constructs_lib.server_marks import PLANNED_NOW
from constructs_lib.terraform.resource_types import PORT
from kubestacks.terraform.changes.resource import Json, prior_resources
from stacks.config.problems import listed

STRAYS = "kubestacks_strays"
_PORTS = "openstack_networking_port_ids_v2"
_SCOPE = "openstack_identity_auth_scope_v3"


def with_search_for_strays(configuration: dict[str, Any]) -> dict[str, Any]:
    """Look each new port up by its name, but not at a first deploy, which the claim guards."""
    ports = configuration.get("resource", {}).get(PORT, {})
    keys = [key for key, port in ports.items() if port.get("description") == PLANNED_NOW]
    data = configuration.get("data", {})
    if not (keys and data.get(_SCOPE)):
        return configuration
    names = [f'${{{PORT}.{key}.description == "{PLANNED_NOW}" ? {PORT}.{key}.name : ""}}' for key in keys]
    new = f"compact(local.{STRAYS})"
    search = {
        "for_each": f"${{toset(length({new}) == {len(keys)} ? [] : {new})}}",
        "name": "${each.key}",
        "project_id": f"${{data.{_SCOPE}.{next(iter(data[_SCOPE]))}.project_id}}",
    }
    return configuration | {
        "locals": configuration.get("locals", {}) | {STRAYS: names},
        "data": data | {_PORTS: data.get(_PORTS, {}) | {STRAYS: search}},
    }


def strays(plan: Json) -> Iterator[str]:
    known = prior_resources(plan)
    ours = {resource["values"]["id"] for resource in known if resource["type"] == PORT}
    searches = (resource for resource in known if (resource["type"], resource["name"]) == (_PORTS, STRAYS))
    if names := [search["index"] for search in searches if set(search["values"]["ids"] or ()) - ours]:
        yield (
            f"the cloud has {listed(names)} already, and this state doesn't: restore the newest state, "
            "or delete what `kubestacks preflight` lists"
        )
