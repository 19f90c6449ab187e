"""Terraform's variables for the secrets that the environment holds."""

import json
from typing import Any

from cdktf import TerraformElement
from constructs import Construct

from constructs_lib.secret import Secret
from constructs_lib.terraform.blocks import expression
from constructs_lib.terraform.first_value import Condition, condition_blocks

# cloud-init reads other bytes as Latin-1.
_TEXT = ("^[[:print:][:space:]]*$", "ASCII")
_WORD = ("^[[:alnum:]._~+/=:@%-]*$", "letters, digits and ._~+/=:@%-")


class SecretVariables(TerraformElement):
    """Conditions demand them, not the lack of a default, so that a destroy needs none."""

    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        self._tokens: dict[Secret, str] = {}

    def reveal(self, secret: Secret) -> str:
        if secret not in self._tokens:
            name = _name(secret)
            key, value = ("word", f"var.{name}") if secret.is_word else ("text", f"jsonencode(var.{name})")
            self._tokens[secret] = expression(self, f"secret_{key}_{name}", value)
        return self._tokens[secret]

    def to_terraform(self) -> Any:
        if not self._tokens:
            return {}
        variable = {"type": "string", "sensitive": True, "default": ""}
        conditions = dict.fromkeys(each for secret in self._tokens for each in _conditions(secret))
        return {
            "variable": {_name(secret): variable for secret in self._tokens},
            "resource": {
                "terraform_data": {"secrets": {"lifecycle": {"precondition": condition_blocks(conditions)}}}
            },
        }


def _name(secret: Secret) -> str:
    return secret.variable.removeprefix("TF_VAR_")


def _conditions(secret: Secret) -> list[Condition]:
    value, (pattern, allowed) = f"var.{_name(secret)}", _WORD if secret.is_word else _TEXT
    return [
        Condition(
            f'{value} != ""', f"The file takes a secret from {secret.variable}, which is not set. Export it."
        ),
        Condition(
            f"can(regex({json.dumps(pattern)}, {value}))",
            f"{secret.variable} may hold only {allowed}. Change it.",
        ),
    ]
