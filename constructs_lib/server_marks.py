"""What a server's metadata and port remember of their creation. No later deploy changes it."""

import hashlib

CREATED = "kubestacks_created"
"""The time of the plan that created it."""
PLANNED_NOW = "Planned at ${plantimestamp()}"
"""A port's description. Later edits are ignored, so a plan has this one only for a port that it creates."""
KEY = "kubestacks_key"
"""The `key_digest` of its SSH key."""
FIRST_KEY_PREFIX = "first_key_"
"""Of the `terraform_data` whose `input` is the digest for servers that are older than that mark."""


def key_digest(public_key: str) -> str:
    """Blind to the key's comment."""
    return hashlib.sha256("".join(public_key.split()[1:2]).encode()).hexdigest()
