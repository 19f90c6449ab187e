"""Checks of what the file passes on to RKE2."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from constructs_lib.rke.cloud_charts import OLDEST_MINOR
from stacks.config.problems import KeyPath, Problem, error, quoted, suggest, warning
from stacks.config.secret_fields import USE_ENVIRONMENT, FromEnvironment, has_login
from stacks.openstack.checks.authority import check_authority
from stacks.rke.manifests import check_manifests, ingress_manifest
from stacks.rke.node_files import NodeFiles
from stacks.rke.shared_config import PINNED_OPTIONS
from stacks.rke.topology import RkeTopology

_OURS = {
    **dict.fromkeys(
        ("token", "token-file", "agent-token", "agent-token-file", "t"), "kubestacks makes the tokens"
    ),
    **dict.fromkeys(("server", "s"), "each node finds a server at its first boot"),
    **dict.fromkeys(("node-name", "with-node-id"), "a node has its server's name"),
    **dict.fromkeys(("node-ip", "i"), "a node has its server's address"),
    **dict.fromkeys(("data-dir", "d", "config", "c"), "kubestacks writes to RKE2's usual folders"),
    **dict.fromkeys(("cluster-reset", "cluster-reset-restore-path"), "this would reset etcd at every start"),
}
_SETTINGS = {
    "cni": "cni",
    "ingress-controller": "ingress_controller",
    "cluster-cidr": "pod_cidr",
    "service-cidr": "service_cidr",
}
_SECRET = re.compile(r".*-(access-key|secret-key|token|password)")
_SECRET_FLAG = re.compile(r"[\w-]*(secret|password|token)=.")


def check_rke2(topology: RkeTopology) -> Iterator[Problem]:
    settings, rke2 = topology.settings, topology.settings.rke2
    config = rke2.config
    layers: dict[KeyPath, Mapping[str, Any]] = {
        (key,): getattr(config, key) for key in ("all", "servers", "agents")
    }
    for name in config.pools:
        layers["pools", name] = config.pools[name]
        if name not in topology.ingress_choices:
            fix = suggest(name, list(topology.ingress_choices))
            yield error(
                "unknown-pool", ("rke2", "config", "pools", name), f"there is no pool {quoted(name)}", fix
            )
    taken = _taken(topology)
    for place, options in layers.items():
        for key, value in options.items():
            if key.endswith("+") and key[:-1] in options:
                yield error(
                    "conflict",
                    ("rke2", "config", *place, key),
                    f"`{key[:-1]}` is set as well",
                    "join the two",
                )
            yield from _check_option(key.removesuffix("+"), value, ("rke2", "config", *place, key), taken)
    for host, registry in rke2.registries.configs.items() if rke2.registries else ():
        path = ("rke2", "registries", "configs", host)
        if "/" in host:
            yield error(
                "bad-value", path, "containerd looks a registry up by its host", "leave scheme and path out"
            )
        yield from check_authority(
            settings, registry.tls.ca_file if registry.tls else None, (*path, "tls", "ca_file")
        )
    if rke2.snapshots and (s3 := rke2.snapshots.s3):
        yield from check_authority(settings, s3.ca_file, ("rke2", "snapshots", "s3", "ca_file"))
    yield from check_manifests(settings)
    yield from _check_ingress_manifest(topology)
    if settings.cloud_provider and rke2.minor < OLDEST_MINOR:
        cause = f"this is set up for RKE2 v1.{OLDEST_MINOR} and later"
        yield error("not-supported", ("cloud_provider",), cause, "raise `rke2.version`, or use `rke2.config`")


def _check_ingress_manifest(topology: RkeTopology) -> Iterator[Problem]:
    types = " or ".join(topology.ingress_node_types)
    needs = [f"select the node_type {types}"] if types else []
    needs += ["turn PROXY protocol on"] if topology.ingress.proxy_protocol else []
    if needs and (name := ingress_manifest(topology.settings)):
        cause = f"{quoted(name)} configures the ingress controller, in place of kubestacks"
        yield warning("own-ingress-config", ("rke2", "manifests"), cause, f"{' and '.join(needs)} in it")


def _taken(topology: RkeTopology) -> dict[str, str]:
    """By option, the setting that has a say in it."""
    settings = topology.settings
    taken = {key: f"rke2.{setting}" for key, setting in _SETTINGS.items()}
    taken |= dict.fromkeys(NodeFiles(settings).snapshot_options, "rke2.snapshots")
    if settings.rke2.snapshots:
        taken |= dict.fromkeys(("etcd-disable-snapshots", "etcd-s3-config-secret"), "rke2.snapshots")
    if settings.rke2.registries:
        taken["private-registry"] = "rke2.registries"
    if settings.cloud_provider:
        options = (
            "cloud-provider-name",
            "cloud-provider-config",
            "disable-cloud-controller",
            "node-external-ip",
        )
        taken |= dict.fromkeys(options, "cloud_provider")
    return taken


def _check_option(key: str, value: Any, path: KeyPath, taken: Mapping[str, str]) -> Iterator[Problem]:
    values = value if isinstance(value, list) else [value]
    written = [each for each in values if not isinstance(each, FromEnvironment)]
    if key in _OURS:
        yield error("conflict", path, _OURS[key], "remove this")
    elif key in taken:
        yield error("conflict", path, f"`{taken[key]}` decides this", "set it there")
    elif (written and _SECRET.fullmatch(key)) or any(
        has_login(each) or _SECRET_FLAG.match(each) for each in written
    ):
        yield error("secret", path, "a secret here would be copied into cdktf.out", USE_ENVIRONMENT)
    elif key in PINNED_OPTIONS and (written != values or path[-1] != key):
        yield error("bad-value", path, "all servers must agree on this", "write its whole value here")
