"""`kubestacks ssh`."""

import os
import shlex
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

import click

from constructs_lib.machine import is_plain_name
from kubestacks.access.hosts import find_host, older_key_notes, read_deployed
from kubestacks.access.ssh_command import as_options, no_client, ssh_command, through
from stacks.base.cluster import Cluster
from stacks.base.state.backend import state_file
from stacks.config.problems import UserError
from stacks.loader import load


def run(cluster: Cluster[Any], node: str, command: Sequence[str]) -> NoReturn:
    """Become ssh, so that the terminal, signals and the exit status are its own."""
    if not cluster.kind.has_hosts(cluster.settings):
        raise UserError(f"{cluster.file}: the cloud runs this kind's nodes, so there is none to log in to")
    deployed = read_deployed(cluster)
    host = find_host(cluster, deployed, node)
    jump = deployed.hosts[host.via] if host.via else None
    keyless = {hop.name: hop for hop in (jump, host) if hop and not hop.private_key}
    for note in older_key_notes(replace(deployed, hosts=keyless)):
        click.echo(note, err=True)
    options = through(jump, host) if jump else []
    if command:
        options += as_options(["RemoteCommand none"])
        # By itself ssh gives a command no terminal. Output that is piped must stay free of one.
        options += ["-t"] if os.isatty(0) and os.isatty(1) else []
    line = [shlex.join(command)] if len(command) > 1 else command
    sys.stderr.flush()
    try:
        os.execvp("ssh", [*ssh_command(host, *options), *line])
    except OSError as fault:
        raise no_client(fault) from None


def completions(file: Path, variables: Mapping[str, str], kind: str | None, begun: str) -> list[str]:
    # The shell has not expanded a `~` yet, and Path raises RuntimeError for an unknown user's.
    with suppress(UserError, RuntimeError):
        cluster = load(file.expanduser(), variables=variables, kind=kind)
        # A remote state takes seconds to read, so the file stands in for it.
        names = read_deployed(cluster).hosts if state_file(cluster) else _in_file(cluster)
        # The shell puts them on the command line unquoted.
        full = list(filter(is_plain_name, names))
        short = [_short(cluster, name) for name in full]
        return [name for name in short if name.startswith(begun)] or [n for n in full if n.startswith(begun)]
    return []


def _in_file(cluster: Cluster[Any]) -> list[str]:
    topology = cluster.kind.topology(cluster.settings)
    return [node.name for node in topology.nodes] if topology else []


def _short(cluster: Cluster[Any], name: str) -> str:
    return name.removeprefix(f"{cluster.settings.name}-")
