"""What the state's resources say of the servers, beyond the `inventory` output."""

from collections.abc import Iterable

from constructs_lib.terraform.resource_types import DEVICE, SERVER
from kubestacks.terraform.state import Resource

_NAMED_BY = {SERVER: "name", DEVICE: "hostname"}


def server_ids(resources: Iterable[Resource]) -> dict[str, str]:
    return {
        attributes[_NAMED_BY[type]]: attributes["id"]
        for type, _, attributes in resources
        if type in _NAMED_BY and attributes.get(_NAMED_BY[type]) and attributes.get("id")
    }
