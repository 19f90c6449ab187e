"""Run a command on a host over SSH, by any route that works."""

import re
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from typing import TypeVar

from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.access.ssh_command import as_options, no_client, ssh_command, through
from kubestacks.terminal import last_line
from stacks.config.problems import UserError

# Proves the login, and sets the output apart from whatever the shell's start-up files print.
_MARK = "kubestacks-logged-in"
_OPTIONS = (
    "BatchMode yes",
    "LogLevel ERROR",
    "RemoteCommand none",
    "ClearAllForwardings yes",
    "ServerAliveInterval 10",
    # A shared connection to the same fixed address may lead into another cluster.
    "ControlPath none",
)
_CONNECT_SECONDS = 10
_ROOT = "kubestacks-is-root"
# Kubespray's programs on most systems and on Flatcar, and RKE2's.
_PATH = "PATH=$PATH:/usr/local/bin:/opt/bin:/opt/rke2/bin:/var/lib/rancher/rke2/bin"
_T = TypeVar("_T")


class Stage(IntEnum):
    """How far an attempt got. The furthest one says most about what to do."""

    JUMP = auto()
    SERVER = auto()
    LOGIN = auto()
    COMMAND = auto()


class AttemptError(UserError):
    def __init__(self, message: str, stage: Stage, host: DeployedHost) -> None:
        super().__init__(message)
        self.stage = stage
        self.host = host


def on_any(
    deployed: DeployedCluster,
    servers: Sequence[DeployedHost],
    jump_group: str,
    attempt: Callable[[DeployedHost, DeployedHost | None], _T],
) -> _T:
    """The first result from one of the servers. Any direct host of `jump_group` may be the jump host."""
    if not servers:
        raise UserError("The state lists no control-plane host; deploy the cluster again")
    hosts, failures = deployed.hosts, list[AttemptError]()
    jumps = [host.name for host in hosts.values() if jump_group in host.groups and not host.via]
    for server in servers:
        for jump in [hosts[name] for name in dict.fromkeys([server.via, *jumps])] if server.via else [None]:
            if any(_rules_out(failure, server, jump) for failure in failures):
                continue
            try:
                return attempt(server, jump)
            except AttemptError as failure:
                failures.append(failure)
    raise max(failures, key=lambda failure: failure.stage)


def as_root(server: DeployedHost, jump: DeployedHost | None, script: str) -> str:
    """The script's output. It goes by standard input, so it is on no command line."""
    result = run(server, jump, "sudo -n sh", f"echo {_ROOT}\n{_PATH}\n{script}")
    _, is_root, text = result.stdout.partition(f"{_ROOT}\n")
    if result.returncode == 0:
        return text
    fix = "" if is_root else f"; let {server.user} use sudo without a password"
    raise AttemptError(f"{server.name}: {last_line(result.stderr)}{fix}", Stage.COMMAND, server)


def _rules_out(failure: AttemptError, server: DeployedHost, jump: DeployedHost | None) -> bool:
    """A server that one jump host cannot reach may still answer another."""
    return failure.host is jump or (failure.host is server and failure.stage > Stage.SERVER)


def run(
    server: DeployedHost, jump: DeployedHost | None, command: str, given: str = ""
) -> subprocess.CompletedProcess[str]:
    """Raises unless the command ran."""
    with tempfile.NamedTemporaryFile("r", errors="replace") as jump_log:
        # The server's time includes the jump host's, which must run out first to get the blame.
        seconds = _CONNECT_SECONDS * (2 if jump else 1)
        options = ["-T", *as_options([*_OPTIONS, f"ConnectTimeout {seconds}"])]
        if jump:
            own = as_options([*_OPTIONS, f"ConnectTimeout {_CONNECT_SECONDS}"])
            options += through(jump, server, *own, "-E", jump_log.name)
        result = _ssh([*ssh_command(server, *options), f"echo {_MARK}; LC_ALL=C {command}"], given)
        at_jump = jump_log.read()
    _, logged_in, text = result.stdout.partition(f"{_MARK}\n")
    if logged_in and result.returncode != 255:
        result.stdout = text
        return result
    if jump and "stdio forwarding failed" in at_jump:
        raise _no_login(server, f"no connection from {jump.name}", Stage.SERVER)
    if jump and at_jump.strip():
        raise _no_login(jump, at_jump, Stage.JUMP)
    raise _no_login(server, result.stderr or result.stdout, Stage.SERVER)


def _ssh(command: list[str], given: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, input=given, capture_output=True, text=True, errors="replace", check=False
        )
    except OSError as fault:
        raise no_client(fault) from None


def _no_login(host: DeployedHost, said: str, stage: Stage) -> UserError:
    if changed := re.search(r"Offending \S+ key in (.+):\d+\s.*?Host key for (\S+) has", said, re.DOTALL):
        # Not an attempt's failure: no other route is tried, so that it never goes unnoticed.
        forget = shlex.join(["ssh-keygen", "-f", changed[1], "-R", changed[2]])
        return UserError(
            f"The host key of {host.name} has changed, though the state has no new server for it; "
            f"if you know that it was reinstalled, run `{forget}`"
        )
    if "Permission denied (" in said or "Too many authentication failures" in said:
        key = shlex.quote(str(host.private_key or "KEY"))
        message = (
            f"{host.name}: permission denied for {host.user}; "
            f"load its private key with `ssh-add {key}`, and check that this is the image's user"
        )
        return AttemptError(message, Stage.LOGIN, host)
    fix = "has finished booting" if host.via else "that `ssh.allow_from` holds your address"
    message = (
        f"{host.name} ({host.ssh_address}) is unreachable ({last_line(said)}); "
        f"check that it is running and {fix}"
    )
    return AttemptError(message, stage, host)
