"""Synthesize clusters: what `main.py` and `kubestacks synth` both do."""

import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from constructs_lib.bad_value import BadValueError
from constructs_lib.consent import VARIABLE, Consent, announce
from stacks.base.cluster import Cluster
from stacks.base.hangup import warn_of_unsafe_terraform
from stacks.base.node_process import start_node
from stacks.base.provider_lock import LOCK_FILE, committed_lock
from stacks.base.short_run import tune_for_short_run
from stacks.base.state.backend import state_file
from stacks.base.state.local_files import forget_old_place, make_private
from stacks.base.state.tainted import tainted_names
from stacks.config.files import cluster_files
from stacks.config.problems import UserError, listed, report
from stacks.extension import apply_extensions, blaming_extensions
from stacks.loader import load
from stacks.openstack.workdir import tie_to_cloud
from stacks.project import project_of


def main(folder: Path) -> int:
    """Synthesize every cluster file in `folder`, or in `KUBESTACKS_CLUSTERS` where that is set."""
    tune_for_short_run()
    try:
        synthesize(load_all(Path(os.environ.get("KUBESTACKS_CLUSTERS") or folder)))
        warn_of_unsafe_terraform()
    except UserError as refusal:
        print(refusal, file=sys.stderr)
        return 1
    return 0


def load_all(path: Path) -> list[Cluster[Any]]:
    """Load a file or a folder, and print the warnings. One bad file refuses them all."""
    clusters, refusals = [], []
    for file in cluster_files(path, warn=lambda text: announce(f"warning: {text}")):
        try:
            clusters.append(cluster := load(file))
        except UserError as refusal:
            refusals.append(str(refusal))
        else:
            if cluster.warnings:
                announce(report(file, cluster.warnings))
    if refusals:
        raise UserError("\n".join(refusals))
    return clusters


def synthesize(
    clusters: Sequence[Cluster[Any]], outdir: Path | None = None, consent: Consent | None = None
) -> list[Path]:
    """Write each cluster's `cdk.tf.json`, by default where the CDKTF CLI expects it: all of them, or none."""
    start_node()
    from cdktf import App

    for_the_cli = outdir is None
    outdir = outdir or Path(os.environ.get("CDKTF_OUTDIR") or "cdktf.out")
    consent = consent or Consent.from_environment()
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as scratch:
        project = project_of(clusters[0].file) if clusters else None
        app = App(outdir=f"{scratch}/out", context=project.context if project else None)
        for cluster in clusters:
            try:
                stack = cluster.kind.stack_class(cluster.settings)(app, cluster, consent)
            except BadValueError as refusal:
                raise UserError(f"{cluster.file}: {refusal}") from None
            apply_extensions(stack)
        with blaming_extensions(*clusters):
            app.synth()
        _copy(Path(scratch, "out"), outdir)
    for cluster in clusters if for_the_cli else ():
        prepare_state(cluster, outdir / "stacks" / cluster.stack_name)
    return [outdir / "stacks" / cluster.stack_name / "cdk.tf.json" for cluster in clusters]


def prepare_state(cluster: Cluster[Any], workdir: Path) -> None:
    """For Terraform that will be applied. Commands that only look leave the state alone."""
    tie_to_cloud(cluster, workdir)
    forget_old_place(cluster, workdir)
    if (lock := committed_lock(cluster)).is_file():
        shutil.copyfile(lock, workdir / LOCK_FILE)
    keep_state_private(cluster, workdir)
    if (state := state_file(cluster)) and (names := tainted_names(state, workdir / "cdk.tf.json")):
        announce(
            f"warning: creating {listed(names)} failed, and Terraform will refuse to try again; "
            f"to consent, set {VARIABLE}={shlex.quote(','.join(names))}"
        )


def keep_state_private(cluster: Cluster[Any], workdir: Path) -> None:
    for path in make_private(cluster, workdir):
        announce(f"warning: other users can read {path}; have its owner run `chmod go=` on it")


def _copy(source: Path, outdir: Path) -> None:
    """Not `copytree`, which would change the mode of folders that are there already."""
    try:
        outdir.mkdir(parents=True, exist_ok=True)
        for path in sorted(source.rglob("*")):
            target = outdir / path.relative_to(source)
            if path.is_dir():
                target.mkdir(exist_ok=True)
            elif target.exists():
                shutil.copyfile(path, target)
            else:
                shutil.copy(path, target)
    except OSError as fault:
        raise UserError(f"cannot write to {outdir} ({fault.strerror}); choose another folder") from None
