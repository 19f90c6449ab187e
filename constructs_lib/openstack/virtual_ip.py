"""An address that moves between servers, for clouds without Octavia."""

from collections.abc import Sequence

from cdktf import TerraformResourceLifecycle
from cdktf_cdktf_provider_openstack.networking_port_v2 import NetworkingPortV2, NetworkingPortV2FixedIp
from constructs import Construct

from constructs_lib.machine import vip_name
from constructs_lib.openstack.floating_ip import FloatingIp
from constructs_lib.openstack.machine_group import MachineGroup
from constructs_lib.openstack.server_port import fixed_ip
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed


class VirtualIp(Construct):
    """The port `<cluster>-<id>-vip` reserves it, and every server of the groups may answer for it.

    Their own security groups do the filtering, and a program on them, such as kube-vip, picks the holder.
    """

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        site: Site,
        held_by: Sequence[MachineGroup],
        floating_ip: bool | str = True,
    ) -> None:
        super().__init__(scope, id)
        name, network = vip_name(site.cluster, id), site.network
        on_subnet = network.has_chosen_subnet
        self.resource = NetworkingPortV2(
            self,
            "port",
            name=literal(name),
            network_id=network.network_id,
            admin_state_up=True,
            fixed_ip=[NetworkingPortV2FixedIp(subnet_id=network.subnet_id)] if on_subnet else None,
            no_security_groups=True,
            tags=literals(site.tags) or None,
            lifecycle=TerraformResourceLifecycle(replace_triggered_by=network.replace_ports_with),
        )
        self.private_ip = fixed_ip(addressed(self, name, self.resource))
        for group in held_by:
            for server in group.servers:
                server.port.admit_address(self.private_ip)
        # Under OVN, a rule for the cluster's group doesn't cover its members' address pairs.
        site.firewall.keep_balancer_open(f"{id}_vip", self.private_ip)
        self.public_ip: str | None = None
        if floating_ip:
            self.public_ip = FloatingIp(
                self, name, network=network, wanted=floating_ip, port_id=self.resource.id, tags=site.tags
            ).address
            site.firewall.keep_balancer_open(f"{id}_vip_public", self.public_ip)
