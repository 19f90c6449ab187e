"""Protected things whose creation failed. Terraform refuses to replace them, and says nothing of consent."""

import json
from pathlib import Path

from constructs_lib.terraform.guard_names import GUARD, guarded_name
from stacks.base.state.peek import search


def tainted_names(state: Path, configuration: Path) -> list[str]:
    """Those that this `cdk.tf.json` has no consent for."""
    if not search(state, rb'"status"\s*:\s*"tainted"'):
        return []
    try:
        tainted = {
            f"{resource['type']}.{resource['name']}"
            for resource in json.loads(state.read_bytes())["resources"]
            if any(instance.get("status") == "tainted" for instance in resource["instances"])
        }
    except (OSError, ValueError, LookupError, TypeError):
        return []  # Terraform will name the fault.
    resources = json.loads(configuration.read_bytes())["resource"]
    refused = {
        f"{type}.{name}"
        for type, blocks in resources.items()
        for name, block in blocks.items()
        if block.get("lifecycle", {}).get("prevent_destroy")
    }
    guards = resources["terraform_data"][GUARD].get("for_each", {})
    return sorted({guarded_name(key) for key, address in guards.items() if address in tainted & refused})
