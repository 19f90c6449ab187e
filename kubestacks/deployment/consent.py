"""What the operator has to say before the cloud is changed."""

import os
import sys
from collections.abc import Iterable

from constructs_lib.consent import VARIABLE, Consent
from kubestacks.terminal import say
from stacks.config.problems import UserError


def consent_for_this_run(options: Iterable[str]) -> frozenset[str]:
    if os.environ.get(VARIABLE):
        say(f"warning: {VARIABLE} is for cdktf and is ignored here; consent with --allow-destroy NAME")
    return Consent.parse(",".join(options)).names


def require_terminal(command: str, options: str = "--yes") -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise UserError(
            f"\nThere is no terminal to ask on, so nothing was changed; to {command} unasked, add {options}"
        )
