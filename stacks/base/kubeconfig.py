"""Where a kind keeps a cluster's admin kubeconfig."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class FromOutput:
    name: str


@dataclass(frozen=True, kw_only=True)
class FromHost:
    """A file on the control-plane nodes."""

    path: str
    distribution: str
    service: str
    """The systemd unit that writes it."""
    jump_group: str
    """Any host of this inventory group that SSH reaches directly may serve as the jump host."""


@dataclass(frozen=True)
class FromFile:
    path: Path


KubeconfigSource = FromOutput | FromHost | FromFile
