"""What the operator has to say before the cloud is changed."""

import os
import shlex
import sys
from collections.abc import Collection, Iterable

from constructs_lib.consent import VARIABLE, Consent
from kubestacks.terminal import say
from stacks.config.problems import UserError, listed


def consent_for_this_run(options: Iterable[str]) -> frozenset[str]:
    if os.environ.get(VARIABLE):
        say(f"warning: {VARIABLE} is for cdktf and is ignored here; consent with --allow-destroy NAME")
    return Consent.parse(",".join(options)).names


def require_terminal(command: str, options: str = "--yes") -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise UserError(
            f"\nThere is no terminal to ask on, so nothing was changed; to {command} unasked, add {options}"
        )


def lacking_consent(names: Collection[str]) -> str:
    options = " ".join(f"--allow-destroy {shlex.quote(name)}" for name in sorted(names))
    return (
        f"{listed(sorted(names))} {'is' if len(names) == 1 else 'are'} protected; to consent, add {options}"
    )
