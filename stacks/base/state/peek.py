"""Where a local state is, and what it holds. States run to many megabytes, so none is parsed."""

import json
import mmap
import re
from pathlib import Path

from stacks.config.files import stack_name

IDENTITY_OUTPUT = "cluster"

# An encrypted state may hold anything, so it counts as in use.
_IN_USE = rb'"mode"\s*:\s*"managed"|"encrypted_data"\s*:'
_IDENTITY = rb'"%s"\s*:\s*\{\s*"value"\s*:\s*(\{(?:[^"{}]|"(?:[^"\\]|\\.)*")*\})' % IDENTITY_OUTPUT.encode()


def default_state(file: Path) -> Path:
    return file.with_name(f"terraform.{stack_name(file)}.tfstate")


def is_in_use(state: Path) -> bool:
    return search(state, _IN_USE) is not None


def identity_in(state: Path) -> dict[str, str] | None:
    """Whose resources it holds, if it holds any and says so."""
    try:
        found = json.loads(search(state, _IDENTITY) or "{}")
    except ValueError:
        return None
    is_sound = all(isinstance(found.get(key), str) for key in ("kind", "name"))
    return {key: found[key] for key in ("kind", "name")} if is_sound and is_in_use(state) else None


def search(file: Path, pattern: bytes) -> bytes | None:
    """The first match, or its group."""
    try:
        if not file.is_file():
            return None
        with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
            match = re.search(pattern, content)
            return match[match.lastindex or 0] if match else None
    except (OSError, ValueError):
        return None
