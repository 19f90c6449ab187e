"""A server's port on a further network. It is plugged in after boot, so it comes and goes with no rebuild."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cdktf import Fn, TerraformResourceLifecycle, Token
from cdktf_cdktf_provider_openstack.compute_instance_v2 import ComputeInstanceV2
from cdktf_cdktf_provider_openstack.compute_interface_attach_v2 import ComputeInterfaceAttachV2
from cdktf_cdktf_provider_openstack.data_openstack_networking_network_v2 import (
    DataOpenstackNetworkingNetworkV2,
)
from cdktf_cdktf_provider_openstack.data_openstack_networking_subnet_v2 import DataOpenstackNetworkingSubnetV2
from cdktf_cdktf_provider_openstack.networking_port_v2 import NetworkingPortV2, NetworkingPortV2FixedIp
from constructs import Construct

from constructs_lib.machine import FurtherNetwork, Interface, Machine, Ref, id_of, name_of
from constructs_lib.openstack.firewall import SecurityGroup
from constructs_lib.openstack.server_port import fixed_ip, group_ids
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed


class _Found(NamedTuple):
    network_id: str
    subnet_id: str
    prefix_length: str
    mtu: str


class FurtherPort:
    """It outlives its server, and has the security groups of the first port."""

    def __init__(
        self, scope: Construct, server: str, site: Site, machine: Machine, further: FurtherNetwork
    ) -> None:
        self._scope, self._site, self._machine, self._further = scope, site, machine, further
        self._name = further.name_on(server)
        found = _look_up(site, further.network, further.subnet)
        self.resource = NetworkingPortV2(
            scope,
            f"{address(self._name)}.port",
            name=literal(self._name),
            network_id=found.network_id,
            admin_state_up=True,
            fixed_ip=[NetworkingPortV2FixedIp(subnet_id=found.subnet_id)],
            tags=literals(machine.tags) or None,
            lifecycle=TerraformResourceLifecycle(ignore_changes=["allowed_address_pairs"]),
        )
        addressed(scope, self._name, self.resource)
        self.interface = Interface(
            network=str(further.network),
            mac=self.resource.mac_address,
            ip=fixed_ip(self.resource),
            prefix_length=found.prefix_length,
            mtu=found.mtu,
        )

    def set_groups(self, groups: Sequence[SecurityGroup]) -> None:
        if self._further.port_security:
            self.resource.security_group_ids = group_ids(self._site, self._machine, groups)

    def plug_into(self, instance: ComputeInstanceV2) -> None:
        attachment = ComputeInterfaceAttachV2(
            self._scope, f"{address(self._name)}.interface", instance_id=instance.id, port_id=self.resource.id
        )
        addressed(self._scope, self._name, attachment)


@cache
def _look_up(site: Site, network: Ref, subnet: Ref | None) -> _Found:
    # The space earns it a hash, which keeps it apart from any plain name.
    key = address(f"{site.cluster}_further_{network}" + (f" {subnet!r}" if subnet else ""))
    on = DataOpenstackNetworkingNetworkV2(
        site, f"{key}.network", name=literal(name_of(network)), network_id=literal(id_of(network))
    )
    within = DataOpenstackNetworkingSubnetV2(
        site,
        f"{key}.subnet",
        network_id=addressed(site, key, on).id,
        name=literal(name_of(subnet)),
        subnet_id=literal(id_of(subnet)),
        ip_version=4,
    )
    length = Token.as_string(Fn.regex("[0-9]+$", addressed(site, key, within).cidr))
    return _Found(on.id, within.id, length, on.get_string_attribute("mtu"))
