"""Flavors, images and zones, which only a server that is being built or resized depends on.

Clouds withdraw them under running servers. Terraform has no look-up of a flavor that may come back
empty, so each one here has a `count`, which is 0 while nothing needs it.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from cdktf import TerraformElement
from constructs import Construct

from constructs_lib.machine import Id, Ref
from constructs_lib.openstack.server_additions import ServerAdditions, is_being_created
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import first_value
from constructs_lib.terraform.guard_names import (
    FLAVOR_CHANGE_PREFIX,
    FLAVOR_FIRST_PREFIX,
    TO_BUILD,
    TO_RESIZE,
)
from constructs_lib.terraform.resource_types import SERVER

_FLAVOR = "openstack_compute_flavor_v2"
_IMAGES = "openstack_images_image_ids_v2"
_ZONES = "openstack_compute_availability_zones_v2"
_KEY_PAIR = "openstack_compute_keypair_v2"
_SERVER_OF = "server_of_"

_NO_IMAGE = (
    'The cloud has no image "{image}" to build a server from. Name a current one, or give a hidden one '
    "by `image_id`. Running servers keep theirs."
)
_NO_ZONE = 'The cloud has no zone "{zone}" to build a server in. Name one that it has.'
_REPLACED = (
    "{server} would be replaced, since it was deleted or its flavor is gone from the cloud. "
    "To rebuild it, raise its `generation`."
)
_NOT_AS_RECORDED = (
    "{server} runs on another flavor than the file's. "
    "Deploy once with the flavor that it has, and then change it."
)


class Sizing(NamedTuple):
    """A flavor, as a server's two arguments. The provider replaces a server whose flavor is gone as soon
    as either is set, so one is for creation and then ignored, and the other is null but for a resize."""

    at_birth: str
    """The name of the ignored argument."""
    arguments: dict[str, str]
    is_resized: str
    """An expression that is known at plan time, for what comes after the server."""


class Catalogue(TerraformElement):
    """Plain JSON, since every object that crosses into Node costs time. Servers go by their names."""

    def __init__(self, scope: Construct, id: str, *, cluster: str, additions: ServerAdditions) -> None:
        super().__init__(scope, id)
        self._cluster, self._additions = cluster, additions
        self._locals: dict[str, str] = {}
        self._data: dict[str, dict[str, Any]] = defaultdict(dict)
        self._records: dict[str, Any] = {}
        self._builders: dict[tuple[str, str], list[str]] = defaultdict(list)

    def sizing(self, server: str, flavor: Ref, *, server_id: str | None) -> Sizing:
        """`server_id` is an expression that is empty unless the server runs. None where nothing can tell."""
        key, by_id = address(server), isinstance(flavor, Id)
        given, other = ("id", "name") if by_id else ("name", "id")
        shared = address(f"{self._cluster}_id_{flavor}" if by_id else f"{self._cluster}-{flavor}")
        wanted = self._local(f"flavor_{shared}", literal(str(flavor)))
        query = {"flavor_id" if by_id else "name": literal(str(flavor))}
        self._needed_to_build(server, _FLAVOR, shared, query)
        differs = (
            self._runs_on_another(key, server_id, given, wanted)
            if server_id
            else self._was_ever_changed(server, given, wanted)
        )
        # One each: through a shared look-up, every server would depend on every port.
        self._data[_FLAVOR][key + TO_RESIZE] = {"count": f"${{{differs} ? 1 : 0}}", **query}
        found = f"data.{_FLAVOR}.{key}{TO_RESIZE}"
        return Sizing(
            f"flavor_{given}",
            {f"flavor_{given}": literal(str(flavor)), f"flavor_{other}": f"${{one({found}[*].{other})}}"},
            f"(length({found}) > 0 && {SERVER}.{key}.flavor_{given} != {wanted})",
        )

    @staticmethod
    def is_running(server: str) -> str:
        """An expression that is known at plan time, for a server with a port of its own."""
        return f'local.{_SERVER_OF}{address(server)} != ""'

    def image_id(self, server: str, image: Ref) -> str:
        """Null once the image is withdrawn. An id isn't checked: the cloud may hide an image that works."""
        if isinstance(image, Id):
            return literal(image.value)
        key = address(f"{self._cluster}-{image}")
        self._data[_IMAGES][key] = {"name": literal(image), "sort": "created_at:desc"}
        ids = f"data.{_IMAGES}.{key}.ids"
        self._additions.require_to_build(server, f"length({ids}) > 0", _NO_IMAGE.format(image=image))
        return f"${{try({ids}[0], null)}}"

    def require_zone(self, server: str, zone: str) -> None:
        key = address(self._cluster)
        self._data[_ZONES][key] = {"state": "available"}
        # An administrator may put a host after the zone, or in its place.
        is_known = f'contains(concat([""], data.{_ZONES}.{key}.names), split(":", self.availability_zone)[0])'
        self._additions.require_to_build(server, is_known, _NO_ZONE.format(zone=zone))

    def require_key_pair(self, server: str, name: str) -> None:
        self._needed_to_build(server, _KEY_PAIR, address(self._cluster), {"name": name})

    def _local(self, name: str, value: str) -> str:
        self._locals[name] = value
        return f"local.{name}"

    def _needed_to_build(self, server: str, type: str, key: str, query: dict[str, str]) -> None:
        self._data[type][key + TO_BUILD] = query
        self._builders[type, key + TO_BUILD].append(is_being_created(f"{SERVER}.{address(server)}"))

    def _runs_on_another(self, key: str, server_id: str, given: str, wanted: str) -> str:
        # Through a local, or a change of the port would put the look-up off until the deploy.
        server_id = self._local(_SERVER_OF + key, f"${{{server_id}}}")
        self._data[SERVER][key] = {"count": f'${{{server_id} == "" ? 0 : 1}}', "id": f"${{{server_id}}}"}
        # The name is empty once the flavor is gone, and Nova cannot resize from such a one.
        return (
            f"anytrue([for now in data.{SERVER}.{key} : "
            f'coalesce(now.flavor_name, "-") != "-" && now.flavor_{given} != {wanted}])'
        )

    def _was_ever_changed(self, server: str, given: str, wanted: str) -> str:
        """Such a server's flavor is left out until the file changes it. From then on its loss is refused."""
        first, latest = (prefix + address(server) for prefix in (FLAVOR_FIRST_PREFIX, FLAVOR_CHANGE_PREFIX))
        self._records[first] = first_value("${plantimestamp()}")
        self._records[latest] = first_value("${plantimestamp()}", renew_on=f"${{{wanted}}}")
        changed = f"${{terraform_data.{first}.input != terraform_data.{latest}.input}}"
        local = self._local(latest, changed)
        self._additions.require_to_build(server, f"!{local}", _REPLACED.format(server=server))
        is_as_recorded = f'{local} || contains(["", {wanted}], self.flavor_{given})'
        self._additions.require_to_keep(server, is_as_recorded, _NOT_AS_RECORDED.format(server=server))
        return local

    def to_terraform(self) -> Any:
        for (type, key), builders in self._builders.items():
            # Through a local, or Terraform would put the look-up off until the servers are built.
            needed = self._local(f"{type}_{key}", f"${{anytrue([{', '.join(builders)}])}}")
            self._data[type][key]["count"] = f"${{{needed} ? 1 : 0}}"
        records = self._records and {"terraform_data": self._records}
        blocks = {"locals": self._locals, "data": dict(self._data), "resource": records}
        return {kind: content for kind, content in blocks.items() if content}
