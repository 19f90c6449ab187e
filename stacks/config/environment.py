"""Terraform's variables in the user's shell."""

import os
from collections.abc import Mapping

from constructs_lib.consent import announce
from stacks.config.cdktf_cli import cdktf_cli, may_run_under_it

PREFIX = "TF_VAR_"


def terraform_binary() -> str:
    return os.environ.get("TERRAFORM_BINARY_NAME", "terraform")


def terraform_variables() -> dict[str, str]:
    """By their names without the prefix."""
    exported = {**_of_the_cdktf_cli(), **os.environ}
    return {name.removeprefix(PREFIX): text for name, text in exported.items() if name.startswith(PREFIX)}


def _of_the_cdktf_cli() -> Mapping[str, str]:
    """The CLI hides `TF_VAR_*` from the app that it runs, and `deploy` would then differ from `plan`."""
    if not may_run_under_it():
        return {}
    import psutil

    try:
        return cli.environ() if (cli := cdktf_cli()) else {}
    except psutil.Error:
        announce(f"warning: the CDKTF CLI's {PREFIX}* cannot be read; write them in the file")
        return {}
