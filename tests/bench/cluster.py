"""The cluster file that `check` and `synth` are timed on, with most of Kubespray's features turned on."""

from tests.support.clusters import OFFICE, ROOT, SECOND_KEY, kubespray, with_edits, write

_BESIDE_THE_GENERAL_POOL = 6


def cluster_of(folder, nodes):
    """What the whole cluster sets reaches every node. Two nodes have data volumes and a second network."""
    storage = {
        "count": 2,
        "flavor": "m1.large",
        "networks": ["storage"],
        "volumes": {"data": {"size_gb": 100, "mount": "/srv/data"}},
        "cloud_init_file": str(ROOT / "tests/support/motd.yaml"),
    }
    settings = kubespray(
        network={
            "cidr": "10.0.0.0/16",
            "external": "public",
            "ipv6_cidr": "fd00:10::/64",
            "mtu": 1400,
            "routes": [{"to": "192.168.50.0/24", "via": "10.0.0.254"}],
        },
        pod_cidr="10.128.0.0/11",
        service_cidr="10.96.0.0/16",
        config_drive=True,
        volume_zone="ceph",
        tags=["team-a"],
        metadata={"cost_center": "4711"},
        api={"vip": True, "allow_from": OFFICE},
        ingress={"load_balancer": True, "proxy_protocol": True, "pools": ["storage"], "allow_from": OFFICE},
        cloud_provider=True,
        kubespray={"vars": {"kube_network_plugin": "cilium"}},
        pools={
            "general": {"count": nodes - _BESIDE_THE_GENERAL_POOL, "flavor": "m1.small"},
            "storage": storage,
        },
    )
    return write(folder, with_edits(settings, ("ssh.authorized_keys", [SECOND_KEY])), f"n{nodes}.yaml")
