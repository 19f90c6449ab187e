"""A bridge for each Neutron network, all in one namespace."""

from tests.lab.guests.namespace import Namespace
from tests.lab.guests.security_groups import ruleset


class Switch:
    def __init__(self):
        self.namespace = Namespace("switch").create("net.bridge.bridge-nf-call-iptables=0")
        self._bridges = set()
        self._ruleset = None

    def secure(self, ports):
        if (wanted := ruleset(ports)) != self._ruleset:
            self.namespace.nft(wanted)
            self._ruleset = wanted

    def attach(self, port):
        """Put the port's device, which exists, on its network."""
        bridge = f"br{port.network_id[:11]}"
        if bridge not in self._bridges:
            self.namespace.ip(f"link add {bridge} up type bridge")
            self._bridges.add(bridge)
        self.namespace.ip(f"link set {port.device} mtu {port.mtu} master {bridge} up")

    def plug(self, port, namespace):
        """Give the namespace a device of the port's name and addresses."""
        device = port.device
        self.namespace.ip(f"link add {device} type veth peer name {device} netns {namespace.name}")
        self.attach(port)
        namespace.ip(
            f"link set {device} address {port.mac} mtu {port.mtu} up",
            *(f"address add {address} dev {device}" for address in port.addresses),
        )

    def unplug(self, port):
        self.namespace.ip(f"link delete {port.device}")
