"""What `required_version` cannot say, since Terraform and OpenTofu read the same number."""

import re
from typing import Any

from kubestacks.terraform.runner import Terraform
from stacks.config.problems import UserError

_READS_REMOVED = (1, 10)


def refuse_old_opentofu(terraform: Terraform, configuration: dict[str, Any]) -> None:
    """An older one takes the `lifecycle` of a `removed` block for a fault in the JSON."""
    if not configuration.get("removed"):
        return
    found = re.search(r"^OpenTofu v(\d+)\.(\d+)", terraform.run("version"), re.MULTILINE)
    if found and (int(found[1]), int(found[2])) < _READS_REMOVED:
        raise UserError(
            f"{found[0]} cannot read this stack's `removed` blocks, which reserved floating IPs and IBM"
            " clusters have; use OpenTofu 1.10 or later, or Terraform"
        )
