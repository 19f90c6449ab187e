"""The document of a kubeconfig, in which a context, its cluster and its user share one name."""

from collections.abc import Mapping
from typing import Any


def with_contexts(access: Mapping[str, tuple[Any, Any]]) -> dict[str, Any]:
    """`access` has each name's cluster and user. The first is current."""
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": name, "cluster": cluster} for name, (cluster, _) in access.items()],
        "users": [{"name": name, "user": user} for name, (_, user) in access.items()],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}} for name in access],
        "current-context": next(iter(access)),
    }
