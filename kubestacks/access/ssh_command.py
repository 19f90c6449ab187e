"""The `ssh` command line that reaches a host."""

import shlex
from collections.abc import Sequence

from kubestacks.access.hosts import DeployedHost
from kubestacks.access.ssh_config import alias, login_options, sharing_options
from stacks.config.problems import UserError


def ssh_command(host: DeployedHost, *arguments: str) -> list[str]:
    """The host's block of `inventory --format ssh` as options: a file would displace the user's own."""
    block = login_options(host) | sharing_options(host)
    options = as_options([f"{name} {value}" for name, value in block.items()])
    return ["ssh", *options, *arguments, "--", alias(host.name)]


def through(jump: DeployedHost, host: DeployedHost, *arguments: str) -> list[str]:
    """Not ProxyJump, which would pass on none of the jump host's options. `arguments` are for that hop."""
    proxy = ssh_command(jump, *arguments, "-W", f"[{host.ssh_address}]:PORT")
    command = shlex.join(proxy).replace("%", "%%").replace("]:PORT", "]:%p")
    return ["-o", f"ProxyCommand {command}"]


def as_options(lines: Sequence[str]) -> list[str]:
    return [word for line in lines for word in ("-o", line)]


def no_client(fault: OSError) -> UserError:
    return UserError(f"ssh cannot be run ({fault.strerror}); install OpenSSH's client")
