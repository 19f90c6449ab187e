"""A provider keeps an optional and computed argument that is left out. None may go unnoticed."""

import json
from collections import defaultdict

from scripts import providers
from tests.stacks.ibm.builders import ibm, iks, in_production, roks
from tests.stacks.rke.builders import rke
from tests.support.clusters import ROOT, synth, with_edits
from tests.support.ibm_provider import COMPUTED_BLOCKS

PINNED = "its removal needs consent, and `plan` lists it as not undone"
REPORTED = "`plan` lists it as not undone"
STAYS = "IBM moves nothing between groups, as docs/ibm.md says"
NO_PORTS = "stated wherever the protocol has ports"
FOR_THE_POOL = "only read at creation; the default pool's own resource takes edits"
WAY_ONLY = "only says how Terraform reaches the instance"
ACCOUNTED_FOR = {
    **{
        f"ibm_container_vpc_cluster.{key}": PINNED
        for key in ("pod_subnet", "service_subnet", "resource_group_id")
    },
    **{f"ibm_container_{type}.resource_group_id": PINNED for type in ("vpc_worker_pool", "addons")},
    **{f"ibm_container_vpc_cluster.{key}": FOR_THE_POOL for key in ("worker_labels", "secondary_storage")},
    "ibm_container_vpc_worker_pool.taints": REPORTED,
    **{
        f"ibm_is_{type}.resource_group": STAYS
        for type in ("vpc", "subnet", "network_acl", "public_gateway", "security_group")
    },
    "ibm_resource_instance.resource_group_id": STAYS,
    **{
        f"ibm_is_network_acl.rules.{end}port_{side}": NO_PORTS
        for end in ("", "source_")
        for side in ("min", "max")
    },
    **{f"ibm_is_security_group_rule.port_{side}": NO_PORTS for side in ("min", "max")},
    **{f"ibm_is_network_acl.rules{key}": REPORTED for key in ("", ".type", ".code")},
    **{f"ibm_kms_{type}.endpoint_type": WAY_ONLY for type in ("key", "key_rings")},
    "ibm_kms_key_policies.dual_auth_delete": REPORTED,
    "rke_cluster.bastion_host.ssh_key_path": "unread while the agent is on",
}


def scenarios():
    bare = with_edits(
        ibm({"c": iks(addons={"a": ""}, pools={"p": {"flavor": "f"}}), "o": roks()}),
        ("vpcs.v.acls.none", []),
        ("vpcs.v.security_groups.none", {}),
        ("vpcs.v.subnets.z-10.public_gateway", False),
        ("kms.keys.new", {"key_ring": "ring", "rotation_months": 0}),
    )
    legacy = [rke(rke1=details, accept=["legacy"]) for details in ({}, {"private_key": "key"})]
    return [bare, with_edits(in_production(), ("kms.private_only", True)), *legacy]


def kept_if_left_out(path, schema, block):
    """Each such argument of the block, and whether it is stated."""
    computed_blocks = COMPUTED_BLOCKS.get(path, "").split()
    for key, spec in schema.get("attributes", {}).items():
        if spec.get("optional") and spec.get("computed"):
            yield f"{path}.{key}", block.get(key) not in (None, "")
    for key, nested in schema.get("block_types", {}).items():
        inner = block.get(key) or []
        if key in computed_blocks:
            yield f"{path}.{key}", bool(inner)
        for each in inner if isinstance(inner, list) else [inner]:
            yield from kept_if_left_out(f"{path}.{key}", nested["block"], each)


def test_each_such_argument_is_stated_always_or_never_or_is_accounted_for():
    schemas, stated = {}, defaultdict(set)
    for provider in (providers.IBM, providers.RKE):
        (spec,) = json.loads((ROOT / provider.schema).read_text())["provider_schemas"].values()
        schemas |= spec["resource_schemas"]

    for resources in (synth(settings).json["resource"] for settings in scenarios()):
        for type in resources.keys() & schemas.keys():
            for block in resources[type].values():
                for path, is_stated in kept_if_left_out(type, schemas[type]["block"], block):
                    stated[path].add(is_stated)

    assert {path for path, ways in stated.items() if len(ways) == 2} == set(ACCOUNTED_FOR)
