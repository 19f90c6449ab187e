"""What the cloud holds. Each list is fetched once, whole, and only if something asks for it."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from keystoneauth1.exceptions import ClientException
from openstack.connection import Connection
from openstack.exceptions import SDKException

from kubestacks.openstack.location import Location
from stacks.config.problems import UserError

Thing = dict[str, Any]
_DELETE_SECONDS = 600
_REFUSALS = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.NOT_IMPLEMENTED)


@dataclass(frozen=True)
class Listing:
    noun: str
    service: str
    path: str
    key: str
    query: str = ""
    microversion: str | None = None


IMAGES = Listing("image", "image", "/images", "images", "status=active&limit=1000")
FLAVORS = Listing("flavor", "compute", "/flavors/detail", "flavors")
ZONES = Listing("zone", "compute", "/os-availability-zone", "availabilityZoneInfo")
KEY_PAIRS = Listing("key pair", "compute", "/os-keypairs", "keypairs")
SERVERS = Listing("server", "compute", "/servers", "servers")
SERVER_GROUPS = Listing("server group", "compute", "/os-server-groups", "server_groups")
# From 2.47 on, a server tells its flavor's name even after the flavor is gone.
SERVER_DETAILS = Listing("server", "compute", "/servers/detail", "servers", microversion="2.47")
VOLUME_ZONES = Listing("volume zone", "block-storage", "/os-availability-zone", "availabilityZoneInfo")
VOLUME_TYPES = Listing("volume type", "block-storage", "/types", "volume_types")
VOLUMES = Listing("volume", "block-storage", "/volumes", "volumes")
VOLUME_DETAILS = Listing("volume", "block-storage", "/volumes/detail", "volumes")
SNAPSHOTS = Listing("snapshot", "block-storage", "/snapshots/detail", "snapshots")
NETWORKS = Listing("network", "network", "/networks", "networks")
SUBNETS = Listing("subnet", "network", "/subnets", "subnets", "ip_version=4")
ROUTERS = Listing("router", "network", "/routers", "routers")
SECURITY_GROUPS = Listing("security group", "network", "/security-groups", "security_groups")
PORTS = Listing("port", "network", "/ports", "ports", "project_id={project}&fields=id&fields=name")
PORT_DETAILS = Listing("port", "network", "/ports", "ports", "project_id={project}")
FLOATING_IPS = Listing("floating IP", "network", "/floatingips", "floatingips")
PROVIDERS = Listing("provider", "load-balancer", "/lbaas/providers", "providers")
BALANCER_FLAVORS = Listing("balancer flavor", "load-balancer", "/lbaas/flavors", "flavors")
BALANCERS = Listing(
    "load balancer", "load-balancer", "/lbaas/loadbalancers", "loadbalancers", "project_id={project}"
)


@dataclass(frozen=True)
class Token:
    project: str | None
    expires: datetime


class ServiceDownError(UserError):
    def __init__(self, service: str, how: str) -> None:
        super().__init__(f"OpenStack's {service} service {how}; try again later, or ask its operator")


class Cloud:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._answers: dict[tuple[str, str], Thing | None] = {}
        self._lists: dict[Listing, list[Thing] | None] = {}
        self.project = str(connection.session.get_project_id())
        self.location = Location(self.project, connection.config.get_region_name() or "")
        for service in ("compute", "network", "image"):
            if not self.offers(service):
                raise UserError(f"OpenStack lists no {service} service; check the region and interface")

    def offers(self, service: str) -> bool:
        return bool(self._connection.endpoint_for(service))

    def get(self, service: str, path: str, microversion: str | None = None) -> Thing | None:
        """None if the cloud lacks this, or keeps it from the user."""
        if (service, path) not in self._answers:
            answer = self._ask(service, path, microversion) if self.offers(service) else None
            self._answers[service, path] = answer
        return self._answers[service, path]

    def all(self, listing: Listing) -> list[Thing] | None:
        if listing not in self._lists:
            self._lists[listing] = self._pages(listing)
        return self._lists[listing]

    def prefetch(self, listings: Iterable[Listing]) -> None:
        """Fetch these side by side, so that `all` has them."""
        with ThreadPoolExecutor() as pool:
            list(pool.map(self.all, listings))

    def unlisted(self, listing: Listing, id: str) -> Thing | None:
        """Hidden and community images, and retired flavors, answer to their id alone."""
        if listing == IMAGES:
            image = self.get("image", f"/images/{quote(id, safe='')}")
            return image if image and image.get("status") == "active" else None
        if listing == FLAVORS:
            return (self.get("compute", f"/flavors/{quote(id, safe='')}") or {}).get("flavor")
        return None

    def delete_balancer(self, id: str, floating_ips: Iterable[str]) -> None:
        """With all its parts. The addresses go first, as only the balancer tells whose they are."""
        octavia = self._connection.load_balancer
        try:
            for ip in floating_ips:
                self._connection.network.delete_ip(ip)
            if balancer := octavia.find_load_balancer(id):
                octavia.delete_load_balancer(balancer, cascade=True)
                octavia.wait_for_delete(balancer, interval=1, wait=_DELETE_SECONDS)
        except (ClientException, SDKException) as fault:
            raise UserError(
                f"The load balancer {id} was not deleted ({fault}), so the cluster stands; try again"
            ) from None

    @property
    def is_restricted(self) -> bool:
        """Whether the login is an application credential that may not make another."""
        session = self._connection.session
        access = session.auth.get_access(session)  # type: ignore[union-attr]
        return bool(
            getattr(access, "application_credential_id", None) and access.application_credential["restricted"]
        )

    def validate_token(self, token: str) -> Token | None:
        """None if Keystone refuses it. It asks about itself, as it may be another user's."""
        headers = {"X-Auth-Token": token, "X-Subject-Token": token}
        try:
            response = self._connection.identity.get("/auth/tokens", headers=headers, authenticated=False)
            if response.status_code == HTTPStatus.UNAUTHORIZED:
                return None
            found = response.json()["token"]
            return Token(found.get("project", {}).get("id"), datetime.fromisoformat(found["expires_at"]))
        except (ClientException, SDKException, OSError, ValueError, KeyError):
            raise ServiceDownError("identity", "does not answer") from None

    def _pages(self, listing: Listing) -> list[Thing] | None:
        things: list[Thing] = []
        query, marker = listing.query.format(project=self.project), ""
        while page := self.get(listing.service, f"{listing.path}?{query}{marker}", listing.microversion):
            found = page.get(listing.key, [])
            things += map(_plain, found)
            links = page.get(f"{listing.key}_links", [])
            if not (found and (page.get("next") or any(link["rel"] == "next" for link in links))):
                return things
            # Not the link itself: behind a proxy it often names an inner address.
            marker = f"&marker={quote(found[-1]['id'])}"
        return None

    def _ask(self, service: str, path: str, microversion: str | None) -> Thing | None:
        try:
            response = getattr(self._connection, service.replace("-", "_")).get(
                path, microversion=microversion
            )
            if response.status_code in _REFUSALS:
                return None
            if not response.ok:
                raise ServiceDownError(service, f"answers with HTTP {response.status_code}")
            return dict(response.json())
        except (ClientException, SDKException, OSError, ValueError):
            raise ServiceDownError(service, "does not answer") from None


def _plain(thing: Thing) -> Thing:
    """Zones and key pairs come in shapes of their own."""
    if "zoneName" in thing:
        return {"name": thing["zoneName"], "available": thing["zoneState"]["available"]}
    return dict(thing.get("keypair", thing))
