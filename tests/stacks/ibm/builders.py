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
