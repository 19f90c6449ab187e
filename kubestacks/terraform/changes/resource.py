"""One resource's change, in the cluster's terms."""

from collections.abc import Mapping
from typing import Any

from constructs_lib.traffic import Port
from stacks.base.plan_summary import Action, Change
from stacks.config.problems import UserError

Json = Mapping[str, Any]

_NODES = ("openstack_compute_instance_v2", "equinix_metal_device")
# What to call each type, and whether losing one loses data, an address or the cluster's network.
_THINGS = {
    **dict.fromkeys(_NODES, ("node", True)),
    "openstack_blockstorage_volume_v3": ("volume", True),
    "openstack_networking_floatingip_v2": ("floating IP", True),
    "openstack_networking_network_v2": ("network", True),
    "openstack_networking_subnet_v2": ("subnet", True),
    "openstack_networking_router_v2": ("router", True),
    "openstack_networking_router_interface_v2": ("router interface", True),
    "openstack_lb_loadbalancer_v2": ("load balancer", True),
    "openstack_networking_port_v2": ("port", True),
    "openstack_networking_floatingip_associate_v2": ("floating IP link", True),
    "openstack_compute_volume_attach_v2": ("volume attachment", False),
    "openstack_networking_secgroup_rule_v2": ("rule", False),
    "openstack_networking_secgroup_v2": ("security group", False),
    "openstack_compute_servergroup_v2": ("server group", False),
    "openstack_compute_keypair_v2": ("key pair", False),
    "openstack_lb_listener_v2": ("balancer listener", True),
    "openstack_lb_pool_v2": ("balancer pool", False),
    "openstack_lb_monitor_v2": ("balancer monitor", False),
    "openstack_lb_member_v2": ("balancer member", False),
    "ibm_container_vpc_cluster": ("cluster", True),
    "ibm_container_vpc_worker_pool": ("worker pool", True),
    "ibm_container_addons": ("add-ons", False),
    "ibm_resource_tag": ("access tags", False),
    "cloudflare_dns_record": ("DNS record", False),
    "local_sensitive_file": ("file", False),
    "random_password": ("join token", True),
    "rke_cluster": ("cluster", True),
    "openstack_images_image_v2": ("hosted config", False),
    "time_sleep": ("safeguard", False),
    "terraform_data": ("safeguard", False),
}
_REASONS = {
    "replace_because_tainted": "its creation failed or was interrupted, so it is tainted",
    "replace_by_triggers": "its generation or subnet changed",
}


def thing_of(type: str) -> str:
    return _THINGS[type][0] if type in _THINGS else type.partition("_")[2].replace("_", " ")


def describe(resource: Json, flavor_names: Mapping[str, str]) -> Change | None:
    """None where nothing changes."""
    change, actions = resource["change"], resource["change"]["actions"]
    if resource["mode"] != "managed" or actions == ["no-op"]:
        return None
    before, after = change["before"] or {}, change["after"] or {}
    thing = thing_of(resource["type"])
    precious = _THINGS.get(resource["type"], ("", True))[1]  # An unknown type is presumed to be.
    precious |= thing == "security group" and "by hand" in (before.get("description") or "")
    changed = sorted(
        key for key, value in after.items() if before.get(key) != value and (value or before.get(key))
    )
    action, detail = Action.UPDATE, ", ".join(changed)
    if actions == ["create"]:
        action, detail = Action.ADD, ""
    elif actions == ["forget"]:
        action, detail = Action.FORGET, "it stays in the cloud"
    elif actions == ["delete"]:
        action, detail = Action.REMOVE, ""
    elif "delete" in actions:
        causes = ", ".join(sorted({str(path[0]) for path in change.get("replace_paths", ())}))
        action, detail = (
            Action.REBUILD,
            _REASONS.get(resource.get("action_reason", ""), causes and f"{causes} changed"),
        )
    elif thing == "node" and {"image_id", "image_name", "personality"} & set(changed):
        action, detail = Action.REBUILD, "a new image wipes its disk"
    elif thing == "node" and "flavor_id" in changed:
        action = Action.RESIZE
        flavor = flavor_names.get(after["flavor_id"], after["flavor_id"])
        detail = f"{before['flavor_name']} to {flavor}, with a reboot"
    elif thing == "volume" and "size" in changed:
        action, detail = Action.RESIZE, f"{before['size']} to {after['size']} GB"
        if after["size"] < before["size"]:
            raise UserError(f"volume {before['name']} cannot shrink from {detail}; restore its size")
    elif thing == "worker pool" and {"worker_count", "zones"} & set(changed):
        old, new = ({zone.get("name") for zone in side["zones"]} for side in (before, after))
        action, precious = Action.RESIZE, after["worker_count"] < before["worker_count"] or bool(old - new)
        detail = f"{before['worker_count']} in {len(old)} zones to {after['worker_count']} in {len(new)}"
    return Change(
        action=action,
        thing=thing,
        name=_name(thing, resource, after or before),
        address=resource["address"],
        destructive=precious
        and (action in (Action.REMOVE, Action.REBUILD) or (thing, action) == ("worker pool", Action.RESIZE)),
        tainted=resource.get("action_reason") == "replace_because_tainted",
        detail=detail,
    )


def _name(thing: str, resource: Json, values: Json) -> str:
    if thing == "rule" and values.get("remote_ip_prefix"):
        port = Port(
            values.get("protocol") or "any",
            values.get("port_range_min") or 0,
            values.get("port_range_max") or 0,
        )
        group = resource["name"].rpartition(f"_{str(port).replace(' ', '_')}_")[0] or resource["name"]
        way = "from" if values["direction"] == "ingress" else "to"
        return f"{group}: {port} {way} {values['remote_ip_prefix']}"
    if thing == "floating IP" and values.get("address"):
        return f"{values['address']} of {resource['name']}"
    return str(values.get("name") or values.get("hostname") or resource["name"])
