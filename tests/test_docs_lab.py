"""A new user follows docs/start.md at a terminal, with the README's file."""

import os
import re

import pytest

from tests.conftest import need
from tests.support.clusters import PUBLIC_KEY, write
from tests.support.manual import first_cluster, shown
from tests.support.terminal import running

pytestmark = pytest.mark.lab
PLAN = "kubestacks plan clusters/prod.yaml"
STATUS = "kubestacks status clusters/prod.yaml"


class User:
    def __init__(self, home, cloud):
        self.folder = home
        self._variables = {**os.environ, **cloud.environment, "HOME": str(home)}

    def variables(self):
        return self._variables

    def types(self, script, *, status=0, asked=None, answer=""):
        with running(self, "bash", "-ec", script, size=(50, 120)) as shell:
            if asked:
                shell.until_shown(asked)
                shell.type(f"{answer}\n")
            assert shell.end() == status, shell.text
            return shell.text

    def sets_workers(self, count):
        write(self.folder, first_cluster().replace("count: 2", f"count: {count}"), "clusters/prod.yaml")


def step(section):
    return shown(f"docs/start.md#{section}", "sh")


def anywhere(status):
    """Without the zones and addresses that the cloud chose, and the widths that follow from them."""
    return re.sub(r" +", " ", re.sub(r"\b(\d+(\.\d+){3}|nova|az\d)\b", "*", status))


def test_a_first_cluster_is_deployed_changed_and_destroyed(cloud, tmp_path):
    need("jq")
    (tmp_path / ".ssh").mkdir()
    write(tmp_path, PUBLIC_KEY, ".ssh/id_ed25519.pub")
    user = User(tmp_path, cloud)
    user.types(step("describe-the-cluster"))
    user.folder = tmp_path / "infra"
    user.sets_workers(2)

    said = user.types(step("deploy"), asked="Deploy prod?", answer="y")
    assert "clusters/prod.yaml: no problems" in said
    assert anywhere(said).endswith(anywhere(shown("docs/start.md#deploy", "text")))
    assert (user.folder / "clusters/terraform.prod.tfstate").stat().st_size
    first = {name: server.id for name, server in cloud.servers().items()}

    user.types(shown("docs/kubespray.md#run-kubespray", "sh"))
    assert all(
        name in (user.folder / file).read_text() for name in first for file in ("hosts.yaml", "ssh_config")
    )

    user.sets_workers(1)
    assert user.types(PLAN, status=3).endswith(shown("docs/day-two.md#kubestacks-plan", "text"))

    user.sets_workers(3)
    plan, deploy = step("change-it").splitlines()
    assert user.types(plan, status=2).endswith(shown("README.md#a-cluster", "text"))
    user.types(deploy, asked="Deploy prod?", answer="y")
    grown = {name: server.id for name, server in cloud.servers().items()}
    added = grown.pop("prod-general-3")
    assert grown == first

    alert = shown("docs/status.md#json", "sh")
    user.types(alert)
    cloud.api.compute.stop_server(added)
    cloud.api.compute.wait_for_server(cloud.api.compute.get_server(added), "SHUTOFF", interval=0.2)
    user.types(alert, status=1)
    drifted = shown("docs/status.md#kubestacks-status", "text")
    assert anywhere(user.types(STATUS, status=2)).endswith(anywhere(drifted))

    user.types(step("destroy-it"), asked="Type prod", answer="prod")
    assert cloud.contents() == {}
