"""The cluster file of `kind: ibm`."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.base.settings import ClusterSettings
from stacks.config.fields import (
    CidrText,
    MaybeEmpty,
    OneOrMany,
    PortNumber,
    Section,
    SubnetText,
    Text,
    matching,
    setting,
)
from stacks.config.problems import quoted

AUTOSCALER = "cluster-autoscaler"
SERVICE_RANGES = {"iaas": "161.26.0.0/16", "paas": "166.8.0.0/14"}
"""Where a VPC reaches IBM's own services."""


def _version(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]+)?", bare := text.removesuffix("_openshift")):
        raise BadValueError(
            f"{quoted(text)} is not a version", "write one like 1.35 or 4.21, or leave it out"
        )
    return bare


Zone = Annotated[int, Field(ge=1, le=9)]
Tag = Annotated[str, matching(r"[A-Za-z0-9 :_.-]{1,128}", "a tag", "use letters, digits, spaces and `:_.-`")]
AccessTag = Annotated[
    str,
    matching(
        r"(?=.{3,128}$)[\w.-]([\w. -]*[\w.-])?:[\w.-]([\w. -]*[\w.-])?", "an access tag", "write key:value"
    ),
]
KeyCrn = Annotated[
    str,
    matching(
        r"crn:v1:[^:]+:[^:]+:(kms|hs-crypto):[^:]*:a/[^:]+:[^:]+:key:[^:]+",
        "a key's CRN",
        "copy the key's own, which ends in :key:<id>",
    ),
]
Protocol = Annotated[
    str,
    matching(
        r"tcp|udp|icmp|icmp_tcp_udp|any|ah|esp|gre|ip_in_ip|l2tp|rsvp|sctp|vrrp|number_[0-9]{1,3}",
        "one of IBM's protocols",
        "write tcp, udp, icmp, icmp_tcp_udp, any, or another of its names, such as sctp or number_89",
    ),
]
Direction = Literal["inbound", "outbound"]
Duration = Annotated[str, matching(r"([0-9]+[hms])+", "a duration", "write one like 90m or 3h")]
WaitTill = Literal["MasterNodeReady", "OneWorkerNodeReady", "IngressReady", "Normal"]


class ResourceGroupSettings(Section):
    name: Text | None = setting("Its name in the account. Default: `<name>-<key>`, or the key if it exists.")
    existing: bool = setting("Look it up instead of creating it.", False)


class AclRuleSettings(Section):
    name: Text = Field(description="Unique in the list.")
    action: Literal["allow", "deny"] = setting("What to do with a match.", "allow")
    direction: Direction = Field(description="As seen from the subnet.")
    source: CidrText = setting("Where the traffic is from.", "0.0.0.0/0")
    destination: CidrText = setting("Where it goes.", "0.0.0.0/0")
    protocol: Protocol | None = setting("Such as `tcp`. Default: `icmp_tcp_udp` to allow, and `any` to deny.")
    port_min: PortNumber | None = setting("First destination port.")
    port_max: PortNumber | None = setting("Last destination port.")
    source_port_min: PortNumber | None = setting("First source port.")
    source_port_max: PortNumber | None = setting("Last source port.")
    type: int | None = setting("ICMP type.", ge=0, le=254)
    code: int | None = setting("ICMP code.", ge=0, le=255)


class GroupRuleSettings(Section):
    direction: Direction = Field(description="As seen from the workers.")
    remote: CidrText = Field(description="The other end.")
    protocol: Protocol = setting("Such as `tcp`, `udp` or `any`.", "tcp")
    port_min: PortNumber | None = setting("First port. Default: 1.")
    port_max: PortNumber | None = setting("Last port. Default: 65535.")


class VpcGroupSettings(Section):
    existing: bool = setting("Use the VPC's security group whose name is this key.", False)
    existing_id: Text | None = setting("Use this security group.")
    rules: list[GroupRuleSettings] = setting("What a new group allows.", [])

    @property
    def is_existing(self) -> bool:
        return self.existing or bool(self.existing_id)


class SubnetSettings(Section):
    zone: Zone | None = setting("1 stands for `<region>-1`. Required for a new subnet.")
    cidr: SubnetText | None = setting("Required for a new subnet.")
    acl: Text | None = setting("A key of the VPC's `acls`. Default: the VPC's own ACL, which allows all.")
    acl_id: Text | None = setting("An existing ACL.")
    public_gateway: bool = setting("Attach the zone's gateway.", False)
    address_prefix: bool = setting(
        "Create an address prefix for it, unless the VPC lists `address_prefixes`.", True
    )
    existing: bool = setting("Use the VPC's subnet whose name is this key.", False)
    existing_id: Text | None = setting("Use this subnet.")

    @property
    def is_existing(self) -> bool:
        return self.existing or bool(self.existing_id)


