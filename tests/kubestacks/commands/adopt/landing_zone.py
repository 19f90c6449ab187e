"""A landing zone's variables and its state, written by hand from the module's addresses."""

from copy import deepcopy

from tests.support.ibm_provider import CLUSTER, DEFAULTS, POOL

ACCOUNT, POLICY = "a" * 32, "ibm_iam_authorization_policy"
KEY_CRN = f"crn:v1:bluemix:public:kms:eu-de:a/{ACCOUNT}:kms-guid:key:key-id"
COS_CRN = f"crn:v1:bluemix:public:cloud-object-storage:global:a/{ACCOUNT}:cos-guid::"
PREFIXES = (
    "",
    "module.landing_zone.",
    "module.roks_landing_zone.module.landing_zone.",
    "module.landing_zone.module.landing_zone.",
)
ZONES = [{"name": f"eu-de-{n}", "subnet_id": f"subnet-{n}"} for n in (1, 2)]


def variables():
    subnets = {f"zone-{n}": [{"name": f"s{n}", "cidr": f"10.0.{n}.0/24", "acl_name": "acl"}] for n in (1, 2)}
    workers = {"vpc_name": "net", "subnet_names": ["s1", "s2"], "workers_per_subnet": 2}
    cluster = workers | {
        "resource_group": "rg",
        "machine_type": "bx2.4x16",
        "kms_config": {"crk_name": "root", "private_endpoint": True},
        "worker_pools": [workers | {"name": "extra", "flavor": "cx2.8x16"}],
        "addons": {"debug-tool": "2.0.0"},
        "access_tags": ["team:a"],
    }
    return {
        "prefix": "lz",
        "region": "eu-de",
        "resource_groups": [{"name": "rg", "create": True, "use_prefix": True}],
        "vpcs": [
            {
                "prefix": "net",
                "resource_group": "rg",
                "use_public_gateways": {"zone-1": True},
                "network_acls": [{"name": "acl", "add_ibm_cloud_internal_rules": True, "rules": []}],
                "subnets": subnets,
            }
        ],
        "key_management": {
            "name": "vault",
            "resource_group": "rg",
            "keys": [{"name": "root", "key_ring": "ring"}],
        },
        "cos": [{"name": "cos", "resource_group": "rg", "plan": "standard", "random_suffix": True}],
        "clusters": [
            deepcopy(cluster) | {"name": "iks", "kube_type": "iks", "kube_version": "1.34"},
            deepcopy(cluster) | {"name": "ocp", "kube_type": "openshift", "cos_name": "cos"},
        ],
    }


def default_pools(release=8):
    return ["lz-iks=iks-first", *["lz-ocp=ocp-first"] * (release < 6)]


def old_state(prefix="", release=8):
    resources = {}
    for module, type, name, index, attributes in (*_surroundings(release), *_clusters(release)):
        path = (prefix + module).rstrip(".")
        head = {"mode": "managed", "type": type, "name": name} | ({"module": path} if path else {})
        source = "ibm-cloud/ibm" if type.startswith("ibm_") else "hashicorp/time"
        head |= {"provider": f'provider["registry.terraform.io/{source}"]', "instances": []}
        instance = {"index_key": index, "schema_version": 0, "attributes": deepcopy(attributes)}
        resources.setdefault((path, type, name), head)["instances"].append(instance)
    return {
        "version": 4,
        "terraform_version": "1.9.0",
        "serial": 7,
        "lineage": "old",
        "outputs": {},
        "resources": list(resources.values()),
    }


def instance(state, id):
    (found,) = (
        one for own in state["resources"] for one in own["instances"] if one["attributes"]["id"] == id
    )
    return found


