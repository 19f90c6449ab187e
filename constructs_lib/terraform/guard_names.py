"""Names of the `terraform_data` resources that guard a cluster, for code that reads plans and state."""

from enum import StrEnum

from constructs_lib.consent import VARIABLE

# Terraform's refusal shows an address and no text of ours, so the address is the hint.
GUARD = f"protected__set_{VARIABLE}_to_all_or_to"
CONSENT = "consent"
PIN_PREFIX = "pinned_"
QUORUM_PREFIX = "quorum_"
CLAIM_PREFIX = "claim_"
GENERATIONS_PREFIX = "generations_"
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
