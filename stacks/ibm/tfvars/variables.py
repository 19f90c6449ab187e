"""The variables of IBM's landing zone, from v4 to v8, with its defaults."""

from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, model_validator

from stacks.ibm.tfvars.blocks import Block, Items, present

_T = TypeVar("_T")


class Zones(Block, Generic[_T]):
    zone_1: _T | None = Field(None, alias="zone-1")
    zone_2: _T | None = Field(None, alias="zone-2")
    zone_3: _T | None = Field(None, alias="zone-3")
    zone_4: _T | None = Field(None, alias="zone-4")

    def filled(self) -> dict[int, _T]:
        values = (self.zone_1, self.zone_2, self.zone_3, self.zone_4)
        return {zone: value for zone, value in enumerate(values, 1) if value}


class Named(Block):
    name: str


class ResourceGroup(Named):
    create: bool = False
    use_prefix: bool = False


class Traffic(Block):
    port_min: int | None = None
    port_max: int | None = None
    source_port_min: int | None = None
    source_port_max: int | None = None
    type: int | None = None
    code: int | None = None


class AclRule(Named, Traffic):
    action: str
    direction: str
    source: str
    destination: str
    protocol: str = ""
    tcp: Traffic | None = None
    udp: Traffic | None = None
    icmp: Traffic | None = None

    @property
    def protocol_blocks(self) -> dict[str, Traffic]:
        """The older form. The original passes over a block that holds only nulls."""
        blocks = {"tcp": self.tcp, "udp": self.udp, "icmp": self.icmp}
        return {name: block for name, block in blocks.items() if block and block.model_fields_set}


class Acl(Named):
    add_cluster_rules: bool = False
    add_ibm_cloud_internal_rules: bool = False
    add_vpc_connectivity_rules: bool = False
    prepend_ibm_rules: bool = False
    rules: Items[AclRule] = []


class Subnet(Named):
    cidr: str
    acl_name: str = ""
    public_gateway: bool = False
    no_addr_prefix: bool = False


class ExistingSubnet(Block):
    not_built = "public_gateway"

    id: str


class Vpc(Block):
    not_built = """flow_logs_bucket_name classic_access default_security_group_rules clean_default_sg_acl
        clean_default_security_group clean_default_acl default_network_acl_name default_security_group_name
        default_routing_table_name enable_hub enable_hub_vpc_id enable_hub_vpc_crn resolver_type
        manual_servers dns_zones dns_records"""
    idle = """dns_binding_name dns_instance_name dns_custom_resolver_name dns_location dns_plan
        existing_dns_instance_id use_existing_dns_instance skip_spoke_auth_policy hub_account_id hub_vpc_id
        hub_vpc_crn update_delegated_resolver skip_custom_resolver_hub_creation"""

    name: str = Field(alias="prefix")
    resource_group: str = ""
    access_tags: Items[str] = []
    existing_vpc_id: str = ""
    existing_subnets: Items[ExistingSubnet] = []
    use_public_gateways: Zones[bool] = Zones[bool]()
    address_prefixes: Zones[Items[str]] = Zones[Items[str]]()
    network_acls: Items[Acl] = []
    subnets: Zones[Items[Subnet]] = Zones[Items[Subnet]]()

    @property
    def new_subnets(self) -> list[tuple[int, Subnet]]:
        """Each with its zone. Existing subnets switch `subnets` off."""
        zones = {} if present(self.existing_subnets) else self.subnets.filled()
        return [(zone, subnet) for zone, subnets in zones.items() for subnet in present(subnets)]

    @property
    def finds_subnets(self) -> bool:
        return bool(self.existing_vpc_id or present(self.existing_subnets)) and not self.new_subnets


class Rotation(Block):
    interval_month: int | None = None


class DualAuthDelete(Block):
    enabled: bool | None = None


class KeyPolicies(Block):
    rotation: Rotation = Rotation()
    dual_auth_delete: DualAuthDelete = DualAuthDelete()


class Key(Named):
    root_key: bool = True
    key_ring: str = ""
    force_delete: bool = True
    endpoint: str = ""
    existing_key_crn: str = ""
    policies: KeyPolicies = KeyPolicies()
    # Secrets have no type, since a type's error would quote them.
    payload: Any = Field(None, repr=False)
    iv_value: Any = Field(None, repr=False)
    encrypted_nonce: Any = Field(None, repr=False)