class VpcSettings(Section):
    existing: Text | None = setting("Use the VPC of this name and create none.")
    existing_id: Text | None = setting("The same, by id.")
    resource_group: Text | None = setting("A key of `resource_groups`. Default: the account's default group.")
    access_tags: OneOrMany[AccessTag] = setting("They must exist in the account.", [])
    gateways: OneOrMany[Zone] = setting("Zones that get a new public gateway.", [])
    gateway_ids: dict[Zone, Text] = setting("Existing public gateways, by zone.", {})
    address_prefixes: dict[Zone, OneOrMany[SubnetText]] = setting(
        "By zone. Default: one for each subnet.", {}
    )
    acls: dict[Text, list[AclRuleSettings]] = setting("Network ACLs, each with its rules in order.", {})
    subnets: dict[Text, SubnetSettings] = setting("New ones are named `<name>-<vpc>-<key>`.", {})
    security_groups: dict[Text, VpcGroupSettings] = setting("For workers. Named like the subnets.", {})

    @property
    def is_existing(self) -> bool:
        return bool(self.existing or self.existing_id)


class KeySettings(Section):
    existing: bool = setting("Use the instance's key of this name.", False)
    existing_crn: KeyCrn | None = setting("Use this key, which may be in another instance or account.")
    root_key: bool = setting("Clusters can use root keys only.", True)
    key_ring: (
        Annotated[str, matching(r"[A-Za-z0-9-]{2,100}", "a ring's name", "use letters, digits and `-`")]
        | None
    ) = setting("A ring to create for it. Default: the instance's own.")
    force_delete: bool = setting("Let it be deleted while something is encrypted with it.", False)
    endpoint: Literal["public", "private"] | None = setting("How Terraform reaches the instance.")
    rotation_months: int | None = setting("Rotate it this often. 0 turns rotation off.", ge=0, le=12)
    dual_auth_delete: bool | None = setting("Deleting it takes two people.")


class KmsSettings(Section):
    name: Text | None = setting("The instance. Not needed if every key has an `existing_crn`.")
    existing: bool = setting("Look it up instead of creating it.", False)
    hyper_protect: bool = setting("It is an existing Hyper Protect Crypto Services instance.", False)
    resource_group: Text | None = setting("A key of `resource_groups`.")
    private_only: bool = setting("A new instance refuses its public endpoint.", False)
    access_tags: OneOrMany[AccessTag] = setting("They must exist in the account.", [])
    authorize_kubernetes: bool = setting(
        "Let clusters read the keys. False if others made that policy.", True
    )
    authorize_block_storage: bool = setting(
        "Let boot volumes read the keys. False if others made that policy.", True
    )
    keys: dict[Text, KeySettings] = setting("By name.", {})


class ObjectStorageSettings(Section):
    name: Text | None = setting("Its name in the account. Default: `<name>-<key>`, or the key if it exists.")
    existing: bool = setting("Look it up instead of creating it.", False)
    resource_group: Text | None = setting("A key of `resource_groups`.")
    access_tags: OneOrMany[AccessTag] = setting("They must exist in the account.", [])


class AutoscaleSettings(Section):
    min: int = Field(description="The fewest workers in each zone.", ge=0, le=500)
    max: int = Field(description="The most.", ge=1, le=500)


class PoolSettings(Section):
    flavor: Text = Field(description="Such as `bx2.4x16`.")
    workers_per_zone: int = setting("Workers in each of its subnets.", 1, ge=0, le=500)
    subnets: OneOrMany[Text] = setting(
        "Keys of the VPC's `subnets`, one per zone. Default for a pool: the cluster's.", []
    )
    operating_system: Text | None = setting("Default: the cluster's, else `UBUNTU_24_64` or `RHCOS`.")
    secondary_storage: Text | None = setting("Such as `300gb.5iops-tier`.")
    boot_volume_key: Text | None = setting("A key of `kms.keys` that encrypts the boot volumes.")
    labels: dict[str, MaybeEmpty] = setting("Kubernetes node labels.", {})
    taints: OneOrMany[str] = setting("Kubernetes taints, as `key=value:Effect`.", [])
    autoscale: AutoscaleSettings | None = setting("Bounds for the autoscaler, which `install` delivers.")
    security_groups: OneOrMany[Text] = setting(
        "Keys of the VPC's `security_groups`, beside IBM's own. A cluster's hold for all its pools.", []
    )

    @property
    def first_size(self) -> int:
        """Per zone, and within the autoscaler's bounds."""
        bounds = self.autoscale
        return min(max(self.workers_per_zone, bounds.min), bounds.max) if bounds else self.workers_per_zone


class TimeoutSettings(Section):
    create: Duration = setting("For the cluster and each pool.", "3h")
    update: Duration = setting("For the cluster.", "3h")
    delete: Duration = setting("For the cluster and each pool.", "2h")


