"""A cluster's Terraform configuration, for commands that only look."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from constructs_lib.consent import Consent
from stacks.app import synthesize
from stacks.base.cluster import Cluster


@contextmanager
def scratch_copy(cluster: Cluster[Any], consent: Consent) -> Iterator[Path]:
    """A `cdk.tf.json` that is gone afterwards, beside the assets of any extension."""
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        (file,) = synthesize([cluster], Path(folder), consent)
        yield file


def configuration_of(cluster: Cluster[Any]) -> dict[str, Any]:
    with scratch_copy(cluster, Consent()) as file:
        return dict(json.loads(file.read_bytes()))
