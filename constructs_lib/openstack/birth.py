"""Whether a cluster has had a feature from its first deploy."""

from collections.abc import Sequence

from constructs import Construct

from constructs_lib.machine import Host
from constructs_lib.openstack.site import Site
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.first_value import first_value

DUAL_STACK = "dual_stack"
"""Kubernetes cannot take it up later."""


def born_with(feature: str, scope: Construct, site: Site, masters: Sequence[Host]) -> str:
    """An expression that holds unless the feature came after the masters."""
    running = (
        "true" if host.machine.keeps_novas_port else site.catalogue.is_running(host.name) for host in masters
    )
    key = f"{feature}_{address(site.cluster)}"
    record = first_value(f"${{!anytrue([{', '.join(running)}])}}")
    Blocks(scope, f"{key}.record", {"resource": {"terraform_data": {key: record}}})
    return f"terraform_data.{key}.input"
