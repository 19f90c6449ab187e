"""Names of the resources and look-ups that guard a cluster, for code that reads plans and state."""

from enum import StrEnum

from constructs_lib.consent import VARIABLE

# Terraform's refusal shows an address and no text of ours, so the address is the hint.
GUARD = f"protected__set_{VARIABLE}_to_all_or_to"
CONSENT = "consent"
PIN_PREFIX = "pinned_"
QUORUM_PREFIX = "quorum_"
CLAIM_PREFIX = "claim_"
GENERATIONS_PREFIX = "generations_"
OPTIONS_PREFIX = "options_"
RESERVED_PREFIX = "reserved_"
FLAVOR_FIRST_PREFIX = "flavor_first_"
FLAVOR_CHANGE_PREFIX = "flavor_changed_"
# A failed look-up too shows its address, and nothing of ours.
TO_BUILD = "__must_exist_to_build_a_server"
TO_RESIZE = "__needs_its_new_flavor_to_exist"
RESERVED = "__needs_its_reserved_address_to_exist"
MANUAL_RULES = "by hand"
"""In a security group's description. Once the group has left the file, nothing else marks it as manual."""


class Suffix(StrEnum):
    """Ends the guard's key for a thing whose name is another's key already."""

    ETCD = ":etcd"
    """A server's membership of etcd, which it can lose while it goes on running."""
    VOLUME = ":volume"
    STORAGE = ":storage"
    KMS = ":kms"
    KEY = ":key"


def guarded_name(key: str) -> str:
    return next((key.removesuffix(suffix) for suffix in Suffix if key.endswith(suffix)), key)
