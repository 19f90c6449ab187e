"""A plan that failed on something that the cloud lacks, traced back to the line that names it."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from constructs_lib.machine import Id
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.guard_names import RESERVED, TO_BUILD, TO_RESIZE
from constructs_lib.terraform.resource_types import KEY_PAIR
from kubestacks.terraform.diagnostics import Diagnostic, TerraformError
from stacks.base.cluster import Cluster
from stacks.config.problems import InvalidFileError, Problem, UserError, error, quoted
from stacks.loader import in_file_order
from stacks.openstack.node_paths import flavor_path, image_path, zone_path
from stacks.openstack.planned import PlannedServer
from stacks.openstack.topology import Topology

_KEEP = "name one that it has; running servers keep theirs"


def in_the_files_terms(
    failure: TerraformError, cluster: Cluster[Any], configuration: Mapping[str, Any]
) -> UserError:
    """The failure itself unless all of it is traced: with wrong credentials, every look-up fails."""
    if not (topology := cluster.kind.topology(cluster.settings)):
        return failure
    tracer = _Tracer(topology, configuration.get("data", {}))
    traced = [list(tracer.trace(diagnostic)) for diagnostic in failure.diagnostics]
    if not all(traced):
        return failure
    return InvalidFileError(cluster.file, in_file_order(chain.from_iterable(traced), cluster.place))


class _Tracer:
    def __init__(self, topology: Topology, lookups: Mapping[str, Any]) -> None:
        self._lookups = lookups
        self._nodes = {address(node.name): node for node in topology.nodes}

    def trace(self, diagnostic: Diagnostic) -> Iterator[Problem]:
        type, _, key = diagnostic.address.removeprefix("data.").removesuffix("[0]").partition(".")
        query = self._lookups.get(type, {}).get(key, {})
        if key.endswith(RESERVED):
            yield self._address(query["address"], key.removesuffix(RESERVED))
        elif key.endswith(TO_RESIZE) and (node := self._nodes.get(key.removesuffix(TO_RESIZE))):
            yield _flavor(node)
        elif key.endswith(TO_BUILD) and type == KEY_PAIR:
            cause = f"the cloud has no key pair {quoted(query['name'])} to build a server with"
            yield error("unknown-key-pair", ("ssh", "key_pair"), cause, _KEEP)
        elif key.endswith(TO_BUILD):
            for node in self._nodes.values():
                flavor = node.machine.flavor
                if query.get("flavor_id" if isinstance(flavor, Id) else "name") == literal(str(flavor)):
                    yield _flavor(node)
        elif node := self._nodes.get(key):
            asked = {reference.split(".")[1] for reference in diagnostic.references if "." in reference}
            if "openstack_images_image_ids_v2" in asked:
                cause = f"the cloud has no image {quoted(node.machine.image)} to build a server from"
                yield error("unknown-image", image_path(node), cause, _KEEP)
            elif "openstack_compute_availability_zones_v2" in asked:
                cause = f"the cloud has no zone {quoted(node.machine.zone)} to build a server in"
                yield error("unknown-zone", zone_path(node), cause, _KEEP)

    def _address(self, wanted: str, key: str) -> Problem:
        node = self._nodes.get(key)
        path = node.path("floating_ip") if node else ("api", "load_balancer", "floating_ip")
        cause = f"the project has no floating IP {wanted}"
        return error("unknown-floating-ip", path, cause, "correct it, or reserve it first")


def _flavor(node: PlannedServer) -> Problem:
    cause = f"the cloud has no flavor {quoted(node.machine.flavor)} to build or resize a server with"
    return error("unknown-flavor", flavor_path(node), cause, _KEEP)
