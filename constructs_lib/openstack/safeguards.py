"""What an OpenStack cluster needs beyond `Protection`: rebuilds, quorum, and the right state."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb
from typing import Any

from cdktf import TerraformElement
from cdktf_cdktf_provider_openstack.compute_instance_v2 import ComputeInstanceV2
from cdktf_cdktf_provider_openstack.data_openstack_compute_flavor_v2 import DataOpenstackComputeFlavorV2
from cdktf_cdktf_provider_openstack.data_openstack_identity_auth_scope_v3 import (
    DataOpenstackIdentityAuthScopeV3,
)
from cdktf_cdktf_provider_openstack.data_openstack_networking_port_ids_v2 import (
    DataOpenstackNetworkingPortIdsV2,
)
from constructs import Construct

from constructs_lib.addresses import address, addressed
from constructs_lib.blocks import address_of
from constructs_lib.consent import VARIABLE
from constructs_lib.machine import Role
from constructs_lib.protection import Protection
from constructs_lib.safeguard_names import CLAIM_PREFIX, GENERATIONS_PREFIX, QUORUM_PREFIX
from constructs_lib.text import literal, literals

_MOST_COMBINATIONS = 200
_ALREADY_RUNNING = (
    "{server} exists in this project, but not in this state. If the cluster file was renamed or moved, "
    "bring its state along. If Kubespray's module built the cluster, run `kubestacks adopt`. "
    "For a second cluster, choose another name."
)
_OTHER_PROJECT = (
    "This state belongs to project ${self.input.project}, and your credentials are for another. "
    "Check OS_CLOUD and the other OS_* variables."
)


@dataclass(frozen=True)
class _Member:
    name: str
    roles: frozenset[Role]
    is_resized: str
    """A Terraform expression. For a server that doesn't exist yet it is unknown."""


class Safeguards(TerraformElement):
    def __init__(self, scope: Construct, id: str, *, cluster: str) -> None:
        super().__init__(scope, id)
        self.protection = Protection.of(scope)
        self._cluster = address(cluster)
        self._generations: dict[str, int] = {}
        self._members: list[_Member] = []
        self._claim: dict[str, Any] = {}

    @cached_property
    def _scope(self) -> DataOpenstackIdentityAuthScopeV3:
        return addressed(
            self._cluster, DataOpenstackIdentityAuthScopeV3(self, "scope", name="scope", set_token_id=False)
        )

    @property
    def catalog(self) -> str:
        """Keystone's service catalog, as a Terraform expression."""
        return f"data.{self._scope.terraform_resource_type}.{self._cluster}.service_catalog"

    def rebuild_trigger(self, server: str, generation: int) -> list[str] | None:
        """Only a change of an existing resource triggers, so the map is always there, even if empty."""
        if generation == 1:
            return None
        self._generations[address(server)] = generation
        return [f"terraform_data.{GENERATIONS_PREFIX}{self._cluster}.input.{address(server)}"]

    def count_in_quorum(
        self,
        name: str,
        roles: frozenset[Role],
        server: ComputeInstanceV2,
        flavor: DataOpenstackComputeFlavorV2,
    ) -> None:
        # We set the flavor's id, so in a plan its name is still the one that the server has now.
        wanted = f"data.{flavor.terraform_resource_type}.{flavor.friendly_unique_id}.name"
        self._members.append(_Member(name, roles, f"{address_of(server)}.flavor_name != {wanted}"))

    def claim(self, server: str) -> list[str]:
        """Tie the state to this project, and refuse an empty one if `server` is running already.

        Returns what that server's port must wait for. Only the first server to ask is used.
        """
        if self._claim:
            return []
        scope = self._scope
        ports = DataOpenstackNetworkingPortIdsV2(
            self, "ports", name=literal(server), project_id=scope.project_id
        )
        addressed(self._cluster, ports)
        project = f"data.{scope.terraform_resource_type}.{self._cluster}.project_id"
        self._claim = {
            "input": {
                "project": f"${{{project}}}",
                "found": f"${{length(data.{ports.terraform_resource_type}.{self._cluster}.ids)}}",
            },
            "lifecycle": {
                "ignore_changes": ["input"],
                "postcondition": [
                    {
                        "condition": "${self.input.found == 0}",
                        "error_message": literal(_ALREADY_RUNNING.format(server=server)),
                    },
                    {
                        "condition": f"${{self.input.project == {project}}}",
                        "error_message": _OTHER_PROJECT,
                    },
                ],
            },
        }
        return [f"terraform_data.{CLAIM_PREFIX}{self._cluster}"]

    def to_terraform(self) -> Any:
        resources: dict[str, Any] = {
            f"{GENERATIONS_PREFIX}{self._cluster}": {"input": {"_default": 1, **self._generations}}
        }
        if self._claim:
            resources[f"{CLAIM_PREFIX}{self._cluster}"] = self._claim
        etcd, masters = ([m for m in self._members if role in m.roles] for role in (Role.ETCD, Role.MASTER))
        if etcd:
            resources[f"{QUORUM_PREFIX}etcd_{self._cluster}"] = self._quorum(
                "etcd", etcd, (len(etcd) - 1) // 2
            )
        if masters and masters != etcd:
            resources[f"{QUORUM_PREFIX}api_{self._cluster}"] = self._quorum(
                "the API", masters, len(masters) - 1
            )
        return {"resource": {"terraform_data": resources}}

    def _quorum(self, service: str, members: list[_Member], spare: int) -> dict[str, Any]:
        """Refuse to resize, and so reboot, more than `spare` members at once."""
        quorum: dict[str, Any] = {
            "input": {"members": literals(sorted(m.name for m in members)), "spare": spare}
        }
        guarded = [member for member in members if not self.protection.consent.covers(member.name)]
        if not guarded:
            return quorum
        if comb(len(members), spare + 1) <= _MOST_COMBINATIONS:
            # Unlike a sum, `anytrue` has an answer at plan time even while new members are unknown.
            groups = [group for group in combinations(members, spare + 1) if set(group) & set(guarded)]
            too_many = _any(" && ".join(member.is_resized for member in group) for group in groups)
        else:
            total = ", ".join(f"{member.is_resized} ? 1 : 0" for member in members)
            too_many = f"(sum([{total}]) > {spare} && {_any(member.is_resized for member in guarded)})"
        names = ",".join(member.name for member in members)
        message = (
            f"This flavor change would reboot enough servers at once to stop {service}. "
            f"Resize them one at a time with `overrides`, or consent with {VARIABLE}={names}."
        )
        return quorum | {
            "lifecycle": {
                "precondition": [{"condition": f"${{!{too_many}}}", "error_message": literal(message)}]
            }
        }


def _any(conditions: Iterable[str]) -> str:
    return f"anytrue([{', '.join(conditions)}])"
