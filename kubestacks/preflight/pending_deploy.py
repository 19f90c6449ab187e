"""A cluster's configuration beside its state: what exists, and what is still to be created."""

from collections.abc import Mapping
from typing import Any

from constructs_lib.terraform.resource_types import PORT, SERVER, VOLUME
from kubestacks.openstack.cloud import PORTS, SERVERS, VOLUMES, Cloud, Listing, Thing

LISTINGS: dict[str, Listing] = {SERVER: SERVERS, PORT: PORTS, VOLUME: VOLUMES}


class PendingDeploy:
    """Resources by type, and then by their name in Terraform."""

    def __init__(self, configuration: Mapping[str, Any], state: Mapping[str, Any], cloud: Cloud) -> None:
        self._wanted = configuration.get("resource", {})
        self._existing: dict[str, dict[str, Thing]] = {}
        self.ids: set[str] = set()
        for resource in state.get("resources", []):
            for instance in resource["instances"] if resource["mode"] == "managed" else ():
                attributes = instance.get("attributes", {})
                self.ids.update(attributes[key] for key in ("id", "vip_port_id") if attributes.get(key))
                if not instance.get("deposed"):
                    self._existing.setdefault(resource["type"], {})[resource["name"]] = attributes
        for type, listing in LISTINGS.items():
            # What was deleted behind Terraform's back is created again.
            if (known := self.existing(type)) and (live := cloud.all(listing)) is not None:
                ids = {thing["id"] for thing in live}
                self._existing[type] = {key: thing for key, thing in known.items() if thing["id"] in ids}

    def wanted(self, type: str) -> dict[str, Thing]:
        return dict(self._wanted.get(type, {}))

    def existing(self, type: str) -> dict[str, Thing]:
        return self._existing.get(type, {})

    def new(self, type: str) -> dict[str, Thing]:
        return {key: thing for key, thing in self.wanted(type).items() if key not in self.existing(type)}

    def names(self, type: str) -> set[str]:
        return {thing["name"] for thing in self.wanted(type).values() if "name" in thing}

    def by_name(self, type: str) -> dict[str, Thing]:
        """What exists, by its name in the cloud."""
        return {thing["name"]: thing for thing in self.existing(type).values()}
