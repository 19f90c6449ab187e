"""`use_access_ip` sends the cluster's own traffic by floating IPs."""

import pytest

from tests.support.clusters import checks, kubespray

PRIVATE, PUBLIC = {"flavor": "f"}, {"flavor": "f", "floating_ip": True}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"masters": PUBLIC}, {"floating-access"}),
        ({"pools": {"p": PUBLIC}}, {"floating-access"}),
        ({"masters": PUBLIC | {"count": 3}}, {"floating-etcd"}),
        ({"masters": PRIVATE, "gfs": PUBLIC}, set()),
        ({"masters": PUBLIC, "use_access_ip": False}, set()),
        ({"masters": PUBLIC, "network": {"external": "public", "port_security": False}}, {"no-firewall"}),
        ({"pools": {"p": PUBLIC | {"firewall": {"protocol": "any", "from": "0.0.0.0/0"}}}}, {"open-ssh"}),
    ],
)
def test_a_node_that_its_peers_could_not_reach_is_reported(changes, expected):
    assert checks(kubespray(**{"use_access_ip": True} | changes)) == expected
