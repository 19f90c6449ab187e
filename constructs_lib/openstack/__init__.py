"""Networks, firewalls, load balancers and the machines of each role, on OpenStack."""

from constructs_lib.terraform.bindings import load_on_demand

load_on_demand("cdktf_cdktf_provider_openstack")

from constructs_lib.openstack.firewall import Firewall, SecurityGroup  # noqa: E402
from constructs_lib.openstack.key_pair import KeyPair  # noqa: E402
from constructs_lib.openstack.load_balancer import ApiLoadBalancer, LoadBalancer  # noqa: E402
from constructs_lib.openstack.machine_group import MachineGroup  # noqa: E402
from constructs_lib.openstack.network import Network  # noqa: E402
from constructs_lib.openstack.provider import add_provider  # noqa: E402
from constructs_lib.openstack.roles import Bastion, Etcd, Gfs, Masters, Node, RoutedBastion, WorkerPool  # noqa: E402
from constructs_lib.openstack.site import Site  # noqa: E402
from constructs_lib.openstack.virtual_ip import VirtualIp  # noqa: E402

__all__ = [
    "ApiLoadBalancer",
    "Bastion",
    "Etcd",
    "Firewall",
    "Gfs",
    "KeyPair",
    "LoadBalancer",
    "MachineGroup",
    "Masters",
    "Network",
    "Node",
    "RoutedBastion",
    "SecurityGroup",
    "Site",
    "VirtualIp",
    "WorkerPool",
    "add_provider",
]
