"""`kubestacks-python`: the Python that has kubestacks, under a name that a shared `cdktf.json` can hold.

pipx puts a package's commands on PATH, but not its interpreter.
"""

import os
import sys


def main() -> None:
    os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
