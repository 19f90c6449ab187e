"""Paths that one file wrote, as seen from another."""

import os
from pathlib import Path


def real(path: Path | str, start: Path = Path()) -> Path:
    """Unlike Path's own methods, this bears a loop of links and an unknown user's `~`."""
    return Path(os.path.realpath(start / os.path.expanduser(path)))  # noqa: PTH111


def joined(start: Path, folder: str, name: str) -> str:
    """`name` in `folder`, both relative to `start`. It stays relative, so it is the same in every clone."""
    if name.startswith(("~", "/")):
        return name
    whole = Path(folder, name)
    short, target = os.path.normpath(whole), real(whole, start)
    # After a linked folder, `..` leads elsewhere than it reads.
    return short if real(short, start) == target else os.path.relpath(target, real(start))
