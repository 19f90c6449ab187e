"""The world outside the cloud, where the user sits. It has two addresses, and leads nowhere else."""

from tests.lab.guests.namespace import Namespace

OUTSIDE = Namespace("outside")
USER, STRANGER = "203.0.113.10", "198.51.100.10"
HOME = "/run/home"


def connect(switch, uplink):
    switch.plug(uplink, OUTSIDE)
    OUTSIDE.ip(
        *(f"address add {address} dev lo" for address in (USER, STRANGER)),
        *(f"route replace {address.network} dev {uplink.device} src {USER}" for address in uplink.addresses),
    )
