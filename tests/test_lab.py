"""Where the lab's stand-ins must act as a cloud does, and other tests would only fail now and then."""

import pytest
from openstack.exceptions import ConflictException

from tests.lab.kubernetes.waiting import wait_until

pytestmark = pytest.mark.lab


def test_a_host_takes_a_port_that_it_had_before_but_none_that_is_in_use(cloud):
    compute, network = cloud.api.compute, cloud.api.network
    subnet = cloud.add_network("storage", "10.9.0.0/24")
    port = network.create_port(network_id=subnet.network_id)
    server = compute.create_server(
        name="host",
        flavor_id=compute.find_flavor("m1.small").id,
        image_id=cloud.api.image.find_image("debian-12").id,
        networks=[{"port": port.id}],
    )
    cloud.wait_for_builds()
    with pytest.raises(ConflictException):
        compute.create_server_interface(server, port_id=port.id)
    compute.delete_server_interface(port.id, server)
    wait_until(lambda: not network.get_port(port.id).device_id, "the port is free")

    compute.create_server_interface(server, port_id=port.id)

    assert network.get_port(port.id).device_id == server.id
