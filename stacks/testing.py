"""For a project's own snapshot tests."""

import json
import os
import re
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

from constructs_lib.consent import Consent
from stacks.app import synthesize
from stacks.base.cluster import FOLDER, Cluster
from stacks.config import files
from stacks.loader import load
from stacks.project import project_of


def cluster_files(folder: str | os.PathLike[str]) -> list[Path]:
    """The files that become stacks."""
    return files.cluster_files(Path(folder), warn=warnings.warn)


def synthesized(file: str | os.PathLike[str]) -> str:
    """A cluster file's Terraform, extensions included, as JSON that is the same on every machine.

    The file's folder reads `<folder>`, and consent and `TF_VAR_*` in the environment are ignored.
    """
    cluster = load(Path(file), exported={})
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as out:
        (written,) = synthesize([replace(cluster, portable=True)], Path(out), Consent())
        terraform = json.loads(written.read_bytes(), object_hook=_without_metadata)
    text = json.dumps(terraform, indent=2, sort_keys=True, ensure_ascii=False) + "\n"
    for folder in _known_to_extensions(cluster):
        written_as = re.escape(json.dumps(str(folder), ensure_ascii=False)[1:-1])
        portable = str(Path(FOLDER, os.path.relpath(folder, cluster.folder)))
        text = re.sub(rf"(?<!{FOLDER})(?<![\w.-]){written_as}(?![\w.-])", portable.replace("\\", r"\\"), text)
    return text


def _without_metadata(block: dict[str, Any]) -> dict[str, Any]:
    """CDKTF's comments hold construct paths, which mean nothing to Terraform."""
    return {key: value for key, value in block.items() if not (key == "//" and isinstance(value, dict))}


def _known_to_extensions(cluster: Cluster[Any]) -> list[Path]:
    """The folders that an extension finds from its `__file__`, deepest first."""
    if not cluster.extensions:
        return []
    project = project_of(cluster.file)
    folders = {cluster.folder, *(file.resolve().parent for file in cluster.extensions)}
    folders |= {project.folder} if project else set()
    return sorted((folder for folder in folders if folder.name), reverse=True)
