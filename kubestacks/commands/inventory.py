"""`kubestacks inventory`: the hosts as Ansible and Kubespray want them."""

import json
import shlex
from collections.abc import Callable
from typing import Any

import yaml

from kubestacks.hosts import DeployedHost, Deployment, read_deployment, ssh_config
from stacks.common.cluster import Cluster

# Kubespray's playbooks name these, and Ansible objects where one is missing.
_ALWAYS = ("kube_control_plane", "etcd", "kube_node")


class _Unsafe(str):
    """Text that Ansible must not read as a Jinja template."""

    __slots__ = ()


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(_Unsafe, lambda dumper, text: dumper.represent_scalar("!unsafe", str(text), "'"))
_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))


def render(cluster: Cluster[Any], form: str) -> str:
    deployment = read_deployment(cluster)
    return {"yaml": as_yaml, "json": as_json, "ssh": ssh_config}[form](deployment)


def as_yaml(deployment: Deployment) -> str:
    everyone = {
        "vars": _marked(_shared_variables(deployment), _Unsafe),
        "hosts": _marked(_host_variables(deployment), _Unsafe),
        "children": {name: {"hosts": dict.fromkeys(hosts)} for name, hosts in _groups(deployment).items()},
    }
    return yaml.dump({"all": everyone}, Dumper=_Dumper, sort_keys=False, width=10_000, allow_unicode=True)


def as_json(deployment: Deployment) -> str:
    groups = _groups(deployment)
    inventory = {
        "all": {"children": list(groups), "vars": _marked(_shared_variables(deployment), _unsafe_json)},
        **{name: {"hosts": hosts} for name, hosts in groups.items()},
        "_meta": {"hostvars": _marked(_host_variables(deployment), _unsafe_json)},
    }
    return json.dumps(inventory, indent=2) + "\n"


def _groups(deployment: Deployment) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {name: [] for name in _ALWAYS}
    for host in deployment.hosts.values():
        for name in host.groups:
            if name not in ("all", "_meta"):
                groups.setdefault(name, []).append(host.name)
    return groups


def _shared_variables(deployment: Deployment) -> dict[str, Any]:
    variables = {
        "supplementary_addresses_in_ssl_keys": list(deployment.api_addresses),
        "ansible_ssh_private_key_file": deployment.private_key and str(deployment.private_key),
    }
    return {name: value for name, value in variables.items() if value}


def _host_variables(deployment: Deployment) -> dict[str, dict[str, Any]]:
    return {name: _variables(host, deployment) for name, host in deployment.hosts.items()}


def _variables(host: DeployedHost, deployment: Deployment) -> dict[str, Any]:
    outer = host.public_ip or host.private_ip
    variables = {
        "ansible_host": outer,
        "ansible_user": host.user,
        "ansible_ssh_common_args": _jump(host, deployment),
        "ip": host.private_ip,
        "access_ip": outer if deployment.use_access_ip else host.private_ip,
        "node_labels": dict(host.labels),
        "node_taints": list(host.taints),
    }
    return {name: value for name, value in variables.items() if value}


def _jump(host: DeployedHost, deployment: Deployment) -> str | None:
    """Not ProxyJump, which would pass on neither the key nor the choice of the fixed address."""
    if not host.via:
        return None
    via = deployment.hosts[host.via]
    key = ["-i", str(deployment.private_key)] if deployment.private_key else []
    command = ["ssh", "-q", "-o", "StrictHostKeyChecking=accept-new", *key, "-l", via.user, via.ssh_address]
    proxy = shlex.join(command).replace("%", "%%") + f" -W {_bracketed(host.ssh_address)}:%p"
    return "-o " + shlex.quote(f"ProxyCommand={proxy}")


def _bracketed(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def _unsafe_json(text: str) -> dict[str, str]:
    return {"__ansible_unsafe": text}


def _marked(value: Any, mark: Callable[[str], object]) -> Any:
    if isinstance(value, dict):
        return {key: _marked(item, mark) for key, item in value.items()}
    if isinstance(value, list):
        return [_marked(item, mark) for item in value]
    return (
        mark(value)
        if isinstance(value, str) and any(start in value for start in ("{{", "{%", "{#"))
        else value
    )
