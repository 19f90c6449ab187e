"""Checks of `cloud_provider`."""

import re
from collections.abc import Iterator

from stacks.config.fields import as_switch
from stacks.config.problems import Problem, error, quoted, warning
from stacks.openstack.checks.authority import check_authority
from stacks.openstack.cloud_provider import PlannedCloudProvider

_KEY = "cloud_provider"


def check_cloud_provider(planned: PlannedCloudProvider) -> Iterator[Problem]:
    settings, name = planned.settings, planned.name
    # The controller's chart writes it into YAML unquoted.
    is_word = isinstance(as_switch(name), str) and name.lower() not in ("y", "n", "null")
    if not (is_word and re.fullmatch(r"[A-Za-z][A-Za-z0-9._-]*", name)):
        cause = f"the cloud controller cannot go by the name {quoted(name)}"
        yield error("bad-name", (_KEY, "name"), cause, "give it one like prod-1 here")
    yield from check_authority(planned.cluster, settings.ca_file, (_KEY, "ca_file"))
    if planned.volume_zone == "any":
        cause = "the driver cannot leave the zone to Cinder"
        fix = "name one of `openstack availability zone list --volume` here"
        yield error("missing-key", (_KEY, "volumes", "zone"), cause, fix)
    if balancers := settings.load_balancers:
        path = (_KEY, "load_balancers", "allow_from")
        if planned.provider == "ovn" and not balancers.allow_from:
            cause = "OVN keeps the clients' addresses, and no rule admits them to the Services"
            yield warning("closed-ingress", path, cause, "list who may, such as 0.0.0.0/0")
        elif planned.provider != "ovn" and balancers.allow_from:
            cause = "this provider calls the nodes from their own subnet"
            yield warning("no-effect", path, cause, "use each Service's `loadBalancerSourceRanges`")
