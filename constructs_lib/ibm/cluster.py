"""An IKS or OpenShift cluster."""

import math
from collections.abc import Mapping, Sequence

from cdktf import TerraformResourceLifecycle
from constructs import Construct

from constructs_lib.ibm.account import Account
from constructs_lib.ibm.addons import Addons
from constructs_lib.ibm.create_only import warn_of_edits
from constructs_lib.ibm.keys import Key
from constructs_lib.ibm.vpc import Vpc
from constructs_lib.ibm.worker_pool import IbmWorkerPool, Timeouts, Workers, taint_fields
from constructs_lib.protection import Protection
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.escaping import literal, literal_map
from constructs_lib.terraform.guard_names import PIN_PREFIX
from constructs_lib.terraform.logical_ids import addressed
from imports.ibm.container_vpc_cluster import (
    ContainerVpcCluster,
    ContainerVpcClusterKmsConfig,
    ContainerVpcClusterTaints,
    ContainerVpcClusterTimeouts,
    ContainerVpcClusterZones,
)

__all__ = ["IbmCluster", "Timeouts"]


class IbmCluster(Construct):
    """A protected cluster whose default pool is `workers`. Without a `version`, it keeps its first one."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        account: Account,
        name: str,
        vpc: Vpc,
        workers: Workers,
        pools: Mapping[str, Workers] | None = None,
        openshift: bool = False,
        version: str | None = None,
        update_all_workers: bool = False,
        resource_group_id: str | None = None,
        object_storage_crn: str | None = None,
        entitlement: str | None = None,
        pod_subnet: str | None = None,
        service_subnet: str | None = None,
        public_endpoint: bool = False,
        outbound_protection: bool = True,
        force_delete_storage: bool = False,
        secrets_key: Key | None = None,
        kms_private_endpoint: bool = True,
        kms_wait_for_apply: bool = True,
        addons: Mapping[str, str] | None = None,
        manage_all_addons: bool = False,
        access_tags: Sequence[str] = (),
        wait_till: str = "IngressReady",
        timeouts: Timeouts | None = None,
        patch_version: str | None = None,
        security_group_ids: Sequence[str] = (),
        addon_options: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        super().__init__(scope, id)
        self.name, self.vpc_id, self.resource_group_id = name, vpc.vpc_id, resource_group_id
        self.entitlement = literal(entitlement) if openshift else None
        self.timeouts = timeouts or Timeouts()
        self._account, self._openshift = account, openshift
        boot = workers.boot_volume_key
        # Without the word, the workers would lack the group that lets them reach their master.
        groups = ["cluster", *security_group_ids] if security_group_ids else None
        once: dict[str, object] = {
            "disable_public_service_endpoint": not public_endpoint,
            "cos_instance_crn": object_storage_crn if openshift else None,
            "entitlement": self.entitlement,
            "crk": boot.key_id if boot else None,
            **({"security_groups": groups} if groups else {}),
        }
        unstated = {
            "kube_version": not version,  # IBM's default moves, and must not take the cluster along.
            "patch_version": not patch_version,  # Its removal too would replace workers.
            "kms_config": not secrets_key,
            "kms_config[0].wait_for_apply": bool(secrets_key),  # Any edit there enables encryption anew.
        }
        fewest = math.ceil((2 if openshift else 1) / max(len(workers.subnets), 1))
        authorizations = [policy for key in (boot, secrets_key) if key for policy in key.authorized_by]
        self.resource = ContainerVpcCluster(
            self,
            "cluster",
            name=literal(name),
            vpc_id=vpc.vpc_id,
            resource_group_id=resource_group_id,
            kube_version=self._version(version),
            update_all_workers=update_all_workers or None,
            flavor=literal(workers.flavor),
            worker_count=max(workers.per_zone, fewest),
            patch_version=literal(patch_version),
            security_groups=groups,
            zones=[
                ContainerVpcClusterZones(name=subnet.zone, subnet_id=subnet.id) for subnet in workers.subnets
            ],
            operating_system=literal(workers.operating_system),
            secondary_storage=literal(workers.secondary_storage),
            worker_labels=literal_map(workers.labels) or None,
            taints=[ContainerVpcClusterTaints(**taint) for taint in taint_fields(workers.taints)] or None,
            crk=boot.key_id if boot else None,
            kms_instance_id=boot.instance_id if boot else None,
            kms_account_id=boot.account_id if boot else None,
            kms_config=ContainerVpcClusterKmsConfig(
                crk_id=secrets_key.key_id,
                instance_id=secrets_key.instance_id,
                account_id=secrets_key.account_id,
                private_endpoint=kms_private_endpoint,
                wait_for_apply=kms_wait_for_apply,
            )
            if secrets_key
            else None,
            cos_instance_crn=object_storage_crn if openshift else None,
            entitlement=self.entitlement,
            pod_subnet=pod_subnet,
            service_subnet=service_subnet,
            disable_public_service_endpoint=not public_endpoint,
            disable_outbound_traffic_protection=None if outbound_protection else True,
            force_delete_storage=force_delete_storage,
            wait_till=wait_till,
            tags=account.tags,
            timeouts=ContainerVpcClusterTimeouts(**vars(self.timeouts)),
            depends_on=list(dict.fromkeys(authorizations)) or None,
            lifecycle=TerraformResourceLifecycle(
                ignore_changes=[*once, *(argument for argument, is_ignored in unstated.items() if is_ignored)]
            ),
        )
        self.cluster_id = addressed(self, name, self.resource).id
        pinned = {
            "type": "openshift" if openshift else "iks",
            "region": account.region,
            "vpc": str(vpc.existing or vpc.name),
            "resource_group": account.group_keys.get(resource_group_id or "", ""),
            "pod_subnet": pod_subnet or "",
            "service_subnet": service_subnet or "",
        }
        Protection.of(self).protect(name, self.resource, pinned=pinned)
        # The provider would send another type as an upgrade.
        type_pin = f"terraform_data.{PIN_PREFIX}{address(name)}.input.type"
        self.resource.add_override("lifecycle.replace_triggered_by", [type_pin])
        warn_of_edits(self.resource, f"cluster {name}", once)
        account.add_access_tags(name, self.resource.crn, access_tags, owner=self.resource)
        self.pools = {
            pool: IbmWorkerPool(self, f"pool.{address(pool)}", name=pool, cluster=self, workers=shape)
            for pool, shape in {"default": workers, **(pools or {})}.items()
        }
        after = [pool.resource for pool in self.pools.values()]
        if workers.per_zone < fewest and pools:
            # Its workers go only once the others are there.
            after[0].add_override("depends_on", [address_of(pool) for pool in after[1:]])
        Addons(
            self,
            "addons",
            cluster=self,
            owner=self.resource,
            versions=addons or {},
            options=addon_options or {},
            manage_all=manage_all_addons,
            after=after,
        )

    @property
    def data(self) -> dict[str, str]:
        """The landing zone's `cluster_data`. What a cluster lacks is null."""
        own, cluster = address_of(self.resource), self.resource
        is_private = f'coalesce({own}.public_service_endpoint_url, "none") == "none"'
        console = (
            f'{is_private} ? null : format("https://console-openshift-console.%s", {own}.ingress_hostname)'
        )
        return {
            "crn": cluster.crn,
            "id": self.cluster_id,
            "cluster_name": literal(self.name),
            "resource_group_id": cluster.resource_group_id,
            "resource_group_name": cluster.resource_group_name,
            "vpc_id": self.vpc_id,
            "region": literal(self._account.region),
            "private_service_endpoint_url": cluster.private_service_endpoint_url,
            "public_service_endpoint_url": f"${{{is_private} ? null : {own}.public_service_endpoint_url}}",
            "ingress_hostname": cluster.ingress_hostname,
            "cluster_console_url": f"${{{console if self._openshift else 'null'}}}",
        }

    def _version(self, pinned: str | None) -> str:
        if self._openshift:
            return f"{literal(pinned) or self._account.versions.default_openshift_version}_openshift"
        return literal(pinned) or self._account.versions.default_kube_version
