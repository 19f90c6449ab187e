"""Arguments that IBM takes at creation only."""

from collections.abc import Mapping

from cdktf import TerraformResource

from constructs_lib.terraform.blocks import Blocks, address_of
from constructs_lib.terraform.escaping import literal


def warn_of_edits(resource: TerraformResource, title: str, wanted: Mapping[str, object]) -> None:
    """The provider would answer an edit of these with an empty plan. A `check` block makes it a warning."""
    key = f"{resource.terraform_resource_type.rpartition('_')[2]}_{resource.friendly_unique_id}"
    given = {argument: value for argument, value in wanted.items() if value is not None}
    asserts = [
        {
            "condition": f"${{{address_of(resource)}.{argument} == local.{key}.{argument}}}",
            "error_message": literal(
                f"IBM cannot change the {argument} of {title}, so this edit does nothing."
            ),
        }
        for argument in given
    ]
    if given:
        Blocks(resource, "once", {"locals": {key: given}, "check": {key: {"assert": asserts}}})
