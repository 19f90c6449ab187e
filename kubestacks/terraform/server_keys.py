"""Which SSH key each server has. It keeps the one it was created with, whatever becomes of the key pair."""

from collections.abc import Iterable, Mapping
from typing import Any

from constructs_lib.server_marks import FIRST_KEY_PREFIX, KEY, key_digest

Resource = tuple[str, str, Mapping[str, Any]]
"""A managed resource's type, name and attributes. A `terraform_data`'s `input` is the bare value."""


def key_digests(resources: Iterable[Resource]) -> dict[str, str | None]:
    """The `key_digest` of every OpenStack server, by its name in the cloud. None where it is unknown."""
    servers, pairs, first_keys = [], {}, {}
    for type, name, attributes in resources:
        if type == "openstack_compute_instance_v2":
            servers.append(attributes)
        elif type == "openstack_compute_keypair_v2" and attributes.get("public_key"):
            pairs[name] = attributes
        elif type == "terraform_data" and name.startswith(FIRST_KEY_PREFIX):
            first_keys[name.removeprefix(FIRST_KEY_PREFIX)] = attributes.get("input")
    # An extension may add key pairs of its own, and then only the name tells whose first key it is.
    sole = next(iter(first_keys.values())) if len(first_keys) == len(pairs) == 1 else None
    unmarked = {
        pair.get("name"): first_keys.get(name) or sole or key_digest(pair["public_key"])
        for name, pair in pairs.items()
    }
    return {
        server["name"]: (server.get("metadata") or {}).get(KEY) or unmarked.get(server.get("key_pair") or "")
        for server in servers
        if server.get("name")
    }
