"""Our state: the clusters and pools at our addresses, guarded as a first deploy would have left them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.guard_names import GUARD, PIN_PREFIX
from constructs_lib.terraform.resource_types import CLUSTER, POOL
from kubestacks.commands.adopt.landing_zone.clusters import Running
from kubestacks.commands.adopt.landing_zone.surroundings import KUBERNETES, POLICY, Surroundings
from kubestacks.commands.adopt.old_state import Entry
from kubestacks.commands.adopt.state_format import BUILT_IN, remembering, resource, state, typed

_IBM = 'provider["registry.terraform.io/ibm-cloud/ibm"]'


def carried(
    running: Sequence[Running], around: Surroundings, configuration: Mapping[str, Any]
) -> dict[str, Entry]:
    """By our address. Add-ons and access tags are not: creating ours takes over what is there."""
    taken = {}
    for one in running:
        taken[f"{CLUSTER}.{address(one.name)}"] = one.entry
        taken |= {f"{POOL}.{address(f'{one.name}_{name}')}": pool for name, pool in one.pools.items()}
    for name, block in configuration["resource"].get(POLICY, {}).items():
        if block["source_service_name"] == KUBERNETES and (policy := around.instance_policy(KUBERNETES)):
            taken[f"{POLICY}.{name}"] = policy
    return taken


def new_state(configuration: Mapping[str, Any], taken: Mapping[str, Entry]) -> dict[str, Any]:
    resources = [
        resource(entry.type, where.partition(".")[2], _IBM, [entry.instance])
        for where, entry in taken.items()
    ]
    outputs = {"cluster": typed(configuration["output"]["cluster"]["value"])}
    return state([*resources, *_safeguards(configuration, taken)], outputs)


def _safeguards(configuration: Mapping[str, Any], taken: Mapping[str, Entry]) -> Iterator[dict[str, Any]]:
    blocks = configuration["resource"]["terraform_data"]
    guarded = {key: where for key, where in blocks[GUARD]["for_each"].items() if where in taken}
    instances = [remembering(where) | {"index_key": key} for key, where in guarded.items()]
    yield resource("terraform_data", GUARD, BUILT_IN, instances)
    for name in (PIN_PREFIX + address(key) for key in guarded):
        if name in blocks:
            known = {
                key: value for key, value in configuration["locals"][name].items() if "${" not in str(value)
            }
            yield resource("terraform_data", name, BUILT_IN, [remembering(known)])
