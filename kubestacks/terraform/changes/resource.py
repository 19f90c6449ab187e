"""One resource's change, in the cluster's terms."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from constructs_lib.terraform.guard_names import MANUAL_RULES
from constructs_lib.terraform.resource_types import (
    ACCESS_TAGS,
    ADDONS,
    BALANCER,
    CLUSTER,
    DEVICE,
    GATEWAY_ATTACHMENT,
    KEY_PAIR,
    KEY_POLICIES,
    POOL,
    PORT,
    SERVER,
    VOLUME,
)
from constructs_lib.traffic import Port
from stacks.base.plan_summary import Action, Change, Thing
from stacks.config.problems import UserError

Json = Mapping[str, Any]

_NODES = (SERVER, DEVICE)
# What to call each type, and whether losing one loses data, an address or the cluster's network.
_THINGS: dict[str, tuple[Thing | str, bool]] = {
    **dict.fromkeys(_NODES, (Thing.NODE, True)),
    VOLUME: (Thing.VOLUME, True),
    "openstack_networking_floatingip_v2": (Thing.FLOATING_IP, True),
    "openstack_networking_network_v2": (Thing.NETWORK, True),
    "openstack_networking_subnet_v2": (Thing.SUBNET, True),
    "openstack_networking_router_v2": (Thing.ROUTER, True),
    "openstack_networking_router_interface_v2": (Thing.ROUTER_INTERFACE, True),
    BALANCER: (Thing.LOAD_BALANCER, True),
    PORT: (Thing.PORT, True),
    "openstack_networking_floatingip_associate_v2": (Thing.FLOATING_IP_LINK, True),
    "openstack_compute_volume_attach_v2": (Thing.VOLUME_ATTACHMENT, False),
    "openstack_compute_interface_attach_v2": (Thing.NETWORK_ATTACHMENT, False),
    "openstack_networking_subnet_route_v2": (Thing.ROUTE, False),
    "openstack_networking_secgroup_rule_v2": (Thing.RULE, False),
    "openstack_networking_secgroup_v2": (Thing.SECURITY_GROUP, False),
    "openstack_compute_servergroup_v2": (Thing.SERVER_GROUP, False),
    KEY_PAIR: (Thing.KEY_PAIR, False),
    "openstack_lb_listener_v2": (Thing.BALANCER_LISTENER, True),
    "openstack_lb_pool_v2": (Thing.BALANCER_POOL, False),
    "openstack_lb_monitor_v2": (Thing.BALANCER_MONITOR, False),
    "openstack_lb_member_v2": (Thing.BALANCER_MEMBER, False),
    CLUSTER: (Thing.CLUSTER, True),
    POOL: (Thing.WORKER_POOL, True),
    ADDONS: (Thing.ADD_ONS, False),
    ACCESS_TAGS: (Thing.ACCESS_TAGS, False),
    "ibm_is_security_group": (Thing.SECURITY_GROUP, False),
    "ibm_is_security_group_rule": ("security group rule", True),
    GATEWAY_ATTACHMENT: (Thing.GATEWAY_ATTACHMENT, True),
    KEY_POLICIES: ("kms key policies", False),
    "cloudflare_dns_record": (Thing.DNS_RECORD, False),
    "local_sensitive_file": (Thing.FILE, False),
    "random_password": (Thing.JOIN_TOKEN, True),
    "openstack_identity_application_credential_v3": (Thing.CREDENTIAL, True),
    "rke_cluster": (Thing.CLUSTER, True),
    "openstack_images_image_v2": (Thing.HOSTED_CONFIG, False),
    "time_sleep": (Thing.SAFEGUARD, False),
    "terraform_data": (Thing.SAFEGUARD, False),
}
# Their `name` is made up, or another thing's.
_NAMED_BY_KEY = ("ibm_is_security_group_rule", GATEWAY_ATTACHMENT)
_REASONS = {
    "replace_because_tainted": "tainted: its creation never ended",
    "replace_by_triggers": "its generation or network changed",
}


def prior_resources(plan: Json) -> list[Json]:
    """The state as the plan found it, with the results of its look-ups."""
    return list(plan.get("prior_state", {}).get("values", {}).get("root_module", {}).get("resources", ()))


def changes_of(plan: Json, type: str) -> list[Json]:
    return [
        each for each in plan.get("resource_changes", ()) if (each["mode"], each["type"]) == ("managed", type)
    ]


def updates(plan: Json, type: str) -> Iterator[tuple[str, Json, Json]]:
    """Each as its name in the configuration, and its values before and after."""
    for resource in changes_of(plan, type):
        if (change := resource["change"])["actions"] == ["update"]:
            yield resource["name"], change["before"], change["after"]


def port_of(rule: Json) -> Port:
    return Port(
        rule.get("protocol") or "any", rule.get("port_range_min") or 0, rule.get("port_range_max") or 0
    )


def looked_up(plan: Json, type: str) -> list[Json]:
    return [
        each["values"] for each in prior_resources(plan) if (each["mode"], each["type"]) == ("data", type)
    ]


def thing_of(type: str) -> Thing | str:
    return _THINGS[type][0] if type in _THINGS else type.partition("_")[2].replace("_", " ")


def describe(resource: Json, flavor_names: Mapping[str, str]) -> Change | None:
    """None where nothing changes."""
    change, actions = resource["change"], resource["change"]["actions"]
    if resource["mode"] != "managed" or actions == ["no-op"]:
        return None
    before, after = change["before"] or {}, change["after"] or {}
    thing = thing_of(resource["type"])
    precious = _THINGS.get(resource["type"], ("", True))[1]  # An unknown type is presumed to be.
    precious |= thing is Thing.SECURITY_GROUP and MANUAL_RULES in (before.get("description") or "")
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
    elif thing is Thing.FLOATING_IP_LINK and _leaves_its_address(change):
        thing, action = Thing.FLOATING_IP, Action.REBUILD
        detail = f"{before['floating_ip']} to {after.get('floating_ip', 'a new address')}"
    elif resource.get("action_reason") == "replace_by_triggers" and resource["type"].startswith("ibm_"):
        action, detail = Action.REBUILD, "its type changed" if thing is Thing.CLUSTER else "with its owner"
    elif "delete" in actions:
        causes = ", ".join(sorted({str(path[0]) for path in change.get("replace_paths", ())}))
        action, detail = (
            Action.REBUILD,
            _REASONS.get(resource.get("action_reason", ""), causes and f"{causes} changed"),
        )
    elif thing is Thing.NODE and {"image_id", "image_name", "personality"} & set(changed):
        action, detail = Action.REBUILD, "a new image wipes its disk"
    elif thing is Thing.NODE and {"flavor_id", "flavor_name"} & set(changed):
        action = Action.RESIZE
        flavor = (
            after["flavor_name"]
            if "flavor_name" in changed
            else flavor_names.get(after["flavor_id"], after["flavor_id"])
        )
        detail = f"{before['flavor_name']} to {flavor}, with a reboot"
    elif thing is Thing.VOLUME and "size" in changed:
        action, detail = Action.RESIZE, f"{before['size']} to {after['size']} GB"
        if after["size"] < before["size"]:
            raise UserError(f"volume {before['name']} cannot shrink from {detail}; restore its size")
    elif thing is Thing.WORKER_POOL and {"worker_count", "zones"} & set(changed):
        old, new = ({zone.get("name") for zone in side["zones"]} for side in (before, after))
        action, precious = Action.RESIZE, after["worker_count"] < before["worker_count"] or bool(old - new)
        detail = f"{before['worker_count']} in {len(old)} zones to {after['worker_count']} in {len(new)}"
    return Change(
        action=action,
        thing=thing,
        name=_name(thing, resource, after or before),
        address=resource["address"],
        destructive=precious
        and (
            action in (Action.REMOVE, Action.REBUILD)
            or (action is Action.RESIZE and thing is not Thing.VOLUME)
        ),
        tainted=resource.get("action_reason") == "replace_because_tainted",
        detail=detail,
    )


def _leaves_its_address(link: Json) -> bool:
    return "delete" in link["actions"] and link["before"].get("floating_ip") != link["after"].get(
        "floating_ip"
    )


def _name(thing: Thing | str, resource: Json, values: Json) -> str:
    if thing is Thing.RULE:
        return _rule_name(resource["name"], values)
    if thing is Thing.ROUTE:
        return f"{values.get('destination_cidr')} by {values.get('next_hop')}"
    if thing is Thing.FLOATING_IP and values.get("address"):
        return f"{values['address']} of {resource['name']}"
    if resource["type"] in _NAMED_BY_KEY:
        return str(resource["name"])
    return str(values.get("name") or values.get("hostname") or resource["name"])


def _rule_name(key: str, rule: Json) -> str:
    """A new group has no id yet, so the groups' names come from the rule's key."""
    port, way = port_of(rule), "from" if rule.get("direction") == "ingress" else "to"
    group, _, peer = key.rpartition(f"_{str(port).replace(' ', '_')}_{way}_")
    if prefix := rule.get("remote_ip_prefix"):
        return f"{group or key}: {port} {way} {prefix}"
    peer = re.sub(r"_(v[46])$", r" (IP\1)", peer)
    return f"{group}: {port} {way} {peer}" if group else key
