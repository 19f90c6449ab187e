"""Variables that don't do what they seem to, and faults that are lost when lists become maps."""

from collections.abc import Iterator, Sequence

from stacks.config.problems import Problem, error, listed, quoted, suggest, warning
from stacks.ibm.tfvars.blocks import present
from stacks.ibm.tfvars.translate import ADDONS, has_foreign_system
from stacks.ibm.tfvars.variables import Cluster, LandingZoneVariables, Named, Vpc, Workers
from stacks.ibm.tfvars.vpcs import exact_subnet, matched_subnets

FIXES = {
    "missing-key": "set it",
    "no-cluster": "add one to `clusters`; those that a pattern would supply are not built",
    "no-public-gateway": "set public_gateway on each, and its zone in use_public_gateways",
    "outside-prefix": "move it, or add its range to address_prefixes",
    "standard-key": "set root_key to true",
    "too-few-workers": "raise workers_per_subnet, or add to subnet_names",
}


def check_variables(
    variables: LandingZoneVariables, unbuilt: Sequence[str] = (), of: str = ""
) -> Iterator[Problem]:
    """`unbuilt` are further parts that are left out, and `of` is the pattern that has them."""
    v = variables
    yield from v.secrets({"ibmcloud_api_key": "IC_API_KEY"})
    yield from _missing(v)
    yield from _duplicates(v)
    yield from _left_out(v, unbuilt, of)
    yield from _dropped(v)
    yield from _services(v)
    for vpc in present(v.vpcs):
        yield from _acls(vpc) if not vpc.finds_subnets else ()
    for cluster in present(v.clusters):
        yield from _cluster(cluster)
        if home := v.vpc_of(cluster):
            for pool in cluster.all_pools:
                yield from _subnet_names(v, home, pool)


def _missing(v: LandingZoneVariables) -> Iterator[Problem]:
    for name, example in (("prefix", "demo"), ("region", "us-south")):
        if not getattr(v, name):
            cause = "this is required, and an override.json doesn't hold it"
            yield error("missing-key", (name,), cause, f"pass one like --var {name}={example}")
    clusters = present(v.clusters)
    grouped = [v.key_management, *clusters, *present(v.vpcs), *present(v.cos)]
    needed = {
        "clusters": not present(v.vpcs),
        "vpcs": bool(clusters),
        "resource_groups": any(getattr(block, "resource_group", "") for block in grouped),
        "cos": any(c.cos_name and c.kube_type == "openshift" for c in clusters),
        "key_management": any(
            c.kms_config.crk_name or pool.boot_volume_crk_name for c in clusters for pool in c.all_pools
        ),
    }
    for name, is_needed in needed.items():
        if is_needed and not v.is_set(name):
            cause = "the file needs this section, and a pattern's own is not known here"
            fix = "add it, or read this file through the pattern's tfvars, with override = true"
            yield error("missing-section", (name,), cause, fix)


def _duplicates(v: LandingZoneVariables) -> Iterator[Problem]:
    lists: list[tuple[str, Sequence[Named | Vpc | None]]] = [
        ("resource group", v.resource_groups),
        ("VPC", v.vpcs),
        ("key", v.key_management.keys),
        ("COS instance", v.cos),
        ("cluster", v.clusters),
        *(("pool", cluster.worker_pools) for cluster in present(v.clusters)),
        *(("network ACL", vpc.network_acls) for vpc in present(v.vpcs)),
        *(("subnet", [subnet for _, subnet in vpc.new_subnets]) for vpc in present(v.vpcs)),
    ]
    for what, blocks in lists:
        seen = set()
        for block in present(blocks):
            if block.name in seen:
                path = block.at("prefix" if what == "VPC" else "name")
                yield error("duplicate-name", path, f"a second {what} {quoted(block.name)}", "rename it")
            seen.add(block.name)


def _left_out(v: LandingZoneVariables, unbuilt: Sequence[str], of: str) -> Iterator[Problem]:
    names = dict.fromkeys(".".join(s for s in path if isinstance(s, str)) for path in v.left_out())
    if parts := ", ".join([*unbuilt, *names]):
        cause = f"only clusters and what they need are built, so these are left out: {parts}"
        fix = "manage them elsewhere if you need them"
        yield warning("not-built", (), f"of {of}, {cause}" if of else cause, fix)


def _dropped(v: LandingZoneVariables) -> Iterator[Problem]:
    """One warning of each kind, however many entries it is about."""
    if verified := [c for c in present(v.clusters) if c.verify_cluster_network_readiness]:
        cause = f"this needs a provisioner, so it is dropped for {listed(quoted(c.name) for c in verified)}"
        yield warning("no-effect", verified[0].at("verify_cluster_network_readiness"), cause, "remove it")
    if suffixed := [cos for cos in present(v.cos) if cos.random_suffix and not cos.use_data]:
        cause = f"no suffix is added to {listed(quoted(cos.name) for cos in suffixed)}"
        yield warning("no-effect", suffixed[0].at("random_suffix"), cause, "remove it, or put one in `name`")


