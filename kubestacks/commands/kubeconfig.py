"""`kubestacks kubeconfig`: an RKE cluster's admin credentials, pointed at its public address."""

import re
import shlex
import subprocess
import tempfile
from dataclasses import replace
from enum import IntEnum, auto
from pathlib import Path
from typing import Any

import click
import yaml

from kubestacks.access.hosts import DeployedCluster, DeployedHost, read_deployed, ssh_config
from kubestacks.private_file import write_private
from kubestacks.terminal import progress
from kubestacks.terraform.state import read_output
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError

_FILE = "/etc/rancher/rke2/rke2.yaml"
# Proves the login, and sets the file apart from whatever the shell's start-up files print.
_MARK = "kubestacks-logged-in"
_READ = f"echo {_MARK}; LC_ALL=C sudo -n cat {_FILE}"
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

    EDGE = auto()
    SERVER = auto()
    LOGIN = auto()
    FILE = auto()


class _AttemptError(UserError):
    def __init__(self, message: str, stage: _Stage, host: DeployedHost) -> None:
        super().__init__(message)
        self.stage = stage
        self.host = host


def run(cluster: Cluster[Any], out: Path | None) -> None:
    settings = cluster.settings
    if settings.kind != "rke":
        raise UserError(f"{cluster.file}: `kubeconfig` is for kind rke, and this is {settings.kind}")
    path = (out or cluster.file.with_name(f"{cluster.stack_name}.kubeconfig")).absolute()
    _spare_other_clusters(path, settings.name)
    api_url = read_output(cluster, "api_url")
    if settings.rke1:
        text = read_output(cluster, "kube_config_cluster")
    else:
        deployed = read_deployed(cluster)
        with progress("Fetching the kubeconfig"):
            text = _fetch(deployed)
    write_private(path, _rewritten(text, settings.name, api_url), overwrite=True)
    click.echo(f"Saved {path}", err=True)
    click.echo(f"export KUBECONFIG={shlex.quote(str(path))}")


def _spare_other_clusters(path: Path, name: str) -> None:
    try:
        contexts = yaml.safe_load(path.read_bytes())["contexts"] if path.is_file() else []
        others = [context["name"] for context in contexts if context["name"] != name]
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        return
    if others:
        raise UserError(f"{path} holds the context {others[0]}, which would be lost; choose another --out")


def _rewritten(text: str, name: str, api_url: str) -> str:
    try:
        config = yaml.safe_load(text)
        cluster = config["clusters"][0]["cluster"] | {"server": api_url}
        user = config["users"][0]["user"]
    except (yaml.YAMLError, LookupError, TypeError, AttributeError):
        # The parser's own message would quote the key.
        raise UserError("The cluster's kubeconfig is incomplete; try again once the cluster is up") from None
    rewritten = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "current-context": name,
    }
    return yaml.safe_dump(rewritten, sort_keys=False)


def _fetch(deployed: DeployedCluster) -> str:
    failures: list[_AttemptError] = []
    for server, edge in _routes(deployed):
        if any(_rules_out(failure, server, edge) for failure in failures):
            continue
        try:
            return _read(deployed, server, edge)
        except _AttemptError as failure:
            failures.append(failure)
    if not failures:
        raise UserError("The state lists no control-plane host; deploy the cluster again")
    raise max(failures, key=lambda failure: failure.stage)


def _routes(deployed: DeployedCluster) -> list[tuple[DeployedHost, DeployedHost | None]]:
    hosts = deployed.hosts
    edges = [host.name for host in hosts.values() if "edge" in host.groups and host.public_ip]
    return [
        (server, hosts[name] if name else None)
        for server in hosts.values()
        if "kube_control_plane" in server.groups
        for name in (dict.fromkeys([server.via, *edges]) if server.via else [""])
    ]


def _rules_out(failure: _AttemptError, server: DeployedHost, edge: DeployedHost | None) -> bool:
    """A server that one edge cannot reach may still answer another."""
    return failure.host is edge or (failure.host is server and failure.stage > _Stage.SERVER)


def _read(deployed: DeployedCluster, server: DeployedHost, edge: DeployedHost | None) -> str:
    with tempfile.NamedTemporaryFile("r", errors="replace") as edge_log:
        # The server's time includes the edge's, which must run out first to get the blame.
        options = ["-T", "-o", f"ConnectTimeout {_CONNECT_SECONDS * (2 if edge else 1)}"]
        if edge:
            # Not ProxyJump, which would pass on none of the options.
            jump = ["-o", f"ConnectTimeout {_CONNECT_SECONDS}", "-E", edge_log.name]
            proxy = _ssh(deployed, edge, *jump, "-W", f"[{server.ssh_address}]:PORT")
            command = shlex.join(proxy).replace("%", "%%").replace("]:PORT", "]:%p")
            options += ["-o", f"ProxyCommand {command}"]
        result = _run([*_ssh(deployed, server, *options), _READ])
        at_edge = edge_log.read()
    _, logged_in, text = result.stdout.partition(f"{_MARK}\n")
    if logged_in and result.returncode == 0:
        return text
    if logged_in and result.returncode != 255:
        raise _unreadable(server, result.stderr)
    if edge and "stdio forwarding failed" in at_edge:
        raise _no_login(deployed, server, f"no connection from {edge.name}", _Stage.SERVER)
    if edge and at_edge.strip():
        raise _no_login(deployed, edge, at_edge, _Stage.EDGE)
    raise _no_login(deployed, server, result.stderr or result.stdout, _Stage.SERVER)


def _ssh(deployed: DeployedCluster, host: DeployedHost, *arguments: str) -> list[str]:
    """The host's block of `inventory --format ssh` as options: a file would displace the user's own."""
    alone = replace(host, via=None, public_ip=host.ssh_address)
    heading, *lines = ssh_config(replace(deployed, hosts={host.name: alone})).splitlines()
    options = [word for line in (*lines, *_OPTIONS) for word in ("-o", line.strip())]
    return ["ssh", *options, *arguments, heading.removeprefix("Host ")]


def _run(command: list[str]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", check=False
        )
    except OSError as fault:
        raise UserError(f"ssh cannot be run ({fault.strerror}); install OpenSSH's client") from None


def _unreadable(server: DeployedHost, said: str) -> _AttemptError:
    if f"{_FILE}: No such file" in said:
        message = (
            f"{_FILE} is not there yet on {server.name}; RKE2 takes some minutes to start, so try again. "
            "If it stays away, run `cloud-init status --long` and `journalctl -u rke2-server` there"
        )
    else:
        message = (
            f"{server.name}: permission denied to read {_FILE} ({_last_line(said)}); "
            f"let {server.user} use sudo without a password"
        )
    return _AttemptError(message, _Stage.FILE, server)


def _no_login(deployed: DeployedCluster, host: DeployedHost, said: str, stage: _Stage) -> UserError:
    if changed := re.search(r"Offending \S+ key in (.+):\d+\s.*?Host key for (\S+) has", said, re.DOTALL):
        # Not an attempt's failure: no other route is tried, so that it never goes unnoticed.
        forget = shlex.join(["ssh-keygen", "-f", changed[1], "-R", changed[2]])
        return UserError(f"The host key of {host.name} has changed; if it was rebuilt, run `{forget}`")
    if "Permission denied (" in said or "Too many authentication failures" in said:
        key = shlex.quote(str(deployed.private_key or "KEY"))
        message = (
            f"{host.name}: permission denied for {host.user}; "
            f"load the cluster's private key with `ssh-add {key}`, and check that this is the image's user"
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
