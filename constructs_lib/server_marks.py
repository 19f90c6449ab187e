"""What a server's metadata and port remember of their creation. No later deploy changes it."""

import hashlib
import json

from constructs_lib.machine import Machine

CREATED = "kubestacks_created"
"""The time of the plan that created it."""
PLANNED_NOW = "Planned at ${plantimestamp()}"
"""A port's description. Later edits are ignored, so a plan has this one only for a port that it creates."""
KEY = "kubestacks_key"
"""The `key_digest` of its SSH key."""
SETUP = "kubestacks_setup"
"""The `setup_digests` of its first boot. The provider forgets user data, and tells no part from another."""
FIRST_KEY_PREFIX = "first_key_"
"""Of the `terraform_data` whose `input` is the digest for servers that are older than that mark."""


def key_digest(public_key: str) -> str:
    """Blind to the key's comment."""
    return hashlib.sha256("".join(public_key.split()[1:2]).encode()).hexdigest()


def setup_digests(machine: Machine) -> str:
    """As `setting=digest`, for each setting that the machine uses."""
    settings = {
        "authorized_keys": sorted(set(machine.authorized_keys)),
        "cloud_init_file": machine.user_data_is_file and machine.user_data,
        "mounts": machine.mounts,
        "networks": sorted(str(further.network) for further in machine.networks),
    }
    digests = {name: digest(value) for name, value in settings.items() if value} | dict(machine.further_setup)
    return " ".join(f"{name}={each}" for name, each in digests.items())


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def differing_setup(running: str | None, wanted: str | None) -> list[str]:
    differing = set((running or "").split()) ^ set((wanted or "").split())
    return sorted({digest.partition("=")[0] for digest in differing})
