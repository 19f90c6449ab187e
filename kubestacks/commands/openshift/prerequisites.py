"""What both OpenShift commands ask for before they start."""

import shutil
from typing import Any

from stacks.base.cluster import Cluster
from stacks.config.problems import UserError


def require_openshift(cluster: Cluster[Any], command: str) -> None:
    if (kind := cluster.settings.kind) != "openshift":
        raise UserError(f"{cluster.file}: `openshift {command}` is for kind openshift, and this is {kind}")


def require_program(name: str) -> None:
    if not shutil.which(name):
        raise UserError(f"{name} is not on PATH; install the one of your OpenShift or OKD release")
