import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from constructs_lib.machine import zone_for
from constructs_lib.terraform.addresses import address
from constructs_lib.traffic import Cidr, Port


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Port("TCP", 22, 22), Port.SSH),
        (Port("6", 22, 22), Port.SSH),
        (Port("tcp", 1, 65535), Port("tcp")),
        (Port("udp", 0, 65535), Port("udp")),
        (Port("icmp").for_ip_version(6), Port("icmpv6")),
        (Cidr("10.0.0.7/24"), Cidr("10.0.0.0/24")),
        (Cidr("10.0.0.7"), Cidr("10.0.0.7/32")),
        (Cidr("2001:DB8:0::/32"), Cidr("2001:db8::/32")),
    ],
)
def test_equal_traffic_compares_equal(one, other):
    assert one == other


@pytest.mark.parametrize(
    "port", [("tcp", 90, 80), ("tcp", 1, 70000), ("gre", 1, 2), ("tpc", 1, 1), ("icmp", 300, 0)]
)
def test_traffic_that_neutron_refuses_is_refused(port):
    with pytest.raises(ValueError, match=";"):
        Port(*port)


@given(st.sets(st.text("a1.-_ é$", min_size=1, max_size=3), min_size=20))
def test_addresses_are_valid_and_distinct(names):
    addresses = {address(name) for name in names}

    assert len(addresses) == len(names)
    assert all(re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", text) for text in addresses)


def test_addresses_are_those_in_users_state():
    assert [address(name) for name in ("a-1", "a.1")] == ["a-1", "a_1_4a5f06ec"]


@pytest.mark.parametrize(
    "members", ["1 2 3 4 5 6", "a b c d e f", "gpu-0 gpu-1 gpu-2", "rack-a rack-b rack-c"]
)
def test_numbers_and_letters_spread_evenly(members):
    spread = Counter(zone_for(member, ["x", "y", "z"]) for member in members.split())

    assert len(spread) == 3
    assert len(set(spread.values())) == 1
