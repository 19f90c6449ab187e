"""`kubestacks adopt`."""

import json
import shlex
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from kubestacks.commands.adopt.disagreements import (
    OtherValue,
    disagreements,
    server_disagreements,
    unsound_entries,
)
from kubestacks.commands.adopt.matching import Matching
from kubestacks.commands.adopt.new_state import new_state
from kubestacks.commands.adopt.old_state import Entry, OldState
from kubestacks.commands.adopt.record import make_record
from kubestacks.commands.adopt.summary import summary
from kubestacks.private_file import write_private
from kubestacks.terraform.configuration import configuration_of
from stacks.base.adoption import record_of
from stacks.base.cluster import Cluster
from stacks.base.kind import expect
from stacks.base.state.backend import state_file
from stacks.config.problems import InvalidFileError, Problem, UserError, error, listed
from stacks.kubespray import KIND
from stacks.kubespray.topology import KubesprayTopology


def run(load: Callable[..., Cluster[Any]], source: Path, out: Path | None) -> None:
    """`load` reads the cluster file, as if `record=` stood beside it."""
    cluster = expect(load(record={}), KIND, "adopt")
    local = state_file(cluster)
    out = out or local or cluster.folder / f"{cluster.stack_name}.adopted.tfstate"
    is_placeholder = out.is_file() and not out.stat().st_size  # As a synth leaves it.
    if out.exists() and not is_placeholder:
        raise UserError(f"{out} exists already, and is never overwritten; move it away if it is of no use")

    old = OldState(source)
    servers = _servers(cluster, old)
    nodes = KubesprayTopology(cluster.settings).nodes
    _stop_for(
        cluster, [*unsound_entries(list(servers.values())), *server_disagreements(cluster, nodes, servers)]
    )
    record = make_record(old, cluster.settings.name, nodes, servers)
    cluster = load(record=record)
    configuration = configuration_of(cluster)
    matching = Matching(old, configuration, servers)
    nodes = KubesprayTopology(cluster.settings).nodes
    _stop_for(
        cluster,
        [
            *unsound_entries([e for e in old.entries if e in matching.used]),
            *disagreements(cluster, nodes, servers, matching),
        ],
    )

    write_private(
        out, json.dumps(new_state(configuration, matching), indent=2) + "\n", overwrite=is_placeholder
    )
    try:
        record_of(cluster.file).write_text(json.dumps(record, indent=2) + "\n")
    except OSError as fault:
        out.unlink()
        raise UserError(
            f"{record_of(cluster.file)} cannot be written ({fault.strerror}); check its folder"
        ) from None
    click.echo("\n".join([*summary(matching), "", *_next_steps(cluster, out, local)]))


def _servers(cluster: Cluster[Any], old: OldState) -> dict[str, Entry]:
    """This cluster's, in the state's order, which is the order of Kubespray's inventory."""
    name = cluster.settings.name
    own = [
        s
        for s in old.servers
        if any(s["name"].startswith(f"{name}-{role}-") for role in ("k8s", "bastion", "etcd", "gfs"))
    ]
    if not own:
        found = listed(server["name"] for server in old.servers)
        cause = f"no server of this name is in the state, which has {found}"
        _stop_for(cluster, [error("disagrees", ("name",), cause, "write the name that they start with")])
    own.sort(
        key=lambda server: (
            server.address.partition("[")[0],
            server.index if isinstance(server.index, int) else 0,
        )
    )
    servers: dict[str, Entry] = {}
    for server in own:
        if servers.setdefault(server["name"], server) is not server:
            _stop_for(cluster, unsound_entries(own))
            raise UserError(
                f"{old.file} has two servers named {server['name']}; rename one with the old module first"
            )
    return servers


def _stop_for(cluster: Cluster[Any], problems: Iterable[Problem]) -> None:
    placed = [
        replace(problem, path=(), place=problem.place or cluster.place(problem.path)) for problem in problems
    ]
    # Every node of a group meets the same line, which needs saying once.
    once: dict[object, Problem] = {}
    for problem in placed:
        once.setdefault(problem.place if isinstance(problem, OtherValue) else problem, problem)
    if once:
        raise InvalidFileError(cluster.file, sorted(once.values(), key=lambda problem: problem.position))


def _next_steps(cluster: Cluster[Any], out: Path, local: Path | None) -> list[str]:
    steps = [f"Wrote {out}, and {record_of(cluster.file)}, which you should commit."]
    if not local:
        terraform = f"terraform -chdir={shlex.quote(f'cdktf.out/stacks/{cluster.stack_name}')}"
        push = f"cdktf synth && {terraform} init && {terraform} state push {shlex.quote(str(out.absolute()))}"
        steps += ["Push the state to its backend, then delete that file:", f"  {push}"]
    elif out.absolute() != local:
        steps.append(f"The stack looks for its state at {local}.")
    return [
        *steps,
        f"Next: kubestacks plan {shlex.quote(str(cluster.file))}. Don't apply with the old module again.",
    ]
