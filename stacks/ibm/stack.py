"""IBM's clusters and their surroundings, wired from the constructs."""

from collections.abc import Mapping

from constructs_lib.ibm import Account, AclRule, IbmCluster, Key, KeyProtect, Subnet, Timeouts, Vpc, Workers
from constructs_lib.ibm.rules import GroupRule
from constructs_lib.machine import Id, ref
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from stacks.base.installer import BOUNDS_OUTPUT
from stacks.base.stack import ClusterStack
from stacks.ibm.settings import (
    AUTOSCALER,
    IbmClusterSettings,
    IbmSettings,
    KeySettings,
    PoolSettings,
    VpcGroupSettings,
    VpcSettings,
)


class IbmStack(ClusterStack[IbmSettings]):
    def build(self) -> None:
        settings = self.settings
        self.account = Account(
            self,
            "account",
            region=settings.region,
            tags=settings.tags,
            visibility=settings.visibility,
            private_endpoint_type=settings.private_endpoint_type,
        )
        self._groups: dict[str | None, str] = {
            key: self.account.resource_group(key, name=settings.name_of(key, group), existing=group.existing)
            for key, group in settings.resource_groups.items()
        }
        self._keys: dict[str | None, Key] = dict(self._make_keys().items())
        self._storage: dict[str | None, str] = {
            key: self.account.object_storage(
                key,
                name=settings.name_of(key, storage),
                existing=storage.existing,
                resource_group_id=self._groups.get(storage.resource_group),
                access_tags=storage.access_tags,
            )
            for key, storage in settings.object_storage.items()
        }
        vpcs = {key: self._vpc(key, vpc) for key, vpc in settings.vpcs.items()}
        self.vpcs = {key: vpc for key, (vpc, _) in vpcs.items()}
        self.subnets = {key: subnets for key, (_, subnets) in vpcs.items()}
        self._security_groups = {
            key: {
                name: _security_group(self.vpcs[key], name, group)
                for name, group in vpc.security_groups.items()
            }
            for key, vpc in settings.vpcs.items()
        }
        self.clusters = clusters = {
            key: self._cluster(key, cluster, *vpcs[cluster.vpc])
            for key, cluster in sorted(settings.clusters.items())
        }

        self.output("cluster_names", [literal(cluster.name) for cluster in clusters.values()], "The clusters")
        self.output(
            "cluster_data", {literal(c.name): c.data for c in clusters.values()}, "Ids and URLs by cluster"
        )
        if bounds := settings.bounds:
            by_pool = {
                name: {literal(pool): each for pool, each in pools.items()} for name, pools in bounds.items()
            }
            self.output(
                BOUNDS_OUTPUT, by_pool, "The autoscaler's bounds, which `kubestacks install` delivers"
            )
        for role in ("workload", "management"):
            cluster = clusters.get(f"{role}-cluster")
            self.output(
                f"{role}_cluster_id",
                cluster.cluster_id if cluster else "${null}",
                f"Of `{role}-cluster`, if any",
            )
            self.output(
                f"{role}_cluster_name", cluster.name if cluster else "${null}", f"Of `{role}-cluster`, if any"
            )

    def _make_keys(self) -> dict[str, Key]:
        wanted = self.settings.kms
        kms = None
        if wanted.name:
            has_clusters = bool(self.settings.clusters)
            kms = KeyProtect(
                self,
                "keys",
                account=self.account,
                name=wanted.name,
                existing=wanted.existing,
                hyper_protect=wanted.hyper_protect,
                resource_group_id=self._groups.get(wanted.resource_group),
                private_only=wanted.private_only,
                access_tags=wanted.access_tags,
                authorize_kubernetes=wanted.authorize_kubernetes and has_clusters,
                authorize_block_storage=wanted.authorize_block_storage,
            )
        return {name: self._key(kms, name, key) for name, key in wanted.keys.items()}

    def _key(self, kms: KeyProtect | None, name: str, key: KeySettings) -> Key:
        if key.existing_crn or not kms:
            return Key.from_crn(key.existing_crn or "", self.account, kms.authorized if kms else ())
        if key.existing:
            return kms.find_key(name, endpoint=key.endpoint)
        return kms.add_key(name, **key.model_dump(exclude={"existing", "existing_crn"}))

    def _vpc(self, key: str, wanted: VpcSettings) -> tuple[Vpc, dict[str, Subnet]]:
        vpc = Vpc(
            self,
            f"vpc.{address(key)}",
            account=self.account,
            name=f"{self.settings.name}-{key}",
            existing=ref(wanted.existing, wanted.existing_id),
            resource_group_id=self._groups.get(wanted.resource_group),
            access_tags=wanted.access_tags,
            address_prefixes=wanted.address_prefixes,
        )
        gateways = {zone: vpc.add_gateway(zone) for zone in set(wanted.gateways)} | wanted.gateway_ids
        acls = {
            name: vpc.add_acl(name, [AclRule(**rule.model_dump()) for rule in rules])
            for name, rules in wanted.acls.items()
        }
        subnets = {}
        for name, subnet in wanted.subnets.items():
            if subnet.is_existing or not (subnet.zone and subnet.cidr):
                subnets[name] = vpc.find_subnet(Id(subnet.existing_id) if subnet.existing_id else name)
            else:
                subnets[name] = vpc.add_subnet(
                    name,
                    zone=subnet.zone,
                    cidr=subnet.cidr,
                    acl_id=acls[subnet.acl] if subnet.acl else subnet.acl_id,
                    gateway_id=gateways[subnet.zone] if subnet.public_gateway else None,
                    address_prefix=subnet.address_prefix,
                )
        return vpc, subnets

    def _cluster(
        self, key: str, wanted: IbmClusterSettings, vpc: Vpc, subnets: Mapping[str, Subnet]
    ) -> IbmCluster:
        def groups(pool: PoolSettings) -> list[str]:
            return [self._security_groups[wanted.vpc][name] for name in sorted(set(pool.security_groups))]

        def workers(pool: PoolSettings) -> Workers:
            return Workers(
                flavor=pool.flavor,
                subnets=[subnets[name] for name in sorted(pool.subnets or wanted.subnets)],
                operating_system=wanted.system_of(pool),
                per_zone=pool.first_size,
                autoscaled=bool(pool.autoscale),
                security_group_ids=groups(pool),
                secondary_storage=pool.secondary_storage,
                boot_volume_key=self._keys.get(pool.boot_volume_key),
                labels=pool.labels,
                taints=pool.taints,
            )

        return IbmCluster(
            self,
            f"cluster.{address(key)}",
            account=self.account,
            name=f"{self.settings.name}-{key}",
            vpc=vpc,
            workers=workers(wanted),
            pools={name: workers(pool) for name, pool in sorted(wanted.pools.items())},
            openshift=wanted.type == "openshift",
            version=wanted.version,
            update_all_workers=wanted.update_all_workers,
            resource_group_id=self._groups.get(wanted.resource_group),
            object_storage_crn=self._storage.get(wanted.object_storage),
            entitlement=wanted.entitlement,
            pod_subnet=wanted.pod_subnet,
            service_subnet=wanted.service_subnet,
            public_endpoint=wanted.public_endpoint,
            outbound_protection=wanted.outbound_protection or not wanted.has_outbound_protection,
            force_delete_storage=wanted.force_delete_storage,
            secrets_key=self._keys.get(wanted.secrets_key),
            kms_private_endpoint=wanted.kms_private_endpoint,
            kms_wait_for_apply=wanted.kms_wait_for_apply,
            addons=({AUTOSCALER: ""} if wanted.bounds else {}) | wanted.addons,
            addon_options=wanted.addon_options,
            patch_version=wanted.patch_version,
            security_group_ids=groups(wanted),
            manage_all_addons=wanted.manage_all_addons,
            access_tags=wanted.access_tags,
            wait_till=wanted.wait_till,
            timeouts=Timeouts(**wanted.timeouts.model_dump()),
        )


def _security_group(vpc: Vpc, name: str, wanted: VpcGroupSettings) -> str:
    if wanted.is_existing:
        return vpc.find_security_group(Id(wanted.existing_id) if wanted.existing_id else name)
    rules = [GroupRule(**rule.model_dump()) for rule in wanted.rules]
    return vpc.add_security_group(name, rules)
