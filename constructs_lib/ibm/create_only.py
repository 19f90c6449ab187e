"""Edits that IBM's provider plans as nothing, or applies to nothing."""

from collections.abc import Mapping, Sequence

from cdktf import TerraformResource

from constructs_lib.terraform.blocks import Blocks, address_of
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks


def warn_of_edits(resource: TerraformResource, title: str, wanted: Mapping[str, object]) -> None:
    """Of arguments that IBM takes at creation only. A `check` block makes an edit a warning."""
    key = _key(resource)
    given = {argument: value for argument, value in wanted.items() if value is not None}
    asserts = [
        Condition(
            f"{address_of(resource)}.{argument} == "
            + ("toset({})" if isinstance(value, list) else "{}").format(f"local.{key}.{argument}"),
            literal(f"IBM cannot change the {argument} of {title}, so this edit does nothing."),
        )
        for argument, value in given.items()
    ]
    if given:
        Blocks(
            resource, "once", {"locals": {key: given}, "check": {key: {"assert": condition_blocks(asserts)}}}
        )


def warn_of_leftovers(resource: TerraformResource, block: str, wanted: Sequence[object], advice: str) -> None:
    """The provider reads no blocks at all as "keep those that are there"."""
    if not wanted:
        gone = Condition(f"length({address_of(resource)}.{block}) == 0", literal(advice))
        Blocks(
            resource, block, {"check": {f"{block}_of_{_key(resource)}": {"assert": condition_blocks([gone])}}}
        )


def replace_with(resource: TerraformResource, owner: TerraformResource) -> None:
    """An update would go to the owner that has just been deleted."""
    resource.add_override("lifecycle.replace_triggered_by", [f"{address_of(owner)}.id"])


def _key(resource: TerraformResource) -> str:
    return f"{resource.terraform_resource_type.rpartition('_')[2]}_{resource.friendly_unique_id}"
