"""The OpenStack provider, which takes its credentials from `OS_*` or `clouds.yaml` alone."""

from cdktf import TerraformStack
from cdktf_cdktf_provider_openstack.provider import OpenstackProvider
from constructs import Construct

from constructs_lib.terraform.escaping import literal

_ID = "openstack"


def add_provider(
    stack: TerraformStack, *, cloud: str | None = None, region: str | None = None
) -> OpenstackProvider:
    # The binding pins 3.0.0 exactly, but its arguments hold for all of 3.x.
    stack.add_override("terraform.required_providers.openstack.version", "~> 3.0")
    # Left out, it would be OS_REGION_NAME. Empty, it is the entry's own.
    region = region or ("" if cloud else None)
    # Without retries, one 429 from a rate-limited cloud fails the whole deploy.
    return OpenstackProvider(stack, _ID, max_retries=10, cloud=literal(cloud), region=literal(region))


def names_its_region(scope: Construct) -> bool:
    """Whether the stack, rather than the shell, decides on the region."""
    provider = TerraformStack.of(scope).node.try_find_child(_ID)
    return isinstance(provider, OpenstackProvider) and provider.region_input is not None
