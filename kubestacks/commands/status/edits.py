"""Where the file asks for other nodes than those that run."""

from collections.abc import Iterator

from constructs_lib.machine import Id, Machine
from constructs_lib.server_marks import SETUP, differing_setup, setup_digests
from kubestacks.commands.status.finding import READ_THE_STEPS, Finding, Rebuilding
from kubestacks.commands.status.live import Live
from kubestacks.commands.status.nodes import Node
from kubestacks.commands.status.recorded import Recorded
from stacks.config.problems import listed


def edits_of(node: Node, recorded: Recorded, live: Live, way: Rebuilding) -> Iterator[Finding]:
    plan, deploy = ("kubestacks", "plan", way.file), ("kubestacks", "deploy", way.file)

    def edit(id: str, cause: str) -> Finding:
        return Finding(id, node.name, cause, READ_THE_STEPS, plan)

    def rebuild(id: str, cause: str) -> Finding:
        return way.finding(id, node.name, cause)

    if node.is_removed:
        yield edit("removed", "no longer in the file")
    if not node.wanted:
        return
    if not node.recorded:
        yield Finding("not-deployed", node.name, "in the file, and not deployed yet", "Deploy it", deploy)
    if not node.server:
        return
    machine = node.wanted.machine
    if machine.generation != (generation := recorded.generation(node.name)):
        yield edit("generation", f"generation is {generation}, and the file has {machine.generation}")
    if has_other_flavor(node, live) and not was_deployed_with(machine, node):
        cause = f"flavor is {node.flavor}, and the file has {machine.flavor}"
        # Nova cannot resize from a flavor that is gone.
        yield edit("flavor", cause) if live.flavors.names[node.flavor] else rebuild("flavor", cause)
    if _has_other_image(node, machine, live) and node.image_id == node.recorded_image_id:
        cause = f"image is {live.images.name(node.image_id or '')}, and the file has {machine.image}"
        yield rebuild("image", cause)
    # An administrator may put a host after the zone, or in its place.
    if node.zone and (zone := (machine.zone or "").partition(":")[0]) and zone != node.zone:
        yield rebuild("zone", f"zone is {node.zone}, and the file has {zone}")
    if address := _other_address(node, machine, recorded):
        yield edit("floating-ip", address)
    devices = node.recorded.get("block_device") or ()
    root = next((device.get("volume_size") or 0 for device in devices if device.get("boot_index") == 0), 0)
    if root != machine.root_volume_gb:
        cause = f"root volume is {_size(root)}, and the file has {_size(machine.root_volume_gb)}"
        yield rebuild("root-volume", cause)
    for cause in _other_volumes(node, machine, recorded):
        yield edit("volume", cause)
    if machine.config_drive and not node.server.get("config_drive"):
        yield rebuild("config-drive", "has no config drive, and the file asks for one")
    if settings := differing_setup(node.server["metadata"].get(SETUP), setup_digests(machine)):
        yield rebuild("first-boot", f"booted with other {listed(settings)} than the file has")
    plugged = {port["name"] for port in recorded.further_ports(node.server["id"])}
    if missing := [each.network for each in machine.networks if each.name_on(node.name) not in plugged]:
        yield edit("network", f"the file gives it a port on {listed(map(str, missing))}")
    if set(node.recorded.get("tags") or ()) != set(machine.tags) and not node.has_code:
        yield edit("tags", "its tags differ from the file's")


def has_other_flavor(node: Node, live: Live) -> bool:
    if not (node.wanted and node.flavor):
        return False
    flavor = node.wanted.machine.flavor
    if not isinstance(flavor, Id):
        return flavor != node.flavor
    if flavor.value in live.flavors:
        return live.flavors.name(flavor.value) != node.flavor
    return not was_deployed_with(node.wanted.machine, node)


def was_deployed_with(machine: Machine, node: Node) -> bool:
    key = "flavor_id" if isinstance(machine.flavor, Id) else "flavor_name"
    return node.recorded.get(key) == str(machine.flavor)


def _has_other_image(node: Node, machine: Machine, live: Live) -> bool:
    """A newer image of the same name is no edit."""
    if isinstance(machine.image, Id):
        return machine.image.value != node.image_id
    if node.image_id and node.image_id in live.images:
        return live.images.name(node.image_id) != machine.image
    # Withdrawn: it may have had the name, unless the state knows better or the name has passed on.
    return node.recorded.get("image_name") != machine.image and bool(live.images.names[machine.image])


def _other_address(node: Node, machine: Machine, recorded: Recorded) -> str | None:
    if not node.ports:
        return None
    held = recorded.floating_ips.get(node.ports[0]["id"])
    wanted = machine.floating_ip
    if isinstance(wanted, str):
        return None if wanted == held else f"floating IP is {held or 'none'}, and the file has {wanted}"
    if wanted == bool(held):
        return None
    return "the file gives it a floating IP" if wanted else "the file takes its floating IP away"


def _other_volumes(node: Node, machine: Machine, recorded: Recorded) -> Iterator[str]:
    held = {
        volume["name"]: volume["size"] for volume in recorded.volumes[node.server["id"]].values() if volume
    }
    wanted = {volume.name_on(node.name): volume.size_gb for volume in machine.volumes}
    for name in wanted if node.has_code else wanted | held:
        if held.get(name) != wanted.get(name):
            short = name.removeprefix(f"{node.name}-")
            yield f"volume {short} is {_size(held.get(name))}, and the file has {_size(wanted.get(name))}"


def _size(gigabytes: int | None) -> str:
    return f"{gigabytes} GB" if gigabytes else "none"
