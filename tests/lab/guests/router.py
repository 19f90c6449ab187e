"""A Neutron router: a namespace that forwards, and translates floating IPs."""

from tests.lab.guests.namespace import Namespace
from tests.lab.guests.outside import STRANGER, USER


class VirtualRouter:
    def __init__(self, id, switch):
        self._switch = switch
        self._namespace = Namespace(f"router-{id}").create("net.ipv4.ip_forward=1")
        self._ports, self._floating, self._router = set(), set(), None

    def follow(self, router):
        if router == self._router:
            return
        self._router, gateway = router, router.gateway
        ports = {*router.interfaces, *filter(None, [gateway])}
        floating = {(address, gateway) for address in router.floating_ips} if gateway else set()
        self._namespace.ip(*(f"address del {ip}/32 dev {on.device}" for ip, on in self._floating - floating))
        self._replug(ports)
        self._namespace.ip(*(f"address add {ip}/32 dev {on.device}" for ip, on in floating - self._floating))
        self._floating = floating
        if gateway:
            # No default route: a packet for anyone else ends here.
            self._namespace.ip(*(f"route replace {ip} via {gateway.gateway}" for ip in (USER, STRANGER)))
            self._namespace.nft(_translation(router))

    def remove(self):
        self._replug(set())
        self._namespace.delete()

    def _replug(self, ports):
        for port in self._ports - ports:
            self._switch.unplug(port)
        for port in ports - self._ports:
            self._switch.plug(port, self._namespace)
        self._ports = ports


def _translation(router):
    outer, floating = router.gateway, router.floating_ips.items()
    inward = "".join(f"ip daddr {public} dnat to {fixed}\n" for public, fixed in floating)
    outward = "".join(f"ip saddr {fixed} snat to {public}\n" for public, fixed in floating)
    return f"""flush ruleset
        table ip nat {{
            chain inward {{
                type nat hook prerouting priority dstnat
                {inward}
            }}
            chain as_public {{
                {outward}
                snat to {outer.addresses[0].ip}
            }}
            chain outward {{
                type nat hook postrouting priority srcnat
                iifname "{outer.device}" return
                oifname "{outer.device}" goto as_public
                # From inside to a floating IP: it arrives as if from outside.
                ct status dnat goto as_public
            }}
        }}
    """
