"""`kubestacks kubeconfig`."""

import shlex
from collections.abc import Collection
from pathlib import Path
from typing import Any

import click
import yaml

from kubestacks.access.kubeconfig import read_kubeconfig, saved_kubeconfig
from kubestacks.private_file import write_private
from kubestacks.terminal import progress
from stacks.base.cluster import Cluster
from stacks.base.kubeconfig import FromIbm
from stacks.config.problems import UserError


def run(cluster: Cluster[Any], out: Path | None) -> None:
    source = cluster.kind.kubeconfig(cluster)
    path = (out or saved_kubeconfig(cluster)).absolute()
    _spare_other_clusters(path, source.endpoints if isinstance(source, FromIbm) else [cluster.settings.name])
    notes: list[str] = []
    try:
        with progress("Fetching the kubeconfig"):
            text = read_kubeconfig(cluster, source, notes.append)
    finally:
        for note in notes:
            click.echo(note, err=True)
    write_private(path, text, overwrite=True)
    click.echo(f"Saved {path}", err=True)
    click.echo(f"export KUBECONFIG={shlex.quote(str(path))}")


def _spare_other_clusters(path: Path, own: Collection[str]) -> None:
    try:
        contexts = yaml.safe_load(path.read_bytes())["contexts"] if path.is_file() else []
        others = [context["name"] for context in contexts if context["name"] not in own]
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        return
    if others:
        raise UserError(f"{path} holds the context {others[0]}, which would be lost; choose another --out")
