"""Synthesize only when an input has changed."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from constructs_lib.consent import Consent
from stacks.base.cluster import Cluster
from stacks.project import project_of

_CODE = ("constructs_lib", "imports", "stacks")
_LIBRARIES = ("cdktf", "cdktf_cdktf_provider_cloudflare", "cdktf_cdktf_provider_openstack")
# What is kept holds no consent that Terraform would take: this one expired long ago.
_EXPIRED = datetime(1971, 2, 3, 4, 5, 6, tzinfo=UTC)
_NONCE = "5e1ec7ed0ca0ce11"


def synthesized(cluster: Cluster[Any], names: frozenset[str], folder: Path) -> str:
    """The `cdk.tf.json` for consent to these names, the same at every call. `in_force` makes it usable.

    Any assets of an extension are put in the folder.
    """
    # One for no consent, and one for the last that was asked for.
    kept = folder / ("synth-with-consent" if names else "synth")
    key = None if cluster.extensions else _key(cluster, names)  # An extension may read anything.
    if key and kept.exists():
        found, _, text = kept.read_text(encoding="utf-8").partition("\n")
        if found == key:
            return text

    from kubestacks.terraform.configuration import scratch_copy

    with scratch_copy(cluster, Consent(names, _EXPIRED, _NONCE)) as file:
        text = file.read_text(encoding="utf-8")
        for assets in filter(Path.is_dir, file.parent.iterdir()):
            shutil.rmtree(folder / assets.name, ignore_errors=True)
            shutil.copytree(assets, folder / assets.name)
    if key:
        (draft := folder / "synth-draft").write_text(f"{key}\n{text}", encoding="utf-8")
        draft.replace(kept)
    return text


def in_force(text: str, names: frozenset[str]) -> str:
    if not names:
        return text
    fresh = Consent(names)
    stale, expires = (time.isoformat(timespec="seconds") for time in (_EXPIRED, fresh.expires))
    return text.replace(stale, expires).replace(_NONCE, fresh.nonce)


def _key(cluster: Cluster[Any], names: frozenset[str]) -> str:
    project = project_of(cluster.file)
    inputs = (
        cluster.settings.model_dump_json(),
        cluster.settings.model_dump_json(exclude_unset=True),
        cluster.settings.file_texts,
        cluster.stack_name,
        cluster.folder,
        cluster.expanded("~"),
        sorted(names),
        project and project.context,
        os.environ.get("CDKTF_CONTEXT_JSON"),
        [(file, (status := os.stat(file)).st_mtime_ns, status.st_size) for file in sorted(_code())],  # noqa: PTH116
    )
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()


def _code() -> Iterator[str]:
    for name in (*_CODE, *_LIBRARIES):
        spec = find_spec(name)
        if spec and spec.origin and name in _LIBRARIES:
            yield spec.origin
        for place in spec.submodule_search_locations or () if spec and name in _CODE else ():
            for folder, folders, files in os.walk(place):
                folders[:] = [each for each in folders if each != "__pycache__"]
                yield from (f"{folder}/{file}" for file in files)
