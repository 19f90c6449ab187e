"""The cluster file of `kind: ibm`."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from stacks.common.fields import (
    CidrText,
    Many,
    MaybeEmpty,
    PortNumber,
    Section,
    SubnetText,
    Text,
    doc,
    matching,
)
from stacks.common.problems import quoted
from stacks.common.settings import ClusterSettings


def _version(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]+)?", bare := text.removesuffix("_openshift")):
        raise ValueError(f"{quoted(text)} is not a version; write one like 1.35 or 4.21, or leave it out")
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
Duration = Annotated[str, matching(r"([0-9]+[hms])+", "a duration", "write one like 90m or 3h")]
WaitTill = Literal["MasterNodeReady", "OneWorkerNodeReady", "IngressReady", "Normal"]


class ResourceGroupSettings(Section):
    name: Text | None = doc("Its name in the account. Default: `<name>-<key>`, or the key if it exists.")
    existing: bool = doc("Look it up instead of creating it.", False)


class AclRuleSettings(Section):
    name: Text = Field(description="Unique in the list.")
    action: Literal["allow", "deny"] = doc("What to do with a match.", "allow")
    direction: Literal["inbound", "outbound"] = Field(description="As seen from the subnet.")
    source: CidrText = doc("Where the traffic is from.", "0.0.0.0/0")
    destination: CidrText = doc("Where it goes.", "0.0.0.0/0")
    protocol: Text | None = doc("Such as `tcp`, `udp` or `icmp`. Default: all.")
    port_min: PortNumber | None = doc("First destination port.")
    port_max: PortNumber | None = doc("Last destination port.")
    source_port_min: PortNumber | None = doc("First source port.")
    source_port_max: PortNumber | None = doc("Last source port.")
    type: int | None = doc("ICMP type.", ge=0, le=254)
    code: int | None = doc("ICMP code.", ge=0, le=255)


class SubnetSettings(Section):
    zone: Zone | None = doc("1 stands for `<region>-1`. Required for a new subnet.")
    cidr: SubnetText | None = doc("Required for a new subnet.")
    acl: Text | None = doc("A key of the VPC's `acls`. Default: the VPC's own ACL, which allows all.")
    acl_id: Text | None = doc("An existing ACL.")
    public_gateway: bool = doc("Attach the zone's gateway.", False)
    address_prefix: bool = doc(
        "Create an address prefix for it, unless the VPC lists `address_prefixes`.", True
    )
    existing: bool = doc("Use the VPC's subnet whose name is this key.", False)
    existing_id: Text | None = doc("Use this subnet.")

    @property
    def is_existing(self) -> bool:
        return self.existing or bool(self.existing_id)


class VpcSettings(Section):
    existing: Text | None = doc("Use the VPC of this name and create none.")
    existing_id: Text | None = doc("The same, by id.")
    resource_group: Text | None = doc("A key of `resource_groups`. Default: the account's default group.")
    access_tags: Many[AccessTag] = doc("They must exist in the account.", [])
    gateways: Many[Zone] = doc("Zones that get a new public gateway.", [])
    gateway_ids: dict[Zone, Text] = doc("Existing public gateways, by zone.", {})
    address_prefixes: dict[Zone, Many[SubnetText]] = doc("By zone. Default: one for each subnet.", {})
    acls: dict[Text, list[AclRuleSettings]] = doc("Network ACLs, each with its rules in order.", {})
    subnets: dict[Text, SubnetSettings] = doc("New ones are named `<name>-<vpc>-<key>`.", {})

    @property
    def is_existing(self) -> bool:
        return bool(self.existing or self.existing_id)


class KeySettings(Section):
    existing: bool = doc("Use the instance's key of this name.", False)
    existing_crn: KeyCrn | None = doc("Use this key, which may be in another instance or account.")
    root_key: bool = doc("Clusters can use root keys only.", True)
    key_ring: (
        Annotated[str, matching(r"[A-Za-z0-9-]{2,100}", "a ring's name", "use letters, digits and `-`")]
        | None
    ) = doc("A ring to create for it. Default: the instance's own.")
    force_delete: bool = doc("Let it be deleted while something is encrypted with it.", False)
    endpoint: Literal["public", "private"] | None = doc("How Terraform reaches the instance.")
    rotation_months: int | None = doc("Rotate it this often.", ge=1, le=12)
    dual_auth_delete: bool | None = doc("Deleting it takes two people.")


class KmsSettings(Section):
    name: Text | None = doc("The instance. Not needed if every key has an `existing_crn`.")
    existing: bool = doc("Look it up instead of creating it.", False)
    hyper_protect: bool = doc("It is an existing Hyper Protect Crypto Services instance.", False)
    resource_group: Text | None = doc("A key of `resource_groups`.")
    private_only: bool = doc("A new instance refuses its public endpoint.", False)
    access_tags: Many[AccessTag] = doc("They must exist in the account.", [])
    authorize_kubernetes: bool = doc("Let clusters read the keys. False if that policy exists.", True)
    authorize_block_storage: bool = doc("Let boot volumes read the keys. False if that policy exists.", True)
    keys: dict[Text, KeySettings] = doc("By name.", {})


class ObjectStorageSettings(Section):
    name: Text | None = doc("Its name in the account. Default: `<name>-<key>`, or the key if it exists.")
    existing: bool = doc("Look it up instead of creating it.", False)
    resource_group: Text | None = doc("A key of `resource_groups`.")
    access_tags: Many[AccessTag] = doc("They must exist in the account.", [])


class PoolSettings(Section):
    flavor: Text = Field(description="Such as `bx2.4x16`.")
    workers_per_zone: int = doc("Workers in each of its subnets.", 1, ge=0, le=500)
    subnets: Many[Text] = doc(
        "Keys of the VPC's `subnets`, one per zone. Default for a pool: the cluster's.", []
    )
    operating_system: Text | None = doc("Default: the cluster's, else `UBUNTU_24_64` or `RHCOS`.")
    secondary_storage: Text | None = doc("Such as `300gb.5iops-tier`.")
    boot_volume_key: Text | None = doc("A key of `kms.keys` that encrypts the boot volumes.")
    labels: dict[str, MaybeEmpty] = doc("Kubernetes node labels.", {})
    taints: Many[str] = doc("Kubernetes taints, as `key=value:Effect`.", [])


class TimeoutSettings(Section):
    create: Duration = doc("For the cluster and each pool.", "3h")
    update: Duration = doc("For the cluster.", "3h")
    delete: Duration = doc("For the cluster and each pool.", "2h")


class IbmClusterSettings(PoolSettings):
    """The settings that it shares with a pool describe its default pool."""

    type: Literal["iks", "openshift"] = Field(description="IKS, or OpenShift (ROKS).")
    vpc: Text = Field(description="A key of `vpcs`.")
    resource_group: Text | None = doc("A key of `resource_groups`.")
    version: Annotated[str, AfterValidator(_version)] | None = doc(
        "Raise it to upgrade. Default: IBM's default at creation."
    )
    update_all_workers: bool = doc("An upgrade replaces the workers too.", False)
    object_storage: Text | None = doc(
        "A key of `object_storage`, for the image registry. OpenShift needs one."
    )
    entitlement: Text | None = doc("An OpenShift licence that you own, such as `ocp_entitled`.")
    pod_subnet: CidrText | None = doc("Default: IBM picks from 172.17.0.0/18 on.")
    service_subnet: SubnetText | None = doc("Default: 172.21.0.0/16.")
    public_endpoint: bool = doc("Give the API a public endpoint too.", False)
    outbound_protection: bool = doc("Block workers' traffic to the internet.", True)
    force_delete_storage: bool = doc("Deleting the cluster deletes its persistent volumes.", False)
    secrets_key: Text | None = doc("A key of `kms.keys` that encrypts Kubernetes secrets.")
    kms_private_endpoint: bool = doc("The cluster reaches that key privately.", True)
    kms_wait_for_apply: bool = doc("Wait until secrets are encrypted.", True)
    addons: dict[Text, MaybeEmpty] = doc(
        "Versions by add-on. An empty one means the installed or default version.", {}
    )
    manage_all_addons: bool = doc("Remove add-ons that are neither listed nor preinstalled.", False)
    access_tags: Many[AccessTag] = doc("They must exist in the account.", [])
    wait_till: WaitTill = doc("When creation counts as done.", "IngressReady")
    timeouts: TimeoutSettings = doc("How long Terraform waits.", TimeoutSettings.model_construct())
    pools: dict[Text, PoolSettings] = doc("Further worker pools.", {})

    def shortened(self, written: dict[str, Any]) -> Any:
        return {key: written[key] for key in ("type", "vpc")} | written

    @property
    def all_pools(self) -> dict[tuple[str, ...], PoolSettings]:
        """The default pool and the others, by their path below the cluster."""
        return {(): self, **{("pools", name): pool for name, pool in self.pools.items()}}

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
    tags: Many[Tag] = doc("For everything that takes tags.", [])
    resource_groups: dict[Text, ResourceGroupSettings] = doc("Resource groups, new or existing.", {})
    vpcs: dict[Text, VpcSettings] = doc("New ones are named `<name>-<key>-vpc`.", {})
    kms: KmsSettings = doc("Key Protect and its keys.", KmsSettings.model_construct())
    object_storage: dict[Text, ObjectStorageSettings] = doc("Cloud Object Storage instances.", {})
    clusters: dict[Text, IbmClusterSettings] = doc("They are named `<name>-<key>`.", {})
