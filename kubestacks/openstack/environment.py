"""The environment in which the provider goes where the cluster file says. This loads no SDK."""

from collections.abc import Mapping
from typing import Any

from stacks.base.cluster import Cluster
from stacks.openstack.clouds_yaml import FILE_VARIABLE, entry_of
from stacks.openstack.shell import confined


def for_terraform(cluster: Cluster[Any], environment: Mapping[str, str]) -> dict[str, str]:
    """Unchanged for a file without `cloud`. Raises `InvalidFileError` if clouds.yaml lacks its entry."""
    if not (entry := entry_of(cluster, environment)):
        return dict(environment)
    return confined(entry, environment) | {FILE_VARIABLE: str(entry.file)}
