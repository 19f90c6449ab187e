"""What bears one of the cluster's names, though the state doesn't know it."""

from collections.abc import Iterator

from constructs_lib.terraform.resource_types import BALANCER, SERVER
from kubestacks.openstack.cloud import (
    BALANCERS,
    NETWORKS,
    PORT_DETAILS,
    ROUTERS,
    SECURITY_GROUPS,
    SERVER_GROUPS,
    Cloud,
    Thing,
)
from kubestacks.preflight.pending_deploy import LISTINGS, PendingDeploy
from stacks.config.problems import Problem, error, quoted, warning

_NAMED = LISTINGS | {
    "openstack_compute_servergroup_v2": SERVER_GROUPS,
    "openstack_networking_network_v2": NETWORKS,
    "openstack_networking_router_v2": ROUTERS,
    "openstack_networking_secgroup_v2": SECURITY_GROUPS,
    BALANCER: BALANCERS,
}


def leftovers(deploy: PendingDeploy, cloud: Cloud) -> Iterator[Problem]:
    for type, listing in _NAMED.items():
        names = deploy.names(type)
        things = cloud.all(listing) if names else None
        for thing in sorted(things or (), key=lambda thing: thing.get("name") or ""):
            is_own = thing.get("project_id", cloud.project) == cloud.project  # Neutron lists shared ones too.
            if is_own and thing.get("name") in names and thing["id"] not in deploy.ids:
                cause = f"{listing.noun} {quoted(thing['name'])} ({thing['id']}) is not in the state"
                fix = "if an interrupted run left it, {}; if it is in use, find its state"
                if type == SERVER and _is_in_the_way(thing, deploy, cloud):
                    delete = f"run `openstack server delete {thing['id']}`"
                    yield error("port-in-use", (), f"{cause}, and holds the node's port", fix.format(delete))
                else:
                    yield warning("left-over", (), cause, fix.format("delete it"))


def _is_in_the_way(server: Thing, deploy: PendingDeploy, cloud: Cloud) -> bool:
    """Nova would refuse the new server, and by then a roll has taken this one out of service."""
    return any(new.get("name") == server["name"] for new in deploy.new(SERVER).values()) and any(
        port["id"] in deploy.ids and port.get("device_id") == server["id"]
        for port in cloud.all(PORT_DETAILS) or ()
    )
