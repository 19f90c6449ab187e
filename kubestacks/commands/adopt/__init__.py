"""`kubestacks adopt`."""

import json
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from kubestacks.commands.adopt import kubespray, landing_zone
from kubestacks.commands.adopt.old_state import OldState
from kubestacks.private_file import write_private
from stacks.base.adoption import record_of
from stacks.base.cluster import Cluster
from stacks.base.kind import expect
from stacks.base.state.backend import state_file
from stacks.config.environment import terraform_binary
from stacks.config.problems import UserError
from stacks.ibm import KIND as IBM
from stacks.kubespray import KIND as KUBESPRAY


def run(
    load: Callable[..., Cluster[Any]], source: Path, out: Path | None, default_pools: Sequence[str] = ()
) -> None:
    """`load` reads the cluster file, as if `record=` stood beside it."""
    cluster = load(record={})
    if cluster.kind not in (KUBESPRAY, IBM):
        raise UserError(
            f"{cluster.file}: `adopt` is for kind kubespray or ibm, and this is {cluster.kind.name}"
        )
    if default_pools:
        expect(cluster, IBM, "--default-pool")
    local = state_file(cluster)
    out = out or local or cluster.folder / f"{cluster.stack_name}.adopted.tfstate"
    is_placeholder = out.is_file() and not out.stat().st_size  # As a synth leaves it.
    if out.exists() and not is_placeholder:
        raise UserError(f"{out} exists already, and is never overwritten; move it away if it is of no use")

    old = OldState(source)
    if cluster.kind is IBM:
        outcome = landing_zone.adopt(load, cluster, old, default_pools)
    else:
        outcome = kubespray.adopt(load, cluster, old)

    write_private(out, json.dumps(outcome.state, indent=2) + "\n", overwrite=is_placeholder)
    try:
        record_of(cluster.file).write_text(json.dumps(outcome.record, indent=2) + "\n")
    except OSError as fault:
        out.unlink()
        raise UserError(
            f"{record_of(cluster.file)} cannot be written ({fault.strerror}); check its folder"
        ) from None
    click.echo("\n".join([*outcome.summary, "", *_written(cluster, out, local), *outcome.next_steps]))


def _written(cluster: Cluster[Any], out: Path, local: Path | None) -> list[str]:
    steps = [f"Wrote {out}, and {record_of(cluster.file)}, which you should commit."]
    if not local:
        binary = terraform_binary()
        terraform = shlex.join([binary, f"-chdir=cdktf.out/stacks/{cluster.stack_name}"])
        synth = shlex.join(["kubestacks", "synth", str(cluster.file)])
        push = f"{synth} && {terraform} init && {terraform} state push {shlex.quote(str(out.absolute()))}"
        steps += ["Push the state to its backend, then delete that file:", f"  {push}"]
    elif out.absolute() != local:
        steps.append(f"The stack looks for its state at {local}.")
    return steps
