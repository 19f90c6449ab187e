"""The provider lock that a project commits, one beside each cluster file."""

from pathlib import Path
from typing import Any

from stacks.base.cluster import Cluster

LOCK_FILE = ".terraform.lock.hcl"


def committed_lock(cluster: Cluster[Any]) -> Path:
    return cluster.file.with_name(cluster.stack_name + LOCK_FILE)
