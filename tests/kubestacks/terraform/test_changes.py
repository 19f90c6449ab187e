"""Plans that the lab can't easily produce."""

import pytest

from kubestacks.terraform.changes.ibm_leftovers import with_leftovers
from kubestacks.terraform.changes.ignored_edits import OUTPUT
from kubestacks.terraform.changes.plan import read_plan
from kubestacks.terraform.changes.resource import describe
from stacks.base.plan_summary import Action, IgnoredEdit
from stacks.config.problems import UserError


def change(type, actions, before, after, name="x"):
    details = {"actions": actions, "before": before, "after": after}
    return describe(
        {"mode": "managed", "type": type, "name": name, "address": f"{type}.x", "change": details}, {}
    )


def test_an_image_change_in_place_is_a_wipe():
    wipe = change("openstack_compute_instance_v2", ["update"], {"image_id": "a"}, {"image_id": "b"})

    assert (wipe.action, wipe.destructive) == (Action.REBUILD, True)


def test_losing_an_address_or_something_unknown_is_destructive():
    assert change(
        "openstack_networking_floatingip_v2", ["delete"], {"address": "192.0.2.1"}, None
    ).destructive
    assert change("openstack_networking_port_v2", ["delete"], {}, None).destructive
    assert change("other_database", ["delete", "create"], {}, {}).destructive


def test_a_smaller_ibm_pool_loses_workers():
    def pool(count, *zones):
        return {"worker_count": count, "zones": [{"name": zone} for zone in zones]}

    sizes = (pool(1, "a", "b"), pool(3, "a"), pool(3, "a", "b"))
    lost = [
        change("ibm_container_vpc_worker_pool", ["update"], pool(2, "a", "b"), size).destructive
        for size in sizes
    ]

    assert lost == [True, True, False]


def test_a_volume_cannot_shrink():
    with pytest.raises(UserError, match="cannot shrink from 9 to 1 GB"):
        change(
            "openstack_blockstorage_volume_v3", ["update"], {"name": "v", "size": 9}, {"name": "v", "size": 1}
        )


def test_an_ibm_pool_that_ignores_its_flavor_is_read():
    pool, address = {"name": "default", "flavor": "old"}, "ibm_container_vpc_worker_pool.x"
    unchanged = {"actions": ["no-op"], "before": pool, "after": pool}
    plan = {
        "configuration": {"root_module": {}},
        "output_changes": {OUTPUT: {"actions": ["create"], "after": {address: {"flavor": "new"}}}},
        "resource_changes": [
            {"mode": "managed", "type": address[:-2], "name": "x", "address": address, "change": unchanged}
        ],
    }

    summary = read_plan(plan)

    assert (summary.reasons, summary.unreached) == ([], [IgnoredEdit(setting="flavor", names=["default"])])


def test_a_rule_between_groups_is_named_like_any_other():
    rule = {"direction": "ingress", "protocol": None}
    added = change("openstack_networking_secgroup_rule_v2", ["create"], None, rule, "a-k8s_any_from_a-k8s_v6")

    assert added.name == "a-k8s: any from a-k8s (IPv6)"


def test_an_extensions_record_named_like_an_add_ons_options_is_no_leftover():
    record = {"mode": "managed", "type": "terraform_data", "name": "options_mine"}
    plan = {"output_changes": {}, "resource_changes": [record | {"change": {"actions": ["create"]}}]}

    assert with_leftovers([], plan) == []
