"""python -m scripts setup | test-tools | bindings | lock"""

import sys
from collections.abc import Callable
from functools import partial

from scripts import bindings, cdktf_cli, debian, lock, programs, providers, python_env
from scripts.steps import SETUP_LOCK, SetupError, exclusive, in_ci, say


def setup() -> None:
    python_env.install()
    for program in programs.FOR_SYNTH:
        programs.install(program)
    cdktf_cli.install()
    bindings.precompile()


def test_tools() -> None:
    """Outside CI a missing tool costs only the tests that need it."""
    steps: list[Callable[[], object]] = [
        *(partial(programs.install, program) for program in programs.FOR_TESTS),
        *(partial(debian.install, package) for package in debian.FOR_TESTS),
        *(partial(providers.install, provider) for provider in providers.FOR_TESTS),
    ]
    for step in steps:
        try:
            step()
        except SetupError as error:
            if in_ci():
                raise
            say(f"warning: {error}")


def main() -> None:
    verbs = {"setup": setup, "test-tools": test_tools, "bindings": bindings.refresh, "lock": lock.refresh}
    verb = verbs.get(" ".join(sys.argv[1:]))
    if verb is None:
        sys.exit(__doc__)
    try:
        with exclusive(SETUP_LOCK):
            verb()
    except SetupError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
