from cdktf import Testing as Harness

from constructs_lib.machine import Machine
from constructs_lib.openstack import Network, Site
from tests.support.clusters import Synthesized

SMALL = Machine("m1.small")


def site_in(scope, cluster="prod"):
    network = Network(scope, f"{cluster}-network", cluster=cluster, cidr="10.0.0.0/24", external="public")
    return Site(scope, cluster, cluster=cluster, network=network, image="ubuntu", zones=["x", "y"])


def synthesized(stack):
    return Synthesized(Harness.synth(stack, True))
