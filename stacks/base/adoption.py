"""What `kubestacks adopt` learned from the old state, and synth must go on knowing."""

from pathlib import Path
from typing import Any

from stacks.config.files import stack_name
from stacks.config.problems import unreadable
from stacks.config.readers.json_file import parse_json
from stacks.config.readers.text import read_text

SUFFIX = ".adopted.json"
VERSION = 1


def record_of(cluster_file: Path) -> Path:
    return cluster_file.with_name(stack_name(cluster_file) + SUFFIX)


def read_record(cluster_file: Path) -> dict[str, Any]:
    """`adopted` holds the setting of that name, and `defaults` the old release's, for unset variables."""
    file = record_of(cluster_file)
    if cluster_file.name == file.name:
        raise unreadable(
            file, "not-a-cluster", None, "this records an adoption", "name the cluster file beside it"
        )
    if not file.exists():
        return {}
    record = parse_json(file, read_text(file)).data
    if record.get("version") != str(VERSION) or not all(
        isinstance(record.get(key, {}), dict) for key in ("adopted", "defaults")
    ):
        raise unreadable(
            file,
            "bad-record",
            None,
            f"this is not a record of version {VERSION}",
            "restore it, or upgrade kubestacks",
        )
    return record
