"""The cluster file of `kind: openshift`."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.base.dns import DnsName, ZoneSettings
from stacks.config.fields import (
    CidrText,
    FloatingIp,
    Ipv6SubnetText,
    OneOrMany,
    Section,
    SubnetText,
    Switchable,
    Text,
    matching,
    on_or_off,
    setting,
)
from stacks.config.pem import certificates_in
from stacks.config.readers.unquoted import typed
from stacks.openstack.settings.access import IngressSettings, OctaviaSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings
from stacks.openstack.settings.machines import (
    BastionSettings,
    NodeSettings,
    QuorumSettings,
    WorkerPoolSettings,
)
from stacks.openstack.settings.proxy import OptionalProxy


class BootstrapSettings(NodeSettings, Switchable):
    overrides_defaults = False
    paths = ("ca_file", *NodeSettings.paths)

    url: str | None = setting(
        "Where you host `bootstrap.ign`, or `env` for `TF_VAR_bootstrap_url`. Default: in Glance.",
        min_length=1,
    )
    ca_file: Text | None = setting("The CA of that URL or of Glance, if it is a private one.")
    generation: int = setting("Raise it to rebuild the bootstrap, as after a failed boot.", 1, ge=1, le=10**9)


class InstallSettings(Section):
    paths = ("folder", "pull_secret", "ca_file", "manifests")
    texts = ("ca_file",)

    folder: Text | None = setting("The installer's folder. Default: `<stack>.openshift` beside this file.")
    pull_secret: Text | None = setting("The pull secret's file. OKD needs none.")
    pod_cidr: SubnetText = setting("The cluster network.", "10.128.0.0/14")
    host_prefix: int = setting("The size of each node's share of it.", 23, ge=8, le=30)
    service_cidr: SubnetText = setting("The service network.", "172.30.0.0/16")
    pod_cidr_ipv6: Ipv6SubnetText = setting("With `network.ipv6_cidr`, the pods' second range.", "fd01::/48")
    service_cidr_ipv6: Ipv6SubnetText = setting("The same for services.", "fd02::/112")
    proxy: OptionalProxy = setting("A URL, or the details, of the cluster's way out.")
    ca_file: Text | None = setting("A file of further CAs to trust, such as a proxy's or a mirror's.")
    mirrors: dict[Text, OneOrMany[Text]] = setting("By repository, those that mirror its images.", {})
    config: dict[Text, Annotated[Any, AfterValidator(typed)]] = setting(
        "Further keys of `install-config.yaml`, such as `fips` or `capabilities`.", {}
    )
    manifests: Text | None = setting("A folder of manifests that the cluster has from its first boot.")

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
    install_disk: Annotated[
        Text, matching(r"/dev/[A-Za-z0-9/_.:-]+", "a disk", "write one like /dev/nvme0n1")
    ] = setting("The disk that every node installs to.", "/dev/sda")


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

    @property
    def machine_cidr(self) -> str | None:
        return None if self.equinix else self.network.created_cidr

    @property
    def no_proxy(self) -> list[str]:
        """The installer writes `*.example.com` without the star."""
        written = self.install.proxy.no_proxy if self.install.proxy else []
        return list(dict.fromkeys(re.sub(r"^\*\.", ".", entry) for entry in written))

    @property
    def certificates(self) -> list[str]:
        """Those of `install.ca_file`, without the text around them, at which Ignition would fail."""
        return certificates_in(self.text_of(self.install.ca_file) or "")
