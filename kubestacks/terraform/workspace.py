"""A folder in which Terraform is ready to run a configuration."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kubestacks.terraform.runner import Terraform


@contextmanager
def initialised(configuration: Mapping[str, Any], lock_file: Path | None = None) -> Iterator[Terraform]:
    """Leaves nothing behind. `lock_file` keeps the provider versions of the last deploy."""
    with tempfile.TemporaryDirectory(prefix="kubestacks-") as folder:
        terraform = Terraform(Path(folder))
        (terraform.folder / "cdk.tf.json").write_text(json.dumps(configuration, indent=1))
        if lock_file and lock_file.is_file():
            shutil.copy(lock_file, folder)
        terraform.run("init", "-input=false")
        yield terraform
