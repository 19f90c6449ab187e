"""The cluster file of `kind: kubespray`."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.base.dns import DnsSettings
from stacks.config.fields import OneOrMany, Section, SubnetText, Text, as_switch, matching, on_or_off, setting
from stacks.config.problems import quoted
from stacks.config.readers.unquoted import typed
from stacks.openstack.settings.access import ApiSettings, IngressSettings
from stacks.openstack.settings.cloud_provider import CLOUD_PROVIDER, CloudProviderSettings
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import FirewallSettings
from stacks.openstack.settings.machines import (
    BastionSettings,
    GroupSettings,
    QuorumSettings,
    WorkerPoolSettings,
)


def _switch_or_members(value: Any) -> bool | list[str]:
    value = as_switch(value)
    if isinstance(value, bool) or (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        return value
    raise BadValueError(
        f"{quoted(value)} doesn't say which masters run etcd", "write true, false or a list of members"
    )


class MasterSettings(QuorumSettings):
    etcd: Annotated[bool | list[str] | None, BeforeValidator(_switch_or_members)] = setting(
        "Which of them run etcd: true, false or a list of members. Default: true without an `etcd` group."
    )


class GfsSettings(GroupSettings):
    volume_gb: int = setting("Size of each node's Gluster volume.", 75, ge=1, le=1_000_000)
    volume_type: Text | None = setting("That volume's type. Default: the cloud's.")


class KubesprayFirewall(FirewallSettings):
    manual_groups: Text | None = setting(
        "Give masters and workers an empty group with this suffix, for rules made by hand."
    )


class CheckoutSettings(Section):
    paths = ("path", "inventory")

    path: str | None = setting("Your checkout of Kubespray.", min_length=1)
    inventory: str | None = setting(
        "The folder with your `group_vars`, which gets `hosts.yaml`. Default: `<stack>.kubespray`.",
        min_length=1,
    )
    vars: dict[
        Annotated[
            str, matching(r"[A-Za-z_][A-Za-z0-9_]*", "a name of a variable", "write one like kube_version")
        ],
        Annotated[Any, AfterValidator(typed)],
    ] = setting(
        "Further variables for every host. They beat `group_vars`, and may hold Ansible's templates.", {}
    )
    local_proxy: bool | None = setting(
        "Nodes reach the API by a proxy on each. Default: by the balancer, if the first deploy had one."
    )


class AdoptedSettings(Section):
    without_ports: OneOrMany[Text] = setting(
        "Servers that keep the port which Nova made for them, until they are rebuilt.", []
    )
    server_group_names: dict[Text, Text] = setting(
        "Names in the cloud, by server group. A new name would replace the group.", {}
    )
    key_pair_name: Text | None = setting("The same for the key pair.")


class KubespraySettings(OpenStackSettings):
    kind: Literal["kubespray"] = Field(description="Kubespray on OpenStack.")
    api: ApiSettings = setting("The way to the Kubernetes API.", ApiSettings.model_construct())
    ingress: IngressSettings = setting("The way to the applications.", IngressSettings.model_construct())
    bastion: BastionSettings | None = setting(
        "Jump hosts. With one, `ssh.allow_from` opens it and no other server."
    )
    masters: OneOrMany[MasterSettings] = setting("The control plane: one group, or a list of groups.", [])
    etcd: QuorumSettings | None = setting("etcd on servers of its own.")
    pools: dict[Text, WorkerPoolSettings] = setting("Workers, by pool.", {})
    gfs: GfsSettings | None = setting("Gluster nodes. Kubespray has had no playbook for them since v2.28.")
    firewall: KubesprayFirewall = setting(
        "Rules beyond SSH, the API and ingress.", KubesprayFirewall.model_construct()
    )
    dns: DnsSettings | None = setting("Records at Cloudflare.")
    cloud_provider: Annotated[
        CloudProviderSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=CloudProviderSettings | bool | None),
    ] = setting(CLOUD_PROVIDER)
    pod_cidr: SubnetText = setting(
        "`kube_pods_subnet`. The inventory has it only if you write it.", "10.233.64.0/18"
    )
    service_cidr: SubnetText = setting("The same for `kube_service_addresses`.", "10.233.0.0/18")
    kubespray: CheckoutSettings = setting(
        "What `kubestacks install` runs.", CheckoutSettings.model_construct()
    )
    use_access_ip: bool = setting(
        "True makes peers use a node's floating IP, as Kubespray's own module does.", False
    )
    adopted: AdoptedSettings = setting("What `kubestacks adopt` recorded.", AdoptedSettings.model_construct())

    def shortened(self, written: dict[str, Any]) -> Any:
        return written | ({"masters": written["masters"][0]} if len(self.masters) == 1 else {})
