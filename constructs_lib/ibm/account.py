"""The provider, and what belongs to the account as a whole."""

from collections.abc import Sequence
from functools import cached_property

from cdktf import TerraformResource, TerraformStack
from constructs import Construct

from constructs_lib.ibm.create_only import replace_with
from constructs_lib.protection import Protection
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.guard_names import Suffix
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.terraform.versions import PROVIDER_VERSIONS
from imports.ibm.data_ibm_container_cluster_versions import DataIbmContainerClusterVersions
from imports.ibm.data_ibm_iam_account_settings import DataIbmIamAccountSettings
from imports.ibm.data_ibm_resource_group import DataIbmResourceGroup
from imports.ibm.data_ibm_resource_instance import DataIbmResourceInstance
from imports.ibm.provider import IbmProvider
from imports.ibm.resource_group import ResourceGroup
from imports.ibm.resource_instance import ResourceInstance
from imports.ibm.resource_tag import ResourceTag


class Account(Construct):
    """One per stack. The API key comes from `IC_API_KEY` alone."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        region: str,
        tags: Sequence[str] = (),
        visibility: str | None = None,
        private_endpoint_type: str | None = None,
    ) -> None:
        super().__init__(scope, id)
        self.region, self.is_private = region, visibility == "private"
        self.tags = literals(tags)
        """Written even when empty, as the provider keeps whatever is left out."""
        self.group_keys: dict[str, str] = {}
        """By id. A new group's id is unknown in a plan, while its key is not."""
        TerraformStack.of(self).add_override(
            "terraform.required_providers.ibm.version", PROVIDER_VERSIONS["ibm"]
        )
        IbmProvider(
            self,
            "provider",
            region=literal(region),
            visibility=visibility,
            private_endpoint_type=private_endpoint_type,
        )

    @cached_property
    def account_id(self) -> str:
        return addressed(self, "own", DataIbmIamAccountSettings(self, "own")).account_id

    @cached_property
    def versions(self) -> DataIbmContainerClusterVersions:
        return addressed(self, "offered", DataIbmContainerClusterVersions(self, "versions"))

    def resource_group(self, key: str, *, name: str, existing: bool = False) -> str:
        """Returns its id. `key` is its address, so that it can be renamed."""
        id = f"group.{address(key)}"
        if existing:
            group_id = addressed(self, key, DataIbmResourceGroup(self, id, name=literal(name))).id
        else:
            group_id = addressed(
                self, key, ResourceGroup(self, id, name=literal(name), tags=self.tags or None)
            ).id
        self.group_keys[group_id] = key
        return group_id

    def object_storage(
        self,
        key: str,
        *,
        name: str,
        existing: bool = False,
        resource_group_id: str | None = None,
        access_tags: Sequence[str] = (),
    ) -> str:
        """Returns its CRN. A new one is protected, as it holds a registry's images."""
        id, key, service = f"storage.{address(key)}", f"storage_{key}", "cloud-object-storage"
        if existing:
            found = DataIbmResourceInstance(
                self, id, name=literal(name), service=service, resource_group_id=resource_group_id
            )
            return addressed(self, key, found).crn
        instance = ResourceInstance(
            self,
            id,
            name=literal(name),
            service=service,
            plan="standard",
            location="global",
            resource_group_id=resource_group_id,
            tags=self.tags,
        )
        self.add_access_tags(key, addressed(self, key, instance).crn, access_tags, owner=instance)
        Protection.of(self).protect(
            name,
            instance,
            pinned={"resource_group": self.group_keys.get(resource_group_id or "", "")},
            suffix=Suffix.STORAGE,
        )
        return instance.crn

    def add_access_tags(
        self, key: str, crn: str, tags: Sequence[str], *, owner: TerraformResource | None = None
    ) -> None:
        if tags:
            attached = ResourceTag(
                self, f"tags.{address(key)}", resource_id=crn, tags=literals(tags), tag_type="access"
            )
            addressed(self, key, attached)
            if owner:
                replace_with(attached, owner)
