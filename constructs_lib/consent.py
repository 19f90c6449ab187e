"""Permission to destroy protected things."""

import os
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

VARIABLE = "KUBESTACKS_ALLOW_DESTROY"
LIFETIME = timedelta(minutes=15)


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
        return cls.parse(os.environ.get(VARIABLE, ""))

    @property
    def is_total(self) -> bool:
        return "all" in self.names

    def covers(self, name: str) -> bool:
        return self.is_total or name in self.names
