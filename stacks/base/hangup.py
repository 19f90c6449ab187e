"""Notice a `cdktf deploy` whose Terraform would lose its state on Ctrl-C. An app cannot choose another."""

import shutil
from contextlib import suppress
from pathlib import Path

from constructs_lib.consent import announce
from stacks.config.cdktf_cli import cdktf_cli, may_run_under_it
from stacks.config.environment import terraform_binary

_CHANGING = {"deploy", "apply", "destroy"}


def warn_of_unsafe_terraform() -> None:
    if not may_run_under_it():
        return
    import psutil

    binary = terraform_binary()
    with suppress(psutil.Error, OSError):
        program = shutil.which(binary)
        if program and not _survives(Path(program)) and (cli := cdktf_cli()) and _CHANGING & {*cli.cmdline()}:
            announce(
                f"warning: Ctrl-C would kill {binary} before it has saved its state, so let this run end; "
                f"for later ones, export TERRAFORM_BINARY_NAME={safe_binary(binary)}"
            )


def safe_binary(binary: str) -> str:
    return "kubestacks-tofu" if "tofu" in Path(binary).name else "kubestacks-terraform"


def _survives(program: Path) -> bool:
    """One of our own, or a script that traps the signal."""
    with program.open("rb") as file:
        start = file.read(4096)
    return start.startswith(b"#!") and (b"kubestacks.hangup" in start or b"HUP" in start)
