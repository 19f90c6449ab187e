"""Which SSH key each server has. It keeps the one it was created with, whatever becomes of the key pair."""

from collections import Counter
from collections.abc import Iterable

from constructs_lib.server_marks import FIRST_KEY_PREFIX, KEY, key_digest
from constructs_lib.terraform.resource_types import KEY_PAIR, SERVER
from kubestacks.terraform.state import Resource


def key_digests(resources: Iterable[Resource]) -> dict[str, str | None]:
    """The `key_digest` of every OpenStack server, by its name in the cloud. None where it is unknown."""
    servers, by_pair, first_key = [], {}, None
    for type, name, attributes in resources:
        if type == SERVER:
            servers.append(attributes)
        elif type == KEY_PAIR and attributes.get("public_key"):
            by_pair[attributes.get("name")] = key_digest(attributes["public_key"])
        elif type == "terraform_data" and name.startswith(FIRST_KEY_PREFIX):
            first_key = attributes.get("input")
    if first_key and by_pair:
        # An extension may add key pairs. The stack's own is taken to be the one with the most servers.
        uses = Counter(server.get("key_pair") for server in servers)
        by_pair[max(by_pair, key=lambda pair: uses[pair])] = first_key
    return {
        server["name"]: (server.get("metadata") or {}).get(KEY) or by_pair.get(server.get("key_pair") or "")
        for server in servers
        if server.get("name")
    }
