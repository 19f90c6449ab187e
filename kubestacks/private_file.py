"""Save a secret that no other user can read at any moment."""

import os
import tempfile
from pathlib import Path

from stacks.config.problems import UserError


def write_private(path: Path, content: str | bytes, *, overwrite: bool) -> None:
    """The file appears whole or not at all, with mode 0600."""
    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):
            raise UserError(f"{path} is a folder, a link or a device; name a plain file")
        _write(path, content, overwrite=overwrite)
    except FileExistsError:
        raise UserError(f"{path} exists already; move it away, or choose another path") from None
    except OSError as fault:
        raise UserError(f"{path} cannot be written ({fault.strerror}); check its folder") from None


def _write(path: Path, content: str | bytes, *, overwrite: bool) -> None:
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".kubestacks-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(descriptor)
        if overwrite:
            draft.replace(path)
        else:
            path.hardlink_to(draft)  # Unlike a rename, this fails if the name is taken.
    finally:
        draft.unlink(missing_ok=True)
