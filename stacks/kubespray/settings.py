"""The cluster file of `kind: kubespray`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from stacks.common.adoption import AdoptedSettings
from stacks.common.dns import DnsSettings
from stacks.common.fields import FloatingIp, Many, SubnetText, Text, as_switch, doc
from stacks.common.openstack.settings import (
    ApiSettings,
    FirewallSettings,
    GroupSettings,
    OpenStackSettings,
    QuorumSettings,
    RuleSettings,
)
from stacks.common.problems import quoted


def _switch_or_members(value: Any) -> bool | list[str]:
    value = as_switch(value)
    if isinstance(value, bool) or (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        return value
    raise ValueError(
        f"{quoted(value)} doesn't say which masters run etcd; write true, false or a list of members"
    )


class MasterSettings(QuorumSettings):
    etcd: Annotated[bool | list[str] | None, BeforeValidator(_switch_or_members)] = doc(
        "Which of them run etcd: true, false or a list of members. Default: true without an `etcd` group."
    )


class BastionSettings(GroupSettings):
    floating_ip: FloatingIp = doc("True, or a reserved address.", True)


class GfsSettings(GroupSettings):
    volume_gb: int = doc("Size of each node's Gluster volume.", 75, ge=1, le=1_000_000)
    volume_type: Text | None = doc("That volume's type. Default: the cloud's.")


class KubesprayFirewall(FirewallSettings):
    bastion: Many[RuleSettings] = doc("Further rules for bastions.", [])
    manual_groups: Text | None = doc(
        "Give masters and workers an empty group with this suffix, for rules made by hand."
    )


class KubespraySettings(OpenStackSettings):
    kind: Literal["kubespray"] = Field(description="Kubespray on OpenStack.")
    api: ApiSettings = doc("The way to the Kubernetes API.", ApiSettings.model_construct())
    bastion: BastionSettings | None = doc(
        "Jump hosts. With one, `ssh.allow_from` opens it and no other server."
    )
    masters: Many[MasterSettings] = doc("The control plane: one group, or a list of groups.", [])
    etcd: QuorumSettings | None = doc("etcd on servers of its own.")
    pools: dict[Text, GroupSettings] = doc("Workers, by pool.", {})
    gfs: GfsSettings | None = doc("Gluster nodes.")
    firewall: KubesprayFirewall = doc("Rules beyond SSH and the API.", KubesprayFirewall.model_construct())
    dns: DnsSettings | None = doc("Records at Cloudflare. Ingress names point at the workers' floating IPs.")
    pod_cidr: SubnetText = doc("Your `kube_pods_subnet`, to check for overlaps.", "10.233.64.0/18")
    service_cidr: SubnetText = doc("Your `kube_service_addresses`, to check for overlaps.", "10.233.0.0/18")
    use_access_ip: bool = doc(
        "True makes peers use a node's floating IP, as Kubespray's own module does.", False
    )
    adopted: AdoptedSettings = doc("What `kubestacks adopt` recorded.", AdoptedSettings.model_construct())

    def shortened(self, written: dict[str, Any]) -> Any:
        return written | ({"masters": written["masters"][0]} if len(self.masters) == 1 else {})
