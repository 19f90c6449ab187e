"""A configuration that means the same in every clone of a project, as that of a saved plan must."""

import hashlib
import json
import os
import re
from collections import Counter
from pathlib import Path
from typing import Any

from constructs_lib.terraform.escaping import literal


def relative_to(folder: Path, root: Path, text: str) -> dict[str, Any]:
    """Paths below `root` that only Terraform reads are made to start at `folder`, where it runs.

    Other paths may reach the state, and must stay as `cdktf deploy` has them.
    """
    configuration: dict[str, Any] = json.loads(text)
    up = os.path.relpath(root, folder)
    for name, path in _files_read(configuration, text).items():
        if path.startswith(literal(f"{root}/")):
            configuration["locals"][name] = literal(up) + path.removeprefix(literal(str(root)))
    local = configuration["terraform"]["backend"].get("local")
    if local and Path(local["path"]).is_relative_to(root):
        local["path"] = str(up / Path(local["path"]).relative_to(root))
    return configuration


def digests(folder: Path, root: Path, text: str) -> dict[str, str]:
    """Of each file that Terraform reads, and under "" of the configuration itself."""
    below = json.dumps(literal(f"{root}/"), ensure_ascii=False)[1:-1]
    found = {"": _digest(text.replace(below, f"{os.path.relpath(root, folder)}/").encode())}
    for escaped in filter(None, _files_read(json.loads(text), text).values()):
        path = escaped.replace("$${", "${").replace("%%{", "%{")
        try:
            content = _digest((folder / os.path.expanduser(path)).read_bytes())  # noqa: PTH111
        except OSError:
            content = "unreadable"
        found[path.removeprefix(f"{root}/")] = content
    return found


def _files_read(configuration: dict[str, Any], text: str) -> dict[str, str]:
    """The locals that serve as nothing but the argument of `file` and its like."""
    reads = Counter(re.findall(r"\bfile\w*\((?:pathexpand\()?local\.([\w-]+)\)", text))
    uses = Counter(re.findall(r"\blocal\.([\w-]+)", text)) if reads else reads
    values = configuration.get("locals", {})
    return {
        name: values[name]
        for name in reads
        if uses[name] == reads[name] and isinstance(values.get(name), str)
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
