"""The `kubestacks` command: its options, and the hand-over to the module that does the work."""

import os
import sys

import click

from kubestacks.cli import files, lifecycle, openshift, running, start
from kubestacks.terraform.interruption import Interrupted
from stacks.base.short_run import tune_for_short_run
from stacks.config.problems import UserError


@click.group(
    commands=[*start.COMMANDS, *files.COMMANDS, *lifecycle.COMMANDS, *running.COMMANDS, *openshift.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="kubestacks", message="kubestacks %(version)s")
def cli() -> None:
    """Build and look after the infrastructure under Kubernetes clusters."""


def main() -> None:
    tune_for_short_run()
    try:
        cli.main(prog_name="kubestacks", standalone_mode=False)
    except click.ClickException as misuse:
        misuse.show()
        sys.exit(1)  # Not Click's 2, which `plan` uses for safe changes.
    except UserError as refusal:
        click.echo(refusal, err=True)
        sys.exit(1)
    except Interrupted as interruption:
        sys.exit(interruption.status)
    except click.Abort:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
