"""The cluster file of `kind: rke`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from stacks.base.dns import DnsSettings
from stacks.config.fields import (
    FloatingIp,
    Ipv6SubnetText,
    OneOrMany,
    Section,
    SubnetText,
    Text,
    matching,
    on_or_off,
    setting,
)
from stacks.openstack.settings.access import ApiSettings, IngressSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings, RuleSettings
from stacks.openstack.settings.machines import (
    BastionSettings,
    GroupSettings,
    QuorumSettings,
    WorkerPoolSettings,
)

Rke2Version = Annotated[
    str,
    matching(r"v1\.[0-9]{1,9}\.[0-9]{1,9}\+rke2r[0-9]+", "an RKE2 release", "write one like v1.35.7+rke2r1"),
]
DockerVersion = Annotated[str, matching(r"[0-9]+(\.[0-9]+){1,2}", "a Docker version", "write one like 27.2")]


class Rke2Settings(Section):
    # This default never changes: a node added later must not be newer than the servers.
    version: Rke2Version = setting(
        "What new nodes install. Keep it at the running version.", "v1.35.7+rke2r1"
    )
    cni: Literal["canal", "calico", "cilium", "flannel", "none"] = setting("The network plugin.", "canal")
    ingress_controller: Literal["traefik", "ingress-nginx", "none"] = setting(
        "It runs on the edges, or on `ingress.pools`.", "traefik"
    )
    pod_cidr: SubnetText = setting("RKE2's `cluster-cidr`.", "10.42.0.0/16")
    service_cidr: SubnetText = setting("RKE2's `service-cidr`.", "10.43.0.0/16")
    pod_cidr_ipv6: Ipv6SubnetText = setting(
        "With `network.ipv6_cidr`, the pods' second range.", "fd00:42::/56"
    )
    service_cidr_ipv6: Ipv6SubnetText = setting("The same for services.", "fd00:43::/112")
    kube_vip_image: Text = setting("For `api.vip`.", "plndr/kube-vip:v1.0.3")
    disable: OneOrMany[Text] = setting("Packaged components to leave out.", [])


class Rke1Settings(Section):
    paths = ("private_key",)

    private_key: str | None = setting("The SSH key's file. Default: the SSH agent.", min_length=1)
    kubernetes_version: Text | None = setting("Such as `v1.31.5-rancher1-1`. Default: the provider's.")
    docker_version: DockerVersion = setting("Picks Rancher's install script.", "27.2")
    ignore_docker_version: bool = setting("Skip RKE's check of it.", False)
    docker_wait_seconds: int = setting("How long new servers get to install Docker.", 300, ge=0, le=3600)
    write_kubeconfig: bool = setting("Write `<stack>.rke/kube_config_cluster.yml` beside this file.", False)
    write_cluster_yaml: bool = setting("Write `<stack>.rke/cluster.yml` beside this file.", False)

    def shortened(self, written: dict[str, Any]) -> Any:
        return written or True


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