def _services(v: LandingZoneVariables) -> Iterator[Problem]:
    for key in present(v.key_management.keys):
        material = [name for name in ("payload", "iv_value", "encrypted_nonce") if getattr(key, name)]
        if material:
            cause = "imported key material would be written into the Terraform files"
            fix = f"import the key yourself, and replace {listed(material)} with existing_key_crn"
            yield error("secret", key.at(material[0]), cause, fix)
    for cos in present(v.cos):
        if cos.plan != "standard" and not cos.use_data:
            fix = "use standard, or an existing instance with use_data"
            yield error("bad-value", cos.at("plan"), f"the plan {quoted(cos.plan)} is not built", fix)


def _acls(vpc: Vpc) -> Iterator[Problem]:
    acls = present(vpc.network_acls)
    names = [acl.name for acl in acls]
    for _, subnet in vpc.new_subnets:
        if not subnet.acl_name:
            cause = "without an ACL, the subnet gets the VPC's own, which allows all"
            yield warning("no-acl", subnet.at("acl_name"), cause, "name one of network_acls")
        elif subnet.acl_name not in names:
            cause = f"there is no network ACL {quoted(subnet.acl_name)}"
            yield error("unknown-reference", subnet.at("acl_name"), cause, suggest(subnet.acl_name, names))
    for acl in acls:
        if acl.add_cluster_rules:
            cause = "this adds no rules, here or in the landing zone since v3.1"
            fix = "use add_ibm_cloud_internal_rules and add_vpc_connectivity_rules"
            yield warning("no-effect", acl.at("add_cluster_rules"), cause, fix)
        if acl.add_vpc_connectivity_rules and vpc.existing_vpc_id:
            cause = (
                "this covers the address prefixes that the file creates, and none that the VPC has already"
            )
            yield warning(
                "existing-prefixes", acl.at("add_vpc_connectivity_rules"), cause, "add rules for those"
            )
        for rule in present(acl.rules):
            if len(protocols := {*rule.protocol_blocks, rule.protocol.lower()} - {""}) > 1:
                cause = f"a rule has one protocol, and this one has {listed(sorted(protocols))}"
                yield error("conflict", rule.at(), cause, "write a rule for each")


def _cluster(cluster: Cluster) -> Iterator[Problem]:
    for name, addon in cluster.addons.items():
        if addon and name not in ADDONS:
            cause = "the landing zone has no such add-on, so it is ignored"
            yield warning("unknown-key", addon.at(), cause, suggest(name, ADDONS))
    if cluster.enable_ocp_console is not None and cluster.kube_type == "openshift":
        cause = "the console stays as IBM sets it up"
        yield warning("no-effect", cluster.at("enable_ocp_console"), cause, "switch it in the cluster itself")
    for workers in cluster.all_pools:
        if has_foreign_system(cluster, workers):
            cause = f"IKS has no {quoted(workers.operating_system)}, so the workers run Ubuntu"
            yield warning("unknown-system", workers.at("operating_system"), cause, "use UBUNTU_24_64")
    for pool in present(cluster.worker_pools):
        if pool.vpc_name not in ("", cluster.vpc_name):
            cause = f"a pool is in its cluster's VPC, not in {quoted(pool.vpc_name)}"
            yield error("conflict", pool.at("vpc_name"), cause, f"use {quoted(cluster.vpc_name)}")
        if pool.is_set("subnet_names") and not any(pool.subnet_names):
            cause = "the landing zone would take every subnet of the VPC"
            yield error("subnet-pattern", pool.at("subnet_names"), cause, "list one subnet for each zone")
        if cluster.kube_type == "openshift" and pool.entitlement not in ("", cluster.entitlement):
            cause = "a pool gets its cluster's entitlement, as in the landing zone"
            yield warning("no-effect", pool.at("entitlement"), cause, "set it on the cluster")


def _subnet_names(v: LandingZoneVariables, vpc: Vpc, pool: Workers) -> Iterator[Problem]:
    names = pool.take_each("subnet_names")
    exact = {name.value: exact_subnet(v, vpc, name.value) for name in names}
    if vpc.finds_subnets and isinstance(pool, Cluster):
        cause = "existing subnets are looked up by these names, not by the ids in existing_subnets"
        yield warning("existing-subnets", pool.at("subnet_names"), cause, "check that each is a full name")
    for name in names:
        matched = matched_subnets(v, vpc, name.value)
        if matched and not exact[name.value]:
            cause = f"{quoted(name.value)} names no subnet, and as a pattern matches {listed(matched, 12)}"
            yield error("subnet-pattern", name.origin, cause, "list the ones that you mean")
        elif others := [key for key in matched if key not in exact.values()]:
            cause = f"names match exactly, while the landing zone would also take {listed(others, 12)}"
            yield warning("subnet-pattern", name.origin, cause, "list those too if you mean them")
