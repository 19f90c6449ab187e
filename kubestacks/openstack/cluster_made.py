"""What a cluster's own cloud controller and CSI driver have made, by the marks that they leave."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from constructs_lib.cloud_provider import OUTPUT
from kubestacks.openstack.cloud import (
    BALANCERS,
    FLOATING_IPS,
    SNAPSHOTS,
    VOLUME_DETAILS,
    Cloud,
    Thing,
)
from kubestacks.openstack.ours import Ours
from stacks.base.state.peek import IDENTITY_OUTPUT

_SERVICE = "kube_service_"
_ADDRESS = "Floating IP for Kubernetes external service"
"""Starts the description by which the controller, too, knows the addresses that it may release."""
_CSI_CLUSTER = "cinder.csi.openstack.org/cluster"


@dataclass(frozen=True)
class ClusterMade:
    balancers: Sequence[Thing] = ()
    floating_ips: Sequence[Thing] = ()
    """Those that the controller took for its balancers, and not those that a Service brought along."""
    volumes: Sequence[Thing] = ()
    snapshots: Sequence[Thing] = ()

    @property
    def ids(self) -> set[str]:
        return {thing["id"] for thing in (*self.balancers, *self.volumes)}

    def addresses_of(self, balancer: Thing) -> list[Thing]:
        return [ip for ip in self.floating_ips if ip["port_id"] == balancer["vip_port_id"]]


def made_by_cluster(cloud: Cloud, state: Mapping[str, Any]) -> ClusterMade:
    outputs = state.get("outputs", {})
    name = (outputs.get(OUTPUT) or outputs.get(IDENTITY_OUTPUT, {})).get("value", {}).get("name")
    # Another cluster may have the same name for its controller, but not on our network.
    networks = {port["network_id"] for port in Ours(state).all("networking_port_v2").values()}
    # Neither a namespace nor a Service has an underscore in its name.
    own = re.compile(rf"{_SERVICE}{re.escape(str(name))}_[^_]+_[^_]+")
    balancers = [
        balancer
        for balancer in cloud.all(BALANCERS) or ()
        if own.fullmatch(balancer.get("name") or "")
        # Each Service that shares it has left a tag.
        and all(own.fullmatch(tag) for tag in balancer.get("tags") or () if tag.startswith(_SERVICE))
        and balancer["provisioning_status"] != "DELETED"
        and balancer["vip_network_id"] in networks
    ]
    ports = {balancer["vip_port_id"] for balancer in balancers}
    floating_ips = [
        ip
        for ip in cloud.all(FLOATING_IPS) or ()
        if ip["port_id"] in ports and (ip.get("description") or "").startswith(_ADDRESS)
    ]
    volumes, snapshots = (
        [
            each
            for each in cloud.all(listing) or ()
            if name and (each.get("metadata") or {}).get(_CSI_CLUSTER) == name
        ]
        for listing in (VOLUME_DETAILS, SNAPSHOTS)
    )
    return ClusterMade(balancers, floating_ips, volumes, snapshots)
