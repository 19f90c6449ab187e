from contextlib import nullcontext

import pytest

from kubestacks.terraform.old_opentofu import refuse_old_opentofu
from kubestacks.terraform.runner import Terraform
from stacks.config.problems import UserError

REMOVED = {"removed": [{"from": "a.b", "lifecycle": {"destroy": False}}]}


@pytest.mark.parametrize(
    ("release", "configuration", "is_refused"),
    [
        ("OpenTofu v1.9.1", REMOVED, True),
        ("OpenTofu v1.9.1", {}, False),
        ("OpenTofu v1.10.0", REMOVED, False),
        ("Terraform v1.7.5", REMOVED, False),
    ],
)
def test_removed_blocks_need_1_10(tmp_path, monkeypatch, release, configuration, is_refused):
    (program := tmp_path / "program").write_text(f"#!/bin/sh\necho {release}\necho on linux_amd64\n")
    program.chmod(0o755)
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", str(program))
    with pytest.raises(UserError, match=r"use OpenTofu 1\.10") if is_refused else nullcontext():
        refuse_old_opentofu(Terraform(tmp_path), configuration)
