"""python -m tests.lab VERB

up                  start the lab, and prepare this checkout for it
down                stop the lab
run COMMAND...      run a command with the lab up if it can be, and leave the lab as it was
check-state STACK   fail if the stack's local state describes another cloud
"""

import os
import subprocess
import sys

from scripts import providers
from scripts.steps import SETUP_LOCK, SetupError, exclusive, in_ci, say
from tests import lab
from tests.lab import checkout


def prepare():
    """Return whether the lab had to be started."""
    if reason := lab.unavailable():  # Before minutes go into the provider.
        raise SetupError(f"Cannot start: {reason}")
    with exclusive(SETUP_LOCK):
        providers.install(providers.OPENSTACK)
        checkout.create_key_pair()
    started = lab.up()
    checkout.write_shell_env(lab.environment())
    return started


def run(command):
    started = False
    try:
        started = prepare()
    except SetupError as error:
        if in_ci():
            raise
        say(f"warning: the lab's tests will be skipped. {error}")
        os.environ[lab.FAILURE_VARIABLE] = str(error)
    try:
        return subprocess.call(command)
    finally:
        if started:
            lab.down()


def main():
    match sys.argv[1:]:
        case ["up"]:
            prepare()
            say("The lab is up. Point a shell at it with: . .lab/env")
        case ["down"]:
            lab.down()
        case ["run", *command] if command:
            sys.exit(run(command))
        case ["check-state", stack]:
            checkout.refuse_foreign_state(stack)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main()
    except SetupError as error:
        sys.exit(str(error))
