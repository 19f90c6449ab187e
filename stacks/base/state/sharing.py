"""Notice two clusters that a base would put into one state."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from stacks.base.cluster import Cluster
from stacks.base.settings import ClusterSettings
from stacks.base.state.peek import default_state
from stacks.base.state.settings import StateSettings
from stacks.config.bases import parsed, read_layers
from stacks.config.files import distinct
from stacks.config.formats import is_ours
from stacks.config.merging import merged
from stacks.config.problems import InvalidFileError, Problem, error, listed
from stacks.config.readers.text import read_text
from stacks.config.relative_paths import real


class Location(NamedTuple):
    backend: str
    keys: dict[str, object]
    """What tells one state of that backend from another. The first is the one to vary."""


def check_sharing(cluster: Cluster[Any], stacks: Sequence[Path]) -> Iterator[Problem]:
    """Files that spell out one place themselves may mean it, as with a database for each."""
    own = _location(cluster.file, cluster.settings.state)
    paths = [("state", own.backend, key) for key, value in own.keys.items() if value]
    if not any(cluster.place(path).file for path in paths) or own == _location(cluster.file, StateSettings()):
        return
    files = distinct([*(file for file in stacks if location_of(file) == own), cluster.file])
    if len(files) > 1:
        cause = f"{listed(sorted(files))} would share one state, and each deploy would undo the other"
        yield error("shared-state", paths[0], cause, f"give each file a `{paths[0][-1]}` of its own")


def location_of(file: Path) -> Location | None:
    """Where another file keeps its state, or None if that cannot be told."""
    try:
        document = parsed(file, read_text(file))
        if not is_ours(document):
            return None
        layers = [layer.only("state") for layer in read_layers(document)]
        state = StateSettings.model_validate(merged(layers, ClusterSettings).data.get("state") or {})
        return _location(file, state)
    except (InvalidFileError, ValueError):
        return None


def local_location(state: Path) -> Location:
    return Location("local", {"path": real(state)})


def _location(file: Path, state: StateSettings) -> Location:
    if s3 := state.s3:
        return Location(
            "s3", {"key": s3.key, "bucket": s3.bucket, "endpoint": (s3.endpoint or "").rstrip("/")}
        )
    if state.http:
        return Location("http", {"address": state.http.address})
    if state.pg:
        return Location("pg", {"schema_name": state.pg.schema_name})
    path = state.local and state.local.path
    return local_location(real(path, file.parent) if path else default_state(file))
