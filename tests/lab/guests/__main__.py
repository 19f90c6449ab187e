"""python -m tests.lab.guests VERB

check     fail if this machine cannot run guests
install   install what they need, and build their image
"""

import sys

from scripts.steps import SetupError
from tests.lab.guests.install import install, obstacle


def main():
    if sys.argv[1:] not in (["check"], ["install"]):
        sys.exit(__doc__)
    if reason := obstacle():
        raise SetupError(f"Cannot run guests: {reason}")
    if sys.argv[1] == "install":
        install()


if __name__ == "__main__":
    try:
        main()
    except SetupError as error:
        sys.exit(str(error))
