"""`kubestacks status` beside a bare `terraform plan` of the same deployed cluster, in the lab."""

import os
from unittest import mock

from tests.bench.measure import in_turns
from tests.lab.checkout import TERRAFORM_ENV
from tests.support.cloud import Cloud
from tests.support.clusters import OFFICE, kubespray
from tests.support.workspace import Workspace


def status_and_plan(folder, nodes=100, rounds=3):
    """The cost of each, as whole commands. `measure` stops unless the status is that all is well."""
    content = kubespray(
        network={"cidr": "10.0.0.0/16", "external": "public"},
        api={"load_balancer": True, "allow_from": OFFICE},
        pools={"general": {"count": nodes - 4, "flavor": "m1.small"}},
    )
    with Cloud() as cloud, mock.patch.dict(os.environ, TERRAFORM_ENV | cloud.environment):
        workspace = Workspace(folder)
        workspace.apply(content)
        commands = {
            "status": ("kubestacks", "status", workspace.file),
            "plan": ("terraform", f"-chdir={workspace.stack_folder}", "plan"),
        }
        costs = in_turns(commands, rounds, folder)
    return costs["status"], costs["plan"]
