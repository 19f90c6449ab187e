"""What the state's resources say of the servers, beyond the `inventory` output."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from kubestacks.terraform.server_keys import Resource

_NAMED_BY = {"openstack_compute_instance_v2": "name", "equinix_metal_device": "hostname"}


def managed_resources(state: Mapping[str, Any]) -> Iterator[Resource]:
    for resource in state.get("resources", []):
        match resource:
            case {"mode": "managed", "type": str(type), "name": str(name), "instances": list(instances)}:
                yield from ((type, name, attributes) for attributes in _current(type, instances))


def server_ids(resources: Iterable[Resource]) -> dict[str, str]:
    return {
        attributes[_NAMED_BY[type]]: attributes["id"]
        for type, _, attributes in resources
        if type in _NAMED_BY and attributes.get(_NAMED_BY[type]) and attributes.get("id")
    }


def _current(type: str, instances: list[Any]) -> Iterator[dict[str, Any]]:
    for instance in instances:
        match instance:
            case {"deposed": _}:
                continue
            case {"attributes": {"input": {"value": value}}} if type == "terraform_data":
                yield instance["attributes"] | {"input": value}
            case {"attributes": dict(attributes)}:
                yield attributes
