"""What an OpenStack cluster needs beyond `Protection`: rebuilds, quorum, and the right state."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cdktf import TerraformElement
from cdktf_cdktf_provider_openstack.compute_instance_v2 import ComputeInstanceV2
from cdktf_cdktf_provider_openstack.data_openstack_identity_auth_scope_v3 import (
    DataOpenstackIdentityAuthScopeV3,
)
from cdktf_cdktf_provider_openstack.data_openstack_networking_port_ids_v2 import (
    DataOpenstackNetworkingPortIdsV2,
)
from cdktf_cdktf_provider_openstack.networking_port_v2 import NetworkingPortV2
from constructs import Construct

from constructs_lib.consent import VARIABLE
from constructs_lib.machine import Role
from constructs_lib.openstack.provider import names_its_region
from constructs_lib.openstack.region_guard import other_region, search_of_other_regions, stays_in_first_region
from constructs_lib.protection import Protection
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.first_value import Condition, condition_blocks, first_value
from constructs_lib.terraform.guard_names import CLAIM_PREFIX, GENERATIONS_PREFIX, QUORUM_PREFIX
from constructs_lib.terraform.logical_ids import addressed

_ALREADY_RUNNING = (
    "{server} exists in this project, but not in this state. If the cluster file was renamed or moved, "
    "bring its state along. If Kubespray's module built the cluster, run `kubestacks adopt`. "
    "For a second cluster, choose another name."
)
_OTHER_PROJECT = (
    "This state belongs to project ${self.input.project}, and your credentials are for another. "
    "Check OS_CLOUD and the other OS_* variables."
)
_OTHER_ENTRY = (
    "This state belongs to project ${self.input.project}, and your credentials are for another. "
    "Check `cloud` and its entry in clouds.yaml or, without one, the OS_* variables."
)
_OTHER_REGION = (
    "This state belongs to region ${self.region}, and your credentials are for another. "
    "Check OS_REGION_NAME and OS_CLOUD."
)


@dataclass(frozen=True)
class _Member:
    name: str
    roles: frozenset[Role]
    is_up: str
    is_resized: str
    """Terraform expressions, both known at plan time."""


class Safeguards(TerraformElement):
    def __init__(self, scope: Construct, id: str, *, cluster: str) -> None:
        super().__init__(scope, id)
        self.protection = Protection.of(scope)
        self._cluster = address(cluster)
        self._generations: dict[str, int] = {}
        self._members: list[_Member] = []
        self._claim: dict[str, Any] = {}
        self._region_check: dict[str, Any] = {}
        self._region_search: dict[str, Any] = {}

    @cached_property
    def _scope(self) -> DataOpenstackIdentityAuthScopeV3:
        return addressed(
            self,
            self._cluster,
            DataOpenstackIdentityAuthScopeV3(self, "scope", name="scope", set_token_id=False),
        )

    @property
    def login(self) -> str:
        """What Keystone says of the user's token, as a Terraform expression."""
        return f"data.{address_of(self._scope)}"

    @property
    def catalog(self) -> str:
        return f"{self.login}.service_catalog"

    def rebuild_trigger(self, server: str, generation: int) -> list[str] | None:
        """Only a change of an existing resource triggers, so the map is always there, even if empty."""
        if generation == 1:
            return None
        self._generations[address(server)] = generation
        return [f"terraform_data.{GENERATIONS_PREFIX}{self._cluster}.input.{address(server)}"]

    def count_in_quorum(
        self, name: str, roles: frozenset[Role], is_resized: str, port: NetworkingPortV2 | None
    ) -> None:
        # A port is active only while its server is, which a stopped or half-built one is not.
        is_up = f"{self._count_ports(f'{name}_up', name, status='ACTIVE')} > 0" if port else "true"
        self._members.append(_Member(name, roles, is_up, f"({is_up} ? {is_resized} : false)"))

    def claim(self, server: str, instance: ComputeInstanceV2, port: NetworkingPortV2 | None) -> None:
        """Tie the state to a project and region. Refuse an empty one if the first server to ask runs."""
        if self._claim:
            return
        claim, scope = f"terraform_data.{CLAIM_PREFIX}{self._cluster}", self.login
        is_tied = names_its_region(self)
        if port:
            port.depends_on = [claim]
        # A resource is read in the region that it was made in, so state of any age can tell.
        region = f"{scope}.region"
        same_region = f'{region} == "" ? true : contains(["", {region}], self.region)'
        type, _, key = address_of(port or instance).partition(".")
        conditions = condition_blocks(
            [Condition(same_region, other_region("self.region") if is_tied else _OTHER_REGION)]
        )
        self._region_check = {type: {key: {"lifecycle": {"postcondition": conditions}}}}
        # Only an adopted server has no port, and it was running before there was any state of ours.
        found = self._count_ports(self._cluster, server) if port else "1"
        first = {"project": f"${{{scope}.project_id}}", "found": f"${{{found}}}"}
        checks = [
            Condition("self.input.found == 0", literal(_ALREADY_RUNNING.format(server=server))),
            Condition(
                f"self.input.project == {scope}.project_id", _OTHER_ENTRY if is_tied else _OTHER_PROJECT
            ),
        ]
        if is_tied:
            first["region"] = f"${{{region}}}"
            checks.append(stays_in_first_region(scope))
        if is_tied and port:
            self._region_search = search_of_other_regions(
                self._cluster, scope=scope, claim=claim, port=server, found=found
            )
        self._claim = first_value(first, checks=checks)

    def _count_ports(self, key: str, name: str, *, status: str | None = None) -> str:
        return f"length({self.find_ports(key, name, status=status)})"

    def find_ports(self, key: str, name: str, *, status: str | None = None) -> str:
        """The ids of the project's ports of this name, as an expression that is known at plan time."""
        ports = DataOpenstackNetworkingPortIdsV2(
            self,
            f"ports.{address(key)}",
            name=literal(name),
            status=status,
            project_id=self._scope.project_id,
        )
        return f"data.{address_of(addressed(self, key, ports))}.ids"

    def to_terraform(self) -> Any:
        resources: dict[str, Any] = {
            f"{GENERATIONS_PREFIX}{self._cluster}": {"input": {"_default": 1, **self._generations}}
        }
        if self._claim:
            resources[f"{CLAIM_PREFIX}{self._cluster}"] = self._claim
        etcd, masters = ([m for m in self._members if role in m.roles] for role in (Role.ETCD, Role.MASTER))
        if etcd:
            resources[f"{QUORUM_PREFIX}etcd_{self._cluster}"] = self._quorum("etcd", etcd, majority=True)
        if masters and masters != etcd:
            resources[f"{QUORUM_PREFIX}api_{self._cluster}"] = self._quorum(
                "the API", masters, majority=False
            )
        return {"resource": {"terraform_data": resources, **self._region_check}, **self._region_search}

    def _quorum(self, service: str, members: list[_Member], *, majority: bool) -> dict[str, Any]:
        """Refuse a resize, and so a reboot, that leaves too few up. Members with consent count as down."""
        quorum: dict[str, Any] = {
            "input": {"members": literals(sorted(m.name for m in members)), "majority": majority}
        }
        guarded = [member for member in members if not self.protection.consent.covers(member.name)]
        if not guarded:
            return quorum
        rebooting = _count(member.is_resized for member in guarded)
        staying = f"{_count(member.is_up for member in guarded)} - {rebooting}"
        enough = (
            f"2 * ({staying}) > {_count(member.is_up for member in members)}"
            if majority
            else f"{staying} > 0"
        )
        names = ",".join(member.name for member in members)
        message = (
            f"This flavor change would reboot enough servers at once to stop {service}. "
            f"Resize them one at a time with `overrides`, or consent with {VARIABLE}={names}."
        )
        stays_up = Condition(f"{rebooting} == 0 || {enough}", literal(message))
        return quorum | {"lifecycle": {"precondition": condition_blocks([stays_up])}}


def _count(conditions: Iterable[str]) -> str:
    return f"length([for holds in [{', '.join(conditions)}] : holds if holds])"
