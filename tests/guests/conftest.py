import pytest

from tests.conftest import cannot_run
from tests.guests.deployment import Deployment
from tests.lab.guests import image
from tests.lab.guests.data_plane import DataPlane
from tests.lab.guests.install import obstacle
from tests.support.cloud import Cloud


@pytest.fixture(scope="session")
def guests_can_run(running_lab):
    if reason := obstacle():
        cannot_run(f"guests cannot run here: {reason}")
    if not image.is_built():
        cannot_run("the guests' image is not built; run `make test-guests`")


@pytest.fixture(scope="module")
def deployment(guests_can_run, tmp_path_factory):
    """Empty at first. A module's tests share it, and each may change it."""
    with Cloud() as cloud, DataPlane(cloud.project.id) as data_plane:
        yield Deployment(tmp_path_factory.mktemp("user"), cloud, data_plane)
