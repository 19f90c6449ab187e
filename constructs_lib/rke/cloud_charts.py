"""OpenStack's cloud controller and Cinder's CSI driver, as files of RKE2's servers.

Their pods read cloud.conf from the host. With a Secret, the driver's chart would hand it to every node.
"""

import json
import re
from collections.abc import Iterable
from typing import Any

from constructs_lib.cloud_init import file
from constructs_lib.cloud_provider import AUTHORITY_FILE, FOLDER, STORAGE_CLASS, CloudAccess, cloud_conf
from constructs_lib.rke.manifests import MANIFESTS, as_file

REPOSITORY = "https://kubernetes.github.io/cloud-provider-openstack"
OLDEST_MINOR = 33
"""Of Kubernetes. Older charts look for cloud.conf elsewhere, or need the credential on every node."""
CLOUD_CONF = f"{FOLDER}/cloud.conf"
_IN_PODS = "/etc/config"
_VOLUMES = [{"name": "cloud-config", "hostPath": {"path": FOLDER, "type": "DirectoryOrCreate"}}]
_MOUNTS = [{"name": "cloud-config", "mountPath": _IN_PODS, "readOnly": True}]
_SERVERS = {"node-role.kubernetes.io/control-plane": "true"}


def cloud_files(
    access: CloudAccess, *, repository: str, version: str, taints: Iterable[str]
) -> list[dict[str, Any]]:
    """`taints` are those of the servers."""

    def chart(name: str, values: dict[str, Any], **options: object) -> dict[str, Any]:
        source = {"repo": repository, "chart": name, "version": version, "targetNamespace": "kube-system"}
        manifest = {
            "apiVersion": "helm.cattle.io/v1",
            "kind": "HelmChart",
            "metadata": {"name": name, "namespace": "kube-system"},
            "spec": {**source, **options, "valuesContent": json.dumps(values)},
        }
        return as_file(f"{MANIFESTS}/kubestacks-{name}.yaml", manifest)

    files = [
        file(CLOUD_CONF, cloud_conf(access, f"{_IN_PODS}/ca.pem"), "0640"),
        *([file(AUTHORITY_FILE, access.authority)] if access.authority else []),
        # A bootstrap chart is installed without the pod network, which waits for this one.
        chart("openstack-cloud-controller-manager", _controller(access), bootstrap=True),
    ]
    if access.volume_options is not None:
        files.append(chart("openstack-cinder-csi", _driver(access, taints)))
        files.append(as_file(f"{MANIFESTS}/kubestacks-storage-class.yaml", _storage_class(access)))
    return files


def _controller(access: CloudAccess) -> dict[str, Any]:
    return {
        "cluster": {"name": access.cluster},
        "secret": {"enabled": False, "create": False},
        "podSecurityContext": {"runAsGroup": 0},  # For cloud.conf.
        "extraVolumes": _VOLUMES,
        "extraVolumeMounts": _MOUNTS,
        "nodeSelector": _SERVERS,
        "tolerations": [{"operator": "Exists"}],
    }


def _driver(access: CloudAccess, taints: Iterable[str]) -> dict[str, Any]:
    # By key, or its one replica would return to a server that is being drained, and stay on a dead one.
    keys = dict.fromkeys(re.split("[=:]", taint)[0] for taint in taints)
    controller = {
        "nodeSelector": _SERVERS,
        "tolerations": [{"key": key, "operator": "Exists"} for key in keys],
    }
    return {
        "clusterID": access.cluster,
        "secret": {"enabled": False, "hostMount": False},
        "storageClass": {"enabled": False},
        "csi": {"plugin": {"volumes": _VOLUMES, "volumeMounts": _MOUNTS, "controllerPlugin": controller}},
    }


def _storage_class(access: CloudAccess) -> dict[str, Any]:
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {
            "name": STORAGE_CLASS,
            "annotations": {"storageclass.kubernetes.io/is-default-class": "true"},
        },
        "provisioner": "cinder.csi.openstack.org",
        "volumeBindingMode": "WaitForFirstConsumer",
        "allowVolumeExpansion": True,
        "parameters": dict(access.volume_options or {}),
    }
