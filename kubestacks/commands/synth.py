"""`kubestacks synth`."""

from pathlib import Path
from typing import Any

import click

from constructs_lib.consent import Consent
from kubestacks.custom_app import warn_of_custom_app
from kubestacks.terminal import progress
from stacks.app import prepare_state, synthesize
from stacks.base.cluster import Cluster


def run(cluster: Cluster[Any], out: Path) -> None:
    warn_of_custom_app(cluster.file, "synth", "applying this Terraform would destroy it")
    consent = Consent.from_environment()
    with progress("Synthesizing"):
        (written,) = synthesize([cluster], out, consent)
    prepare_state(cluster, written.parent)
    click.echo(written)