class IbmClusterSettings(PoolSettings):
    """The settings that it shares with a pool describe its default pool."""

    type: Literal["iks", "openshift"] = Field(description="IKS, or OpenShift (ROKS).")
    vpc: Text = Field(description="A key of `vpcs`.")
    resource_group: Text | None = setting("A key of `resource_groups`.")
    version: Annotated[str, AfterValidator(_version)] | None = setting(
        "Raise it to upgrade. Default: IBM's default at creation."
    )
    update_all_workers: bool = setting("An upgrade replaces the workers too.", False)
    patch_version: Text | None = setting("Any new text, such as a date, replaces every outdated worker.")
    object_storage: Text | None = setting(
        "A key of `object_storage`, for the image registry. OpenShift needs one."
    )
    entitlement: Text | None = setting("An OpenShift licence that you own, such as `ocp_entitled`.")
    pod_subnet: CidrText | None = setting("Default: IBM picks from 172.17.0.0/18 on.")
    service_subnet: SubnetText | None = setting("Default: 172.21.0.0/16.")
    public_endpoint: bool = setting("Give the API a public endpoint too.", False)
    outbound_protection: bool = setting("Block workers' traffic to the internet.", True)
    force_delete_storage: bool = setting("Deleting the cluster deletes its persistent volumes.", False)
    secrets_key: Text | None = setting("A key of `kms.keys` that encrypts Kubernetes secrets.")
    kms_private_endpoint: bool = setting("The cluster reaches that key privately.", True)
    kms_wait_for_apply: bool = setting("Wait until secrets are encrypted.", True)
    addons: dict[Text, MaybeEmpty] = setting(
        "Versions by add-on. An empty one means the installed or default version.", {}
    )
    addon_options: dict[Text, dict[Text, MaybeEmpty]] = setting(
        "By add-on, its parameters. They are sent when it is installed, and need its version.", {}
    )
    manage_all_addons: bool = setting("Remove add-ons that are neither listed nor preinstalled.", False)
    access_tags: OneOrMany[AccessTag] = setting("They must exist in the account.", [])
    wait_till: WaitTill = setting("When creation counts as done.", "IngressReady")
    timeouts: TimeoutSettings = setting("How long Terraform waits.", TimeoutSettings.model_construct())
    pools: dict[Text, PoolSettings] = setting("Further worker pools.", {})

    def shortened(self, written: dict[str, Any]) -> Any:
        return {key: written[key] for key in ("type", "vpc")} | written

    @property
    def all_pools(self) -> dict[tuple[str, ...], PoolSettings]:
        """The default pool and the others, by their path below the cluster."""
        return {(): self, **{("pools", name): pool for name, pool in self.pools.items()}}

    @property
    def named_pools(self) -> dict[str, PoolSettings]:
        return {"default": self, **self.pools}

    @property
    def bounds(self) -> dict[str, AutoscaleSettings]:
        return {name: pool.autoscale for name, pool in self.named_pools.items() if pool.autoscale}

    @property
    def minor(self) -> tuple[int, ...] | None:
        """The pinned version as numbers, in which 4.9 comes before 4.20."""
        return tuple(map(int, self.version.split(".")[:2])) if self.version else None

    @property
    def has_outbound_protection(self) -> bool:
        return not self.minor or self.minor >= ((4, 15) if self.type == "openshift" else (1, 30))

    def system_of(self, pool: PoolSettings) -> str:
        red_hat = "REDHAT_8_64" if self.minor and self.minor < (4, 15) else "RHCOS"
        return (
            pool.operating_system
            or self.operating_system
            or ("UBUNTU_24_64" if self.type == "iks" else red_hat)
        )


class IbmSettings(ClusterSettings):
    kind: Literal["ibm"] = Field(description="IKS and OpenShift clusters on IBM Cloud VPC.")
    region: Annotated[str, matching(r"[a-z]+-[a-z0-9]+", "a region", "write one like us-south")] = Field(
        description="Such as `us-south`."
    )
    visibility: Literal["public", "private", "public-and-private"] | None = setting(
        "Which of IBM's API endpoints Terraform calls. Default: `IC_VISIBILITY`, or else the public ones."
    )
    private_endpoint_type: Literal["vpe"] | None = setting("The private ones are VPE gateways.")
    tags: OneOrMany[Tag] = setting("For everything that takes tags.", [])
    resource_groups: dict[Text, ResourceGroupSettings] = setting("Resource groups, new or existing.", {})
    vpcs: dict[Text, VpcSettings] = setting("New ones are named `<name>-<key>-vpc`.", {})
    kms: KmsSettings = setting("Key Protect and its keys.", KmsSettings.model_construct())
    object_storage: dict[Text, ObjectStorageSettings] = setting("Cloud Object Storage instances.", {})
    clusters: dict[Text, IbmClusterSettings] = setting("They are named `<name>-<key>`.", {})

    def name_of(self, key: str, thing: ResourceGroupSettings | ObjectStorageSettings) -> str:
        """In the account."""
        return thing.name or (key if thing.existing else f"{self.name}-{key}")

    @property
    def named_clusters(self) -> dict[str, IbmClusterSettings]:
        """By their names at IBM."""
        return {f"{self.name}-{key}": cluster for key, cluster in self.clusters.items()}

    @property
    def bounds(self) -> dict[str, dict[str, dict[str, int]]]:
        """The autoscaler's, by cluster and pool."""
        return {
            name: {pool: bounds.model_dump() for pool, bounds in cluster.bounds.items()}
            for name, cluster in self.named_clusters.items()
            if cluster.bounds
        }
