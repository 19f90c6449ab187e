"""Keep a cluster with its own state, and notice one that has lost its file."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from shlex import quote
from typing import Any

from stacks.base.adoption import SUFFIX
from stacks.base.cluster import Cluster
from stacks.base.state.backend import backend_of, state_file
from stacks.base.state.peek import default_state, identity_in, is_in_use, search
from stacks.base.state.sharing import check_sharing, local_location, location_of
from stacks.config.base_users import base_users
from stacks.config.bases import Layer, can_be_a_base
from stacks.config.environment import terraform_binary
from stacks.config.files import stack_name
from stacks.config.problems import Place, Problem, Severity, error, judgement, quoted, warning
from stacks.config.relative_paths import real

_CLUSTER_FILES = (".yaml", ".yml", ".tfvars", ".json")


def identity(cluster: Cluster[Any]) -> dict[str, str]:
    """What a state says about whose it is."""
    return {"kind": cluster.settings.kind, "name": cluster.settings.name}


def check_state(cluster: Cluster[Any], neighbours: Sequence[Path] = ()) -> Iterator[Problem]:
    """`neighbours` are the other files that may be stacks of the same project."""
    yield from check_sharing(cluster, neighbours)
    own, default = state_file(cluster), cluster.local_state
    holds_resources = bool(own and is_in_use(own))
    orphans = dict(_orphans(cluster, own))
    ours = [state for state, whose in orphans.items() if whose == identity(cluster)]
    if not _is_same(own, default) and is_in_use(default):
        yield _not_migrated(cluster, own)
    elif ours and not holds_resources:
        yield _renamed(ours, own or default)
    if own and (running := identity_in(own)) and running["name"] != cluster.settings.name:
        yield _name_differs(cluster, running["name"])
    told = set(ours)
    for base in cluster.bases:
        state = _deployed_state(base, own, neighbours)
        if state and state not in told:
            told.add(state)
            yield _base_deployed(base, state)
        elif not state and _may_be_deployed(base, cluster):
            yield _base_deployed(base, None)
    for state, whose in orphans.items():
        if state not in told:
            yield _orphaned(state, whose["name"], None if holds_resources else own)


def _deployed_state(base: Layer, own: Path | None, neighbours: Sequence[Path]) -> Path | None:
    """The local state from the base's days as a stack, unless some stack has taken it over."""
    file = base.document.file
    location = location_of(file) or local_location(default_state(file))
    state = location.keys.get("path")
    if not isinstance(state, Path) or _is_same(own, state) or not is_in_use(state):
        return None
    return None if _is_named_by(neighbours, state) else state


def _may_be_deployed(base: Layer, cluster: Cluster[Any]) -> bool:
    """A remote state cannot be looked into, but a file in this folder that names one looks like a stack."""
    file, name = base.document.file, base.document.data.get("name")
    if name in (None, cluster.settings.name) or real(file.parent) != cluster.folder:
        return False
    location = location_of(file)
    return location is not None and location.backend != "local"


def _base_deployed(base: Layer, state: Path | None) -> Problem:
    file = base.document.file
    cause = f"as a base, {file} is no stack, so nothing manages the cluster in "
    fix = "move what the files share to a third one, and make that the base of both"
    if state:
        return judgement("base-deployed", ("base",), cause + state.name, fix)
    return warning("base-deployed", ("base",), cause + "its remote state, if there is one", fix)


def _is_named_by(files: Sequence[Path], state: Path) -> bool:
    return local_location(state) in (location_of(file) for file in files if can_be_a_base(file.name))


def _name_differs(cluster: Cluster[Any], running: str) -> Problem:
    cause = (
        f"the state holds the cluster {quoted(running)}, not {quoted(cluster.settings.name)}, "
        "so a deploy would replace all of it"
    )
    return warning("name-differs", ("name",), cause, f"to keep the cluster, set this to {quoted(running)}")


def _orphaned(state: Path, name: str, vacant: Path | None) -> Problem:
    cause = f"{state.name} holds the cluster {quoted(name)}, which no file here describes"
    fix = f"to manage or destroy it, restore the file of the stack {state.name.split('.')[1]}"
    if vacant:
        cause += ", and this file would build a new one"
        fix = f"if it is this one, name it {quoted(name)} again and run `{_move(state, vacant)}`; or, {fix}"
    return Problem(Severity.WARNING, "state-orphaned", (), cause, fix, Place())


def _not_migrated(cluster: Cluster[Any], own: Path | None) -> Problem:
    old = cluster.local_state
    terraform = f"{terraform_binary()} -chdir=cdktf.out/stacks/"
    terraform += cluster.stack_name
    switch = [f"kubestacks synth {quote(str(cluster.file))}", f"{terraform} init -reconfigure"]
    if own and is_in_use(own):
        cause = f"both {own} and {old} hold resources"
        return error("state-not-migrated", ("state",), cause, f"keep the right one as {own}, and no other")
    if own:
        steps = [_move(old, own), *switch]
    else:
        # `cdktf deploy --migrate-state` cannot help: it synthesizes first, and this error stops that.
        aside = old.with_name(f"{old.name}.migrated")
        steps = [_move(old, aside), *switch, f"{terraform} state push {quote(str(aside))}"]
    cause = (
        f"this names {own or f'the {backend_of(cluster).type} backend'}, but {old.name} still holds resources"
    )
    return error("state-not-migrated", ("state",), cause, f"move the state with `{' && '.join(steps)}`")


def _renamed(orphans: list[Path], target: Path) -> Problem:
    names = " and ".join(orphan.name for orphan in orphans)
    cause = f"this cluster's resources are in {names}, which no cluster file uses"
    moves = " or ".join(f"`{_move(orphan, target)}`" for orphan in orphans)
    fix = f"if the file was renamed, run {moves}"
    return Problem(Severity.ERROR, "state-left-behind", (), cause, fix, Place())


def _move(source: Path, target: Path) -> str:
    prepare = "" if os.access(target.parent, os.F_OK) else f"mkdir -p {quote(str(target.parent))} && "
    return f"{prepare}mv {quote(str(source))} {quote(str(target))}"


def _orphans(cluster: Cluster[Any], own: Path | None) -> Iterator[tuple[Path, dict[str, str]]]:
    try:
        siblings = sorted(cluster.folder.iterdir())
    except OSError:
        return
    files = [file for file in siblings if file.name.lower().endswith(_CLUSTER_FILES)]
    files = [file for file in files if not file.name.endswith(SUFFIX)]
    bases = base_users(files)
    files = [file for file in files if real(file) not in bases]
    stacks = {cluster.stack_name, *map(stack_name, files)}
    others = [file for file in files if file.name != cluster.file.name]
    for state in siblings:
        name = re.fullmatch(r"terraform\.(.+)\.tfstate", state.name)
        if not name or name[1] in stacks or _is_same(own, state):
            continue
        whose = identity_in(state)
        is_a_copy = name[1].partition(".")[0] in stacks  # Such as terraform.prod.monday.tfstate.
        if whose and (whose == identity(cluster) or not is_a_copy):
            as_path = rb"""path["']?\s*:\s*["']?(?:\./)?""" + re.escape(os.fsencode(state.name))
            if not any(search(file, as_path) for file in others) and not _is_named_by(others, state):
                yield state, whose


def _is_same(one: Path | None, other: Path) -> bool:
    return one is not None and os.path.realpath(one) == os.path.realpath(other)
