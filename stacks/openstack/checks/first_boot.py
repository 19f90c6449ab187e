"""Checks of what a server is given at its first boot: user data, mounts and further networks."""

import base64
from collections import Counter
from collections.abc import Iterator

import yaml

from constructs_lib.cloud_init import is_multipart, needs_setup, user_data
from constructs_lib.machine import Host, Interface
from stacks.config.pem import is_private_key
from stacks.config.problems import KeyPath, Problem, error, quoted, warning
from stacks.openstack.planned import PlannedGroup, PlannedServer

MAX_USER_DATA = 65_535
"""Nova's limit, in bytes after base64."""
LONGEST_IPV4 = "255.255.255.255"
_LONGEST_IPV6 = ":".join(["ffff"] * 8)


def check_first_boot(group: PlannedGroup) -> Iterator[Problem]:
    network = group.cluster.network
    created = network.name or f"{group.cluster.name}-network"
    first = (network.existing, network.existing_id) if network.is_existing else (created,)
    for path, own in group.written:
        if own.cloud_init and own.cloud_init_file:
            yield error(
                "conflict", (*path, "cloud_init_file"), "`cloud_init` is set as well", "keep one of the two"
            )
        yield from _check_inline(own.cloud_init or "", (*path, "cloud_init"))
        if (name := own.cloud_init_file) and name in group.cluster.file_texts:
            yield from _check_file(name, group.cluster.file_texts[name], (*path, "cloud_init_file"))
        names = [further.name for further in own.networks]
        for index, name in enumerate(names):
            if name in first and not own.network_id:
                yield error(
                    "conflict", (*path, "networks", index), "this is the cluster's own network", "remove it"
                )
        if repeated := [name for name, times in Counter(names).items() if times > 1]:
            yield error(
                "duplicate-name", (*path, "networks"), f"{quoted(repeated[0])} is listed twice", "keep one"
            )
    for node in group.samples:
        yield from _check_mounts(node)
        yield from _check_merged(node)


def check_user_data(text: str, path: KeyPath) -> Iterator[Problem]:
    if (size := len(base64.b64encode(text.encode()))) > MAX_USER_DATA:
        cause = f"user data is {size:,} bytes in base64, and Nova takes {MAX_USER_DATA:,}"
        yield error("user-data-size", path, cause, "shorten it, or let it download the rest")


def longest_host(node: PlannedServer) -> Host:
    """With the longest values that Terraform may fill in, to measure the real documents."""
    machine = node.machine
    nic = Interface(network="", mac="ff:" * 6, ip=LONGEST_IPV4, prefix_length="32", mtu="65535")
    return Host(
        name=node.name,
        roles=node.roles,
        machine=machine,
        private_ip=LONGEST_IPV4,
        public_ip=None,
        ipv6=node.group.cluster.network.ipv6_cidr and _LONGEST_IPV6,
        interfaces=[nic] * len(machine.networks),
        volume_ids=dict.fromkeys((volume.name for volume in machine.volumes), "f" * 36),
    )


def user_data_path(node: PlannedServer) -> KeyPath:
    """The likeliest cause of too much of it."""
    if node.machine.authorized_keys and not node.machine.user_data:
        return ("ssh", "authorized_keys")
    return node.path("cloud_init_file" if node.machine.user_data_is_file else "cloud_init")


def _check_inline(text: str, path: KeyPath) -> Iterator[Problem]:
    yield from check_user_data(text, path)
    if text and "\n" not in text.strip() and not text.startswith("#"):
        yield warning(
            "odd-user-data", path, "this is sent as it is, not read as a file", "use `cloud_init_file`"
        )


def _check_file(name: str, text: str, path: KeyPath) -> Iterator[Problem]:
    if too_large := list(check_user_data(text, path)):
        yield from too_large
    elif is_private_key(text):
        cause = f"{quoted(name)} holds a private key, which would be written into the Terraform"
        yield error("secret", path, cause, "let the server fetch or make it")
    elif text.lstrip().startswith("#cloud-config"):
        yield from _check_yaml(name, text, path)
    elif not (
        text.lstrip().startswith(("#!", "#include", "#cloud-", "## template:", "{")) or is_multipart(text)
    ):
        cause = f"cloud-init would ignore {quoted(name)}"
        yield warning("odd-user-data", path, cause, "start it with `#cloud-config` or `#!`")


def _check_yaml(name: str, text: str, path: KeyPath) -> Iterator[Problem]:
    """cloud-init would skip all of it, with no more than a line in its log."""
    is_archive = text.lstrip().startswith(("#cloud-config-archive", "#cloud-config-jsonp"))
    try:
        if isinstance(yaml.compose(text, yaml.SafeLoader), yaml.SequenceNode) and not is_archive:
            yield error("syntax", path, f"{quoted(name)} is a list", "put it under a key such as `runcmd`")
    except yaml.MarkedYAMLError as fault:
        line = fault.problem_mark.line + 1 if fault.problem_mark else 1
        yield error("syntax", path, f"{quoted(name)}, line {line}: {fault.problem}", "correct its YAML")
    except (yaml.YAMLError, RecursionError):
        yield error("syntax", path, f"{quoted(name)} is not YAML", "remove its control characters or nesting")


def _check_mounts(node: PlannedServer) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    own = node.group.settings.overrides.get(node.member)
    written = [*node.group.settings.volumes, *(own.volumes if own else ())]
    order = {name: place for place, name in enumerate(written)}
    for path, name in sorted(node.machine.mounts, key=lambda mount: order[mount[1]]):
        if (first := owners.setdefault(path, name)) != name:
            volumes = node.path("volumes") if own and name in own.volumes else (*node.group.path, "volumes")
            cause = f"volume {quoted(first)} is on {quoted(path)} already"
            yield error("conflict", (*volumes, name, "mount"), cause, "give each a path of its own")


def _check_merged(node: PlannedServer) -> Iterator[Problem]:
    if not needs_setup(node.machine):
        return
    if (node.machine.user_data or "").lstrip().startswith("{"):
        cause = (
            "this is an Ignition config, which cannot be merged with `authorized_keys`, `mount` or `networks`"
        )
        yield error("conflict", user_data_path(node), cause, "write those into it instead")
    elif not any(check_user_data(node.machine.user_data or "", ())):
        yield from check_user_data(user_data(longest_host(node)), user_data_path(node))
