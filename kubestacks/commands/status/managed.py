"""The status of IBM's clusters, from the state alone. The fields are the keys of its JSON."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kubestacks.access.ibm import ManagedCluster, read_managed
from kubestacks.commands.status.finding import READ_THE_STEPS, Finding
from stacks.base.cluster import Cluster

# The others are of a cluster that serves, or soon will, and the state may be months old.
_BROKEN = ("aborted", "critical", "delete_failed", "deleted", "deleting", "deploy_failed", "unsupported")


@dataclass(frozen=True, kw_only=True)
class PoolRow:
    name: str
    flavor: str
    operating_system: str | None
    zones: list[str]
    workers_per_zone: int
    autoscale: Mapping[str, int] | None


@dataclass(frozen=True, kw_only=True)
class ClusterRow:
    name: str
    id: str
    version: str | None
    state: str | None
    api_url: str | None
    pools: list[PoolRow]


@dataclass(frozen=True, kw_only=True)
class ManagedReport:
    stack: str
    ok: bool
    clusters: list[ClusterRow]
    health: list[Finding]
    edits: list[Finding]


def examine_managed(cluster: Cluster[Any], in_file: Collection[str]) -> ManagedReport:
    rows = [_row(own) for own in read_managed(cluster).values()]
    health = [
        Finding(
            "unhealthy",
            row.name,
            f"its state was {row.state}",
            "Ask IBM how it is now",
            ("ibmcloud", "ks", "cluster", "get", "--cluster", row.name),
        )
        for row in rows
        if row.state in _BROKEN
    ]
    edits = list(_edits(in_file, [row.name for row in rows], str(cluster.file)))
    return ManagedReport(
        stack=cluster.stack_name, ok=not (health or edits), clusters=rows, health=health, edits=edits
    )


def _row(own: ManagedCluster) -> ClusterRow:
    known = own.attributes
    return ClusterRow(
        name=known["name"],
        id=known["id"],
        version=known.get("kube_version"),
        state=known.get("state"),
        api_url=known.get("public_service_endpoint_url") or known.get("private_service_endpoint_url"),
        pools=[
            PoolRow(
                name=name,
                flavor=pool["flavor"],
                operating_system=pool.get("operating_system"),
                zones=sorted(zone["name"] for zone in pool["zones"]),
                workers_per_zone=pool["worker_count"],
                autoscale=own.bounds.get(name),
            )
            for name, pool in sorted(own.pools.items())
        ],
    )


def _edits(in_file: Collection[str], deployed: Collection[str], file: str) -> Iterator[Finding]:
    for id, names, cause in (
        ("not-deployed", [name for name in in_file if name not in deployed], "the state does not have it"),
        ("removed", [name for name in deployed if name not in in_file], "the file no longer has it"),
    ):
        yield from (Finding(id, name, cause, READ_THE_STEPS, ("kubestacks", "plan", file)) for name in names)
