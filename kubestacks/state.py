"""Read a cluster's Terraform state."""

import json
from typing import Any

from stacks.common.cluster import Cluster
from stacks.common.problems import UserError


def read_state(cluster: Cluster[Any]) -> dict[str, Any]:
    """The whole state, which is empty before the first deploy."""
    try:
        state = json.loads(cluster.local_state.read_bytes() or "{}")
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as fault:
        raise UserError(
            f"{cluster.local_state} cannot be read as state ({fault}); restore its backup"
        ) from None
    return dict(state)


def read_output(cluster: Cluster[Any], name: str) -> Any:
    outputs = read_state(cluster).get("outputs", {})
    if name not in outputs:
        raise UserError(
            f"{cluster.file}: not deployed yet, or not to the end; run `cdktf deploy {cluster.stack_name}`"
        )
    return outputs[name]["value"]
