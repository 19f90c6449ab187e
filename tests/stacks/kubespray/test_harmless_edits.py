"""For any cluster and any harmless edit, what exists keeps its address and all that would replace it."""

import copy

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.clusters import OFFICE, kubespray, synth

# From the provider's schema, with the image, whose change wipes the disk.
FORCES_REPLACEMENT = {
    "compute_instance_v2": [
        "availability_zone",
        "block_device",
        "config_drive",
        "image_id",
        "image_name",
        "key_pair",
        "network",
        "scheduler_hints",
        "user_data",
    ],
    "networking_port_v2": ["network_id", "mac_address", "device_id", "fixed_ip"],
    "blockstorage_volume_v3": ["availability_zone", "image_id"],
    "networking_floatingip_v2": ["pool", "address"],
    "networking_subnet_v2": ["cidr", "network_id"],
}

zones = st.lists(st.sampled_from(["x", "y", "z"]), unique=True)
shapes = st.fixed_dictionaries(
    {"flavor": st.just("f")},
    optional={
        "root_volume_gb": st.sampled_from([0, 10]),
        "floating_ip": st.booleans(),
        "server_group": st.sampled_from(["none", "affinity"]),
        "volumes": st.just({"data": {"size_gb": 1}}),
        "zones": zones,
    },
)
sizes = st.sampled_from([{"count": 1}, {"count": 3}, {"members": ["b", "red", "x-2"]}])
groups = st.builds(lambda shape, size: shape | size, shapes, sizes)
clusters = st.builds(
    lambda masters, pools, zones: kubespray(masters=masters, pools=pools, zones=zones),
    groups,
    st.dictionaries(st.sampled_from(["p", "q"]), groups, min_size=1),
    zones,
)
group_edits = st.fixed_dictionaries(
    {},
    optional={
        "image": st.just("newer"),
        "zones": zones,
        "cloud_init": st.just("#cloud-config"),
        "labels": st.just({"a": "b"}),
        "root_volume_gb": st.sampled_from([0, 20]),
        "server_group": st.just("anti-affinity"),
        "groups": st.just(["g"]),
    },
)
cluster_edits = st.fixed_dictionaries(
    {},
    optional={
        "image": st.just("newest"),
        "zones": zones,
        "api": st.just({"load_balancer": True}),
        "network": st.just({"external": "public", "dns_servers": ["1.1.1.1"], "name": "renamed"}),
        "ssh": st.just({"key_pair": "other", "allow_from": OFFICE}),
        "firewall": st.just({"all": {"port": 80, "from": OFFICE}, "manual_groups": "own"}),
    },
)


def grown(group):
    return (
        {"count": group["count"] + 2}
        if "count" in group
        else {"members": ["a", *group["members"][::-1], "c"]}
    )


def replacement_rules(resource):
    return {key: value for key, value in resource.get("lifecycle", {}).items() if key != "postcondition"}


@settings(max_examples=30, phases=[Phase.generate])  # Shrinking takes minutes.
@given(clusters, cluster_edits, group_edits, st.booleans())
def test_harmless_edits(cluster, cluster_edit, group_edit, grow):
    edited = copy.deepcopy(cluster) | cluster_edit
    for group in (edited["masters"], *edited["pools"].values()):
        group.update(group_edit | (grown(group) if grow else {}))
    edited["pools"] = {"first": {"flavor": "f"}, **dict(reversed(edited["pools"].items()))}

    before, after = synth(cluster), synth(edited)

    for type, arguments in FORCES_REPLACEMENT.items():
        for address, old in before.all(type).items():
            new = after.all(type)[address]
            assert replacement_rules(new) == replacement_rules(old)
            felt = set(arguments) - set(new.get("lifecycle", {}).get("ignore_changes", ()))
            assert {key: new.get(key) for key in felt} == {key: old.get(key) for key in felt}
    pins = {name: value for name, value in before.json["locals"].items() if name.startswith("pinned_")}
    assert pins
    assert pins.items() <= after.json["locals"].items()
