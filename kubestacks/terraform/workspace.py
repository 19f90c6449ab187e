"""A folder in which Terraform is ready to run a cluster's configuration."""

import shutil
from pathlib import Path
from typing import Any

from kubestacks.terraform.runner import Terraform
from stacks.base.cluster import Cluster
from stacks.project import project_of


def initialised(folder: Path, cluster: Cluster[Any]) -> Terraform:
    """With the provider versions of the last deploy."""
    project = project_of(cluster.file)
    output = project.output if project else Path("cdktf.out")
    if (lock := output / "stacks" / cluster.stack_name / ".terraform.lock.hcl").is_file():
        shutil.copy(lock, folder)
    terraform = Terraform(folder)
    terraform.run("init", "-input=false")
    return terraform
