"""What the cloud holds now, by id."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from constructs_lib.machine import is_plain_name
from kubestacks.commands.status.recorded import Recorded
from kubestacks.openstack.cloud import (
    BALANCERS,
    FLAVORS,
    FLOATING_IPS,
    IMAGES,
    PORT_DETAILS,
    SECURITY_GROUPS,
    SERVER_DETAILS,
    Cloud,
    Listing,
    Thing,
)
from stacks.config.problems import UserError


class Things(dict[str, Thing]):
    def __init__(self, things: list[Thing]) -> None:
        super().__init__((thing["id"], thing) for thing in things)
        self.names = Counter(thing.get("name") for thing in things)

    def name(self, id: str) -> str:
        return self.get(id, {}).get("name") or id

    def handle(self, id: str) -> str:
        """For the `openstack` command: the name, if it can mean nothing else."""
        name = self.name(id)
        return name if self.names[name] == 1 and is_plain_name(name) and name[0] != "-" else id


class Live:
    def __init__(self, cloud: Cloud, recorded: Recorded) -> None:
        always = [SERVER_DETAILS, PORT_DETAILS, SECURITY_GROUPS, FLOATING_IPS, IMAGES, FLAVORS]
        cloud.prefetch([*always, *([BALANCERS] if recorded.balancers else [])])
        self.servers = _required(cloud, SERVER_DETAILS)
        self.ports = _required(cloud, PORT_DETAILS)
        # Some clouds have no security groups or floating IPs at all.
        self.security_groups = _required(cloud, SECURITY_GROUPS, if_any=recorded.security_groups)
        floating_ips = _required(cloud, FLOATING_IPS, if_any=recorded.floating_ips)
        self.images = Things(cloud.all(IMAGES) or [])
        self.flavors = Things(cloud.all(FLAVORS) or [])
        existing = _required(cloud, BALANCERS) if recorded.balancers else Things([])
        self.balancers = {
            ours["id"]: existing[ours["id"]] | _status_tree(cloud, ours["id"])
            for ours in recorded.balancers
            if ours["id"] in existing
        }
        self._plugged = _grouped(self.ports, "device_id")
        self._public = _grouped(floating_ips, "port_id")

    def ports_of(self, server_id: str) -> list[Thing]:
        return self._plugged[server_id]

    def floating_ips_on(self, port_id: str) -> list[str]:
        return [ip["floating_ip_address"] for ip in self._public[port_id]]


def _required(cloud: Cloud, listing: Listing, *, if_any: object = True) -> Things:
    """A list that is kept from the user must not read as if everything had vanished."""
    if (things := cloud.all(listing)) is None and if_any:
        raise _refused(f"list {listing.noun}s")
    return Things(things or [])


def _status_tree(cloud: Cloud, id: str) -> Thing:
    if not (answer := cloud.get("load-balancer", f"/lbaas/loadbalancers/{id}/status")):
        raise _refused("see the load balancer's status")
    return dict(answer["statuses"]["loadbalancer"])


def _refused(action: str) -> UserError:
    return UserError(f"OpenStack does not let this user {action}; ask its operator for a role that may")


def _grouped(things: Mapping[str, Thing], key: str) -> dict[str, list[Thing]]:
    groups = defaultdict(list)
    for thing in things.values():
        groups[thing.get(key) or ""].append(thing)
    return groups
