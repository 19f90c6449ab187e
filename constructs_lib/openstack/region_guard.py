"""Keep a state in its region when the stack names one.

A resource that was made with no region named records none. In another region it would seem to be gone, and be
built again.
"""

from typing import Any

from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks

_PORT_IDS = "openstack_networking_port_ids_v2"


def other_region(region: str) -> str:
    return (
        f"This state belongs to region ${{{region}}}, and `region` or `cloud` leads to another. "
        "A cluster cannot move: put the setting back, and give a new cluster a file and a name of its own."
    )


def stays_in_first_region(scope: str) -> Condition:
    """For the claim, which has a region only if its first deploy named one."""
    first = 'try(self.input.region, "")'
    return Condition(f'contains(["", {scope}.region], {first})', other_region(first))


def search_of_other_regions(key: str, *, scope: str, claim: str, port: str, found: str) -> dict[str, Any]:
    """For any other claim: if its port is not here, it must not be in another region either."""
    name = f"{key}_elsewhere"
    is_lost = f'try({claim}.input.region, "") == "" && {scope}.region != "" && {found} == 0'
    endpoints = (
        f'flatten([for service in {scope}.service_catalog : service.endpoints if service.type == "network"])'
    )
    regions = f"[for endpoint in {endpoints} : endpoint.region if endpoint.region != {scope}.region]"
    is_absent = Condition("length(self.ids) == 0", other_region("each.key"))
    search = {
        # Through a local, or a new claim would put the look-up off until the deploy.
        "for_each": f"${{local.regions_{name}}}",
        "region": "${each.key}",
        "name": literal(port),
        "project_id": f"${{{scope}.project_id}}",
        "lifecycle": {"postcondition": condition_blocks([is_absent])},
    }
    return {
        "locals": {f"regions_{name}": f"${{toset({is_lost} ? {regions} : [])}}"},
        "data": {_PORT_IDS: {name: search}},
    }
