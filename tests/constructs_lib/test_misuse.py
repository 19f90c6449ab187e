"""What would be merged, ignored or misread is refused at once, with both parties named."""

import pytest
from cdktf import TerraformStack

from constructs_lib.inventory import Inventory
from constructs_lib.machine import Machine, Role
from constructs_lib.openstack import (
    Gfs,
    KeyPair,
    LoadBalancer,
    Masters,
    Network,
    Site,
    WorkerPool,
    add_provider,
)
from tests.constructs_lib.builders import SMALL, site_in, synthesized


def test_two_servers_of_one_name(stack):
    site = site_in(stack)
    WorkerPool(stack, "a", site=site, machine=SMALL, members=["b-1"])

    with pytest.raises(ValueError, match=r"own/a/.* and own/a-b/.* would both be .*\.prod-a-b-1"):
        WorkerPool(stack, "a-b", site=site, machine=SMALL)


def test_one_listener_name_on_two_balancers(stack):
    site = site_in(stack)
    pool = WorkerPool(stack, "w", site=site, machine=SMALL)
    LoadBalancer(stack, "a", site=site).forward("https", port=443, to=[pool])

    with pytest.raises(ValueError, match=r"own/a/.* and own/b/.* openstack_lb_listener_v2\.prod-https"):
        LoadBalancer(stack, "b", site=site).forward("https", port=443, to=[pool])


def test_two_listeners_on_one_port(stack):
    balancer = LoadBalancer(stack, "a", site=site_in(stack))
    balancer.forward("web", port=443, to=[])

    with pytest.raises(ValueError, match='"web" and "shop" would both listen on port 443'):
        balancer.forward("shop", port=443, to=[])


def test_one_brick_for_two_servers(stack):
    site = site_in(stack)
    Gfs(stack, "g", site=site, machine=SMALL, volume_gb=1)

    with pytest.raises(ValueError, match=r"own/g/.* and own/h/.*\.prod-glusterfs_volume-1"):
        Gfs(stack, "h", site=site, machine=SMALL, volume_gb=1)


def test_a_second_network_without_a_key(stack):
    site_in(stack)

    with pytest.raises(ValueError, match=r"own/prod-network/.* and own/b/.*another name, prefix or key"):
        Network(stack, "b", cluster="prod", cidr="10.1.0.0/24")


def test_a_second_network_with_a_key_leaves_the_first_alone(stack):
    site_in(stack)
    Network(stack, "b", cluster="prod", key="storage", cidr="10.1.0.0/24", external="public")

    subnets = synthesized(stack).all("networking_subnet_v2")
    assert {key: (subnet["name"], subnet["cidr"]) for key, subnet in subnets.items()} == {
        "prod": ("prod-subnet", "10.0.0.0/24"),
        "storage": ("prod-storage-subnet", "10.1.0.0/24"),
    }


def test_two_outputs_of_one_name(stack):
    site = site_in(stack)
    Inventory(stack, "inventory", hosts=[])

    with pytest.raises(ValueError, match=r"own/inventory and own/prod/inventory .* output\.inventory"):
        Inventory(site, "inventory", hosts=[])


def test_equal_lookups_may_share_an_address_and_others_may_not(stack):
    first, same, other = (
        Network(stack, id, cluster="prod", existing="shared", existing_subnet=subnet)
        for id, subnet in (("a", "one"), ("b", "one"), ("c", "two"))
    )
    assert all([first.subnet_id, same.subnet_id])
    assert synthesized(stack).all("networking_subnet_v2", "data")["prod"]["name"] == "one"

    with pytest.raises(ValueError, match=r"own/a/subnet and own/c/subnet"):
        assert other.subnet_id


def test_another_stack_has_addresses_of_its_own(stack):
    other = TerraformStack(stack.node.scope, "other")
    add_provider(other)
    for each in (stack, other):
        WorkerPool(each, "w", site=site_in(each), machine=SMALL)

    assert set(synthesized(other).servers) == {"prod-w-1"}


@pytest.mark.parametrize(
    "arguments",
    [{"cidr": "10.0.0.0/24", "existing_subnet": "a"}, {"existing": "a", "name": "b"}],
)
def test_a_network_is_either_made_or_found(stack, arguments):
    with pytest.raises(ValueError, match="`{}` and `{}` exclude each other".format(*arguments)):
        Network(stack, "network", cluster="prod", **arguments)


def test_a_key_is_either_text_or_a_file(stack):
    with pytest.raises(ValueError, match="`public_key` and `public_key_file`"):
        KeyPair(stack, "key", name="prod", public_key="ssh-ed25519 AAAA", public_key_file="key.pub")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"count": 5, "members": ["a"]}, "`count` is 5, and `members` has 1"),
        ({"members": "gpu"}, r'"gpu" is a string where a list belongs; write \["gpu"\]'),
        ({"members": {"a": SMALL}}, "`machine` does nothing beside a mapping of `members`"),
        ({"members": ["1", 1]}, '`members` has "1" twice'),
        ({"zones": "nova"}, '"nova" is a string'),
        ({"count": 3, "etcd": "12"}, '"12" is a string'),
        ({"count": 3, "etcd": [1, 4]}, '`etcd` names "4", which is not a member; choose from 1, 2, 3'),
    ],
)
def test_the_arguments_of_a_group(stack, arguments, message):
    with pytest.raises(ValueError, match=message):
        Masters(stack, "m", site=site_in(stack), machine=SMALL, **arguments)


def test_a_count_that_agrees_with_the_members_is_no_conflict(stack):
    pool = WorkerPool(stack, "w", site=site_in(stack), machine=SMALL, count=2, members=["a", "b"])
    assert [host.name for host in pool.hosts] == ["prod-w-a", "prod-w-b"]


def test_members_compare_as_text(stack):
    masters = Masters(stack, "m", site=site_in(stack), machine=SMALL, members=[1, 2, "3"], etcd=["1", 3])
    assert [host.name for host in masters.hosts if Role.ETCD in host.roles] == ["prod-m-1", "prod-m-3"]


@pytest.mark.parametrize(
    "misuse",
    [
        lambda stack: Machine("m", taints="word"),
        lambda stack: Machine("m", security_groups="word"),
        lambda stack: Network(stack, "n", cluster="p", cidr="10.0.0.0/24", dns_servers="word"),
        lambda stack: Site(stack, "s", cluster="p", network=site_in(stack).network, zones="word"),
    ],
)
def test_a_string_is_no_list_of_letters(stack, misuse):
    with pytest.raises(ValueError, match='"word" is a string'):
        misuse(stack)
