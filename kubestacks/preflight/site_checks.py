"""Checks of what all nodes share: networks, the key, the balancer and reserved addresses."""

from typing import Any

from constructs_lib.machine import ref
from constructs_lib.terraform.resource_types import BALANCER
from kubestacks.openstack.cloud import (
    BALANCER_FLAVORS,
    FLOATING_IPS,
    KEY_PAIRS,
    NETWORKS,
    PROVIDERS,
    ROUTERS,
    SUBNETS,
)
from kubestacks.preflight.finder import Finder
from kubestacks.preflight.pending_deploy import PendingDeploy
from stacks.base.cluster import Cluster
from stacks.config.problems import KeyPath, error, quoted, suggest, warning
from stacks.openstack.checks.key_file import read_key_file
from stacks.openstack.settings.network import NetworkSettings
from stacks.openstack.topology import PlannedBalancer, Topology


def check_site(cluster: Cluster[Any], topology: Topology, deploy: PendingDeploy, finder: Finder) -> None:
    _check_networks(topology, finder)
    finder.find(KEY_PAIRS, topology.settings.ssh.key_pair, ("ssh", "key_pair"))
    if key_file := topology.settings.ssh.public_key_file:
        _check_key_file(cluster, cluster.path_to(key_file), finder)
    built = {balancer["name"] for balancer in deploy.existing(BALANCER).values()}
    for balancer in topology.balancers:
        _check_balancer(balancer, finder, is_new=balancer.name not in built)
    for address, path in topology.floating_ips:
        if isinstance(address, str):
            _check_reserved(address, path, deploy, finder)


def _written(network: NetworkSettings, key: str) -> KeyPath:
    return ("network", f"{key}_id" if getattr(network, f"{key}_id") else key)


def _check_networks(topology: Topology, finder: Finder) -> None:
    network = topology.settings.network
    # If every node names a network of its own, the cluster's is never looked up.
    if (
        network.created_cidr
        or topology.balancers
        or topology.vip
        or not all(node.machine.network for node in topology.nodes)
    ):
        own = finder.find(NETWORKS, ref(network.existing, network.existing_id), _written(network, "existing"))
        if own:
            subnet = ref(network.subnet, network.subnet_id)
            finder.find(SUBNETS, subnet, _written(network, "subnet"), on_network=own["id"])
    finder.find(ROUTERS, ref(network.router, network.router_id), _written(network, "router"))
    for wanted, path in (
        (ref(network.external, network.external_id), _written(network, "external")),
        (network.floating_ip_pool, ("network", "floating_ip_pool")),
    ):
        if (found := finder.find(NETWORKS, wanted, path)) and not found.get("router:external"):
            names = [one["name"] for one in finder.cloud.all(NETWORKS) or () if one.get("router:external")]
            cause = f"{quoted(wanted)} is not an external network"
            finder.note(error("not-external", path, cause, suggest(str(wanted), names)))


def _check_key_file(cluster: Cluster[Any], file: str, finder: Finder) -> None:
    """`check` has refused a private key already."""
    path = ("ssh", "public_key")
    if (content := read_key_file(cluster)) is None:
        finder.note(error("key-file", path, f"{file} cannot be read", "name your public key's file"))
    elif not content.lstrip().startswith(("ssh-", "ecdsa-", "sk-")):
        finder.note(error("key-file", path, f"{file} holds no OpenSSH public key", "name a `.pub` file"))


def _check_balancer(balancer: PlannedBalancer, finder: Finder, *, is_new: bool) -> None:
    wanted, path = balancer.settings, balancer.path
    if not finder.cloud.offers("load-balancer"):
        finder.note(error("no-octavia", path, "the cloud has no Octavia", balancer.without_octavia))
        return
    finder.find(PROVIDERS, wanted.provider, (*path, "provider"))
    flavor_path = (*path, "flavor_id" if wanted.flavor_id else "flavor")
    flavor = finder.find(BALANCER_FLAVORS, ref(wanted.flavor, wanted.flavor_id), flavor_path)
    if flavor and is_new and not flavor.get("enabled", True):
        cause = f"the balancer flavor {quoted(flavor['name'])} is disabled"
        finder.note(error("unknown-balancer-flavor", flavor_path, cause, "use another"))
    # A flavor belongs to one provider, and OVN has none.
    if is_new and not (wanted.provider or flavor):
        _check_default_provider(path, finder)


def _check_default_provider(path: KeyPath, finder: Finder) -> None:
    """OVN refuses what other providers are sent, and Octavia doesn't tell which is its default."""
    offered = sorted(provider["name"] for provider in finder.cloud.all(PROVIDERS) or ())
    if "ovn" not in offered:
        return
    if offered == ["ovn"]:
        report, cause = error, "the cloud's only provider is OVN, which needs a balancer of another shape"
    else:
        report, cause = (
            warning,
            "the cloud's default provider may be OVN, which needs a balancer of another shape",
        )
    fix = f"set `{path[0]}.load_balancer.provider`, in YAML, to {' or '.join(offered)}"
    finder.note(report("unnamed-provider", path, cause, fix))


def _check_reserved(address: str, path: KeyPath, deploy: PendingDeploy, finder: Finder) -> None:
    if (ips := finder.cloud.all(FLOATING_IPS)) is None:
        cause = "the cloud does not list its floating IPs"
        finder.note(warning("unchecked", path, cause, "make sure of this one yourself"))
        return
    ports = {ip["floating_ip_address"]: ip.get("port_id") for ip in ips}
    if address not in ports:
        free = [one for one, port in ports.items() if not port]
        fix = suggest(address, free) if free else "reserve one with `openstack floating ip create`"
        finder.note(error("unknown-floating-ip", path, f"the project has no floating IP {address}", fix))
    elif ports[address] and ports[address] not in deploy.ids:
        cause = f"{address} is attached to port {ports[address]}, which is not this cluster's"
        finder.note(error("floating-ip-in-use", path, cause, "detach it, or reserve another"))
