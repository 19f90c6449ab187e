"""A cluster's Terraform configuration in memory, for commands that only look."""

import json
import tempfile
from pathlib import Path
from typing import Any

from constructs_lib.consent import Consent
from stacks.app import synthesize
from stacks.base.cluster import Cluster


def configuration_of(cluster: Cluster[Any], consent: Consent | None = None) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        (file,) = synthesize([cluster], Path(folder), consent or Consent())
        return dict(json.loads(file.read_bytes()))
