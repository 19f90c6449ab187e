"""What the operator has to say before the cloud is changed."""

import os
import shlex
import sys
from collections.abc import Collection, Iterable

from constructs_lib.consent import VARIABLE, Consent
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.guard_names import GUARD, guarded_name
from kubestacks.terminal import say
from kubestacks.terraform.state import read_state
from kubestacks.terraform.workspace import Workspace
from stacks.config.problems import UserError, listed, quoted, suggest


def consent_for_this_run(options: Iterable[str]) -> frozenset[str]:
    if os.environ.get(VARIABLE):
        say(f"warning: {VARIABLE} is for cdktf and is ignored here; consent with --allow-destroy NAME")
    return Consent.parse(",".join(options)).names


def warn_of_idle_consent(workspace: Workspace, consent: frozenset[str]) -> None:
    """A name counts if the file protects it, or if the state does, as for a thing that is to go."""
    if not (names := consent - {"all"}):
        return
    keys = list(workspace.configuration(consent)["resource"]["terraform_data"][GUARD].get("for_each", ()))
    if _unmatched(names, keys):
        keys += [
            literal(instance["index_key"])
            for resource in read_state(workspace.cluster).get("resources", ())
            if (resource["type"], resource["name"]) == ("terraform_data", GUARD)
            for instance in resource["instances"]
        ]
    for name in _unmatched(names, keys):
        fix = suggest(name, sorted(set(map(guarded_name, keys))))
        say(f"warning: --allow-destroy {quoted(name)} names nothing that is protected; {fix}")


def _unmatched(names: Iterable[str], keys: Collection[str]) -> list[str]:
    known = {*keys, *map(guarded_name, keys)}
    return sorted(name for name in names if literal(name) not in known)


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
