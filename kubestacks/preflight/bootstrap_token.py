"""Whether the token with which a new bootstrap reads its config from Glance will last until it has booted."""

import os
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from constructs_lib.machine import Role
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.guard_names import GENERATIONS_PREFIX
from constructs_lib.terraform.resource_types import SERVER
from kubestacks.openstack.cloud import Cloud, ServiceDownError
from kubestacks.preflight.pending_deploy import PendingDeploy
from stacks.config.problems import Problem, error, warning
from stacks.openstack.planned import nodes_of
from stacks.openstack.topology import Topology

VARIABLE = "bootstrap_token"
# For the network, the upload and the boot. Ignition does not try again after a refusal.
LEAST_MINUTES = 20
_EXPORTED = f"TF_VAR_{VARIABLE}"
_PATH = ("bootstrap",)
_FIX = f"export {_EXPORTED}=$(openstack token issue -f value -c id), and plan or deploy again"


def check_exported_token(
    topology: Topology, deploy: PendingDeploy, cloud: Cloud, configuration: Mapping[str, Any]
) -> Iterator[Problem]:
    """Terraform itself asks for a missing one."""
    if VARIABLE not in configuration.get("variable", {}) or not (token := os.environ.get(_EXPORTED)):
        return
    record = deploy.existing("terraform_data").get(GENERATIONS_PREFIX + address(topology.settings.name), {})
    generations = record.get("input", {}).get("value", {})
    if any(
        node.name not in deploy.by_name(SERVER)
        or node.machine.generation not in (1, generations.get(address(node.name)))
        for node in nodes_of(topology.groups, Role.BOOTSTRAP)
    ):
        yield from check_token(token, cloud)


def check_token(token: str, cloud: Cloud) -> Iterator[Problem]:
    try:
        # Anything else cannot be a header's value.
        found = cloud.validate_token(token) if re.fullmatch(r"[!-~]{1,8000}", token) else None
    except ServiceDownError:
        cause = f"Keystone does not say how long {_EXPORTED} lasts"
        yield warning("unchecked", _PATH, cause, f"see that it has {LEAST_MINUTES} minutes left")
        return
    if not found:
        cause = "has expired, or is no token of this cloud"
    elif found.project != cloud.project:
        cause = "is not for the cluster's project"
    elif (left := found.expires - datetime.now(UTC)) < timedelta(minutes=LEAST_MINUTES):
        cause = f"has {max(left // timedelta(minutes=1), 0)} min left, and a boot may take {LEAST_MINUTES}"
    else:
        return
    yield error("bootstrap-token", _PATH, f"{_EXPORTED}, which fetches its config, {cause}", _FIX)
