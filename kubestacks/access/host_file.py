"""Read a file of the control plane over SSH, by any route that works."""

import re
import shlex
import subprocess
import tempfile
from enum import IntEnum, auto

from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.access.ssh_command import as_options, no_client, ssh_command, through
from stacks.base.kubeconfig import FromHost
from stacks.config.problems import UserError

# Proves the login, and sets the file apart from whatever the shell's start-up files print.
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


class _Stage(IntEnum):
    """How far an attempt got. The furthest one says most about what to do."""

    JUMP = auto()
    SERVER = auto()
    LOGIN = auto()
    FILE = auto()


class _AttemptError(UserError):
    def __init__(self, message: str, stage: _Stage, host: DeployedHost) -> None:
        super().__init__(message)
        self.stage = stage
        self.host = host


def fetch(deployed: DeployedCluster, file: FromHost) -> str:
    failures: list[_AttemptError] = []
    for server, jump in _routes(deployed, file.jump_group):
        if any(_rules_out(failure, server, jump) for failure in failures):
            continue
        try:
            return _read(server, jump, file)
        except _AttemptError as failure:
            failures.append(failure)
    if not failures:
        raise UserError("The state lists no control-plane host; deploy the cluster again")
    raise max(failures, key=lambda failure: failure.stage)


def _routes(deployed: DeployedCluster, jump_group: str) -> list[tuple[DeployedHost, DeployedHost | None]]:
    hosts = deployed.hosts
    jumps = [host.name for host in hosts.values() if jump_group in host.groups and not host.via]
    return [
        (server, hosts[name] if name else None)
        for server in hosts.values()
        if "kube_control_plane" in server.groups
        for name in (dict.fromkeys([server.via, *jumps]) if server.via else [""])
    ]


def _rules_out(failure: _AttemptError, server: DeployedHost, jump: DeployedHost | None) -> bool:
    """A server that one jump host cannot reach may still answer another."""
    return failure.host is jump or (failure.host is server and failure.stage > _Stage.SERVER)


def _read(server: DeployedHost, jump: DeployedHost | None, file: FromHost) -> str:
    with tempfile.NamedTemporaryFile("r", errors="replace") as jump_log:
        # The server's time includes the jump host's, which must run out first to get the blame.
        seconds = _CONNECT_SECONDS * (2 if jump else 1)
        options = ["-T", *as_options([*_OPTIONS, f"ConnectTimeout {seconds}"])]
        if jump:
            own = as_options([*_OPTIONS, f"ConnectTimeout {_CONNECT_SECONDS}"])
            options += through(jump, server, *own, "-E", jump_log.name)
        read = f"echo {_MARK}; LC_ALL=C sudo -n cat {shlex.quote(file.path)}"
        result = _run([*ssh_command(server, *options), read])
        at_jump = jump_log.read()
    _, logged_in, text = result.stdout.partition(f"{_MARK}\n")
    if logged_in and result.returncode == 0:
        return text
    if logged_in and result.returncode != 255:
        raise _unreadable(server, file, result.stderr)
    if jump and "stdio forwarding failed" in at_jump:
        raise _no_login(server, f"no connection from {jump.name}", _Stage.SERVER)
    if jump and at_jump.strip():
        raise _no_login(jump, at_jump, _Stage.JUMP)
    raise _no_login(server, result.stderr or result.stdout, _Stage.SERVER)


def _run(command: list[str]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", check=False
        )
    except OSError as fault:
        raise no_client(fault) from None


def _unreadable(server: DeployedHost, file: FromHost, said: str) -> _AttemptError:
    if f"{file.path}: No such file" in said:
        message = (
            f"{file.path} is not there yet on {server.name}; "
            f"{file.distribution} takes some minutes to start, so try again. "
            f"If it stays away, run `cloud-init status --long` and `journalctl -u {file.service}` there"
        )
    else:
        message = (
            f"{server.name}: permission denied to read {file.path} ({_last_line(said)}); "
            f"let {server.user} use sudo without a password"
        )
    return _AttemptError(message, _Stage.FILE, server)


def _no_login(host: DeployedHost, said: str, stage: _Stage) -> UserError:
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
        return _AttemptError(message, _Stage.LOGIN, host)
    fix = "has finished booting" if host.via else "that `ssh.allow_from` holds your address"
    message = (
        f"{host.name} ({host.ssh_address}) is unreachable ({_last_line(said)}); "
        f"check that it is running and {fix}"
    )
    return _AttemptError(message, stage, host)


def _last_line(text: str) -> str:
    return "".join(filter(str.isprintable, text.strip().rpartition("\n")[2])) or "no answer"
