"""`kubestacks inventory`."""

from typing import Any

import click

from kubestacks.access.hosts import older_key_notes, read_deployed
from kubestacks.access.inventory import as_json, as_yaml
from kubestacks.access.ssh_config import ssh_config
from stacks.base.cluster import Cluster


def render(cluster: Cluster[Any], form: str) -> str:
    deployed = read_deployed(cluster)
    text = (
        as_yaml(cluster, deployed) if form == "yaml" else {"json": as_json, "ssh": ssh_config}[form](deployed)
    )
    for note in older_key_notes(deployed):
        click.echo(note, err=True)
    return text
