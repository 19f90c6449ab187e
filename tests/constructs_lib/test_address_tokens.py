"""An inventory spells a host's addresses out, and everything else gets tokens. Both must say the same."""

from copy import deepcopy
from dataclasses import replace

import pytest
from cdktf import Fn, TerraformOutput, TerraformStack

from constructs_lib.inventory import Inventory
from constructs_lib.openstack import Network, Site, WorkerPool
from tests.constructs_lib.builders import SMALL, synthesized
from tests.support.clusters import Synthesized


def host_in(stack, ipv6_cidr):
    network = Network(stack, "network", cluster="prod", cidr="10.0.0.0/24", ipv6_cidr=ipv6_cidr)
    site = Site(stack, "site", cluster="prod", network=network, image="ubuntu")
    return WorkerPool(stack, "web", site=site, machine=SMALL).hosts[0]


@pytest.mark.parametrize("ipv6_cidr", [None, "fd00:10::/64"])
def test_tokens_come_to_what_the_inventory_spells_out(stack, ipv6_cidr):
    host = host_in(stack, ipv6_cidr)
    Inventory(stack, "spelt", hosts=[host])
    Inventory(stack, "read", hosts=[replace(host)])

    outputs = synthesized(stack).outputs

    assert outputs["spelt"] == outputs["read"]
    assert ("ipv6" in outputs["read"]["hosts"][0]) == bool(ipv6_cidr)


def test_an_address_goes_into_a_function(stack):
    TerraformOutput(stack, "loud", value=Fn.upper(host_in(stack, "fd00:10::/64").ipv6))

    assert synthesized(stack).outputs["loud"] == "${upper(local.ipv6_prod-web-1)}"


def test_a_host_is_copied_and_formatted_like_any_dataclass(stack):
    host = host_in(stack, "fd00:10::/64")

    assert deepcopy(host).ipv6 == host.ipv6
    assert "{private_ip}".format(**vars(host)) == host.private_ip


def test_an_inventory_in_another_stack_reads_the_first_ones_state(stack, tmp_path):
    app = stack.node.root
    Inventory(TerraformStack(app, "other"), "inventory", hosts=[host_in(stack, "fd00:10::/64")])
    app.synth()

    (host,) = Synthesized((tmp_path / "stacks/other/cdk.tf.json").read_text()).outputs["inventory"]["hosts"]

    assert "data.terraform_remote_state" in host["private_ip"]
    assert "data.terraform_remote_state" in host["ipv6"]
