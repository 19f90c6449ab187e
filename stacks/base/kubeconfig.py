"""Where a kind keeps a cluster's admin kubeconfig."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class FromOutput:
    name: str


@dataclass(frozen=True, kw_only=True)
class FromHost:
    """A file on the control-plane nodes."""

    path: str
    if_missing: str
    """What to do while it isn't there."""
    jump_group: str
    """Any host of this inventory group that SSH reaches directly may serve as the jump host."""
    certificate: str | None = None
    """The API's, where it may lack an address that came later."""


@dataclass(frozen=True)
class FromFile:
    path: Path


@dataclass(frozen=True, kw_only=True)
class FromIbm:
    provider_blocks: Mapping[str, object]
    """Terraform JSON that sets the provider up."""
    endpoints: Mapping[str, str | None]
    """By cluster, the type of endpoint to use. None is the public one."""


KubeconfigSource = FromOutput | FromHost | FromFile | FromIbm