def _surroundings(release):
    vpc, kms, group = 'module.vpc["net"]', "module.key_management", {"resource_group_id": "rg-id"}
    yield "", "ibm_resource_group", "resource_groups", "rg", {"id": "rg-id", "name": "lz-rg"}
    yield vpc, "ibm_is_vpc", "vpc", 0, {"id": "vpc-id", "name": "lz-net" if release > 7 else "lz-net-vpc"}
    for n in (1, 2):
        subnet = {
            "id": f"subnet-{n}",
            "name": f"lz-net-s{n}",
            "vpc": "vpc-id",
            "ipv4_cidr_block": f"10.0.{n}.0/24",
        }
        yield vpc, "ibm_is_subnet", "subnet", f"lz-net-s{n}", subnet
    storage = {"id": COS_CRN, "name": "lz-cos-x7k2", "service": "cloud-object-storage"}
    yield "", "ibm_resource_instance", "cos", "cos", storage | group
    vault = {"id": "kms-id", "guid": "kms-guid", "name": "vault", "service": "kms"}
    yield kms, "ibm_resource_instance", "kms", 0, vault | group
    key = {"id": KEY_CRN, "crn": KEY_CRN, "key_name": "root", "instance_id": "kms-guid"}
    yield kms, "ibm_kms_key", "key", "root", key
    policy = {"target_service_name": "kms", "target_resource_instance_id": "kms-guid", "roles": ["Reader"]}
    kube = policy | {"id": "kube-policy", "source_service_name": "containers-kubernetes"}
    if release < 7:
        yield "", POLICY, "policy", "containers-kubernetes", kube
        disks = {"id": "disk-policy", "source_service_name": "server-protect"}
        yield "", POLICY, "policy", "block-storage", policy | disks
    else:
        stated = {"serviceName": "kms", "resourceType": "key"}
        target = [
            {"name": name, "operator": "stringEquals", "value": value} for name, value in stated.items()
        ]
        yield "", POLICY, "policy", "kube-to-root", kube | {"resource_attributes": target}
    buckets = {"id": "cos-policy", "source_service_name": "cloud-object-storage"}
    yield "", POLICY, "policy", "cos-cos-to-key-root", policy | buckets


def _clusters(release):
    for key, version, system in (("iks", "1.34.3", "UBUNTU_24_64"), ("ocp", "4.19.7_openshift", "RHCOS")):
        name, id = f"lz-{key}", f"{key}-id"
        workers = {"vpc_id": "vpc-id", "resource_group_id": "rg-id", "zones": ZONES, "worker_count": 2}
        workers |= {"flavor": "bx2.4x16", "operating_system": system, "taints": []}
        kms = {
            "crk_id": "key-id",
            "instance_id": "kms-guid",
            "private_endpoint": True,
            "wait_for_apply": True,
        }
        cluster = DEFAULTS[CLUSTER] | workers | {"id": id, "crn": f"{key}-crn", "name": name, "tags": []}
        cluster |= {"kube_version": version, "kms_config": [kms], "disable_public_service_endpoint": True}
        cluster |= {"pod_subnet": "172.17.0.0/18", "service_subnet": "172.21.0.0/16"}
        cluster |= {"cos_instance_crn": COS_CRN if key == "ocp" else None}
        pool = workers | {"cluster": id, "labels": {}}
        extra = pool | {"id": f"{id}/{key}-extra", "worker_pool_name": "extra", "flavor": "cx2.8x16"}
        addons = {
            "id": f"{key}-addons",
            "cluster": id,
            "addons": [{"name": "debug-tool", "version": "2.0.0"}],
        }
        tag = {"id": f"{key}-tag", "resource_id": f"{key}-crn"}
        if key == "iks" or release < 6:
            yield "", CLUSTER, "cluster", name, cluster
            yield "", POOL, "pool", f"{name}-extra", extra
            yield "", "ibm_container_addons", "addons", name, addons
            yield "", "ibm_resource_tag", "cluster_tag", name, tag
            continue
        module = f'module.cluster["{name}"]'
        pools = f"{module}.module.worker_pools" if release > 7 else module
        first = {"id": f"{id}/{key}-first", "worker_pool_name": "default"}
        yield module, CLUSTER, "cluster", 0, cluster
        yield (
            pools,
            POOL,
            "pool",
            "default",
            pool | first | {"import_on_create": True, "orphan_on_delete": True},
        )
        yield pools, POOL, "pool", "extra", extra
        yield module, "ibm_container_addons", "ocp_addons", 0, addons
        yield module, "ibm_resource_tag", "cluster_access_tag", 0, tag
        yield module, "time_sleep", "wait", 0, {"id": "waited"}
