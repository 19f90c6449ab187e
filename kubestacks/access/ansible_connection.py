"""The variables by which Ansible reaches a host, and no other with its address."""

import hashlib
import shlex

from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.access.ssh_config import host_key_options


def connection_variables(host: DeployedHost, deployed: DeployedCluster) -> dict[str, str]:
    via = deployed.hosts[host.via] if host.via else None
    words = _host_key_words(host)
    if via:
        proxy = ["-o", f"ProxyCommand={_proxy(host, via)}"]
        arguments = {"ansible_ssh_common_args": shlex.join([*words, *proxy])}
    else:
        # The common arguments stay free for a jump host of the user's own.
        arguments = {f"ansible_{program}_extra_args": shlex.join(words) for program in ("ssh", "scp", "sftp")}
    return arguments | {"ansible_control_path": _control_path(host, via)}


def shared_private_key(deployed: DeployedCluster) -> str | None:
    """The key that opens every host, if there is one."""
    keys = {host.private_key for host in deployed.hosts.values()}
    return str(key) if len(keys) == 1 and (key := keys.pop()) else None


def _control_path(host: DeployedHost, via: DeployedHost | None) -> str:
    """Ansible's own goes by the address, which clusters share. A socket's path has room for 104 bytes."""
    identity = (host.server_id, host.name, host.ssh_address, via and via.ssh_address)
    return f"%(directory)s/{hashlib.sha256(repr(identity).encode()).hexdigest()[:12]}-%%r"


def _host_key_words(host: DeployedHost) -> list[str]:
    return [word for name, value in host_key_options(host).items() for word in ("-o", f"{name}={value}")]


def _proxy(host: DeployedHost, via: DeployedHost) -> str:
    """Not ProxyJump, which would pass on neither the key nor the choice of the fixed address."""
    key = ["-i", str(via.private_key)] if via.private_key else []
    command = ["ssh", "-o", "LogLevel=ERROR", *_host_key_words(via), *key, "-l", via.user, via.ssh_address]
    target = f"[{host.ssh_address}]" if ":" in host.ssh_address else host.ssh_address
    return shlex.join(command).replace("%", "%%") + f" -W {target}:%p"
