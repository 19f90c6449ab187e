"""Where a cluster's state is, as Terraform's backend block. Nothing here starts Node."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stacks.base.cluster import Cluster
from stacks.base.state.settings import HttpState, S3State

# Other stores have no STS, no instance metadata and regions of their own, and many refuse AWS's checksums.
_NOT_AWS = (
    "skip_credentials_validation",
    "skip_metadata_api_check",
    "skip_region_validation",
    "skip_requesting_account_id",
    "skip_s3_checksum",
)


@dataclass(frozen=True)
class Backend:
    type: str
    arguments: dict[str, Any]
    """Terraform reads no templates here, so nothing is escaped."""

    @property
    def required_version(self) -> str:
        return ">= 1.10" if "use_lockfile" in self.arguments else ">= 1.7"


def backend_of(cluster: Cluster[Any]) -> Backend:
    state = cluster.settings.state
    if state.s3:
        return Backend("s3", _s3(state.s3))
    if state.http:
        return Backend("http", _http(state.http))
    if state.pg:
        return Backend("pg", {"schema_name": state.pg.schema_name})
    if state.local and state.local.path:
        return Backend("local", {"path": os.path.normpath(cluster.expanded(state.local.path))})
    return Backend("local", {"path": str(cluster.local_state)})


def state_file(cluster: Cluster[Any]) -> Path | None:
    """The file that holds the state, or will. None on a remote backend."""
    backend = backend_of(cluster)
    return Path(backend.arguments["path"]) if backend.type == "local" else None


def _s3(s3: S3State) -> dict[str, Any]:
    endpoints = {"s3": s3.endpoint, "dynamodb": s3.dynamodb_endpoint}
    arguments = {
        "bucket": s3.bucket,
        "key": s3.key,
        "region": s3.region,
        "encrypt": s3.encrypt,
        "dynamodb_table": s3.dynamodb_table,
        "use_lockfile": not s3.dynamodb_table,
        "endpoints": {service: url for service, url in endpoints.items() if url},
        "use_path_style": bool(s3.endpoint) if s3.path_style is None else s3.path_style,
        **dict.fromkeys(_NOT_AWS, bool(s3.endpoint)),
    }
    return {name: value for name, value in arguments.items() if value}


def _http(http: HttpState) -> dict[str, Any]:
    # Without these two Terraform would not lock at all.
    lock = http.lock_address or http.address
    return http.model_dump() | {"lock_address": lock, "unlock_address": http.unlock_address or lock}
