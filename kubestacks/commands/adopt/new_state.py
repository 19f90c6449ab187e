"""Our state: the old entries at our addresses, with the safeguards that a first deploy would have left."""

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
from kubestacks.commands.adopt.state_format import BUILT_IN, remembering, resource, state, typed

_OPENSTACK = 'provider["registry.terraform.io/terraform-provider-openstack/openstack"]'
_ADOPTED = "at adoption"


def new_state(configuration: Json, matching: Matching) -> dict[str, Any]:
    carried = [
        resource(entry.type, name, _OPENSTACK, [entry.instance])
        for (_, name), entry in sorted(matching.pairs.items(), key=lambda pair: pair[0])
    ]
    outputs = {
        "cluster": typed(configuration["output"]["cluster"]["value"]),
        "inventory": typed(_inventory(configuration, matching)) | {"sensitive": True},
    }
    return state([*carried, *_safeguards(configuration, matching)], outputs)


def _safeguards(configuration: Json, matching: Matching) -> Iterator[dict[str, Any]]:
    """So that even an edit made before the first deploy is guarded."""
    for name, block in configuration["resource"]["terraform_data"].items():
        if name == GUARD:
            instances = [remembering(where) | {"index_key": key} for key, where in block["for_each"].items()]
        elif name.startswith(GENERATIONS_PREFIX):
            instances = [remembering(block["input"])]
        elif name.startswith(FLAVOR_FIRST_PREFIX):
            instances = [remembering(_ADOPTED)]
        elif name.startswith(FLAVOR_CHANGE_PREFIX):
            flavor = configuration["locals"][block["triggers_replace"].removeprefix("${local.").rstrip("}")]
            instances = [remembering(_ADOPTED, renew_on=flavor)]
        elif name.startswith(CLAIM_PREFIX):
            project = next(entry["tenant_id"] for entry in matching.pairs.values() if entry["tenant_id"])
            instances = [remembering({"found": 0, "project": project})]
        elif name.startswith(PIN_PREFIX) and (
            server := matching.pairs.get((SERVER, name.removeprefix(PIN_PREFIX)))
        ):
            pinned = configuration["locals"][name]
            known = {key: value for key, value in pinned.items() if "${" not in str(value)}
            instances = [
                remembering(known | ({"network": server["network.uuid"]} if pinned["network"] else {}))
            ]
        else:
            continue
        yield resource("terraform_data", name, BUILT_IN, instances)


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
