"""`install-config.yaml`, and the key and pull secret that go into it."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from stacks.base.cluster import Cluster
from stacks.config.problems import UserError
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology

# OKD's images are public, but its installer still wants a well-formed secret.
OKD_PULL_SECRET = '{"auths":{"fake":{"auth":"aWQ6cGFzcwo="}}}'


def machine_cidr(settings: OpenShiftSettings) -> str | None:
    return None if settings.equinix else settings.network.created_cidr


def install_config(cluster: Cluster[OpenShiftSettings], pull_secret: str) -> str:
    settings, install = cluster.settings, cluster.settings.install
    networking: dict[str, Any] = {
        "networkType": "OVNKubernetes",
        "clusterNetwork": [{"cidr": install.pod_cidr, "hostPrefix": install.host_prefix}],
        "serviceNetwork": [install.service_cidr],
    }
    if cidr := machine_cidr(settings):
        networking["machineNetwork"] = [{"cidr": cidr}]
    if ipv6_cidr := settings.network.ipv6_cidr:
        networking["machineNetwork"].append({"cidr": ipv6_cidr})
        networking["clusterNetwork"].append({"cidr": install.pod_cidr_ipv6, "hostPrefix": 64})
        networking["serviceNetwork"].append(install.service_cidr_ipv6)
    config = {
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
    return yaml.safe_dump(config, sort_keys=False, width=float("inf"))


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
