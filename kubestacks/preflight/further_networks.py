"""Checks of the further networks that groups name."""

from kubestacks.openstack.cloud import NETWORKS, SUBNETS, Thing
from kubestacks.preflight.finder import Finder
from stacks.config.problems import KeyPath, error, listed, quoted
from stacks.openstack.settings.network import FurtherNetworkSettings
from stacks.openstack.topology import Topology


def check_further_networks(topology: Topology, finder: Finder) -> None:
    for group in topology.groups:
        for path, own in group.written if group.nodes else ():
            for index, further in enumerate(own.networks):
                at = (*path, "networks", index)
                if network := finder.find(NETWORKS, further.value.network, at):
                    _check_subnet(further, network, at, finder)
                    _check_port_security(further, network, at, finder)


def _check_subnet(further: FurtherNetworkSettings, network: Thing, path: KeyPath, finder: Finder) -> None:
    if further.subnet:
        finder.find(SUBNETS, further.value.subnet, (*path, "subnet"), on_network=network["id"])
    elif (subnets := finder.cloud.all(SUBNETS)) is not None:
        own = sorted(
            subnet["name"] or subnet["id"] for subnet in subnets if subnet["network_id"] == network["id"]
        )
        if not own:
            finder.note(
                error("unknown-subnet", path, f"{quoted(further.name)} has no IPv4 subnet", "give it one")
            )
        elif own[1:]:
            fix = f"write `{{name: ..., subnet: ...}}`, with one of {listed(own)}"
            finder.note(
                error("ambiguous-subnet", path, f"{quoted(further.name)} has {len(own)} IPv4 subnets", fix)
            )


def _check_port_security(
    further: FurtherNetworkSettings, network: Thing, path: KeyPath, finder: Finder
) -> None:
    if network.get("port_security_enabled", True) == further.port_security:
        return
    if further.port_security:
        cause = f"{quoted(further.name)} has port security off, so Neutron refuses security groups there"
        fix = "write `{name: ..., port_security: false}`"
    else:
        cause = (
            f"{quoted(further.name)} has port security on, so the port would get the project's default group"
        )
        fix = "remove `port_security`"
    finder.note(error("port-security", path, cause, fix))
