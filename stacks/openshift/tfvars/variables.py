"""The variables of the Equinix Metal module for OpenShift, in its spellings of 2020, 2021 and 2024."""

from typing import Annotated, Any

from pydantic import Field

from stacks.config.fields import NodeCount
from stacks.config.tfvars_dialect import Variables


class OpenShiftVariables(Variables):
    default_names = ("jr", "metal")
    spellings = (
        ("project_id", "metal_project_id"),
        ("facility", "metro", "metal_metro"),
        ("plan_master", "plan_controlplane"),
        ("count_master", "count_controlplane"),
    )

    cluster_basedomain: str
    cluster_name: str | None = None
    project_id: str = ""
    metal_project_id: str = ""
    facility: str = ""
    metro: str = ""
    metal_metro: str = ""
    plan_bastion: str = ""
    plan_master: str = ""
    plan_controlplane: str = ""
    plan_compute: str = ""
    bastion_operating_system: str = ""
    count_bootstrap: Annotated[int, Field(ge=0, le=1)] = 1
    count_master: NodeCount = 3
    count_controlplane: NodeCount = 3
    count_compute: NodeCount = 2
    ssh_public_key_path: str = ""
    dns_provider: str = "cloudflare"
    cf_zone_id: str = ""

    auth_token: Any = None
    metal_auth_token: Any = None
    cf_email: Any = None
    cf_api_key: Any = None
    dns_options: Any = None
    ocp_cluster_manager_token: Any = None

    ssh_private_key_path: Any = None
    ocp_version: Any = None
    ocp_version_zstream: Any = None
    ocp_storage_nfs_enable: bool = False
    ocp_storage_ocs_enable: bool = False
    ocp_virtualization_enable: bool = False

    @property
    def is_from_2024(self) -> bool:
        """The defaults changed with the names."""
        return any(name.startswith("metal_") for name in self.model_fields_set)

    def spelling(self, *names: str) -> str:
        """The first of these names that the file uses, or else the first."""
        return next((name for name in names if self.is_set(name)), names[0])