class KeyManagement(Block):
    name: str = ""
    resource_group: str = ""
    use_data: bool = False
    use_hs_crypto: bool = False
    access_tags: Items[str] = []
    service_endpoints: Literal["public-and-private", "private"] = "public-and-private"
    keys: Items[Key] = []


class Cos(Named):
    not_built = "buckets keys"
    idle = "skip_kms_s2s_auth_policy skip_flowlogs_s2s_auth_policy skip_atracker_s2s_auth_policy"

    resource_group: str = ""
    plan: str = "standard"
    use_data: bool = False
    random_suffix: bool = False
    access_tags: Items[str] = []


class Addon(Block):
    not_built = "parameters_json"

    version: str = ""


def _as_addon(value: Any) -> Any:
    return value if value is None or isinstance(value, dict) else {"version": value}


def _as_text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


class Workers(Named):
    workers_per_subnet: int
    subnet_names: Items[str] = []
    operating_system: str = ""
    entitlement: str = ""
    secondary_storage: str = ""
    boot_volume_crk_name: str = ""
    labels: dict[str, Annotated[str | None, BeforeValidator(_as_text)]] = {}


class Pool(Workers):
    flavor: str
    vpc_name: str = ""


class KmsConfig(Block):
    crk_name: str = ""
    private_endpoint: bool | None = None


class Cluster(Workers):
    idle = """use_ibm_cloud_private_api_endpoints import_default_worker_pool_on_create
        allow_default_worker_pool_replacement"""

    kube_type: str
    vpc_name: str
    machine_type: str
    resource_group: str = ""
    kube_version: str = ""
    update_all_workers: bool = False
    cos_name: str = ""
    pod_subnet: str = ""
    service_subnet: str = ""
    access_tags: Items[str] = []
    disable_public_endpoint: bool = True
    disable_outbound_traffic_protection: bool = False
    cluster_force_delete_storage: bool = False
    kms_config: KmsConfig = KmsConfig()
    kms_wait_for_apply: bool = True
    addons: dict[str, Annotated[Addon | None, BeforeValidator(_as_addon)]] = {}
    manage_all_addons: bool = False
    verify_cluster_network_readiness: bool = False
    enable_ocp_console: bool | None = None
    worker_pools: Items[Pool] = []

    @property
    def all_pools(self) -> list[Workers]:
        return [self, *present(self.worker_pools)]


class LandingZoneVariables(Block):
    naming = "prefix"
    not_built = """vsi ssh_keys security_groups vpc_placement_groups virtual_private_endpoints vpn_gateways
        enable_transit_gateway atracker appid teleport_vsi f5_vsi iam_account_settings access_groups
        secrets_manager security_compliance_center existing_vpc_cbr_zone_id"""
    idle = """transit_gateway_global transit_gateway_resource_group transit_gateway_connections
        service_endpoints teleport_config teleport_config_data f5_template_data"""

    ibmcloud_api_key: Any = Field(None, repr=False)
    prefix: str = ""
    region: str = ""
    tags: Items[str] = []
    network_cidr: str = "10.0.0.0/8"
    wait_till: str = "IngressReady"
    resource_groups: Items[ResourceGroup] = []
    vpcs: Items[Vpc] = []
    key_management: KeyManagement = KeyManagement()
    cos: Items[Cos] = []
    clusters: Items[Cluster] = []
    add_kms_block_storage_s2s: bool = True
    skip_kms_block_storage_s2s_auth_policy: bool = False
    skip_kms_kube_s2s_auth_policy: bool = False
    skip_all_s2s_auth_policies: bool = False

    @model_validator(mode="wrap")
    @classmethod
    def _transit_gateway_is_on_by_default(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        connects = isinstance(data, dict) and data.get("transit_gateway_connections")
        return handler({"enable_transit_gateway": True} | data if connects else data)

    @model_validator(mode="after")
    def _tell_blocks_their_place(self) -> Self:
        self._locate(())
        return self

    def vpc_of(self, cluster: Cluster) -> Vpc | None:
        return next((vpc for vpc in present(self.vpcs) if vpc.name == cluster.vpc_name), None)
