"""A deployed cluster's hosts, and the SSH route to each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kubestacks.terraform.state import read_output
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError


@dataclass(frozen=True, kw_only=True)
class DeployedHost:
    name: str
    user: str
    private_ip: str
    groups: Sequence[str]
    public_ip: str | None = None
    via: str | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    taints: Sequence[str] = ()

    @property
    def ssh_address(self) -> str:
        """A jump host is inside the cluster, where only fixed addresses pass the firewall."""
        return self.private_ip if self.via else self.public_ip or self.private_ip


@dataclass(frozen=True, kw_only=True)
class DeployedCluster:
    hosts: Mapping[str, DeployedHost]
    api_addresses: Sequence[str]
    use_access_ip: bool
    private_key: Path | None = None


def read_deployed(cluster: Cluster[Any]) -> DeployedCluster:
    if not cluster.kind.has_hosts(cluster.settings):
        raise UserError(f"{cluster.file}: the cloud runs this kind's nodes, so it has no inventory")
    output = read_output(cluster, "inventory")
    return DeployedCluster(
        hosts={host["name"]: DeployedHost(**host) for host in output["hosts"]},
        api_addresses=output["api_addresses"],
        use_access_ip=output["use_access_ip"],
        private_key=_private_key(cluster),
    )


def _private_key(cluster: Cluster[Any]) -> Path | None:
    """The key beside the cluster's public one, if this machine has it."""
    public = cluster.settings.ssh.public_key_file or ""
    private = Path(cluster.path_to(public.removesuffix(".pub"))).expanduser()
    return private if public.endswith(".pub") and private.is_file() else None
