"""The OpenStack provider, which takes its credentials from `OS_*` or `clouds.yaml` alone."""

from cdktf import TerraformStack
from cdktf_cdktf_provider_openstack.provider import OpenstackProvider


def add_provider(stack: TerraformStack) -> OpenstackProvider:
    # The binding pins 3.0.0 exactly, but its arguments hold for all of 3.x.
    stack.add_override("terraform.required_providers.openstack.version", "~> 3.0")
    # Without retries, one 429 from a rate-limited cloud fails the whole deploy.
    return OpenstackProvider(stack, "openstack", max_retries=10)
