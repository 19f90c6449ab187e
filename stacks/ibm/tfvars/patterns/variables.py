"""The variables of both patterns, with their defaults."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from stacks.config.fields import matching
from stacks.ibm.tfvars.blocks import Block, Items

Pattern = Literal["roks", "mixed"]

_ONLY_IN: dict[Pattern, str] = {
    "roks": """ignore_vpcs_for_cluster_deployment existing_kms_instance_name existing_kms_resource_group
        existing_kms_endpoint_type existing_cos_instance_name existing_cos_resource_group
        existing_cos_endpoint_type use_existing_cos_for_vpc_flowlogs use_existing_cos_for_atracker
        kms_wait_for_apply cluster_addons manage_all_cluster_addons disable_outbound_traffic_protection
        cluster_force_delete_storage operating_system verify_cluster_network_readiness
        use_ibm_cloud_private_api_endpoints""",
    "mixed": "vsi_image_name vsi_instance_profile vsi_per_subnet verify_worker_network_readiness",
}

_Name = Annotated[
    str,
    matching(
        r"[a-z]([-a-z0-9]{0,14}[a-z0-9])?",
        "a name that the patterns take",
        "use up to 16 lower-case letters, digits and `-`, with a letter first and no `-` last",
    ),
]


def _as_json(value: Any) -> Any:
    """A `--var` that starts with a brace arrives parsed."""
    return json.dumps(value) if isinstance(value, dict) else value


class PatternVariables(Block):
    naming = "prefix"
    idle = """transit_gateway_global service_endpoints IC_SCHEMATICS_WORKSPACE_ID tf_version
        provider_visibility f5_image_name f5_instance_profile hostname domain tmos_admin_password license_type
        byol_license_basekey license_host license_username license_password license_pool license_sku_keyword_1
        license_sku_keyword_2 license_unit_of_measure do_declaration_url as3_declaration_url
        ts_declaration_url phone_home_url template_source template_version app_id tgactive_url tgstandby_url
        tgrefresh_url default_route_interface enable_f5_management_fip enable_f5_external_fip
        use_existing_appid appid_name teleport_instance_profile teleport_vsi_image_name teleport_license
        https_cert https_key teleport_hostname teleport_domain teleport_version message_of_the_day
        teleport_admin_email use_private_endpoint scc_collector_description scc_cred_description scc_cred_name
        scc_group_id scc_group_passphrase scc_scope_description scc_scope_name"""

    pattern: Pattern | None = None
    """Ours. For Terraform, the folder that it runs in tells."""

    ibmcloud_api_key: Any = Field(None, repr=False)
    prefix: _Name | None = None
    region: str = "us-south"
    tags: Items[str] = []
    network_cidr: str = "10.0.0.0/8"
    vpcs: list[_Name] = ["management", "workload"]
    override: bool = False
    override_json_path: str = ""
    override_json_string: Annotated[str, BeforeValidator(_as_json)] = Field("", repr=False)

    ignore_vpcs_for_cluster_deployment: list[str] = []
    cluster_zones: int = Field(3, ge=1, le=3)
    workers_per_zone: int | None = None
    flavor: str = "bx2.16x64"
    kube_version: str = ""
    operating_system: str = "RHCOS"
    entitlement: str = ""
    secondary_storage: str = ""
    wait_till: str = "IngressReady"
    kms_wait_for_apply: bool = True
    cluster_addons: dict[str, str | None] = {}
    manage_all_cluster_addons: bool = False
    update_all_workers: bool = False
    disable_outbound_traffic_protection: bool = False
    cluster_force_delete_storage: bool = False
    verify_cluster_network_readiness: bool = True
    verify_worker_network_readiness: bool = True

    hs_crypto_instance_name: str = ""
    hs_crypto_resource_group: str = ""
    existing_kms_instance_name: str = ""
    existing_kms_resource_group: str = ""
    existing_kms_endpoint_type: Literal["public", "private"] = "public"
    existing_cos_instance_name: str = ""
    existing_cos_resource_group: str = ""
    use_existing_cos_for_atracker: bool = False
    use_random_cos_suffix: bool = True
    appid_resource_group: str = ""
    add_kms_block_storage_s2s: bool = True
    skip_kms_block_storage_s2s_auth_policy: bool = False
    skip_all_s2s_auth_policies: bool = False

    add_edge_vpc: bool = False
    create_f5_network_on_management_vpc: bool = False
    vpn_firewall_type: Literal["full-tunnel", "waf", "vpn-and-waf"] | None = None
    provision_teleport_in_f5: bool = False
    teleport_management_zones: int = Field(0, ge=0, le=3)

    # These tell what is left out, or which pattern the file is for.
    enable_transit_gateway: bool = True
    add_atracker_route: bool = True
    create_secrets_manager: bool = False
    enable_scc: bool = False
    existing_vpc_cbr_zone_id: str = ""
    ssh_public_key: str = ""
    existing_ssh_key_name: str = ""
    existing_cos_endpoint_type: Any = None
    use_existing_cos_for_vpc_flowlogs: Any = None
    use_ibm_cloud_private_api_endpoints: Any = None
    vsi_image_name: Any = None
    vsi_instance_profile: Any = None
    vsi_per_subnet: Any = None
    resource_tags: Any = None
    user_data: Any = Field(None, repr=False)
    allow_ip_spoofing: Any = None
    use_legacy_network_interface: Any = None

    @property
    def has_f5(self) -> bool:
        return self.add_edge_vpc or self.create_f5_network_on_management_vpc

    @property
    def has_teleport(self) -> bool:
        return self.provision_teleport_in_f5 or self.teleport_management_zones > 0

    @property
    def has_ssh_key(self) -> bool:
        return bool(self.ssh_public_key or self.existing_ssh_key_name)

    @property
    def networks(self) -> list[str]:
        return ["edge", *self.vpcs] if self.add_edge_vpc else self.vpcs

    def foreign_to(self, pattern: Pattern) -> list[str]:
        """Those of the file's variables that only the other pattern has."""
        names = _ONLY_IN["mixed" if pattern == "roks" else "roks"]
        return [name for name in names.split() if self.is_set(name)]

    def as_read_by(self, pattern: Pattern) -> Self:
        defaults = {name: type(self).model_fields[name].default for name in self.foreign_to(pattern)}
        if self.workers_per_zone is None:
            defaults["workers_per_zone"] = 1 if pattern == "roks" else 2
        return self.model_copy(update=defaults | {"pattern": pattern})
