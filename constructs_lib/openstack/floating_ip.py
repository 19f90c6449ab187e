"""A public address on a port."""

from cdktf_cdktf_provider_openstack.networking_floatingip_associate_v2 import NetworkingFloatingipAssociateV2
from cdktf_cdktf_provider_openstack.networking_floatingip_v2 import NetworkingFloatingipV2
from constructs import Construct

from constructs_lib.openstack.network import Network
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.guard_names import RESERVED
from constructs_lib.terraform.logical_ids import addressed


class FloatingIp:
    """Allocates an address, or uses the reserved one that `wanted` names."""

    def __init__(
        self, scope: Construct, name: str, *, network: Network, wanted: bool | str, port_id: str
    ) -> None:
        key = address(name)
        self.resource: NetworkingFloatingipV2 | None = None
        if isinstance(wanted, str):
            self.address = literal(wanted)
            # It may be the address that we allocated earlier. Forget that one instead of releasing it.
            forget = {
                "from": f"{NetworkingFloatingipV2.TF_RESOURCE_TYPE}.{key}",
                "lifecycle": {"destroy": False},
            }
            # Looked up while planning, so that a wrong address fails before the old one is detached.
            lookup = {NetworkingFloatingipV2.TF_RESOURCE_TYPE: {key + RESERVED: {"address": self.address}}}
            Blocks(scope, f"{key}.reserved", {"removed": [forget], "data": lookup})
        else:
            self.resource = NetworkingFloatingipV2(scope, f"{key}.ip", pool=network.floating_ip_pool)
            self.address = addressed(scope, name, self.resource).address
        # A resource of its own, since that is the only form that Kubespray's terraform.py sees.
        self.association = NetworkingFloatingipAssociateV2(
            scope,
            f"{key}.association",
            floating_ip=self.address,
            port_id=port_id,
            depends_on=network.way_out or None,
        )
        addressed(scope, name, self.association)
