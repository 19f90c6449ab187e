"""The cloud's own reasons for a failed deploy."""

import pytest

from kubestacks.deployment.failures import server_faults
from kubestacks.openstack.cloud import Cloud


@pytest.mark.lab
def test_a_server_that_never_got_a_host_has_its_reason(cloud):
    """The lab has four hosts in a zone. One at a time, so that the scheduler itself refuses the fifth."""
    compute = cloud.api.compute
    settings = {
        "flavor_id": compute.find_flavor("m1.small").id,
        "image_id": cloud.api.image.find_image("ubuntu-24.04").id,
        "networks": "none",
        "availability_zone": "az3",
        "scheduler_hints": {"group": compute.create_server_group(name="apart", policy="anti-affinity").id},
    }
    resources = []
    for number, status in enumerate(["ACTIVE"] * 4 + ["ERROR"]):
        server = compute.create_server(name=f"s{number}", **settings)
        compute.wait_for_server(server, status, failures=["DELETED"], interval=0.5)
        instances = [{"attributes": {"id": server.id}}]
        resources.append({"mode": "managed", "type": "server", "name": f"s{number}", "instances": instances})

    faults = server_faults(Cloud(cloud.api), {"resources": resources})

    assert list(faults) == ["server.s4"]
    assert faults["server.s4"].startswith("No valid host")
