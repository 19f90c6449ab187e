"""Neutron's port security, as nftables rules on the bridges.

A set of flows stands for connection tracking, which on a bridge would need a module that alters every bridge
of the machine. It admits the replies of TCP and UDP; ICMP's replies and errors always pass.
"""

from ipaddress import collapse_addresses, ip_network

# From the port's side, so that a packet and its reply have one key.
_FLOW = {
    "egress": "meta l4proto . ip saddr . th sport . ip daddr . th dport",
    "ingress": "meta l4proto . ip daddr . th dport . ip saddr . th sport",
}
_PEER = {"egress": "ip daddr", "ingress": "ip saddr"}
_HAS_PORTS = "meta l4proto { tcp, udp }"


def ruleset(ports):
    secured = [port for port in ports if port.rules is not None]
    chains = {"forward": ["type filter hook forward priority 0", "ether type != { ip, arp } drop"]}
    for direction, side in (("egress", "iifname"), ("ingress", "oifname")):
        chains[f"admit_{direction}"] = [f"{_HAS_PORTS} update @flows {{ {_FLOW[direction]} }}"]
        for port in secured:
            chain = f"{direction}_{port.device}"
            chains["forward"].append(f'{side} "{port.device}" jump {chain}')
            chains[chain] = [
                *([f"jump sources_{port.device}"] if direction == "egress" else []),
                *_filter(port, direction),
            ]
    chains |= {f"sources_{port.device}": _sources(port) for port in secured}
    body = "".join(f"chain {name} {{\n" + "\n".join(lines) + "\n}\n" for name, lines in chains.items())
    key = "inet_proto . ipv4_addr . inet_service . ipv4_addr . inet_service"
    return (
        f"table bridge ports {{\nset flows {{ type {key}; flags dynamic, timeout; timeout 1h; }}\n}}\n"
        f"flush table bridge ports\n"  # The rules go, and the flows stay.
        f"table bridge ports {{\n{body}}}\n"
    )


def _sources(port):
    own = [(port.mac, ip_network(address.ip)) for address in port.addresses]
    return [
        *(
            f"ether saddr {mac} {field} {range} return"
            for mac, range in (*own, *port.pairs)
            for field in ("ip saddr", "arp saddr ip")
        ),
        "drop",
    ]


def _filter(port, direction):
    admit = f"goto admit_{direction}"
    rules = (rule for rule in port.rules if rule.direction == direction and rule.peers)
    return [
        "ether type arp return",
        "icmp type { echo-reply, destination-unreachable, time-exceeded } return",
        f"{_HAS_PORTS} {_FLOW[direction]} @flows {admit}",
        *(f"{_match(rule)} {admit}" for rule in rules),
        "drop",
    ]


def _match(rule):
    peers = ", ".join(map(str, collapse_addresses(rule.peers)))
    words = [f"{_PEER[rule.direction]} {{ {peers} }}"]
    if rule.protocol:
        words.append(f"meta l4proto {'4' if rule.protocol == 'ipip' else rule.protocol}")
    if rule.protocol in ("icmp", "1"):
        fields = {"type": rule.first, "code": rule.last}
        words += [f"icmp {field} {value}" for field, value in fields.items() if value is not None]
    elif rule.first is not None:
        words.append(f"th dport >= {rule.first} th dport <= {rule.last}")
    return " ".join(words)
