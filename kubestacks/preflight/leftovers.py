"""What bears one of the cluster's names, though the state doesn't know it."""

from collections.abc import Iterator

from constructs_lib.terraform.resource_types import BALANCER
from kubestacks.openstack.cloud import BALANCERS, NETWORKS, ROUTERS, SECURITY_GROUPS, SERVER_GROUPS, Cloud
from kubestacks.preflight.pending_deploy import LISTINGS, PendingDeploy
from stacks.config.problems import Problem, quoted, warning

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
                fix = "if an interrupted deploy left it, delete it; if it is in use, find its state"
                yield warning("left-over", (), cause, fix)
