"""`install-config.yaml`, and the key and pull secret that go into it."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from kubestacks.commands.openshift.proxy import proxy_section
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology

# OKD's images are public, but its installer still wants a well-formed secret.
OKD_PULL_SECRET = '{"auths":{"fake":{"auth":"aWQ6cGFzcwo="}}}'


def install_config(cluster: Cluster[OpenShiftSettings], pull_secret: str) -> str:
    settings, install = cluster.settings, cluster.settings.install
    networking: dict[str, Any] = {
        "networkType": "OVNKubernetes",
        "clusterNetwork": [{"cidr": install.pod_cidr, "hostPrefix": install.host_prefix}],
        "serviceNetwork": [install.service_cidr],
    }
    if cidr := settings.machine_cidr:
        networking["machineNetwork"] = [{"cidr": cidr}]
    if ipv6_cidr := settings.network.ipv6_cidr:
        networking["machineNetwork"].append({"cidr": ipv6_cidr})
        networking["clusterNetwork"].append({"cidr": install.pod_cidr_ipv6, "hostPrefix": 64})
        networking["serviceNetwork"].append(install.service_cidr_ipv6)
    config: dict[str, Any] = {
        "apiVersion": "v1",
        "baseDomain": settings.base_domain,
        "metadata": {"name": settings.name},
        "controlPlane": {"name": "master", "replicas": len(OpenShiftTopology(settings).masters.nodes)},
        # It counts the workers that the cluster would create itself.
        "compute": [{"name": "worker", "replicas": 0}],
        "networking": networking,
        "platform": {"none": {}},
        "pullSecret": pull_secret,
    }
    if keys := list(dict.fromkeys(filter(None, [_public_key(cluster), *settings.authorized_keys]))):
        config["sshKey"] = "\n".join(keys)
    if proxy := proxy_section(cluster):
        config["proxy"] = proxy
    if certificates := settings.certificates:
        # By default the cluster's operators trust them only where there is a proxy.
        config |= {"additionalTrustBundle": "".join(certificates), "additionalTrustBundlePolicy": "Always"}
    if install.mirrors:
        config["imageDigestSources"] = [
            {"source": source, "mirrors": mirrors} for source, mirrors in install.mirrors.items()
        ]
    return yaml.safe_dump(_merged(config, install.config), sort_keys=False, width=float("inf"))


def _merged(config: dict[str, Any], further: dict[str, Any]) -> dict[str, Any]:
    """`check` has refused the keys that must stay ours, and other shapes of these three."""
    sections = {key: config[key] | further.get(key, {}) for key in ("controlPlane", "networking")}
    return config | further | sections | {"compute": [config["compute"][0] | further.get("compute", [{}])[0]]}


def read_pull_secret(cluster: Cluster[OpenShiftSettings], option: Path | None) -> str | None:
    named = cluster.settings.install.pull_secret
    file = option or (Path(cluster.path_to(named)) if named else None)
    if file is None:
        return None
    if "{" in str(file) and "auths" in str(file):
        raise UserError("--pull-secret was given the secret itself; give its file")
    try:
        secret = json.loads(_read(file, "pull secret"))
    except (ValueError, RecursionError):
        secret = None
    if not (isinstance(secret, dict) and isinstance(secret.get("auths"), dict) and secret["auths"]):
        raise UserError(f"{file} is not a pull secret, which is JSON with `auths`; download it again")
    return json.dumps(secret, separators=(",", ":"))


def _public_key(cluster: Cluster[OpenShiftSettings]) -> str:
    ssh = cluster.settings.ssh
    if not ssh.public_key_file:
        return (ssh.public_key or "").strip()
    file = Path(cluster.path_to(ssh.public_key_file))
    key = _read(file, "SSH key").decode("utf-8-sig", errors="replace").strip()
    if "PRIVATE KEY" in key or not re.match(r"\S+ AAAA", key):
        raise UserError(f"{file} is not an SSH public key; set `ssh.public_key` to the .pub file")
    return key


def _read(file: Path, what: str) -> bytes:
    try:
        return file.expanduser().read_bytes()
    except OSError as fault:
        raise UserError(f"The {what} {file} cannot be read ({fault.strerror}); check its path") from None
