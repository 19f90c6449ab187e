"""IBM's clusters as the state has them, and their admin kubeconfigs."""

import base64
import json
import shlex
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.resource_types import CLUSTER, POOL
from kubestacks.access.contexts import with_contexts
from kubestacks.terraform.providers import Providers
from kubestacks.terraform.runner import Terraform
from kubestacks.terraform.state import managed_resources, read_state
from stacks.base.cluster import Cluster
from stacks.base.installer import BOUNDS_OUTPUT
from stacks.base.kubeconfig import FromIbm
from stacks.config.problems import UserError

_CONFIG = "ibm_container_cluster_config"


@dataclass(frozen=True)
class ManagedCluster:
    attributes: Mapping[str, Any]
    pools: Mapping[str, Mapping[str, Any]]
    bounds: Mapping[str, Mapping[str, int]]
    """By pool, the autoscaler's bounds in the file that was deployed."""


def read_managed(cluster: Cluster[Any]) -> dict[str, ManagedCluster]:
    """By name."""
    state = read_state(cluster)
    resources = list(managed_resources(state))
    bounds = state.get("outputs", {}).get(BOUNDS_OUTPUT, {}).get("value") or {}
    pools = [pool for type, _, pool in resources if type == POOL]
    found = {
        own["name"]: ManagedCluster(
            own,
            {pool["worker_pool_name"]: pool for pool in pools if pool["cluster"] in (own["id"], own["name"])},
            bounds.get(own["name"], {}),
        )
        for type, _, own in resources
        if type == CLUSTER
    }
    if not found:
        raise UserError(
            f"{cluster.file}: not deployed yet; run `kubestacks deploy {shlex.quote(str(cluster.file))}`"
        )
    return dict(sorted(found.items()))


def download_kubeconfig(
    cluster: Cluster[Any], source: FromIbm, managed: Mapping[str, ManagedCluster], names: Collection[str]
) -> dict[str, Any]:
    """With a context for each name. The look-up keeps keys in its state, so it gets a throwaway one."""
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        lookups = {
            f"cluster_{number}": {
                "cluster_name_id": literal(managed[name].attributes["id"]),
                "resource_group_id": literal(managed[name].attributes["resource_group_id"]),
                "endpoint_type": source.endpoints.get(name),
                "admin": True,
                "config_dir": ".",
            }
            for number, name in enumerate(names)
        }
        configuration = {
            **source.provider_blocks,
            "data": {_CONFIG: lookups},
            "output": {
                "found": {"value": [f"${{data.{_CONFIG}.{key}}}" for key in lookups], "sensitive": True}
            },
        }
        terraform = Terraform(Path(folder))
        (terraform.folder / "cdk.tf.json").write_text(json.dumps(configuration))
        Providers(cluster, terraform, terraform.folder).install(configuration)
        terraform.run("apply", "-auto-approve", "-input=false")
        found = dict(zip(names, json.loads(terraform.run("output", "-json", "found")), strict=True))
    return with_contexts({name: (_server(access), _user(access)) for name, access in found.items()})


def _server(access: Mapping[str, str]) -> dict[str, str]:
    """OpenShift's certificate is from a public authority."""
    authority = access["ca_certificate"]
    return {"server": access["host"]} | (
        {"certificate-authority-data": _encoded(authority)} if authority else {}
    )


def _user(access: Mapping[str, str]) -> dict[str, str]:
    if not access["admin_key"]:
        return {"token": access["token"]}
    return {
        "client-certificate-data": _encoded(access["admin_certificate"]),
        "client-key-data": _encoded(access["admin_key"]),
    }


def _encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
