"""The cluster file of `kind: rke`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from constructs_lib.rke.cloud_charts import REPOSITORY
from stacks.base.dns import DnsSettings
from stacks.config.fields import (
    FloatingIp,
    OneOrMany,
    Switchable,
    Text,
    matching,
    on_or_off,
    setting,
)
from stacks.config.secret_fields import Url
from stacks.openstack.settings.access import ApiSettings, IngressSettings
from stacks.openstack.settings.cloud_provider import CLOUD_PROVIDER, CloudProviderSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings, RuleSettings
from stacks.openstack.settings.machines import (
    BastionSettings,
    GroupSettings,
    QuorumSettings,
    WorkerPoolSettings,
)
from stacks.rke.rke2_settings import Rke2Settings

DockerVersion = Annotated[str, matching(r"[0-9]+(\.[0-9]+){1,2}", "a Docker version", "write one like 27.2")]


class Rke1Settings(Switchable):
    paths = ("private_key",)

    private_key: str | None = setting("The SSH key's file. Default: the SSH agent.", min_length=1)
    kubernetes_version: Text | None = setting("Such as `v1.31.5-rancher1-1`. Default: the provider's.")
    docker_version: DockerVersion = setting("Picks Rancher's install script.", "27.2")
    ignore_docker_version: bool = setting("Skip RKE's check of it.", False)
    docker_wait_seconds: int = setting("How long new servers get to install Docker.", 300, ge=0, le=3600)
    write_kubeconfig: bool = setting("Write `<stack>.rke/kube_config_cluster.yml` beside this file.", False)
    write_cluster_yaml: bool = setting("Write `<stack>.rke/cluster.yml` beside this file.", False)


class RkeCloudProviderSettings(CloudProviderSettings):
    chart_repository: Url = setting("Where RKE2 gets the two charts.", REPOSITORY)
    chart_version: Text | None = setting("Their version. Default: the newest for `rke2.version`.")


class EdgeSettings(GroupSettings):
    floating_ip: FloatingIp = setting("True, false or a reserved address.", True)


class RkeFirewall(FirewallSettings):
    edges: OneOrMany[RuleSettings] = setting("Further rules for edges.", [])


class RkeSettings(OpenStackSettings):
    kind: Literal["rke"] = Field(description="Rancher Kubernetes on OpenStack.")
    rke2: Rke2Settings = setting("What the nodes install.", Rke2Settings.model_construct())
    rke1: Annotated[
        Rke1Settings | None, BeforeValidator(on_or_off, json_schema_input_type=Rke1Settings | bool | None)
    ] = setting("Legacy: true, or the details, to install RKE1 instead.")
    api: ApiSettings = setting(
        "The way to the API: a balancer, a virtual address, or else a proxy on the edges.",
        ApiSettings.model_construct(),
    )
    ingress: IngressSettings = setting("The way to the applications.", IngressSettings.model_construct())
    bastion: BastionSettings | None = setting(
        "Jump hosts. With one, `ssh.allow_from` opens it and no other server."
    )
    masters: QuorumSettings = Field(description="Control plane and etcd.")
    pools: dict[Text, WorkerPoolSettings] = setting("Workers, by pool.", {})
    edges: EdgeSettings | None = setting("Workers that take ingress, SSH and the API from outside.")
    firewall: RkeFirewall = setting("Rules beyond SSH, the API and ingress.", RkeFirewall.model_construct())
    dns: DnsSettings | None = setting("Records at Cloudflare.")
    cloud_provider: Annotated[
        RkeCloudProviderSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=RkeCloudProviderSettings | bool | None),
    ] = setting(CLOUD_PROVIDER)
