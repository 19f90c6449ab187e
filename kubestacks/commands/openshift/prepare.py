"""`kubestacks openshift prepare`: give a new cluster its identity and Ignition files, once."""

import os
import shlex
import time
from pathlib import Path
from typing import Any

import click

from kubestacks.commands.openshift import installer
from kubestacks.commands.openshift.install_config import (
    OKD_PULL_SECRET,
    install_config,
    read_pull_secret,
)
from kubestacks.commands.openshift.manifests import read_manifests
from kubestacks.commands.openshift.prerequisites import require_program
from kubestacks.terminal import progress
from kubestacks.terraform.state import read_state
from stacks.base.cluster import Cluster
from stacks.base.kind import expect
from stacks.config.problems import UserError, listed
from stacks.openshift import KIND
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology, install_folder

_ADVISED_HOURS, _NEAR_HOURS, _VALID_HOURS = 12, 20, 24


def run(cluster: Cluster[Any], pull_secret: Path | None) -> None:
    cluster = expect(cluster, KIND, "openshift prepare")
    folder = install_folder(cluster)
    if os.path.lexists(folder):
        _report_existing(cluster, folder)
        return
    _refuse_second_identity(cluster, folder)
    require_program(installer.PROGRAM)
    secret = read_pull_secret(cluster, pull_secret)
    if secret is None and not installer.is_okd():
        raise UserError(
            "OpenShift needs a pull secret; name its file in --pull-secret or `install.pull_secret`"
        )
    config = install_config(cluster, secret or OKD_PULL_SECRET)
    manifests = read_manifests(cluster)
    with progress(f"Running {installer.PROGRAM}"):
        installer.create_identity(
            folder, config, manifests, has_workers=bool(OpenShiftTopology(cluster.settings).workers)
        )
    networking = cluster.settings.install.config.get("networking", {})
    if not (cluster.settings.machine_cidr or networking.keys() & {"machineNetwork", "machineCIDR"}):
        click.echo(
            "warning: the nodes' subnet is not known, so the installer assumed 10.0.0.0/16. To name it, "
            "set `install.config.networking.machineNetwork`, move the folder away and run `prepare` again.",
            err=True,
        )
    click.echo(f"Saved {folder}. It holds the cluster's keys: back it up, and keep it out of Git.")
    click.echo(f"Its certificates last {_VALID_HOURS} hours. Within {_ADVISED_HOURS}:")
    click.echo("\n".join(f"  {step}" for step in _next_steps(cluster, folder)))


def _refuse_second_identity(cluster: Cluster[OpenShiftSettings], folder: Path) -> None:
    cause = f"{folder} is missing, and a new one would be another cluster's"
    if not cluster.settings.bootstrap:
        raise UserError(f"`bootstrap` is false, but {cause}; restore it, or for a new cluster set it to true")
    resources = read_state(cluster).get("resources", [])
    if any(resource.get("mode") == "managed" and resource.get("instances") for resource in resources):
        raise UserError(
            f"{cluster.stack_name} is deployed, but {cause}; restore it, or destroy the cluster first"
        )


def _report_existing(cluster: Cluster[OpenShiftSettings], folder: Path) -> None:
    try:
        hours = _age_in_hours(folder) if cluster.settings.bootstrap else 0
    except OSError as fault:
        raise UserError(f"{folder} cannot be read ({fault.strerror}); check its owner") from None
    click.echo(f"{folder} holds this cluster's identity already; nothing was changed.")
    if hours < _ADVISED_HOURS:
        return
    anew = "destroy what is deployed, move the folder away and run `prepare` again"
    if hours >= _VALID_HOURS:
        state, fix = f"expired at {_VALID_HOURS}", anew
    elif hours >= _NEAR_HOURS:
        state, fix = f"expire at {_VALID_HOURS}, perhaps before an install ends", anew
    else:
        state, fix = (
            f"are past the advised {_ADVISED_HOURS} of their {_VALID_HOURS}",
            f"deploy now, or {anew}",
        )
    click.echo(
        f"warning: the certificates are {int(hours)} hours old, and {state}. "
        f"If the bootstrap is complete, set `bootstrap: false`. If not, {fix}.",
        err=True,
    )


def _age_in_hours(folder: Path) -> float:
    if missing := installer.missing_from(folder):
        raise UserError(
            f"{folder} lacks {listed(missing)}, and was left alone; restore it, or move it away to start anew"
        )
    return (time.time() - (folder / "bootstrap.ign").stat().st_mtime) / 3600


def _next_steps(cluster: Cluster[OpenShiftSettings], folder: Path) -> list[str]:
    url = cluster.settings.bootstrap.url if cluster.settings.bootstrap else None
    if cluster.settings.equinix:
        hosting = ["# The bastion must serve the three .ign files before the devices can boot."]
    elif url == "env":
        hosting = [f"# Host {folder}/bootstrap.ign privately.", "export TF_VAR_bootstrap_url=..."]
    elif url:
        hosting = [f"# Host {folder}/bootstrap.ign privately at {url}"]
    else:
        hosting = [
            "# A token lasts one hour on most clouds, so get it just before the deploy.",
            "export TF_VAR_bootstrap_token=$(openstack token issue -f value -c id)",
        ]
    deploy, where = f"kubestacks deploy {shlex.quote(str(cluster.file))}", shlex.quote(str(folder))
    return [
        *hosting,
        deploy,
        f"{installer.PROGRAM} wait-for bootstrap-complete --dir {where}",
        f"# Set `bootstrap: false` in {cluster.file}.",
        deploy,
        f"kubestacks openshift approve {shlex.quote(str(cluster.file))}",
        f"{installer.PROGRAM} wait-for install-complete --dir {where}",
        "# On the platform `none`, add a storage class, and then turn the image registry on.",
    ]
