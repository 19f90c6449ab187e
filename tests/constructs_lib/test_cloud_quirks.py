"""What the constructs adapt by themselves in an app of one's own."""

from constructs_lib.openstack import Firewall, Gfs, LoadBalancer, Masters
from tests.constructs_lib.builders import SMALL, site_in, synthesized


def test_ovn_gets_no_timeout_and_a_tcp_health_check(stack):
    site = site_in(stack)
    masters = Masters(stack, "master", site=site, machine=SMALL)
    balancer = LoadBalancer(stack, "front", site=site, provider="ovn")
    balancer.forward("api", port=6443, to=[masters], health_path="/readyz", idle_seconds=600)

    result = synthesized(stack)
    monitor = result.all("lb_monitor_v2")["prod-api"]
    assert (monitor["type"], monitor.get("url_path")) == ("TCP", None)
    assert "timeout_client_data" not in result.all("lb_listener_v2")["prod-api"]


def test_a_brick_may_have_a_zone_of_its_own(stack):
    site = site_in(stack)
    for member, zone in (("a", None), ("b", "ceph"), ("c", "any")):
        Gfs(stack, member, site=site, machine=SMALL, members=[member], volume_gb=5, volume_zone=zone)

    volumes = synthesized(stack).all("blockstorage_volume_v3").values()
    assert [volume.get("availability_zone") for volume in volumes] == ["x", "ceph", None]


def test_a_closed_firewall_keeps_the_cluster_and_metadata(stack):
    Firewall(stack, "firewall", cluster="prod", egress_to=[])

    rules = synthesized(stack).rules
    assert {key for key, rule in rules.items() if rule["direction"] == "egress"} == {
        "prod-k8s_any_to_prod-k8s_v4",
        "prod-k8s_any_to_prod-k8s_v6",
        "prod-k8s_tcp_80_to_169-254-169-254_32",
    }
