"""Refuse to start from an empty state while the cluster's real one lies beside the file."""

import json
import mmap
import os
import re
from collections.abc import Iterator
from pathlib import Path
from shlex import quote
from typing import Any

from stacks.base.cluster import Cluster
from stacks.base.state.backend import backend_of, state_file
from stacks.config.files import stack_name
from stacks.config.problems import Place, Problem, Severity, error

IDENTITY_OUTPUT = "cluster"

# An encrypted state may hold anything, so it counts as in use.
_IN_USE = rb'"mode"\s*:\s*"managed"|"encrypted_data"\s*:'
_IDENTITY = rb'"%s"\s*:\s*\{\s*"value"\s*:\s*(\{(?:[^"{}]|"(?:[^"\\]|\\.)*")*\})' % IDENTITY_OUTPUT.encode()
_CLUSTER_FILES = (".yaml", ".yml", ".tfvars", ".json")


def identity(cluster: Cluster[Any]) -> dict[str, str]:
    """What a state says about whose it is."""
    return {"kind": cluster.settings.kind, "name": cluster.settings.name}


def check_state(cluster: Cluster[Any]) -> Iterator[Problem]:
    own, default = state_file(cluster), cluster.local_state
    if not _is_same(own, default) and _is_in_use(default):
        yield _not_migrated(cluster, own)
    elif (orphans := list(_orphans(cluster, own))) and not (own and _is_in_use(own)):
        yield _renamed(orphans, own or default)


def _not_migrated(cluster: Cluster[Any], own: Path | None) -> Problem:
    old = cluster.local_state
    terraform = f"{os.environ.get('TERRAFORM_BINARY_NAME', 'terraform')} -chdir=cdktf.out/stacks/"
    terraform += cluster.stack_name
    switch = ["cdktf synth", f"{terraform} init -reconfigure"]
    if own and _is_in_use(own):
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


def _orphans(cluster: Cluster[Any], own: Path | None) -> Iterator[Path]:
    try:
        siblings = sorted(cluster.folder.iterdir())
    except OSError:
        return
    files = [file for file in siblings if file.name.lower().endswith(_CLUSTER_FILES)]
    stacks = {cluster.stack_name, *map(stack_name, files)}
    others = [file for file in files if file.name != cluster.file.name]
    for state in siblings:
        name = re.fullmatch(r"terraform\.(.+)\.tfstate", state.name)
        if not name or name[1] in stacks or _is_same(own, state):
            continue
        if _identity_in(state) == identity(cluster) and _is_in_use(state):
            as_path = rb"""path["']?\s*:\s*["']?(?:\./)?""" + re.escape(os.fsencode(state.name))
            if not any(_search(file, as_path) for file in others):
                yield state


def _is_same(one: Path | None, other: Path) -> bool:
    return one is not None and os.path.realpath(one) == os.path.realpath(other)


def _is_in_use(state: Path) -> bool:
    return _search(state, _IN_USE) is not None


def _identity_in(state: Path) -> Any:
    try:
        return json.loads(_search(state, _IDENTITY) or "null")
    except ValueError:
        return None


def _search(file: Path, pattern: bytes) -> bytes | None:
    """The first match, or its group. States run to many megabytes, so none is parsed."""
    try:
        if not file.is_file():
            return None
        with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
            match = re.search(pattern, content)
            return match[match.lastindex or 0] if match else None
    except (OSError, ValueError):
        return None
