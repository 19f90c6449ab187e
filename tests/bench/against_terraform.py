"""Commands on a deployed cluster beside a bare `terraform plan` of it, in the lab."""

import os
from unittest import mock

from tests.bench.measure import in_turns
from tests.support.cloud import Cloud
from tests.support.clusters import OFFICE, kubespray
from tests.support.workspace import Workspace


def beside_a_plan(folder, command, nodes, rounds):
    """The cost of each. The command must find nothing to do, or it fails."""
    content = kubespray(
        network={"cidr": "10.0.0.0/16", "external": "public"},
        api={"load_balancer": True, "allow_from": OFFICE},
        pools={"general": {"count": nodes - 4, "flavor": "m1.small"}},
    )
    folder.mkdir()
    with Cloud() as cloud, mock.patch.dict(os.environ, cloud.environment):
        workspace = Workspace(folder)
        workspace.apply(content)
        commands = {
            "ours": ("kubestacks", command, workspace.file),
            "plan": ("terraform", f"-chdir={workspace.stack_folder}", "plan"),
        }
        workspace.kubestacks(command)
        costs = in_turns(commands, rounds, folder)
    return costs["ours"], costs["plan"]
