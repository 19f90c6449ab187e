"""What has happened to the API's virtual address behind Terraform's back."""

from collections.abc import Iterator, Sequence

from constructs_lib.machine import Role, vip_name
from kubestacks.commands.status.finding import READ_THE_STEPS, Finding
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.nodes import Node
from kubestacks.commands.status.recorded import Recorded
from kubestacks.commands.status.server_drift import address_drift


def vip_drift(
    cluster: str, nodes: Sequence[Node], recorded: Recorded, live: Live, file: str
) -> Iterator[Finding]:
    name = vip_name(cluster)
    if not (ours := next((port for port in recorded.ports if port["name"] == name), None)):
        return
    if not (found := live.ports.get(ours["id"])):
        cause = "the port that reserves the address was deleted"
        yield Finding("vip-gone", name, cause, READ_THE_STEPS, ("kubestacks", "plan", file))
        return
    yield from address_drift(name, ours["id"], recorded, live, file)
    addresses = {fixed["ip_address"] for fixed in found["fixed_ips"]}
    for node in nodes:
        for port in node.ports[:1] if Role.MASTER in node.roles else ():
            pairs = {pair["ip_address"] for pair in port.get("allowed_address_pairs") or ()}
            if port.get("port_security_enabled") is not False and not addresses & pairs:
                cause = "its port may no longer answer for the API's virtual address"
                yield Finding("vip-pair-gone", node.name, cause, "Restore it", ("kubestacks", "deploy", file))
