"""User data that installs RKE2 and joins a node to its cluster, with no SSH."""

import json
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from constructs_lib.cloud_init import file, once_mounted, user_data
from constructs_lib.machine import Host, Role, is_plain_name
from constructs_lib.rke.boot_unit import (
    INSTALLER,
    JOIN_FILE,
    ROUNDS_BEFORE_FOUNDING,
    SCRIPTS,
    START,
    boot_files,
)
from constructs_lib.terraform.addresses import address

_SYSCTL_FILE = "/etc/sysctl.d/90-kubestacks.conf"


@dataclass(frozen=True, kw_only=True)
class Rke2:
    version: str
    servers: Sequence[Host]
    server_token: str
    agent_token: str
    api_addresses: Sequence[str]
    server_options: Mapping[str, object]
    """Keys of `config.yaml` that all servers share."""
    server_files: Sequence[dict[str, Any]]
    if_dual_stack: Callable[[str], str]
    installer: str = INSTALLER
    artifacts: str | None = None
    """The URL of a mirror of RKE2's releases, or a folder of the image that holds one release."""
    first_server_rounds: str = ROUNDS_BEFORE_FOUNDING
    """How long the first server by name asks its peers before it starts a cluster. No other ever does."""

    def user_data(
        self, host: Host, *, proxies_api: bool = False, files: Sequence[dict[str, Any]] = ()
    ) -> str:
        is_server = Role.MASTER in host.roles
        service = "server" if is_server else "agent"
        written = [
            file("/etc/rancher/rke2/config.yaml", self._config(host), "0600"),
            *boot_files(service, self._boot(host, service)),
            *(self.server_files if is_server else ()),
            *files,
        ]
        if host.ipv6:
            # A router takes no default route from advertisements otherwise, and a node is one for its pods.
            written.append(file(_SYSCTL_FILE, "net.ipv6.conf.all.accept_ra = 2\n"))
        config: dict[str, Any] = {"write_files": written, "runcmd": [START]}
        if host.ipv6:
            config["runcmd"].insert(0, f"sysctl -p {_SYSCTL_FILE}")
        if proxies_api:
            # Deferred, so that the package's own file doesn't take its place.
            written.append(file("/etc/haproxy/haproxy.cfg", self._proxy(host)) | {"defer": True})
            config["packages"] = ["haproxy"]
            config["runcmd"][:0] = [
                "if command -v setsebool; then setsebool -P haproxy_connect_any 1; fi",
                "systemctl enable haproxy && systemctl restart haproxy",
            ]
        return user_data(host, config)

    def _boot(self, host: Host, service: str) -> str:
        peers = [f"{server.private_ip}:9345" for server in self.servers if server.name != host.name]
        is_first = host.name == min(server.name for server in self.servers)
        install = [f"{SCRIPTS}/install.sh", service, self.version, self.installer]
        if self.artifacts:
            # Where there are packages, the installer would pass the mirror by.
            kind = "PATH" if self.artifacts.startswith("/") else "URL"
            install[:0] = ["env", "INSTALL_RKE2_METHOD=tar", f"INSTALL_RKE2_ARTIFACT_{kind}={self.artifacts}"]
        return once_mounted(
            host.machine,
            shlex.join(install),
            " ".join(
                [f"{SCRIPTS}/join.sh", JOIN_FILE, self.first_server_rounds if is_first else "forever", *peers]
            ),
            f"systemctl enable --now --no-block rke2-{service}",
        )

    def _config(self, host: Host) -> str:
        config = {
            "token": self.agent_token,
            "node-name": host.name,
            "node-ip": host.private_ip + (self.if_dual_stack(f",{host.ipv6}") if host.ipv6 else ""),
            "node-label": [f"{key}={value}" for key, value in sorted(host.machine.labels.items())],
            "node-taint": list(host.machine.taints),
        }
        if Role.MASTER in host.roles:
            config |= {
                "token": self.server_token,
                "agent-token": self.agent_token,
                "tls-san": list(self.api_addresses),
            }
        shared = self.server_options if Role.MASTER in host.roles else {}
        # JSON values are YAML too, and keep a token quoted whatever it turns out to be.
        return "".join(
            f"{key}: {json.dumps(value)}\n" for key, value in {**config, **shared}.items() if value
        )

    def _proxy(self, edge: Host) -> str:
        """Bound to the fixed address, since RKE2's agent has 6443 on loopback."""
        members = "".join(f"  server {_label(host)} {host.private_ip}:6443 check\n" for host in self.servers)
        return (
            "global\n  user haproxy\n  group haproxy\n"
            "defaults\n  mode tcp\n  timeout connect 5s\n  timeout client 4h\n  timeout server 4h\n"
            f"listen kubernetes-api\n  bind {edge.private_ip}:6443\n{members}"
        )


def _label(host: Host) -> str:
    """HAProxy takes few characters in a server's name, and a space or `#` would cut its line short."""
    return host.name if is_plain_name(host.name) else address(host.name)
