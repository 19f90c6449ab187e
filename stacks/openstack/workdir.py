"""Keep `cloud:` true where someone else starts Terraform, with whatever the shell holds."""

import json
import os
from pathlib import Path
from typing import Any

from constructs_lib.consent import announce
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks
from stacks.base.cluster import Cluster
from stacks.config.problems import InvalidFileError, UserError
from stacks.openstack.clouds_yaml import Entry, entry_of, refusal
from stacks.openstack.shell import intruders

_GATE = "cloud_of_the_cluster_file"


def tie_to_cloud(cluster: Cluster[Any], workdir: Path) -> None:
    """A fault stops this stack's Terraform and not the synth, which covers every stack and needs no cloud."""
    try:
        if entry := entry_of(cluster, os.environ):
            _refuse_intruders(cluster, entry)
            _link(workdir / "clouds.yaml", entry.file)
    except InvalidFileError as fault:
        announce(f"warning: Terraform will refuse to run {cluster.stack_name}: {fault.problems[0]}")
        _bar(workdir / "cdk.tf.json", f"{fault}\nThen synthesize again.")


def _refuse_intruders(cluster: Cluster[Any], entry: Entry) -> None:
    if names := intruders(entry, os.environ):
        cause = "Terraform would mix the shell's variables into this entry, and might reach another project"
        raise refusal(cluster, "shell-overrides-cloud", "cloud", cause, f"run `unset {' '.join(names)}`")


def _link(link: Path, file: Path) -> None:
    """The provider looks in its working directory, and never in the project's."""
    try:
        if link.is_symlink():
            link.unlink()
        link.symlink_to(file)
    except OSError as fault:
        if link != file:
            raise UserError(f"cannot link {link} to {file} ({fault.strerror}); move it away") from None


def _bar(file: Path, message: str) -> None:
    """The provider comes to depend on a variable that is never valid, so it signs in nowhere."""
    terraform = json.loads(file.read_bytes())
    never = Condition(f"var.{_GATE} != var.{_GATE}", literal(message))
    terraform.setdefault("variable", {})[_GATE] = {"default": "", "validation": condition_blocks([never])}
    terraform["provider"]["openstack"][0]["cloud"] = f"${{var.{_GATE}}}"
    file.write_text(json.dumps(terraform, indent=2), encoding="utf-8")
