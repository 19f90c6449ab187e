"""Make a local state ready for Terraform, which would create it readable by everyone."""

import glob
import json
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from stacks.base.cluster import Cluster
from stacks.base.state.backend import state_file
from stacks.base.state.peek import is_in_use

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_private(cluster: Cluster[Any], workdir: Path) -> list[Path]:
    """Terraform keeps the mode of a file that exists, and takes an empty one for no state.

    Returns what stays open to others.
    """
    # A state that has moved leaves its backups in the default place.
    secrets = _with_backups(cluster.local_state)
    if state := state_file(cluster):
        for file in (state, state.with_name(f"{state.name}.backup")):
            # Where this fails, Terraform cannot write either, and says so if it is ever run here.
            with suppress(OSError):
                if not file.exists():
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.touch(0o600)
        # Terraform picks new names in its working directory: for the backups of `state rm`, and for plans.
        secrets |= {*_with_backups(state), workdir, *workdir.glob("*.tfstate*")}
    return [path for path in sorted(secrets) if not _close(path)]


def _with_backups(state: Path) -> set[Path]:
    patterns = (glob.escape(state.name) + end for end in ("", ".backup", ".*.backup", ".migrated"))
    with suppress(OSError):
        return {file for pattern in patterns for file in state.parent.glob(pattern) if file.is_file()}
    return set()


def _close(path: Path) -> bool:
    try:
        if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
            path.chmod(mode & ~_OTHERS)
    except OSError:
        return False
    return True


def forget_old_place(cluster: Cluster[Any], workdir: Path) -> None:
    """After a project has moved, Terraform remembers the state's old path, and refuses the new one."""
    record, state = workdir / ".terraform/terraform.tfstate", state_file(cluster)
    with suppress(OSError, ValueError, LookupError, TypeError):
        backend = json.loads(record.read_bytes())["backend"]
        old = workdir / backend["config"]["path"]
        if not state or backend["type"] != "local" or old == state:
            return
        came_along = is_in_use(state) or (state == cluster.local_state and old.name == state.name)
        # While the old place holds anything, only the user can tell which of the two is right.
        if came_along and not (old.exists() and old.stat().st_size):
            record.unlink()
