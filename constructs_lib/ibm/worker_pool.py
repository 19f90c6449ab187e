"""A worker pool of an IKS or OpenShift cluster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from cdktf import TerraformResourceLifecycle
from constructs import Construct

from constructs_lib.ibm.create_only import warn_of_edits, warn_of_leftovers
from constructs_lib.ibm.keys import Key
from constructs_lib.ibm.vpc import Subnet
from constructs_lib.machine import split_taint
from constructs_lib.terraform.escaping import literal, literal_map, literals
from constructs_lib.terraform.logical_ids import addressed
from imports.ibm.container_vpc_worker_pool import (
    ContainerVpcWorkerPool,
    ContainerVpcWorkerPoolTaints,
    ContainerVpcWorkerPoolTimeouts,
    ContainerVpcWorkerPoolZones,
)


@dataclass(frozen=True, kw_only=True)
class Workers:
    flavor: str
    subnets: Sequence[Subnet]
    operating_system: str
    per_zone: int = 1
    secondary_storage: str | None = None
    boot_volume_key: Key | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    taints: Sequence[str] = ()
    security_group_ids: Sequence[str] = ()
    autoscaled: bool = False
    """Then `per_zone` is only its first size."""


@dataclass(frozen=True, kw_only=True)
class Timeouts:
    create: str = "3h"
    update: str = "3h"
    delete: str = "2h"


class PoolOwner(Protocol):
    name: str
    cluster_id: str
    vpc_id: str
    resource_group_id: str | None
    entitlement: str | None
    timeouts: Timeouts


class IbmWorkerPool(Construct):
    """Named `id` unless `name` is given. `default` comes with the cluster, and is taken over for edits."""

    def __init__(
        self, scope: Construct, id: str, *, cluster: PoolOwner, workers: Workers, name: str | None = None
    ) -> None:
        super().__init__(scope, id)
        name = name or id
        is_default = name == "default"
        key = None if is_default else workers.boot_volume_key
        groups = None if is_default else list(workers.security_group_ids) or None
        once: dict[str, object] = {"entitlement": cluster.entitlement, "crk": key.key_id if key else None}
        once |= {"security_groups": groups} if groups else {}
        if is_default:
            # Replacing it would only take over the same pool again.
            once = {
                "flavor": literal(workers.flavor),
                "secondary_storage": literal(workers.secondary_storage),
            }
        self.resource = ContainerVpcWorkerPool(
            self,
            "pool",
            cluster=cluster.cluster_id,
            worker_pool_name=literal(name),
            vpc_id=cluster.vpc_id,
            resource_group_id=cluster.resource_group_id,
            flavor=literal(workers.flavor),
            worker_count=workers.per_zone,
            zones=[
                ContainerVpcWorkerPoolZones(name=subnet.zone, subnet_id=subnet.id)
                for subnet in workers.subnets
            ],
            operating_system=literal(workers.operating_system),
            secondary_storage=literal(workers.secondary_storage),
            entitlement=cluster.entitlement,
            labels=literal_map(workers.labels),
            security_groups=groups,
            taints=[ContainerVpcWorkerPoolTaints(**taint) for taint in taint_fields(workers.taints)] or None,
            crk=key.key_id if key else None,
            kms_instance_id=key.instance_id if key else None,
            kms_account_id=key.account_id if key else None,
            import_on_create=is_default or None,
            # IBM refuses to delete a cluster's last workers, which would fail every destroy.
            orphan_on_delete=is_default or None,
            timeouts=ContainerVpcWorkerPoolTimeouts(
                create=cluster.timeouts.create, delete=cluster.timeouts.delete
            ),
            depends_on=list(key.authorized_by) if key and key.authorized_by else None,
            lifecycle=TerraformResourceLifecycle(
                ignore_changes=[*once, *["worker_count"] * workers.autoscaled]
            ),
        )
        # No cluster name holds an underscore, so no two pools meet at one address.
        addressed(self, f"{cluster.name}_{name}", self.resource)
        warn_of_edits(self.resource, f"pool {name} of {cluster.name}", once)
        advice = f"Pool {name} of {cluster.name} keeps its taints until `ibmcloud ks worker-pool taint rm`."
        warn_of_leftovers(self.resource, "taints", workers.taints, advice)


def taint_fields(taints: Sequence[str]) -> list[dict[str, str]]:
    return [
        dict(zip(("key", "value", "effect"), literals(split_taint(taint)), strict=True)) for taint in taints
    ]
