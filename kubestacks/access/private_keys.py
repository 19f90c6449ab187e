"""Which of this machine's private keys opens a server. Only public keys are read."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from constructs_lib.server_marks import key_digest
from stacks.base.cluster import Cluster

_LONGEST_KEY = 16_384


class PrivateKeys:
    def __init__(self, cluster: Cluster[Any]) -> None:
        ssh = cluster.settings.ssh
        file = cluster.expanded(ssh.public_key_file) if ssh.public_key_file else None
        self._folders = [file.parent if file else cluster.folder, cluster.expanded("~/.ssh")]
        self._names_a_key = bool(ssh.public_key)
        self._digest = _digest_of(file) if file else ssh.public_key and key_digest(ssh.public_key)
        self.configured = _private_half(file) if file else None
        """The key beside `ssh.public_key`."""

    def is_older(self, digest: str | None) -> bool:
        """Whether a server with this digest was created before the file came to name its present key."""
        if not self._names_a_key:
            return digest is not None
        return digest is None or self._digest not in (None, digest)

    def opening(self, digest: str | None) -> Path | None:
        if digest is None:
            return None
        if digest == self._digest:
            return self.configured
        # Without its public half, nothing speaks against the configured key.
        return self._by_digest.get(digest) or (None if self._digest else self.configured)

    @cached_property
    def _by_digest(self) -> dict[str | None, Path]:
        found: dict[str | None, Path] = {}
        for public in self._public_keys():
            if private := _private_half(public):
                found.setdefault(_digest_of(public), private)
        return found

    def _public_keys(self) -> Iterator[Path]:
        for folder in self._folders:
            with suppress(OSError):
                yield from sorted(folder.glob("*.pub"))


def _private_half(public: Path) -> Path | None:
    with suppress(OSError):
        if public.suffix == ".pub" and (private := public.with_suffix("")).is_file():
            return private
    return None


def _digest_of(public: Path) -> str | None:
    with suppress(OSError):
        if public.is_file():
            with public.open(encoding="utf-8", errors="replace") as file:
                return key_digest(file.read(_LONGEST_KEY))
    return None
