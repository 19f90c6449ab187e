"""The setting from which a server has its flavor, image or zone."""

from constructs_lib.machine import Id
from stacks.config.problems import KeyPath
from stacks.openstack.planned import PlannedServer


def flavor_path(node: PlannedServer) -> KeyPath:
    return node.path("flavor_id" if isinstance(node.machine.flavor, Id) else "flavor")


def image_path(node: PlannedServer) -> KeyPath:
    key = "image_id" if isinstance(node.machine.image, Id) else "image"
    group = node.group.settings
    is_own = getattr(group, key) or getattr(group.overrides.get(node.member), key, None)
    return node.path(key) if is_own else (key,)


def zone_path(node: PlannedServer) -> KeyPath:
    group, zone = node.group, node.machine.zone
    own = group.settings.overrides.get(node.member)
    if (own and own.zone) or zone is None or zone not in group.zones:
        return node.path("zone")
    return (*(() if group.settings.zones is None else group.path), "zones", group.zones.index(zone))
