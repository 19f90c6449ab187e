from tests.support.clusters import with_edits

OWN, FOREIGN = "a" * 32, "f" * 32


def key_crn(account):
    return f"crn:v1:bluemix:public:kms:us-south:a/{account}:instance-{account[0]}:key:key-{account[0]}"


def iks(**changes):
    return {"type": "iks", "vpc": "v", "subnets": ["z-1", "z-2"], "flavor": "bx2.4x16"} | changes


def roks(**changes):
    return iks(type="openshift", object_storage="cos") | changes


def ibm(clusters, **changes):
    subnets = {
        f"z-{n}": {"zone": zone, "cidr": f"10.0.{n}.0/24", "public_gateway": True}
        for n, zone in ((1, 1), (2, 2), (10, 1))
    }
    return {
        "version": 1,
        "kind": "ibm",
        "name": "t",
        "region": "us-south",
        "clusters": clusters,
        "vpcs": {"v": {"gateways": [1, 2], "subnets": subnets}},
        "object_storage": {"cos": {}},
        "kms": {"name": "kms", "keys": {"new": {}}},
    } | changes


RULES = [
    {
        "name": "ssh",
        "direction": "inbound",
        "action": "deny",
        "protocol": "tcp",
        "port_min": 22,
        "port_max": 22,
    },
    {"name": "ping", "direction": "inbound", "protocol": "icmp", "type": 8, "code": 1},
    {"name": "in", "direction": "inbound"},
    {"name": "out", "direction": "outbound"},
]
MARKED = {"flavor": "cx2.4x8", "labels": {"a": "b"}, "taints": ["a=b:NoSchedule"], "boot_volume_key": "new"}


def established():
    """With every setting that 45c4996 had and that an edit can take away."""
    grouped = {"resource_group": "g", "access_tags": ["a:b"]}
    storage = {"secondary_storage": "300gb.5iops-tier"}
    addons = {"addons": {"static-route": "1.0", "debug-tool": "2.0"}, "manage_all_addons": True}
    clusters = {
        "c": iks(version="1.35", secrets_key="new", pools={"p": MARKED | storage}, **addons, **grouped),
        "o": roks(
            pod_subnet="172.17.64.0/18",
            service_subnet="172.22.0.0/16",
            labels={"a": "b"},
            taints="a:NoExecute",
            **storage,
        ),
    }
    return with_edits(
        ibm(clusters, tags=["tag"], resource_groups={"g": {}}, object_storage={"cos": grouped}),
        *((f"{holder}.{key}", value) for holder in ("vpcs.v", "kms") for key, value in grouped.items()),
        ("vpcs.v.acls", {"a": RULES, "spare": RULES}),
        ("vpcs.v.subnets.z-1.acl", "a"),
        ("kms.keys.new", {"key_ring": "ring", "rotation_months": 3, "dual_auth_delete": True}),
    )


def in_production():
    """And with those that came later."""
    https = {"direction": "inbound", "remote": "10.0.0.0/8", "port_min": 443, "port_max": 443}
    return with_edits(
        established(),
        (
            "vpcs.v.security_groups",
            {
                "web": {"rules": [https, https]},
                "all": {"rules": [https | {"protocol": "any", "port_min": None, "port_max": None}]},
            },
        ),
        ("clusters.c.security_groups", ["all"]),
        ("clusters.c.patch_version", "2026-12"),
        ("clusters.c.pools.p.security_groups", ["web", "all"]),
        ("clusters.c.pools.auto", {"flavor": "cx2.4x8", "autoscale": {"min": 2, "max": 5}}),
        ("clusters.o.addons", {"openshift-data-foundation": "4.20.0"}),
        (
            "clusters.o.addon_options",
            {"openshift-data-foundation": {"osdSize": "${200}Gi", "odfDeploy": "true"}},
        ),
    )
