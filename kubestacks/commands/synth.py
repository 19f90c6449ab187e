"""`kubestacks synth`."""

from pathlib import Path
from typing import Any

import click

from kubestacks.custom_app import warn_of_custom_app
from kubestacks.terminal import progress
from stacks.app import synthesize
from stacks.base.cluster import Cluster


def run(cluster: Cluster[Any], out: Path) -> None:
    warn_of_custom_app(cluster.file, "synth", "applying this Terraform would destroy it")
    with progress("Synthesizing"):
        (written,) = synthesize([cluster], out)
    click.echo(written)
