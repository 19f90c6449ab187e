"""The first server may start a cluster only while no other server runs, and only in its first generation."""

from constructs import Construct

from constructs_lib.openstack import MachineGroup
from constructs_lib.openstack.catalogue import Catalogue
from constructs_lib.rke.rke2 import ROUNDS_BEFORE_FOUNDING
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, address_of, expression
from constructs_lib.terraform.first_value import first_value


def first_server_rounds(scope: Construct, cluster: str, masters: MachineGroup) -> str:
    first, *peers = masters.servers
    for peer in peers:
        # So a running peer shows that the first was built. By name: reordering must never close a cycle.
        if peer.host.name > first.host.name:
            peer.instance.depends_on = [*(peer.instance.depends_on or ()), address_of(first.instance)]
    key, generation = f"founded_{address(cluster)}", first.host.machine.generation
    Blocks(scope, f"{key}.record", {"resource": {"terraform_data": {key: first_value(generation)}}})
    too_late = [
        f"terraform_data.{key}.input != {generation}",
        *(Catalogue.is_running(peer.host.name) for peer in peers),
    ]
    return expression(
        scope, key, f'anytrue([{", ".join(too_late)}]) ? "forever" : "{ROUNDS_BEFORE_FOUNDING}"'
    )
