"""How a server is plugged in: through a port of its own, or through the one that Nova once made for it."""

from collections.abc import Sequence

from cdktf import Fn, TerraformResourceLifecycle, Token
from cdktf_cdktf_provider_openstack.compute_instance_v2 import ComputeInstanceV2, ComputeInstanceV2Network
from cdktf_cdktf_provider_openstack.data_openstack_networking_port_v2 import DataOpenstackNetworkingPortV2
from cdktf_cdktf_provider_openstack.networking_port_v2 import (
    NetworkingPortV2,
    NetworkingPortV2AllowedAddressPairs,
    NetworkingPortV2FixedIp,
)
from constructs import Construct

from constructs_lib.machine import Machine
from constructs_lib.openstack.firewall import SecurityGroup
from constructs_lib.openstack.site import Site
from constructs_lib.server_marks import PLANNED_NOW
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.logical_ids import addressed


class OwnPort:
    """It outlives its server, so a rebuild keeps the addresses."""

    def __init__(
        self, scope: Construct, name: str, site: Site, machine: Machine, groups: Sequence[SecurityGroup]
    ) -> None:
        self._site, self._machine = site, machine
        network = site.network
        on_subnet = network.has_chosen_subnet and not machine.network
        pairs = [
            NetworkingPortV2AllowedAddressPairs(ip_address=pair) for pair in machine.allowed_address_pairs
        ]
        self.resource = NetworkingPortV2(
            scope,
            f"{address(name)}.port",
            name=literal(name),
            description=PLANNED_NOW,
            network_id=network.id_for(machine),
            admin_state_up=True,
            fixed_ip=[NetworkingPortV2FixedIp(subnet_id=network.subnet_id)] if on_subnet else None,
            port_security_enabled=site.port_security,
            security_group_ids=self._ids(groups),
            allowed_address_pairs=pairs or None,
            lifecycle=TerraformResourceLifecycle(
                # Operators and cloud controllers add pairs to live ports.
                ignore_changes=["allowed_address_pairs", "description"],
                replace_triggered_by=network.replace_ports_with if on_subnet else None,
            ),
        )
        addressed(scope, name, self.resource)
        # Spelt out: asking CDKTF for a token costs a trip to Node, and this stays in the stack.
        port = f"openstack_networking_port_v2.{address(name)}"
        self._id = f"${{{port}.id}}"
        self.is_new = f'{port}.description == "{PLANNED_NOW}"'
        self.server_id: str | None = f'({self.is_new} ? "" : {port}.device_id)'
        """Expressions that are known at plan time. The id is empty unless a server is plugged in."""
        self.replaces_server = [f"{port}.id"]
        """It triggers when Terraform replaces the port, and not when it makes up for a deleted one."""
        self.network_block = ComputeInstanceV2Network(port=self._id)

    def port_id(self, _: ComputeInstanceV2) -> str:
        return self._id

    def private_ip(self, _: ComputeInstanceV2) -> str:
        if self._site.network.network and not self._machine.network:
            return self.resource.get_string_attribute("all_fixed_ips[0]")
        # Someone else's network may be dual-stack, and Neutron may list the IPv6 address first.
        first_ipv4_else_last = "[0-9]+[.][0-9.]+|[0-9a-f:]+$"
        return Token.as_string(Fn.regex(first_ipv4_else_last, Fn.join(" ", self.resource.all_fixed_ips)))

    def set_groups(self, _: ComputeInstanceV2, groups: Sequence[SecurityGroup]) -> None:
        if ids := self._ids(groups):
            self.resource.security_group_ids = ids

    def _ids(self, groups: Sequence[SecurityGroup]) -> list[str] | None:
        if self._site.network.port_security is False:
            return None  # Neutron refuses groups on such a port.
        return [
            *(group.id for group in groups),
            *map(self._site.security_group_id, self._machine.security_groups),
        ]


class AdoptedPort:
    """For an adopted server. Handing it a port would replace it, so Nova keeps the one that it has."""

    def __init__(self, scope: Construct, name: str, site: Site, machine: Machine) -> None:
        self._scope, self._name, self._site, self._machine = scope, name, site, machine
        self.server_id: str | None = None
        self.replaces_server: list[str] = []
        self.network_block = ComputeInstanceV2Network(uuid=site.network.id_for(machine))

    def port_id(self, instance: ComputeInstanceV2) -> str:
        found = DataOpenstackNetworkingPortV2(
            self._scope, f"{address(self._name)}.port", device_id=instance.id, fixed_ip=instance.access_ip_v4
        )
        return addressed(self._scope, self._name, found).id

    def private_ip(self, instance: ComputeInstanceV2) -> str:
        return instance.access_ip_v4

    def set_groups(self, instance: ComputeInstanceV2, groups: Sequence[SecurityGroup]) -> None:
        """By name, as Nova reports them."""
        if self._site.network.port_security is not False:
            extra = (literal(str(group)) for group in self._machine.security_groups)
            instance.security_groups = [
                *(group.resource.get_string_attribute("name") for group in groups),
                *extra,
            ]
