"""The servers' locals, and marks and conditions that join their JSON where no argument displaces them."""

from collections import defaultdict
from typing import Any

from cdktf import TerraformElement
from constructs import Construct

from constructs_lib.server_marks import CREATED
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks
from constructs_lib.terraform.resource_types import SERVER


def is_being_created(server: str) -> str:
    """A plan has an ignored argument's configured value only for a server that it creates or replaces."""
    return f'try({server}.metadata["{CREATED}"] == plantimestamp(), false)'


class ServerAdditions(TerraformElement):
    """Servers go by their names. The conditions are expressions that are known at plan time."""

    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        self._marks: dict[str, dict[str, str]] = defaultdict(dict)
        self._conditions: dict[str, list[Condition]] = defaultdict(list)
        self._locals: dict[str, str] = {}

    def local(self, name: str, value: str) -> str:
        self._locals[name] = value
        return f"local.{name}"

    def mark(self, server: str, key: str, value: str) -> None:
        self._marks[server][key] = value

    def require_to_build(self, server: str, holds: str, message: str) -> None:
        self._conditions[server].append(
            Condition(f"{is_being_created('self')} ? {holds} : true", literal(message))
        )

    def require_to_keep(self, server: str, holds: str, message: str) -> None:
        self._conditions[server].append(
            Condition(f"{is_being_created('self')} ? true : {holds}", literal(message))
        )

    def to_terraform(self) -> Any:
        servers: dict[str, dict[str, Any]] = {
            address(name): {"metadata": marks} for name, marks in self._marks.items()
        }
        for name, conditions in self._conditions.items():
            servers[address(name)]["lifecycle"] = {"postcondition": condition_blocks(conditions)}
        blocks = {"resource": servers and {SERVER: servers}, "locals": self._locals}
        return {kind: content for kind, content in blocks.items() if content}
