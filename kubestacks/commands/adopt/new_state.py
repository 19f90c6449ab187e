"""Our state: the old entries at our addresses, with the safeguards that a first deploy would have left."""

import uuid
from collections.abc import Iterator
from typing import Any

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.guard_names import (
    CLAIM_PREFIX,
    FLAVOR_CHANGE_PREFIX,
    FLAVOR_FIRST_PREFIX,
    GENERATIONS_PREFIX,
    GUARD,
    PIN_PREFIX,
)
from kubestacks.commands.adopt.matching import SERVER, Json, Matching, target

_OPENSTACK = 'provider["registry.terraform.io/terraform-provider-openstack/openstack"]'
_BUILT_IN = 'provider["terraform.io/builtin/terraform"]'
_ADOPTED = "at adoption"


def new_state(configuration: Json, matching: Matching) -> dict[str, Any]:
    carried = [
        _resource(entry.type, name, _OPENSTACK, [entry.instance])
        for (_, name), entry in sorted(matching.pairs.items(), key=lambda pair: pair[0])
    ]
    outputs = {
        "cluster": _typed(configuration["output"]["cluster"]["value"]),
        "inventory": _typed(_inventory(configuration, matching)) | {"sensitive": True},
    }
    return {
        "version": 4,
        "terraform_version": "1.7.0",
        "serial": 1,
        "lineage": str(uuid.uuid4()),
        "outputs": outputs,
        "resources": [*carried, *_safeguards(configuration, matching)],
    }


def _resource(type: str, name: str, provider: str, instances: list[dict[str, Any]]) -> dict[str, Any]:
    return {"mode": "managed", "type": type, "name": name, "provider": provider, "instances": instances}


def _safeguards(configuration: Json, matching: Matching) -> Iterator[dict[str, Any]]:
    """So that even an edit made before the first deploy is guarded."""
    for name, block in configuration["resource"]["terraform_data"].items():
        if name == GUARD:
            instances = [_remembering(where) | {"index_key": key} for key, where in block["for_each"].items()]
        elif name.startswith(GENERATIONS_PREFIX):
            instances = [_remembering(block["input"])]
        elif name.startswith(FLAVOR_FIRST_PREFIX):
            instances = [_remembering(_ADOPTED)]
        elif name.startswith(FLAVOR_CHANGE_PREFIX):
            flavor = configuration["locals"][block["triggers_replace"].removeprefix("${local.").rstrip("}")]
            instances = [_remembering(_ADOPTED, renew_on=flavor)]
        elif name.startswith(CLAIM_PREFIX):
            project = next(entry["tenant_id"] for entry in matching.pairs.values() if entry["tenant_id"])
            instances = [_remembering({"found": 0, "project": project})]
        elif name.startswith(PIN_PREFIX) and (
            server := matching.pairs.get((SERVER, name.removeprefix(PIN_PREFIX)))
        ):
            pinned = configuration["locals"][name]
            known = {key: value for key, value in pinned.items() if "${" not in str(value)}
            instances = [
                _remembering(known | ({"network": server["network.uuid"]} if pinned["network"] else {}))
            ]
        else:
            continue
        yield _resource("terraform_data", name, _BUILT_IN, instances)


def _remembering(value: Any, renew_on: str | None = None) -> dict[str, Any]:
    attributes = {
        "id": str(uuid.uuid4()),
        "input": _typed(value),
        "output": _typed(value),
        "triggers_replace": renew_on and _typed(renew_on),
    }
    return {"schema_version": 0, "attributes": attributes}


def _inventory(configuration: Json, matching: Matching) -> dict[str, Any]:
    """So that `inventory` works at once. An address that isn't attached yet is left out."""
    wanted = configuration["output"]["inventory"]["value"]
    hosts = []
    for host in wanted["hosts"]:
        key = address(host["name"])
        server = matching.pairs[SERVER, key]
        own = host | {
            "private_ip": server["network.fixed_ip_v4"] or server["access_ip_v4"],
            "public_ip": matching.public_ips.get(key),
        }
        hosts.append({name: value for name, value in own.items() if value})
    addresses = [_resolved(reference, matching) for reference in wanted["api_addresses"]]
    return {**wanted, "hosts": hosts, "api_addresses": list(filter(None, addresses))}


def _resolved(reference: str, matching: Matching) -> str | None:
    if not (key := target(reference)):
        return reference
    return matching.pairs[key][reference.rstrip("}").rpartition(".")[2]] if key in matching.pairs else None


def _typed(value: Any) -> dict[str, Any]:
    return {"value": value, "type": _type_of(value)}


def _type_of(value: Any) -> Any:
    if isinstance(value, dict):
        return ["object", {key: _type_of(item) for key, item in value.items()}]
    if isinstance(value, list):
        return ["tuple", [_type_of(item) for item in value]]
    return {bool: "bool", int: "number"}.get(type(value), "string")
