"""Checks of what each node names, and of whether its flavor is large enough."""

import math
from collections.abc import Collection

from constructs_lib.machine import ANY_ZONE, Id
from constructs_lib.terraform.resource_types import SERVER, VOLUME
from kubestacks.openstack.cloud import (
    FLAVORS,
    IMAGES,
    NETWORKS,
    SECURITY_GROUPS,
    VOLUME_TYPES,
    VOLUME_ZONES,
    ZONES,
    Thing,
)
from kubestacks.preflight.finder import Finder
from kubestacks.preflight.pending_deploy import PendingDeploy
from stacks.config.problems import KeyPath, Problem, Severity, error, listed, quoted
from stacks.openstack.node_paths import flavor_path, image_path, zone_path
from stacks.openstack.planned import PlannedServer
from stacks.openstack.topology import Minimum, Topology


def check_nodes(topology: Topology, deploy: PendingDeploy, finder: Finder, rebuilt: Collection[str]) -> None:
    servers = {name: server for name, server in deploy.by_name(SERVER).items() if name not in rebuilt}
    volumes = deploy.by_name(VOLUME)
    for node in topology.nodes:
        machine = node.machine
        # A running server keeps its image, zone and root volume, so their faults can't stop a deploy.
        at_birth = Severity.WARNING if node.name in servers else Severity.ERROR
        flavor = flavor_of(node, servers.get(node.name), finder)
        image = finder.find(IMAGES, machine.image, image_path(node), severity=at_birth)
        zone = finder.find(ZONES, machine.zone, zone_path(node), severity=at_birth)
        if flavor:
            # A node that runs on this flavor has got past the installer.
            stays = servers.get(node.name, {}).get("flavor_id") == flavor["id"]
            _check_size(
                node, flavor, topology.minimum(node), Severity.WARNING if stays else Severity.ERROR, finder
            )
            _check_root_disk(node, flavor, at_birth, finder)
        if flavor and image:
            _check_size(node, flavor, _minimum_of(image), at_birth, finder)
        finder.find(NETWORKS, machine.network, node.path("network_id"))
        for group in machine.security_groups:
            key = "security_group_ids" if isinstance(group, Id) else "security_groups"
            finder.find(SECURITY_GROUPS, group, node.path(key))
        if (machine.root_volume_gb or machine.volumes) and not finder.cloud.offers("block-storage"):
            path = node.path("root_volume_gb" if machine.root_volume_gb else "volumes")
            finder.note(error("no-cinder", path, "the cloud has no volume service", "remove the volumes"))
            continue
        if machine.root_volume_gb:
            _check_type(machine.root_volume_type, node.path("root_volume_type"), at_birth, finder)
        _check_volumes(node, volumes, finder, zone_exists=zone is not None)


def flavor_of(node: PlannedServer, server: Thing | None, finder: Finder) -> Thing | None:
    """None, too, for a running server whose own flavor is gone: no deploy resizes that one."""
    flavors = finder.cloud.all(FLAVORS)
    is_held = server and flavors and all(flavor["id"] != server["flavor_id"] for flavor in flavors)
    severity = Severity.WARNING if is_held else Severity.ERROR
    flavor = finder.find(FLAVORS, node.machine.flavor, flavor_path(node), severity=severity)
    return None if is_held else flavor


def _minimum_of(image: Thing) -> Minimum:
    size = max(image.get("virtual_size") or 0, image.get("size") or 0)
    return Minimum(
        asked_by=f"image {quoted(image.get('name') or image['id'])}",
        ram_mb=image.get("min_ram") or 0,
        disk_gb=max(image.get("min_disk") or 0, math.ceil(size / 2**30)),
    )


def _check_size(
    node: PlannedServer, flavor: Thing, minimum: Minimum, severity: Severity, finder: Finder
) -> None:
    root_gb = node.machine.root_volume_gb
    if 0 < root_gb < minimum.disk_gb:
        cause = f"the root volume has {root_gb:,} GB, and {minimum.asked_by} needs {minimum.disk_gb:,}"
        finder.note(Problem(severity, "small-root-volume", node.path("root_volume_gb"), cause, "enlarge it"))
    least = {"ram": minimum.ram_mb, "vcpus": minimum.vcpus, "disk": 0 if root_gb else minimum.disk_gb}
    vcpus = "vCPU" if flavor["vcpus"] == 1 else "vCPUs"
    for key, unit in (("ram", "MB of RAM"), ("vcpus", vcpus), ("disk", "GB of disk")):
        if 0 < flavor[key] < least[key]:
            has = f"{quoted(flavor['name'])} has {flavor[key]:,} {unit}"
            cause = f"{has}, and {minimum.asked_by} needs {least[key]:,}"
            finder.note(Problem(severity, "small-flavor", flavor_path(node), cause, _larger(least, finder)))


def _larger(least: dict[str, int], finder: Finder) -> str:
    enough = [one for one in finder.cloud.all(FLAVORS) or () if all(one[key] >= least[key] for key in least)]
    if not enough:
        return "no flavor of this cloud is large enough"
    smallest = min(enough, key=lambda one: (one["ram"], one["vcpus"], one["disk"]))
    return f"use a larger flavor, such as {quoted(smallest['name'])}"


def _check_root_disk(node: PlannedServer, flavor: Thing, severity: Severity, finder: Finder) -> None:
    if not (flavor["disk"] or node.machine.root_volume_gb):
        cause, fix = f"{quoted(flavor['name'])} has no disk", "boot from a root volume, or use another flavor"
        finder.note(Problem(severity, "diskless-flavor", flavor_path(node), cause, fix))


def _check_type(type: str | None, path: KeyPath, severity: Severity, finder: Finder) -> None:
    """Cinder takes a name or an id in the same field."""
    if type and all(one["id"] != type for one in finder.cloud.all(VOLUME_TYPES) or ()):
        finder.find(VOLUME_TYPES, type, path, severity=severity)


def _check_volumes(
    node: PlannedServer, existing: dict[str, Thing], finder: Finder, *, zone_exists: bool
) -> None:
    group = node.group
    own = group.settings.overrides.get(node.member)
    for volume in node.machine.volumes:
        if own and volume.name in own.volumes:
            path = (*node.path("volumes"), volume.name)
        else:
            path = (*group.path, "volumes", volume.name)
        written = (own and own.volumes.get(volume.name)) or group.settings.volumes.get(volume.name)
        type_path = (*path, "type") if written else (*group.path, "volume_type")
        _check_type(volume.type, type_path, Severity.ERROR, finder)
        if volume.name_on(node.name) in existing:
            continue
        if volume.zone:
            setting = (*path, "zone") if written and written.zone else ("volume_zone",)
            finder.find(VOLUME_ZONES, volume.zone, setting)
        elif volume.follows_server and zone_exists:
            _check_shared_zone(node, finder)


def _check_shared_zone(node: PlannedServer, finder: Finder) -> None:
    """The server's zone is right, so the cure is not the nearest of Cinder's."""
    zone, path = node.machine.zone, zone_path(node)
    names = sorted(finder.zones(VOLUME_ZONES))
    if names and zone not in names:
        cause = f"volumes follow their server's zone, and Cinder has no {quoted(zone)}"
        finder.note(
            error(
                "unknown-volume-zone",
                path,
                cause,
                f"set `volume_zone` to one of {listed([*names, ANY_ZONE], 12)}",
            )
        )
    else:
        finder.find(VOLUME_ZONES, zone, path)
