"""The project's quotas against a deploy's demand, as a table and as problems."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from kubestacks.openstack.cloud import BALANCERS, KEY_PAIRS, Cloud, ServiceDownError
from kubestacks.preflight.demand import Demand
from stacks.config.problems import Problem, error

_LABELS = {
    "instances": "instances",
    "cores": "cores",
    "ram": "RAM (MB)",
    "server_groups": "server groups",
    "server_group_members": "members of a server group",
    "key_pairs": "key pairs",
    "volumes": "volumes",
    "gigabytes": "gigabytes",
    "network": "networks",
    "subnet": "subnets",
    "router": "routers",
    "port": "ports",
    "floatingip": "floating IPs",
    "security_group": "security groups",
    "security_group_rule": "security group rules",
    "load_balancer": "load balancers",
}
_Free = dict[str, float]


@dataclass(frozen=True)
class Row:
    label: str
    need: int
    free: float | None
    """Infinite if unlimited, and None if the cloud doesn't tell."""
    is_partial: bool = False

    @property
    def shortfall(self) -> int:
        return 0 if self.free is None else int(max(0, self.need - self.free))


def quota_rows(cloud: Cloud, demand: Demand) -> list[Row]:
    free: _Free = {}
    readers: tuple[Callable[[Cloud], _Free], ...] = (_compute, _volumes, _network, _balancers)
    for reader in readers:
        try:
            free |= reader(cloud)
        except ServiceDownError:
            # That may be a service which this deploy has no use for.
            if reader is _balancers and demand.need["load_balancer"]:
                raise
    if "server_group_members" in free:
        free["server_group_members"] = max(0, free["server_group_members"] - demand.staying_members)
    rows = [
        Row(label, demand.need[key], free.get(key), demand.is_partial and key in ("cores", "ram"))
        for key, label in _LABELS.items()
    ]
    by_type = sorted(key for key in demand.need.keys() - _LABELS.keys() if free.get(key, math.inf) < math.inf)
    return rows + [Row(key.replace("_", " of type ", 1), demand.need[key], free[key]) for key in by_type]


def shortfalls(rows: Sequence[Row]) -> Iterator[Problem]:
    for row in rows:
        if row.shortfall:
            cause = f"the quota of {row.label} has {row.free:,} free, and the deploy needs {row.need:,}"
            yield error("quota", (), cause, f"free {row.shortfall:,}, or have the quota raised")


def table(rows: Sequence[Row]) -> str:
    width = max(len(row.label) for row in rows)
    lines = [f"{'Quota':<{width + 2}} {'need':>10} {'free':>11}"]
    for row in rows:
        need = f"{row.need:,}{'+' if row.is_partial else ''}"
        free = "unknown" if row.free is None else "unlimited" if row.free == math.inf else f"{row.free:,}"
        verdict = f"  {row.shortfall:,} short" if row.shortfall else ""
        lines.append(f"  {row.label:<{width}} {need:>10} {free:>11}{verdict}")
    return "\n".join(lines)


def _left(limit: int, used: int) -> float:
    return math.inf if limit < 0 else max(0, limit - used)


def _read(cloud: Cloud, service: str, path: str) -> _Free:
    answer = cloud.get(service, path) or {}
    return {
        key: _left(quota["limit"], quota.get("in_use", quota.get("used", 0)) + quota.get("reserved", 0))
        for key, quota in (answer.get("quota_set") or answer.get("quota") or {}).items()
        if isinstance(quota, dict)
    }


def _compute(cloud: Cloud) -> _Free:
    free = _read(cloud, "compute", f"/os-quota-sets/{cloud.project}/detail")
    if "key_pairs" in free:
        # They belong to the user, so Nova reports none in use by the project.
        free["key_pairs"] = max(0, free["key_pairs"] - len(cloud.all(KEY_PAIRS) or ()))
    return free


def _volumes(cloud: Cloud) -> _Free:
    return _read(cloud, "block-storage", f"/os-quota-sets/{cloud.project}?usage=true")


def _network(cloud: Cloud) -> _Free:
    return _read(cloud, "network", f"/quotas/{cloud.project}/details")


def _balancers(cloud: Cloud) -> _Free:
    quota = (cloud.get("load-balancer", f"/lbaas/quotas/{cloud.project}") or {}).get("quota", {})
    limit = quota.get("load_balancer", quota.get("loadbalancer"))
    if limit is None or (used := cloud.all(BALANCERS) if limit >= 0 else []) is None:
        return {}
    return {"load_balancer": _left(limit, len(used))}
