"""Public keys and their files, which Terraform would print and send to the cloud whatever they hold."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stacks.base.cluster import Cluster
from stacks.config.pem import is_private_key, may_hold_private_key
from stacks.config.problems import Problem, error, judgement, quoted
from stacks.openstack.settings.cluster import OpenStackSettings

# Options may come first, and a comment last. Base64 comes in fours, which catches most cut-off keys.
_PUBLIC = re.compile(r"(.*\s)?(ssh-|ecdsa-|sk-)\S+\s+AAAA([A-Za-z0-9+/]{4}){11,}[A-Za-z0-9+/=]{4}(\s.*)?")
_LONGEST_KEY = 8192
_MOST_BYTES = 65_536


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


def check_key(settings: OpenStackSettings) -> Iterator[Problem]:
    ssh = settings.ssh
    if ssh.public_key and ssh.key_pair:
        yield error("conflict", ("ssh", "key_pair"), "`public_key` is set as well", "keep one of the two")
    elif not (ssh.public_key or ssh.key_pair):
        yield judgement(
            "no-key", ("ssh", "public_key"), "servers would have no SSH key", "add `public_key` or `key_pair`"
        )
    elif may_hold_private_key(ssh.public_key or ""):
        yield error("secret", ("ssh", "public_key"), "this is a private key", "give the public one")


def check_authorized_keys(settings: OpenStackSettings) -> Iterator[Problem]:
    for index, entry in enumerate(settings.ssh.authorized_keys):
        path, is_file = ("ssh", "authorized_keys", index), settings.ssh.names_a_file("authorized_keys", entry)
        if is_file and entry not in settings.file_texts:
            continue
        lines, what = settings.keys_in(entry), quoted(entry) if is_file else "this"
        keys = {number: line for number, line in enumerate(lines, 1) if line and not line.startswith("#")}
        if any(map(is_private_key, lines)):
            yield error("secret", path, f"{what} is a private key", "give the public one")
        elif not keys:
            yield error("bad-key", path, f"{what} holds no key", "remove it, or add one")
        elif odd := next((number for number, key in keys.items() if not _is_public_key(key)), None):
            where = f"line {odd} of {what}" if is_file or len(keys) > 1 else what
            fix = "write each key whole and on one line, as in a `.pub` file"
            yield error("bad-key", path, f"{where} is not an OpenSSH public key", fix)


def _is_public_key(line: str) -> bool:
    return len(line) <= _LONGEST_KEY and bool(_PUBLIC.fullmatch(line))
