"""Terraform addresses. Users' state is keyed by them, so what this module returns never changes."""

import hashlib
import re


def address(name: str) -> str:
    """The name itself where Terraform allows it. Otherwise a hash keeps similar names apart."""
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name):
        return name
    readable = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    lead = "" if readable[:1].isalpha() else "x"
    return f"{lead}{readable}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
