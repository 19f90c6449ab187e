"""Other user data that the same settings gave a running node. A difference from these is no edit."""

import re
from collections.abc import Iterator
from textwrap import indent

from constructs_lib.rke.boot_unit import INSTALLER, ROUNDS_BEFORE_FOUNDING, SCRIPTS, START, UNIT_FILE

_INSTALL_WITHOUT_UNIT = r"""#!/bin/sh
# install.sh server|agent VERSION
set -eu
installer=$(mktemp)
# Into a file: a failed download that is piped to a shell looks like success.
curl --silent --show-error --fail --location --retry 60 --retry-delay 5 --retry-all-errors \
  --output "$installer" https://get.rke2.io
INSTALL_RKE2_TYPE=$1 INSTALL_RKE2_VERSION=$2 INSTALL_RKE2_CHANNEL=${2%.*} sh "$installer"
"""


def earlier_forms(user_data: str) -> Iterator[str]:
    """One by one, as the first is what most nodes have."""
    yield user_data
    yield (founders := _as_founder(user_data))
    yield from map(_without_unit, (user_data, founders))


def _as_founder(user_data: str) -> str:
    """As it was for the server that started the cluster."""
    return re.sub(r"(/join\.sh \S+) forever", rf"\1 {ROUNDS_BEFORE_FOUNDING}", user_data)


def _without_unit(user_data: str) -> str:
    """As the first release wrote it, when cloud-init itself ran the install."""
    if not (boot := _entry(f"{SCRIPTS}/boot.sh").search(user_data)):
        return user_data
    command = boot[2].partition(" || exit 1")[0].strip().replace(f" {INSTALLER}", "")
    text = _entry(UNIT_FILE).sub("", user_data.replace(boot[0], ""))
    text = _entry(f"{SCRIPTS}/install.sh").sub(
        lambda old: old[1] + indent(_INSTALL_WITHOUT_UNIT, " " * 4), text
    )
    return text.replace(f"- {START}\n", f"- {command}\n")


def _entry(path: str) -> re.Pattern[str]:
    """Of `write_files`: its head, and its content."""
    return re.compile(rf"(^- path: {re.escape(path)}\n.*\n  content: \|\n)((?:    .*\n)+)", re.MULTILINE)
