"""The first server's user data differs between the first deploy and every later one."""

import re

from constructs_lib.rke.rke2 import ROUNDS_BEFORE_FOUNDING


def as_founder(user_data: str) -> str:
    """As it was for the server that started the cluster."""
    return re.sub(r"(/join\.sh \S+) forever", rf"\1 {ROUNDS_BEFORE_FOUNDING}", user_data)
