"""A deployed cluster's hosts, and the SSH route to each."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from constructs_lib.roles import MASTERS
from kubestacks.access.private_keys import PrivateKeys
from kubestacks.access.servers import server_ids
from kubestacks.terraform.server_keys import key_digests
from kubestacks.terraform.state import managed_resources, read_output, read_state
from stacks.base.cluster import Cluster
from stacks.base.kubeconfig import FromHost
from stacks.config.problems import UserError, quoted, suggest

_NOT_FOUND = "not found; load it with `ssh-add`"


@dataclass(frozen=True, kw_only=True)
class DeployedHost:
    name: str
    user: str
    private_ip: str
    groups: Sequence[str]
    public_ip: str | None = None
    ipv6: str | None = None
    networks: Mapping[str, str] = field(default_factory=dict)
    """Its address on each further network."""
    volume_ids: Mapping[str, str] = field(default_factory=dict)
    via: str | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    taints: Sequence[str] = ()
    server_id: str | None = None
    private_key: Path | None = None
    has_older_key: bool = False

    @property
    def ssh_address(self) -> str:
        """A jump host is inside the cluster, where only fixed addresses pass the firewall."""
        return self.private_ip if self.via else self.public_ip or self.private_ip


@dataclass(frozen=True, kw_only=True)
class DeployedCluster:
    hosts: Mapping[str, DeployedHost]
    api_addresses: Sequence[str]
    use_access_ip: bool
    variables: Mapping[str, Any] = field(default_factory=dict)
    outputs: Mapping[str, Any] = field(default_factory=dict, repr=False)
    jump_group: str = "bastion"
    """As in `FromHost`."""

    def among(self, *groups: str) -> list[str]:
        """The names of the hosts in any of these inventory groups."""
        return [host.name for host in self.hosts.values() if set(groups) & set(host.groups)]

    @property
    def masters(self) -> list[DeployedHost]:
        return [self.hosts[name] for name in self.among(MASTERS)]


def read_deployed(cluster: Cluster[Any]) -> DeployedCluster:
    if not cluster.kind.has_hosts(cluster.settings):
        raise UserError(f"{cluster.file}: the cloud runs this kind's nodes, so it has no inventory")
    state = read_state(cluster)
    # A remote state is slow to read, so `read_output` is left only to say what is missing.
    output = state.get("outputs", {}).get("inventory", {}).get("value") or read_output(cluster, "inventory")
    resources = list(managed_resources(state))
    ids, digests, keys = server_ids(resources), key_digests(resources), PrivateKeys(cluster)

    def host(record: Mapping[str, Any]) -> DeployedHost:
        name = record["name"]
        return DeployedHost(
            **record,
            server_id=ids.get(name),
            private_key=keys.opening(digests[name]) if name in digests else keys.configured,
            has_older_key=name in digests and keys.is_older(digests[name]),
        )

    source = cluster.kind.kubeconfig(cluster)
    return DeployedCluster(
        jump_group=source.jump_group if isinstance(source, FromHost) else "bastion",
        hosts={record["name"]: host(record) for record in output["hosts"]},
        api_addresses=output["api_addresses"],
        use_access_ip=output["use_access_ip"],
        variables=cluster.kind.ansible_variables(cluster, output.get("variables", {})),
        outputs={name: each["value"] for name, each in state.get("outputs", {}).items()},
    )


def older_key_notes(deployed: DeployedCluster) -> list[str]:
    """A line for each key that hosts keep in place of the file's."""
    by_key: dict[Path | None, list[str]] = {}
    for host in deployed.hosts.values():
        if host.has_older_key:
            by_key.setdefault(host.private_key, []).append(quoted(host.name))
    return [
        f"These hosts keep an older SSH key ({key or _NOT_FOUND}): {', '.join(names)}"
        for key, names in by_key.items()
    ]


def find_host(cluster: Cluster[Any], deployed: DeployedCluster, node: str) -> DeployedHost:
    """`node` may leave out the cluster's name."""
    prefix = f"{cluster.settings.name}-"
    if host := deployed.hosts.get(node) or deployed.hosts.get(prefix + node):
        return host
    topology = cluster.kind.topology(cluster.settings)
    if topology and any(each.name in (node, prefix + node) for each in topology.nodes):
        deploy = shlex.join(["kubestacks", "deploy", str(cluster.file)])
        raise UserError(f"{cluster.file}: the node {quoted(node)} is not deployed yet; run `{deploy}`")
    names = [name if node.startswith(prefix) else name.removeprefix(prefix) for name in deployed.hosts]
    raise UserError(f"{cluster.file}: there is no node {quoted(node)}; {suggest(node, names)}")
