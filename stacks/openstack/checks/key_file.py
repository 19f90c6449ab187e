"""The public key's file, which Terraform would print and send to the cloud whatever it holds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stacks.base.cluster import Cluster
from stacks.config.problems import Problem, error, quoted

_PRIVATE = re.compile(r"BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY|PuTTY-User-Key-File-")
_MOST_BYTES = 65_536


def is_private_key(text: str) -> bool:
    return bool(_PRIVATE.search(text))


def read_key_file(cluster: Cluster[Any]) -> str | None:
    """Its start, or None where there is no such file to read."""
    if not (name := cluster.settings.ssh.public_key_file):
        return None
    try:
        file = replace(cluster, portable=False).expanded(name)
        if not file.is_file():  # A pipe would block.
            return None
        with file.open("rb") as stream:
            return stream.read(_MOST_BYTES).decode(errors="replace")
    except (OSError, ValueError):
        return None


def check_key_file(cluster: Cluster[Any]) -> Iterator[Problem]:
    """A missing file passes: synth needs none."""
    # Without its NULs, a key that was saved as UTF-16 reads like any other.
    if is_private_key((read_key_file(cluster) or "").replace("\0", "")):
        cause = f"{quoted(cluster.settings.ssh.public_key_file)} is a private key"
        yield error("key-file", ("ssh", "public_key"), cause, "name the public one, which ends in `.pub`")
