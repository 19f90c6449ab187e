"""Bytes to text, however the file was saved."""

import io
import json
from pathlib import Path

from stacks.config.limits import MAX_BYTES
from stacks.config.problems import unreadable


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as fault:
        raise unreadable(
            file, "no-file", None, f"cannot be read ({fault.strerror})", "check the path"
        ) from None
    if len(raw) > MAX_BYTES:
        raise unreadable(
            file, "limit", None, f"the file is over {MAX_BYTES // 10**6} MB", "split the cluster"
        )
    try:
        return io.TextIOWrapper(io.BytesIO(raw), json.detect_encoding(raw)).read()
    except UnicodeDecodeError as fault:
        line = fault.object.count(b"\n", 0, fault.start) + 1
        raise unreadable(file, "encoding", line, "this is not UTF-8 text", "save the file as UTF-8") from None
