"""Permission to destroy protected things."""

import os
import secrets
import sys
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

VARIABLE = "KUBESTACKS_ALLOW_DESTROY"
LIFETIME = timedelta(minutes=15)


def announce(text: str) -> None:
    """In one write, and with a spare line: the CDKTF CLI's spinner wipes the last line that an app prints."""
    sys.stderr.write(f"{text}\n\n")


@dataclass(frozen=True)
class Consent:
    """It lands in the synthesized JSON, where it is good for one deploy that starts before it expires."""

    names: frozenset[str] = frozenset()
    """`all` stands for every name."""
    expires: datetime = field(default_factory=lambda: datetime.now(UTC) + LIFETIME)
    nonce: str = field(default_factory=lambda: secrets.token_hex(8))

    @classmethod
    def parse(cls, text: str) -> "Consent":
        return cls(frozenset(name for part in text.split(",") if (name := part.strip())))

    @classmethod
    def from_environment(cls) -> "Consent":
        """Says so on standard error, since a forgotten `export` gives every later deploy a fresh one."""
        consent = cls.parse(os.environ.get(VARIABLE, ""))
        if consent.names:
            freed = (
                "EVERY master, etcd member and volume"
                if consent.is_total
                else ", ".join(sorted(consent.names))
            )
            announce(
                f"WARNING: PROTECTION IS OFF. {VARIABLE} lets a deploy destroy {freed}.\n"
                f"WARNING: If it is exported, that goes for every deploy until you `unset {VARIABLE}`."
            )
        return consent

    @property
    def is_total(self) -> bool:
        return "all" in self.names

    def covers(self, name: str) -> bool:
        return self.is_total or name in self.names
