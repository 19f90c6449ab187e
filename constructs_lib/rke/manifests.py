"""The Kubernetes objects that RKE2's servers are given as files."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from constructs_lib.cloud_init import file

NODE_TYPE = "node_type"
MANIFESTS = "/var/lib/rancher/rke2/server/manifests"
KUBE_VIP_FILE = "/var/lib/rancher/rke2/agent/pod-manifests/kube-vip.yaml"


def ingress_config_file(controller: str) -> str:
    return f"{MANIFESTS}/rke2-{controller}-config.yaml"


def ingress_config(controller: str, node_types: Sequence[str], proxies: str | None) -> list[dict[str, Any]]:
    """Keep the controller on nodes of these types, and expect PROXY protocol from the range `proxies`."""
    if controller == "none" or not (node_types or proxies):
        return []
    values = _placement(node_types)
    if proxies and controller == "traefik":
        values["ports"] = {
            port: {"proxyProtocol": {"trustedIPs": [proxies]}} for port in ("web", "websecure")
        }
    elif proxies:
        values["config"] = {"use-proxy-protocol": "true", "proxy-real-ip-cidr": proxies}
    manifest = {
        "apiVersion": "helm.cattle.io/v1",
        "kind": "HelmChartConfig",
        "metadata": {"name": f"rke2-{controller}", "namespace": "kube-system"},
        "spec": {"valuesContent": json.dumps(values if controller == "traefik" else {"controller": values})},
    }
    return [as_file(ingress_config_file(controller), manifest)]


def kube_vip(address: str, image: str) -> dict[str, Any]:
    """A static pod, so that it needs no scheduler. It takes the interface of the default route."""
    options = {
        "address": address,
        "port": "6443",
        "vip_subnet": "32",
        **dict.fromkeys(("cp_enable", "vip_arp", "vip_leaderelection"), "true"),
        "cp_namespace": "kube-system",
    }
    container = {
        "name": "kube-vip",
        "image": image,
        "args": ["manager"],
        "env": [
            *({"name": name, "value": value} for name, value in options.items()),
            {"name": "vip_nodename", "valueFrom": {"fieldRef": {"fieldPath": "spec.nodeName"}}},
        ],
        "securityContext": {"capabilities": {"add": ["NET_ADMIN", "NET_RAW"], "drop": ["ALL"]}},
        "volumeMounts": [{"name": "kubeconfig", "mountPath": "/etc/kubernetes/admin.conf", "readOnly": True}],
    }
    pod = {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": "kube-vip", "namespace": "kube-system"},
        "spec": {
            "hostNetwork": True,
            # It calls the API by this name, and must reach its own server while nobody holds the address.
            "hostAliases": [{"ip": "127.0.0.1", "hostnames": ["kubernetes"]}],
            "priorityClassName": "system-node-critical",
            "tolerations": [{"operator": "Exists"}],
            "containers": [container],
            "volumes": [
                {"name": "kubeconfig", "hostPath": {"path": "/etc/rancher/rke2/rke2.yaml", "type": "File"}}
            ],
        },
    }
    return as_file(KUBE_VIP_FILE, pod)


def _placement(node_types: Sequence[str]) -> dict[str, Any]:
    if not node_types:
        return {}
    anywhere = {"tolerations": [{"operator": "Exists"}]}
    if len(node_types) == 1:
        return {"nodeSelector": {NODE_TYPE: node_types[0]}, **anywhere}
    term = {"matchExpressions": [{"key": NODE_TYPE, "operator": "In", "values": list(node_types)}]}
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}
    return {"affinity": {"nodeAffinity": required}, **anywhere}


def as_file(path: str, manifest: Mapping[str, Any]) -> dict[str, Any]:
    return file(path, json.dumps(manifest, indent=2) + "\n")
