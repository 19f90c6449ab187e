"""What a server's metadata remembers of its creation. No later deploy changes it."""

import hashlib

CREATED = "kubestacks_created"
"""The time of the plan that created it."""
KEY = "kubestacks_key"
"""The `key_digest` of its SSH key."""
FIRST_KEY_PREFIX = "first_key_"
"""Of the `terraform_data` whose `input` is the digest for servers that are older than that mark."""


def key_digest(public_key: str) -> str:
    """Blind to the key's comment."""
    return hashlib.sha256("".join(public_key.split()[1:2]).encode()).hexdigest()
