"""What has happened to the cluster's servers behind Terraform's back."""

from collections.abc import Iterator, Sequence

from kubestacks.commands.status.edits import has_other_flavor, was_deployed_with
from kubestacks.commands.status.finding import RAISE_GENERATION, READ_THE_STEPS, Finding, Rebuilding
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.nodes import Node
from kubestacks.commands.status.recorded import Recorded

# The `openstack server` verb that ends each state.
_WAKING = {"stopped": "start", "paused": "unpause", "suspended": "resume", "shelved": "unshelve"}


def server_drift(nodes: Sequence[Node], recorded: Recorded, live: Live, way: Rebuilding) -> Iterator[Finding]:
    plan = ("kubestacks", "plan", way.file)
    for node in nodes:
        if node.power == "gone":
            yield Finding("server-gone", node.name, "the server was deleted", READ_THE_STEPS, plan)
        elif node.recorded:
            yield from _power(node, recorded, live, plan)
        if node.server:
            yield from _altered(node, live, plan, way)
            attached = {volume["id"] for volume in node.server["os-extended-volumes:volumes_attached"]}
            for id, volume in recorded.volumes[node.server["id"]].items():
                if id not in attached:
                    cause = f"volume {volume.get('name') or id} is not attached"
                    yield Finding("volume-detached", node.name, cause, READ_THE_STEPS, plan)
            plugged = {port["id"] for port in live.ports_of(node.server["id"])}
            for port in recorded.further_ports(node.server["id"]):
                if port["id"] not in plugged:
                    cause = f"port {port['name']} was detached or deleted"
                    yield Finding("network-detached", node.name, cause, READ_THE_STEPS, plan)
        for port in node.ports:
            yield from address_drift(node.name, port["id"], recorded, live, way.file)


def address_drift(owner: str, port_id: str, recorded: Recorded, live: Live, file: str) -> Iterator[Finding]:
    ours, held = recorded.floating_ips.get(port_id), live.floating_ips_on(port_id)
    if ours and ours not in held:
        cause = f"floating IP {ours} was detached or released"
        yield Finding("floating-ip-gone", owner, cause, READ_THE_STEPS, ("kubestacks", "plan", file))
    # An extension may attach an address in the resource that allocates it.
    attached = (ip["address"] for ip in recorded.all("networking_floatingip_v2") if ip["port_id"] == port_id)
    for address in sorted(set(held) - {ours, *attached}) if held else ():
        cause, fix = f"floating IP {address} was attached by hand", "Write it into the file, or detach it"
        detach = ("openstack", "floating", "ip", "unset", "--port", address)
        yield Finding("foreign-floating-ip", owner, cause, fix, detach)


def _power(node: Node, recorded: Recorded, live: Live, plan: Sequence[str]) -> Iterator[Finding]:
    def found(id: str, cause: str, fix: str, verb: str = "show") -> Finding:
        command = ("openstack", "server", verb, live.servers.handle(node.recorded["id"]))
        return Finding(id, node.name, cause, fix, command)

    if node.recorded["id"] in recorded.tainted:
        yield Finding(
            "server-error", node.name, "its creation failed or was interrupted", READ_THE_STEPS, plan
        )
    elif node.power == "error":
        fix = "Read its fault. If a hard reboot doesn't help, raise its `generation` and deploy"
        yield found("server-error", "the server is in ERROR", fix)
    elif node.power in _WAKING:
        yield found("server-stopped", f"the server is {node.power}", "Bring it up", _WAKING[node.power])
    elif node.power != "running":
        cause = f"the server is in {node.server['status']}" if node.server else "Nova does not list it"
        yield found("server-unsettled", cause, "If this lasts, ask the cloud's operator")


def _altered(node: Node, live: Live, plan: Sequence[str], way: Rebuilding) -> Iterator[Finding]:
    own = {network["port"] for network in node.recorded.get("network") or () if network.get("port")}
    plugged = {port["id"] for port in live.ports_of(node.server["id"])}
    if node.power not in ("build", "error") and (own - plugged or not plugged):
        yield Finding("port-gone", node.name, "its port was detached or deleted", RAISE_GENERATION, plan)
    if node.wanted and has_other_flavor(node, live) and was_deployed_with(node.wanted.machine, node):
        fix = "Write that flavor into the file, or a deploy resizes it back"
        yield Finding("resized", node.name, f"resized by hand to {node.flavor}", fix, plan)
    if node.image_id != node.recorded_image_id:
        cause = f"rebuilt by hand from {live.images.name(node.image_id or '')}"
        yield way.finding("rebuilt", node.name, cause, by_name=True)
