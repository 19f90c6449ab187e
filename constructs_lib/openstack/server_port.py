"""How a server is plugged in: through a port of its own, or through the one that Nova once made for it."""

from collections.abc import Sequence
from functools import partial

from cdktf import Fn, TerraformResourceLifecycle, Token
from cdktf_cdktf_provider_openstack.compute_instance_v2 import ComputeInstanceV2, ComputeInstanceV2Network
from cdktf_cdktf_provider_openstack.data_openstack_networking_port_v2 import DataOpenstackNetworkingPortV2
from cdktf_cdktf_provider_openstack.networking_port_v2 import (
    NetworkingPortV2,
    NetworkingPortV2AllowedAddressPairs,
    NetworkingPortV2FixedIp,
)
from constructs import Construct

from constructs_lib.bad_value import BadValueError
from constructs_lib.machine import Machine
from constructs_lib.openstack.firewall import SecurityGroup
from constructs_lib.openstack.site import Site
from constructs_lib.reference import Reference
from constructs_lib.server_marks import PLANNED_NOW
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed

# On a dual-stack network, Neutron may list the IPv6 address first.
_FIRST_IPV4_ELSE_LAST = "[0-9]+[.][0-9.]+|[0-9a-f:]+$"


def fixed_ip(port: NetworkingPortV2) -> str:
    return Token.as_string(Fn.regex(_FIRST_IPV4_ELSE_LAST, Fn.join(" ", port.all_fixed_ips)))


def group_ids(site: Site, machine: Machine, groups: Sequence[SecurityGroup]) -> list[str]:
    return [*(group.id for group in groups), *map(site.security_group_id, machine.security_groups)]


class OwnPort:
    """It outlives its server, so a rebuild keeps the addresses."""

    def __init__(
        self, scope: Construct, name: str, site: Site, machine: Machine, groups: Sequence[SecurityGroup]
    ) -> None:
        self._scope, self._name, self._site, self._machine = scope, name, site, machine
        network = site.network
        self._on_subnet = on_subnet = network.has_chosen_subnet and not machine.network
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
            tags=literals(machine.tags) or None,
            # Operators and cloud controllers add pairs to live ports.
            lifecycle=self._lifecycle("allowed_address_pairs"),
        )
        addressed(scope, name, self.resource)
        # Spelt out: asking CDKTF for a token costs a trip to Node, and this stays in the stack.
        port = f"openstack_networking_port_v2.{address(name)}"
        self._id = f"${{{port}.id}}"
        self._ips = f"{port}.all_fixed_ips"
        self.is_new = f'{port}.description == "{PLANNED_NOW}"'
        self.server_id: str | None = f'({self.is_new} ? "" : {port}.device_id)'
        """Expressions that are known at plan time. The id is empty unless a server is plugged in."""
        self.replaces_server = [f"{port}.id"]
        """It triggers when Terraform replaces the port, and not when it makes up for a deleted one."""
        self.network_block = ComputeInstanceV2Network(port=self._id)
        self.mac = f"{port}.mac_address"

    def port_id(self, _: ComputeInstanceV2) -> str:
        return self._id

    def private_ip(self, _: ComputeInstanceV2) -> Reference:
        network, stack, ips = self._site.network, self._site.stack, self._ips
        if network.network and not (network.ipv6_cidr or self._machine.network):
            first = partial(self.resource.get_string_attribute, "all_fixed_ips[0]")
            return Reference(stack, f"${{{ips}[0]}}", first)
        chosen = f'${{regex("{_FIRST_IPV4_ELSE_LAST}", join(" ", {ips}))}}'
        return Reference(stack, chosen, partial(fixed_ip, self.resource))

    def admit_address(self, ip: str) -> None:
        """Add an address pair, to a running port too. What others have added is looked up, and kept."""
        if self._site.network.port_security is False:
            return
        key, type = f"{address(self._name)}_pairs", NetworkingPortV2.TF_RESOURCE_TYPE
        ids = self._site.safeguards.find_ports(key, self._name)
        lookup = {"count": f"${{length({ids}) == 1 ? 1 : 0}}", "port_id": f"${{{ids}[0]}}"}
        ours = [
            {"ip_address": pair, "mac_address": ""} for pair in (*self._machine.allowed_address_pairs, ip)
        ]
        Blocks(self._scope, key, {"data": {type: {key: lookup}}, "locals": {key: ours}})
        held = f"flatten(data.{type}.{key}[*].allowed_address_pairs)"
        pairs = {
            "for_each": f"${{distinct(concat(local.{key}, {held}))}}",
            "content": {
                "ip_address": "${allowed_address_pairs.value.ip_address}",
                "mac_address": "${allowed_address_pairs.value.mac_address}",
            },
        }
        self.resource.reset_allowed_address_pairs()
        self.resource.add_override("dynamic.allowed_address_pairs", pairs)
        self.resource.lifecycle = self._lifecycle()

    def _lifecycle(self, *ignored: str) -> TerraformResourceLifecycle:
        return TerraformResourceLifecycle(
            ignore_changes=[*ignored, "description"],
            replace_triggered_by=self._site.network.replace_ports_with if self._on_subnet else None,
        )

    def set_groups(self, _: ComputeInstanceV2, groups: Sequence[SecurityGroup]) -> None:
        if ids := self._ids(groups):
            self.resource.security_group_ids = ids

    def _ids(self, groups: Sequence[SecurityGroup]) -> list[str] | None:
        if self._site.network.port_security is False:
            return None  # Neutron refuses groups on such a port.
        return group_ids(self._site, self._machine, groups)


class AdoptedPort:
    """For an adopted server. Handing it a port would replace it, so Nova keeps the one that it has."""

    def __init__(self, scope: Construct, name: str, site: Site, machine: Machine) -> None:
        self._scope, self._name, self._site, self._machine = scope, name, site, machine
        self.server_id: str | None = None
        self.replaces_server: list[str] = []
        self.network_block = ComputeInstanceV2Network(uuid=site.network.id_for(machine))
        self.mac = f"{ComputeInstanceV2.TF_RESOURCE_TYPE}.{address(name)}.network[0].mac"

    def port_id(self, instance: ComputeInstanceV2) -> str:
        found = DataOpenstackNetworkingPortV2(
            self._scope, f"{address(self._name)}.port", device_id=instance.id, fixed_ip=instance.access_ip_v4
        )
        return addressed(self._scope, self._name, found).id

    def private_ip(self, instance: ComputeInstanceV2) -> str:
        return instance.access_ip_v4

    def admit_address(self, _: str) -> None:
        raise BadValueError(f"{self._name} has no port of its own to take a virtual address", "rebuild it")

    def set_groups(self, instance: ComputeInstanceV2, groups: Sequence[SecurityGroup]) -> None:
        """By name, as Nova reports them."""
        if self._site.network.port_security is not False:
            extra = (literal(str(group)) for group in self._machine.security_groups)
            instance.security_groups = [
                *(group.resource.get_string_attribute("name") for group in groups),
                *extra,
            ]
