"""The first server by name may start a cluster: while no other runs, and in its first generation only."""

from collections.abc import Sequence

from constructs import Construct

from constructs_lib.consent import VARIABLE
from constructs_lib.openstack import Site
from constructs_lib.openstack.server import Server
from constructs_lib.rke.boot_unit import ROUNDS_BEFORE_FOUNDING
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, address_of, expression
from constructs_lib.terraform.first_value import first_value

_NO_MASTER_LEFT = (
    "No master is left, so {name} would start a new, empty cluster under the running nodes. "
    "To build it for a restore, consent with {variable}={name}."
)


def first_server_rounds(
    scope: Construct, site: Site, masters: Sequence[Server], agents: Sequence[Server]
) -> str:
    # By name: if reordering the file turned a dependency round, the state would hold a cycle.
    first, *peers = sorted(masters, key=lambda server: server.host.name)
    name, generation = first.host.name, first.host.machine.generation
    witnesses = agents[:1]  # One will do, and all would make each server depend on every port.
    for later in (*peers, *witnesses):
        # So one that runs shows that the first has been built.
        later.instance.depends_on = [*(later.instance.depends_on or ()), address_of(first.instance)]
    can_join = f"anytrue([{', '.join(site.catalogue.is_running(peer.host.name) for peer in peers)}])"
    for witness in () if site.safeguards.protection.consent.covers(name) else witnesses:
        is_harmless = f"{can_join} || !({site.catalogue.is_running(witness.host.name)})"
        site.additions.require_to_build(
            name, is_harmless, _NO_MASTER_LEFT.format(name=name, variable=VARIABLE)
        )

    key = f"founded_{address(site.cluster)}"
    Blocks(scope, f"{key}.record", {"resource": {"terraform_data": {key: first_value(generation)}}})
    too_late = f"terraform_data.{key}.input != {generation} || {can_join}"
    return expression(scope, key, f'{too_late} ? "forever" : "{ROUNDS_BEFORE_FOUNDING}"')
