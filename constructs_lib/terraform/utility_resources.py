"""Single resources of HashiCorp's utility providers, which aren't worth a package of bindings each."""

from collections.abc import Sequence

from cdktf import ITerraformDependable, TerraformResource, TerraformStack
from constructs import Construct

from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.logical_ids import addressed
from constructs_lib.terraform.versions import PROVIDER_VERSIONS


def utility_resource(
    scope: Construct,
    type: str,
    name: str,
    *,
    depends_on: Sequence[ITerraformDependable] = (),
    **arguments: object,
) -> TerraformResource:
    provider = type.partition("_")[0]
    requirement = {"source": f"hashicorp/{provider}", "version": PROVIDER_VERSIONS[provider]}
    TerraformStack.of(scope).add_override(f"terraform.required_providers.{provider}", requirement)
    resource = TerraformResource(
        scope, f"{type}.{address(name)}", terraform_resource_type=type, depends_on=depends_on or None
    )
    for key, value in arguments.items():
        resource.add_override(key, value)
    return addressed(scope, name, resource)
