"""The cluster file of `kind: openshift`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.base.dns import DnsName, ZoneSettings
from stacks.config.fields import (
    CidrText,
    FloatingIp,
    Ipv6SubnetText,
    OneOrMany,
    Section,
    SubnetText,
    Text,
    on_or_off,
    setting,
)
from stacks.openstack.settings.access import IngressSettings, OctaviaSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings
from stacks.openstack.settings.machines import (
    BastionSettings,
    NodeSettings,
    QuorumSettings,
    WorkerPoolSettings,
)


class BootstrapSettings(NodeSettings):
    overrides_defaults = False
    paths = ("ca_file", *NodeSettings.paths)

    url: str | None = setting(
        "Where you host `bootstrap.ign`, or `env` for `TF_VAR_bootstrap_url`. Default: in Glance.",
        min_length=1,
    )
    ca_file: Text | None = setting("The CA of that URL or of Glance, if it is a private one.")

    def shortened(self, written: dict[str, Any]) -> Any:
        return written or True


class InstallSettings(Section):
    paths = ("folder", "pull_secret")

    folder: Text | None = setting("The installer's folder. Default: `<stack>.openshift` beside this file.")
    pull_secret: Text | None = setting("The pull secret's file. OKD needs none.")
    pod_cidr: SubnetText = setting("The cluster network.", "10.128.0.0/14")
    host_prefix: int = setting("The size of each node's share of it.", 23, ge=8, le=30)
    service_cidr: SubnetText = setting("The service network.", "172.30.0.0/16")
    pod_cidr_ipv6: Ipv6SubnetText = setting("With `network.ipv6_cidr`, the pods' second range.", "fd01::/48")
    service_cidr_ipv6: Ipv6SubnetText = setting("The same for services.", "fd02::/112")

    @classmethod
    def names_a_file(cls, key: str, text: str) -> bool:
        """A pasted pull secret stays as it is, for the check that refuses it."""
        return key in cls.paths and not text.lstrip().startswith("{")


def _always_on(value: Any) -> Any:
    if (value := on_or_off(value)) is None:
        raise BadValueError("OpenShift's install needs a balancer", "remove this")
    return value


class OpenShiftApi(Section):
    allow_from: OneOrMany[CidrText] = setting("Who may reach the Kubernetes API.", [])
    floating_ip: FloatingIp = setting("The balancer's: true, false or a reserved address.", True)
    load_balancer: Annotated[
        OctaviaSettings, BeforeValidator(_always_on, json_schema_input_type=OctaviaSettings | bool)
    ] = setting("Octavia's provider and flavor for it.", OctaviaSettings.model_construct())


class OpenShiftDns(ZoneSettings):
    provider: Literal["cloudflare", "external"] = setting(
        "With `external`, you create the records of the `dns_records` output.", "external"
    )
    etcd_records: bool = setting("Add the records that OpenShift needed before 4.4.", False)


class EquinixSettings(Section):
    project_id: Text = Field(description="The Metal project.")
    metro: Text = setting("Where the devices are.", "da")
    bastion_plan: Text = setting("The plan of the balancer and boot server.", "c3.small.x86")
    bastion_system: Text = setting("Its operating system.", "ubuntu_24_04")


class OpenShiftSettings(OpenStackSettings):
    kind: Literal["openshift"] = Field(description="OpenShift or OKD on user-provisioned machines.")
    base_domain: DnsName = Field(description="All names are under `<name>.<base_domain>`.")
    bootstrap: Annotated[
        BootstrapSettings | None, BeforeValidator(on_or_off, json_schema_input_type=BootstrapSettings | bool)
    ] = Field(description="The phase: true, or what differs from a master; false once it is complete.")
    bastion: BastionSettings | None = setting(
        "Jump hosts. With one, `ssh.allow_from` opens it and no other server."
    )
    masters: QuorumSettings = Field(
        description="Control plane and etcd. Without workers they take ingress too."
    )
    pools: dict[Text, WorkerPoolSettings] = setting("Workers, by pool.", {})
    api: OpenShiftApi = setting("The way to the API.", OpenShiftApi.model_construct())
    ingress: IngressSettings = setting(
        "The way to the applications and the console.", IngressSettings.model_construct()
    )
    firewall: FirewallSettings = setting("Further rules.", FirewallSettings.model_construct())
    dns: OpenShiftDns = setting(
        "Who hosts the records. Cloudflare's zone defaults to `base_domain`.", OpenShiftDns.model_construct()
    )
    install: InstallSettings = setting(
        "For `kubestacks openshift prepare`.", InstallSettings.model_construct()
    )
    equinix: EquinixSettings | None = setting(
        "Build on Equinix Metal, which has closed. A `flavor` is then a plan."
    )

    def shortened(self, written: dict[str, Any]) -> Any:
        return written | {"bootstrap": written["bootstrap"] or False}

    @property
    def domain(self) -> str:
        return f"{self.name}.{self.base_domain}"
