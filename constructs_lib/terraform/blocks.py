"""Top-level Terraform blocks for which CDKTF has no class."""

from typing import Any

from cdktf import TerraformDataSource, TerraformElement, TerraformLocal, TerraformResource
from constructs import Construct

from constructs_lib.terraform.logical_ids import addressed


class Blocks(TerraformElement):
    """Adds JSON to the stack. Unlike an override on the stack, lists from several of these add up."""

    def __init__(self, scope: Construct, id: str, content: dict[str, Any]) -> None:
        super().__init__(scope, id)
        self._content = content

    def to_terraform(self) -> Any:
        return self._content


def address_of(resource: TerraformResource | TerraformDataSource) -> str:
    """For a data source, without the leading `data.`."""
    return f"{resource.terraform_resource_type}.{resource.friendly_unique_id}"


def forgotten(address: str) -> dict[str, Any]:
    """The block that drops a resource from the state, and leaves it in the cloud."""
    return {"removed": [{"from": address, "lifecycle": {"destroy": False}}]}


def expression(scope: Construct, name: str, hcl: str) -> str:
    """A token for an expression, kept in a local so that no quote of it ends up inside other text."""
    return addressed(scope, name, TerraformLocal(scope, name, f"${{{hcl}}}")).as_string


class Moved(TerraformElement):
    """`moved` blocks, which can be added and withdrawn until synthesis."""

    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        self.addresses: dict[str, str] = {}
        """From the old to the new."""

    def to_terraform(self) -> Any:
        moves = [{"from": old, "to": new} for old, new in self.addresses.items()]
        return {"moved": moves} if moves else {}
