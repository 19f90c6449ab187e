"""A public address on a port."""

from collections.abc import Sequence
from typing import Any

from cdktf_cdktf_provider_openstack.networking_floatingip_associate_v2 import NetworkingFloatingipAssociateV2
from cdktf_cdktf_provider_openstack.networking_floatingip_v2 import NetworkingFloatingipV2
from constructs import Construct

from constructs_lib.openstack.network import Network
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, forgotten
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.first_value import first_value
from constructs_lib.terraform.guard_names import RESERVED, RESERVED_PREFIX
from constructs_lib.terraform.logical_ids import addressed


class FloatingIp:
    """Allocates an address, or uses the reserved one that `wanted` names."""

    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        network: Network,
        wanted: bool | str,
        port_id: str,
        tags: Sequence[str] = (),
    ) -> None:
        key = address(name)
        self.resource: NetworkingFloatingipV2 | None = None
        if isinstance(wanted, str):
            self.address = literal(wanted)
            # It may be the address that we allocated earlier. Forget that one instead of releasing it.
            forget = forgotten(f"{NetworkingFloatingipV2.TF_RESOURCE_TYPE}.{key}")
            Blocks(scope, f"{key}.reserved", forget | _looked_up(key, self.address))
        else:
            self.resource = NetworkingFloatingipV2(
                scope, f"{key}.ip", pool=network.floating_ip_pool, tags=literals(tags) or None
            )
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


def _looked_up(key: str, ip: str) -> dict[str, Any]:
    """So a wrong address fails before the old one is detached. Once, or its loss would stop a destroy."""
    record = RESERVED_PREFIX + key
    lookup = {"count": f"${{local.{record} ? 1 : 0}}", "address": ip}
    return {
        "resource": {"terraform_data": {record: first_value("${plantimestamp()}", renew_on=ip)}},
        "locals": {record: f"${{terraform_data.{record}.input == plantimestamp()}}"},
        "data": {NetworkingFloatingipV2.TF_RESOURCE_TYPE: {key + RESERVED: lookup}},
    }
