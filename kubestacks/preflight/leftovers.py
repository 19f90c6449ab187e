"""What bears one of the cluster's names, though the state doesn't know it."""

from collections.abc import Iterator

from kubestacks.openstack.cloud import Cloud
from kubestacks.preflight.pending_deploy import LISTINGS, PendingDeploy
from stacks.config.problems import Problem, quoted, warning


def leftovers(deploy: PendingDeploy, cloud: Cloud) -> Iterator[Problem]:
    for type, listing in LISTINGS.items():
        names = deploy.names(type)
        things = cloud.all(listing) if names else None
        for thing in sorted(things or (), key=lambda thing: thing.get("name") or ""):
            if thing.get("name") in names and thing["id"] not in deploy.ids:
                cause = f"{listing.noun} {quoted(thing['name'])} ({thing['id']}) is not in the state"
                fix = "if an interrupted deploy left it, delete it; if it is in use, find its state"
                yield warning("left-over", (), cause, fix)
