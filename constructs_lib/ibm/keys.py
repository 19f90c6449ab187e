"""Key Protect, its keys, and the policies that let clusters use them."""

from collections.abc import Sequence
from dataclasses import dataclass

from cdktf import Fn, ITerraformDependable, Op, TerraformResource, TerraformResourceLifecycle, Token
from constructs import Construct

from constructs_lib.ibm.account import Account
from constructs_lib.ibm.create_only import replace_with
from constructs_lib.protection import Protection
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Moved, address_of
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.guard_names import Suffix
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.terraform.utility_resources import utility_resource
from imports.ibm.data_ibm_kms_key import DataIbmKmsKey
from imports.ibm.data_ibm_resource_instance import DataIbmResourceInstance
from imports.ibm.iam_authorization_policy import IamAuthorizationPolicy
from imports.ibm.kms_key import KmsKey
from imports.ibm.kms_key_policies import KmsKeyPolicies, KmsKeyPoliciesDualAuthDelete, KmsKeyPoliciesRotation
from imports.ibm.kms_key_rings import KmsKeyRings
from imports.ibm.resource_instance import ResourceInstance


@dataclass(frozen=True, kw_only=True)
class Key:
    """A root key as clusters take it: bare ids, and an account only if it is someone else's."""

    key_id: str
    instance_id: str
    account_id: str | None = None
    authorized_by: Sequence[ITerraformDependable] = ()

    @classmethod
    def from_crn(
        cls, crn: str, account: Account, authorized_by: Sequence[ITerraformDependable] = ()
    ) -> "Key":
        """`crn` is plain text, not a token."""
        parts = crn.split(":")
        owner = parts[6].removeprefix("a/")
        foreign = Fn.conditional(Op.eq(account.account_id, owner), Token.null_value(), owner)
        return cls(
            key_id=literal(parts[9]),
            instance_id=literal(parts[7]),
            account_id=Token.as_string(foreign),
            authorized_by=authorized_by,
        )


class KeyProtect(Construct):
    """A new instance, new keys and the policies are protected, as a cluster's disks need them all."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        account: Account,
        name: str,
        existing: bool = False,
        hyper_protect: bool = False,
        resource_group_id: str | None = None,
        private_only: bool = False,
        access_tags: Sequence[str] = (),
        authorize_kubernetes: bool = True,
        authorize_block_storage: bool = True,
    ) -> None:
        super().__init__(scope, id)
        self._key = f"kms_{id}"
        self._service = "hs-crypto" if hyper_protect else "kms"
        self._endpoint = "private" if private_only or account.is_private else None
        self._rings: dict[str, str] = {}
        self._pinned = {"region": account.region}
        if existing or hyper_protect:
            found = DataIbmResourceInstance(
                self,
                "instance",
                name=literal(name),
                service=self._service,
                resource_group_id=resource_group_id,
            )
            self.guid = addressed(self, self._key, found).guid
        else:
            instance = ResourceInstance(
                self,
                "instance",
                name=literal(name),
                service="kms",
                plan="tiered-pricing",
                location=literal(account.region),
                resource_group_id=resource_group_id,
                tags=account.tags,
                parameters={"allowed_network": "private-only" if private_only else "public-and-private"},
            )
            self.guid = addressed(self, self._key, instance).guid
            Protection.of(self).protect(name, instance, pinned=self._pinned, suffix=Suffix.KMS)
            account.add_access_tags(self._key, instance.crn, access_tags, owner=instance)
        # The cluster service passes its right on to each cluster, hence the second role.
        wanted = {
            "containers-kubernetes": authorize_kubernetes and ["Reader", "Authorization Delegator"],
            "server-protect": authorize_block_storage and ["Reader"],
        }
        waits = [self._authorize(name, source, roles) for source, roles in wanted.items() if roles]
        self.authorized: list[ITerraformDependable] = [*waits]
        if waits:  # Older state has one wait for all policies.
            Moved(self, "moved").addresses[f"time_sleep.{address(self._key)}"] = address_of(waits[-1])

    def add_key(
        self,
        name: str,
        *,
        root_key: bool = True,
        key_ring: str | None = None,
        force_delete: bool = False,
        endpoint: str | None = None,
        rotation_months: int | None = None,
        dual_auth_delete: bool | None = None,
    ) -> Key:
        endpoint = endpoint or self._endpoint
        key = KmsKey(
            self,
            f"key.{address(name)}",
            instance_id=self.guid,
            key_name=literal(name),
            standard_key=not root_key,
            key_ring_id=self._ring(key_ring, endpoint),
            force_delete=force_delete,
            endpoint_type=endpoint,
        )
        pinned = self._pinned | {"key_ring": key_ring or "default", "root_key": root_key}
        Protection.of(self).protect(name, addressed(self, name, key), pinned=pinned, suffix=Suffix.KEY)
        if rotation_months is not None or dual_auth_delete is not None:
            # IBM keeps an interval even while rotation is off.
            rotation = KmsKeyPoliciesRotation(
                interval_month=rotation_months or 12, enabled=None if rotation_months else False
            )
            policies = KmsKeyPolicies(
                self,
                f"policies.{address(name)}",
                instance_id=self.guid,
                key_id=key.key_id,
                endpoint_type=endpoint,
                rotation=None if rotation_months is None else [rotation],
                dual_auth_delete=None
                if dual_auth_delete is None
                else [KmsKeyPoliciesDualAuthDelete(enabled=dual_auth_delete)],
            )
            replace_with(addressed(self, name, policies), key)
        return Key(key_id=key.key_id, instance_id=self.guid, authorized_by=self.authorized)

    def find_key(self, name: str, *, endpoint: str | None = None) -> Key:
        found = DataIbmKmsKey(
            self,
            f"key.{address(name)}",
            instance_id=self.guid,
            key_name=literal(name),
            endpoint_type=endpoint or self._endpoint,
        )
        key_id = addressed(self, name, found).get_string_attribute("keys[0].id")
        return Key(key_id=key_id, instance_id=self.guid, authorized_by=self.authorized)

    def _ring(self, name: str | None, endpoint: str | None) -> str | None:
        if name is None or name == "default":
            return None
        if name not in self._rings:
            ring = KmsKeyRings(
                self,
                f"ring.{address(name)}",
                instance_id=self.guid,
                key_ring_id=literal(name),
                endpoint_type=endpoint,
                # Another would replace it, and a ring that holds keys cannot go.
                lifecycle=TerraformResourceLifecycle(ignore_changes=["endpoint_type"]),
            )
            self._rings[name] = addressed(self, name, ring).key_ring_id
        return self._rings[name]

    def _authorize(self, instance: str, source: str, roles: list[str]) -> TerraformResource:
        """Returns a wait: a new policy takes a while to work, and a cluster that comes too early fails."""
        key = f"{self._key}_{source}"
        policy = IamAuthorizationPolicy(
            self,
            source,
            source_service_name=source,
            target_service_name=self._service,
            target_resource_instance_id=self.guid,
            roles=roles,
        )
        Protection.of(self).protect(f"{instance}-{source}", addressed(self, key, policy))
        wait = utility_resource(self, "time_sleep", key, create_duration="30s", depends_on=[policy])
        replace_with(wait, policy)
        return wait
