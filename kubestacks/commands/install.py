"""`kubestacks install`."""

import shlex
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import click

from constructs_lib.roles import NODES
from kubestacks.access.hosts import older_key_notes, read_deployed
from kubestacks.installation.autoscaler import deliver
from kubestacks.installation.playbooks import Installation
from kubestacks.installation.readiness import wait_until_ready
from kubestacks.kubernetes.kubectl import KubectlOnMaster
from kubestacks.terminal import say
from stacks.base.cluster import Cluster
from stacks.base.installer import Autoscaler, ByAnsible, Elsewhere
from stacks.base.kubeconfig import FromHost, FromIbm
from stacks.config.problems import UserError, counted, listed


def run(cluster: Cluster[Any], playbook: Sequence[str], *, dry_run: bool, timeout: int) -> None:
    installer = cluster.kind.installer(cluster)
    if isinstance(installer, Elsewhere):
        raise UserError(f"{cluster.file}: there is nothing to install, as {installer.instead}")
    if playbook and not isinstance(installer, ByAnsible):
        raise UserError(f"{cluster.file}: these nodes install themselves, so there is no playbook to run")
    source = cluster.kind.kubeconfig(cluster)
    if isinstance(installer, Autoscaler):
        assert isinstance(source, FromIbm)
        deliver(cluster, installer, source, dry_run=dry_run, timeout=timeout)
        return
    deployed = read_deployed(cluster)
    assert isinstance(source, FromHost)
    for note in older_key_notes(deployed):
        say(note)
    kubectl = KubectlOnMaster(deployed=deployed, kubeconfig=source, seconds=20)
    nodes = deployed.among(NODES)
    if isinstance(installer, ByAnsible):
        installation = Installation(cluster, installer, deployed, kubectl, dry_run=dry_run)
        with nullcontext() if dry_run else installation.ansible.reserved():
            if playbook:
                installation.run_playbook(playbook)
                return
            installation.join(timeout)
    elif dry_run:
        click.echo(f"# The nodes install themselves, so this only waits for {listed(nodes)}.")
    if dry_run:
        return
    wait_until_ready(cluster, kubectl, nodes, timeout, installer)
    click.echo(f"{cluster.stack_name}: all {counted(len(nodes), 'node')} Ready.")
    click.echo(f"Next:   kubestacks kubeconfig {shlex.quote(str(cluster.file))}")
