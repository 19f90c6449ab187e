"""To Neutron, a security group stands for its ports' address pairs too. So a pair widens the inner rule."""

import ipaddress
from collections.abc import Iterator, Sequence

from constructs_lib.traffic import Cidr, is_narrowed
from stacks.config.problems import KeyPath, Problem, judgement, warning
from stacks.openstack.topology import Topology

_PRIVATE = [
    Cidr(text)
    for text in ("10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7", "fe80::/10")
]
_FEW_ADDRESSES = 256
"""As many as a pool of virtual addresses takes, which may lie outside every range of the file."""
_FIX = (
    "list only the pod and service ranges, and take this off running ports "
    "with `openstack port unset --allowed-address`"
)


def check_address_pairs(
    topology: Topology, cluster_ranges: Sequence[str], ipv6_ranges: Sequence[str] = ()
) -> Iterator[Problem]:
    network = topology.settings.network
    if network.port_security is False:
        return
    own = _merged([*cluster_ranges, *filter(None, [network.created_cidr])])
    own += [Cidr(text) for text in (network.ipv6_cidr, *ipv6_ranges) if text]
    is_reached = network.is_existing or any(node.machine.floating_ip for node in topology.nodes)
    is_fenced = is_narrowed(map(Cidr, topology.firewall.egress_to))
    for path, pair in _written(topology):
        if ipaddress.ip_network(pair.text).num_addresses <= _FEW_ADDRESSES:
            continue
        if any(cidr.covers(pair) for cidr in own):
            continue
        is_public = not any(cidr.covers(pair) for cidr in _PRIVATE)
        is_routed = pair.version == 4 or network.is_existing or network.ipv6_cidr
        # Elsewhere the file has worked as it was meant to.
        is_open = is_reached or is_fenced or (pair.version == 6 and network.ipv6_cidr)
        report = judgement if is_public and is_routed and is_open else warning
        cause = f"all of {pair} would pass as the cluster's own, on every port of every server"
        yield report("wide-address-pair", path, cause, _FIX)


def _merged(ranges: Sequence[str]) -> list[Cidr]:
    return [Cidr(str(whole)) for whole in ipaddress.collapse_addresses(map(ipaddress.IPv4Network, ranges))]


def _written(topology: Topology) -> Iterator[tuple[KeyPath, Cidr]]:
    """The pairs that some server gets, each at its place in the file."""
    lists = {}
    for node in topology.nodes:
        if node.machine.allowed_address_pairs:
            path, group = node.path("allowed_address_pairs"), node.group.settings
            source = group if path[:-1] == node.group.path else group.overrides[node.member]
            lists[path] = source.allowed_address_pairs
    for path, pairs in lists.items():
        yield from (((*path, index), Cidr(pair)) for index, pair in enumerate(pairs))
