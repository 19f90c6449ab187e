"""Kubespray's variables that come from the file alone, so that an edit of them needs no deploy."""

from collections.abc import Iterator, Mapping
from typing import Any

from constructs_lib.kubespray import CLOUD_PREFIXES
from stacks.base.cluster import Cluster
from stacks.base.installer import CREDENTIAL_VARIABLES, Template
from stacks.config.problems import Problem, error
from stacks.kubespray.settings import KubespraySettings

RANGES = {"pod_cidr": "kube_pods_subnet", "service_cidr": "kube_service_addresses"}
_OF_ONE_HOST = ("ansible_host", "ip", "access_ip", "ip6", "access_ip6", "etcd_member_name")


def ansible_variables(cluster: Cluster[KubespraySettings], deployed: Mapping[str, Any]) -> dict[str, Any]:
    """No default is among them, as it would beat the user's `group_vars`."""
    settings, variables = cluster.settings, dict(deployed)
    variables |= {
        name: getattr(settings, key) for key, name in RANGES.items() if key in settings.model_fields_set
    }
    if (balancer := settings.api.load_balancer) and "member_port" in balancer.model_fields_set:
        variables["kube_apiserver_port"] = balancer.member_port
    if "cloud_provider" in deployed:
        for prefix in CLOUD_PREFIXES:
            variables[f"{prefix}_application_credential_name"] = "kubestacks"  # Unused, but demanded.
            for key, name in CREDENTIAL_VARIABLES.items():
                variables[f"{prefix}_application_credential_{key}"] = Template(
                    f"{{{{ lookup('env', '{name}') }}}}"
                )
        if settings.cloud_provider and settings.cloud_provider.ca_file:
            variables["cinder_cacert"] = cluster.path_to(settings.cloud_provider.ca_file)
    for name, value in settings.kubespray.vars.items():
        # Ours hold the cluster's name.
        adds = name.endswith("_extra_args") and isinstance(value, dict) and name in variables
        variables[name] = Template(variables[name] | value if adds else value)
    return variables


def check_variables(settings: KubespraySettings) -> Iterator[Problem]:
    decided = {name: key for key, name in RANGES.items()}
    if settings.api.load_balancer:
        decided["kube_apiserver_port"] = "api.load_balancer.member_port"
    if settings.cloud_provider:
        decided |= dict.fromkeys(("cloud_provider", "external_cloud_provider"), "cloud_provider")
    for name in settings.kubespray.vars:
        path = ("kubespray", "vars", name)
        if name in decided:
            yield error("conflict", path, f"`{decided[name]}` decides this", "set it there")
        elif name in _OF_ONE_HOST:
            yield error("conflict", path, "each host has its own", "remove this")
