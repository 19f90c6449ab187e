"""The hosts as Ansible and Kubespray want them."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import yaml

from constructs_lib.roles import ETCD, MASTERS, WORKERS
from kubestacks.access.ansible_connection import connection_variables, shared_private_key
from kubestacks.access.hosts import DeployedCluster, DeployedHost
from stacks.base.cluster import Cluster
from stacks.base.installer import Template
from stacks.config.problems import UserError, quoted

HEADING = "# Written by kubestacks, from the state and the cluster file.\n"
# Kubespray's playbooks name these, and Ansible objects where one is missing.
_ALWAYS = (MASTERS, ETCD, WORKERS)
# What Ansible takes for a range, or a host and its port, in an inventory file. It has no way to escape them.
_LABEL = r"\w[\w-]*(?<![_-])"
_HOST_PATTERN = re.compile(rf"\[|^{_LABEL}(\.{_LABEL})*:[0-9]+$")


class _Unsafe(str):
    """Text that Ansible must not read as a Jinja template."""

    __slots__ = ()


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(_Unsafe, lambda dumper, text: dumper.represent_scalar("!unsafe", str(text), "'"))
_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))


def as_yaml(cluster: Cluster[Any], deployed: DeployedCluster, first: Mapping[str, Sequence[str]] = {}) -> str:
    """`first` has, by group, the hosts to list before the others."""
    if name := next(filter(_HOST_PATTERN.search, deployed.hosts), None):
        raise UserError(
            f"{cluster.file}: in YAML, Ansible reads the host name {quoted(name)} as a range or a port; "
            "rename the server, or give Ansible a script that runs `kubestacks inventory --format json`"
        )
    groups = {name: [*first.get(name, ()), *hosts] for name, hosts in _groups(deployed).items()}
    everyone = {
        "vars": _marked(_shared_variables(deployed), _Unsafe),
        "hosts": _marked(_host_variables(deployed), _Unsafe),
        "children": {name: {"hosts": dict.fromkeys(hosts)} for name, hosts in groups.items()},
    }
    return HEADING + yaml.dump(
        {"all": everyone}, Dumper=_Dumper, sort_keys=False, width=10_000, allow_unicode=True
    )


def as_json(deployed: DeployedCluster) -> str:
    groups = _groups(deployed)
    inventory = {
        "all": {"children": list(groups), "vars": _marked(_shared_variables(deployed), _unsafe_json)},
        **{name: {"hosts": hosts} for name, hosts in groups.items()},
        "_meta": {"hostvars": _marked(_host_variables(deployed), _unsafe_json)},
    }
    return json.dumps(inventory, indent=2) + "\n"


def _groups(deployed: DeployedCluster) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {name: [] for name in _ALWAYS}
    for host in deployed.hosts.values():
        for name in host.groups:
            if name not in ("all", "_meta"):
                groups.setdefault(name, []).append(host.name)
    return groups


def _shared_variables(deployed: DeployedCluster) -> dict[str, Any]:
    variables = {
        "supplementary_addresses_in_ssl_keys": list(deployed.api_addresses),
        "ansible_ssh_private_key_file": shared_private_key(deployed),
    }
    return {name: value for name, value in variables.items() if value}


def _host_variables(deployed: DeployedCluster) -> dict[str, dict[str, Any]]:
    own_keys = not shared_private_key(deployed)
    return {name: _variables(host, deployed, own_key=own_keys) for name, host in deployed.hosts.items()}


def _variables(host: DeployedHost, deployed: DeployedCluster, *, own_key: bool) -> dict[str, Any]:
    outer = host.public_ip or host.private_ip
    variables = {
        "ansible_host": outer,
        "ansible_user": host.user,
        "ansible_ssh_private_key_file": own_key and host.private_key and str(host.private_key),
        **connection_variables(host, deployed),
        "ip": host.private_ip,
        "access_ip": outer if deployed.use_access_ip else host.private_ip,
        "ip6": host.ipv6,
        "access_ip6": host.ipv6,
        "network_ips": dict(host.networks),
        "volume_ids": dict(host.volume_ids),
        "node_labels": dict(host.labels),
        "node_taints": list(host.taints),
    }
    own = {name: value for name, value in variables.items() if value}
    # For each host, as `group_vars` would beat a group's. Kubespray checks them on the first, a bastion too.
    return own | {name: value for name, value in deployed.variables.items() if value is not None}


def _unsafe_json(text: str) -> dict[str, str]:
    return {"__ansible_unsafe": text}


def _marked(value: Any, mark: Callable[[str], object]) -> Any:
    if isinstance(value, Template):
        return value.value
    if isinstance(value, dict):
        return {key: _marked(item, mark) for key, item in value.items()}
    if isinstance(value, list):
        return [_marked(item, mark) for item in value]
    return (
        mark(value)
        if isinstance(value, str) and any(start in value for start in ("{{", "{%", "{#"))
        else value
    )
