"""Give IBM's autoscaler its bounds. They are in a ConfigMap, for which IBM's provider has no resource."""

import json
import shlex
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from kubestacks.access.ibm import ManagedCluster, download_kubeconfig, read_managed
from kubestacks.installation.waiting import wait_while
from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.private_file import write_private
from kubestacks.terminal import progress
from stacks.base.cluster import Cluster
from stacks.base.installer import Autoscaler
from stacks.base.kubeconfig import FromIbm
from stacks.config.problems import UserError

_MAP, _KEY = ("configmap", "iks-ca-configmap", "--namespace=kube-system"), "workerPoolsConfig.json"
Bounds = Mapping[str, Mapping[str, int]]


def deliver(
    cluster: Cluster[Any], autoscaler: Autoscaler, source: FromIbm, *, dry_run: bool, timeout: int
) -> None:
    managed, file = read_managed(cluster), shlex.quote(str(cluster.file))
    wanted = {
        name: autoscaler.bounds.get(name, {})
        for name, own in managed.items()
        if name in autoscaler.bounds or own.bounds or (_is_scaled(own) and name not in autoscaler.by_hand)
    }
    for name, bounds in autoscaler.bounds.items():
        if missing := [pool for pool in bounds if name not in managed or pool not in managed[name].pools]:
            raise UserError(
                f"{cluster.file}: {name} has no pool {missing[0]} yet; run `kubestacks deploy {file}`"
            )
    if not wanted:
        raise UserError(f"{cluster.file}: there is nothing to install, as no pool has `autoscale`")
    if dry_run:
        for name, bounds in wanted.items():
            click.echo(f"# {_described(name, bounds)}")
        return
    with progress("Fetching the kubeconfig"):
        config = download_kubeconfig(cluster, source, managed, wanted)
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        write_private(path := Path(folder, "kubeconfig"), json.dumps(config), overwrite=True)
        for name, bounds in wanted.items():
            kubectl = Kubectl((f"--kubeconfig={path}", f"--context={name}", f"--cache-dir={folder}"))
            _write(kubectl, name, _entries(managed[name], bounds), timeout)
            click.echo(_described(name, bounds))


def _is_scaled(own: ManagedCluster) -> bool:
    return any(pool.get("autoscale_enabled") for pool in own.pools.values())


def _entries(own: ManagedCluster, bounds: Bounds) -> list[dict[str, object]]:
    """A pool stops being scaled only if it is listed as disabled. IBM's own bounds are 1 and 2."""
    return [
        {
            "name": pool,
            "minSize": bounds.get(pool, {}).get("min", 1),
            "maxSize": bounds.get(pool, {}).get("max", 2),
            "enabled": pool in bounds,
        }
        for pool in sorted(own.pools)
    ]


def _write(kubectl: Kubectl, name: str, entries: list[dict[str, object]], timeout: int) -> None:
    patch = json.dumps({"data": {_KEY: json.dumps(entries)}})

    def look() -> dict[str, str]:
        try:
            if not kubectl.run("get", *_MAP, "--ignore-not-found", "--output=name"):
                return {name: f"the autoscaler of {name} has not made its ConfigMap yet"}
            kubectl.run("patch", *_MAP, "--type=merge", f"--patch={patch}")
        except ApiError as fault:
            return {name: f"the API of {name} does not take the bounds ({fault})"}
        return {}

    if causes := wait_while(look, timeout):
        raise UserError(
            f"After {timeout} s, {causes[0]}; check the add-on with `ibmcloud ks cluster addon ls`, "
            "and that this machine reaches the API, which is private by default"
        )


def _described(name: str, bounds: Bounds) -> str:
    pools = ", ".join(f"{pool} from {each['min']} to {each['max']}" for pool, each in bounds.items())
    return f"{name}: the autoscaler scales {f'{pools} in each zone' if pools else 'no pool'}."
