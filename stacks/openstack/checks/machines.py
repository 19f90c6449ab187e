"""Checks of machine groups and their members."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from stacks.base.kubernetes_checks import check_labels, check_taints, is_dns_name
from stacks.base.settings import check_name_or_id
from stacks.config.limits import MAX_FURTHER_PORTS, MAX_NODES, MAX_VOLUMES
from stacks.config.problems import KeyPath, Problem, error, judgement, quoted, suggest, warning
from stacks.openstack.checks.first_boot import check_first_boot
from stacks.openstack.planned import PlannedGroup, PlannedServer, nodes_of
from stacks.openstack.settings.machines import POLICIES, MachineSettings

_MOST_TAGS = 50


def check_size(groups: Sequence[PlannedGroup]) -> Iterator[Problem]:
    """To be run first: the other checks look at every node."""
    for group, total in zip(groups, accumulate(group.settings.size for group in groups), strict=True):
        if total > MAX_NODES:
            yield error(
                "limit",
                group.size_path,
                f"this takes the cluster over {MAX_NODES:,} nodes",
                "split the cluster",
            )
            return
    for group, total in zip(groups, accumulate(group.volume_count for group in groups), strict=True):
        if total > MAX_VOLUMES:
            path = (*group.path, "volumes") if group.settings.volumes else group.path
            cause = f"this takes the cluster over {MAX_VOLUMES:,} data volumes"
            yield error("limit", path, cause, "use fewer and larger ones")
            return
    ports = accumulate(group.further_port_count for group in groups)
    if group_over := next(
        (group for group, total in zip(groups, ports, strict=True) if total > MAX_FURTHER_PORTS), None
    ):
        cause = f"this takes the cluster over {MAX_FURTHER_PORTS:,} further ports"
        yield error("limit", (*group_over.path, "networks"), cause, "use fewer networks")


def check_machines(groups: Sequence[PlannedGroup]) -> Iterator[Problem]:
    for group in groups:
        yield from _check_group(group)
        for path, own in group.written:
            yield from _check_written(group, own, path)
        yield from check_first_boot(group)
        yield from _check_names(group)
        for node in group.nodes:
            yield from _check_node(node)
    yield from _check_uniqueness(nodes_of(groups))


def check_etcd(members: Sequence[PlannedServer]) -> Iterator[Problem]:
    if not members:
        return
    size, group = len(members), members[0].group
    if size % 2 == 0:
        cause = f"{size} etcd members survive no more failures than {size - 1}"
        yield judgement("even-etcd", group.size_path, cause, f"use {size - 1} or {size + 1}")
    ((zone, held),) = Counter(node.machine.zone for node in members).most_common(1)
    if 2 * held >= size > 2:
        where = f"are in zone {quoted(zone)}" if zone else "have no zone and may share one"
        path = ("zones",) if group.settings.zones is None and group.cluster.zones else (*group.path, "zones")
        cause = f"{held} of {size} etcd members {where}, so its outage stops the cluster"
        yield warning("quorum-in-one-zone", path, cause, "spread them over three zones")


def _check_group(group: PlannedGroup) -> Iterator[Problem]:
    settings = group.settings
    if settings.count is not None and settings.members is not None:
        yield error("conflict", (*group.path, "members"), "`count` is set as well", "keep one of the two")
    declared = settings.declared_names
    for key in ("without", "generation", "overrides"):
        for member in sorted(set(getattr(settings, key)).difference(declared))[:20]:
            path = (*group.path, key, *(() if key == "without" else (member,)))
            yield error(
                "unknown-member", path, f"{quoted(member)} is not a member", suggest(member, declared)
            )
    if odd := next((zone for zone in group.zones if "," in zone), None):
        path = ("zones",) if settings.zones is None else (*group.path, "zones")
        yield judgement(
            "odd-zone", path, f"{quoted(odd)} is the name of one zone", "write a list in [brackets]"
        )
    spread = Counter(dict.fromkeys(group.zones, 0))
    spread.update(node.machine.zone or "" for node in group.nodes)
    chosen = settings.without or any(own.zone for own in settings.overrides.values())
    if (
        settings.members
        and not chosen
        and len(spread) > 1
        and max(spread.values()) - min(spread.values()) > 1
    ):
        cause = f"these names give uneven zones ({', '.join(f'{zone}: {n}' for zone, n in spread.items())})"
        fix = "end the names in consecutive numbers or letters, or set `zone` under `overrides`"
        yield warning("uneven-zones", group.size_path, cause, fix)


def _check_written(group: PlannedGroup, own: MachineSettings, path: KeyPath) -> Iterator[Problem]:
    yield from check_name_or_id(own, path, "flavor", "image")
    yield from check_labels(own.labels, (*path, "labels"))
    yield from check_taints(own.taints, (*path, "taints"))
    choices = [*group.cluster.server_groups, *POLICIES, "none"]
    if own.server_group not in choices:
        cause = f"{quoted(own.server_group)} is neither a policy nor a key of `server_groups`"
        yield error(
            "unknown-server-group", (*path, "server_group"), cause, suggest(own.server_group, choices)
        )
    if (own.security_groups or own.security_group_ids) and group.cluster.network.port_security is False:
        cause = "security groups need port security, which is off"
        yield error("conflict", (*path, "security_groups"), cause, "remove them, or `network.port_security`")


def _check_names(group: PlannedGroup) -> Iterator[Problem]:
    fix = "use up to 63 lower-case letters, digits, `-` and `.`, with a letter or digit at both ends"
    if not is_dns_name(group.cluster.name):
        cause = f"Kubernetes refuses node names that start with {quoted(group.cluster.name)}"
        yield judgement("bad-name", ("name",), cause, fix)
        return
    for node in group.nodes:
        if len(node.name) > 63 or not is_dns_name(node.name):
            own_fault = group.settings.members and not is_dns_name(node.member)
            path = (
                (*group.path, "members", group.settings.declared_names.index(node.member))
                if own_fault
                else group.path
            )
            yield judgement("bad-name", path, f"Kubernetes refuses the node name {quoted(node.name)}", fix)
            if not own_fault:
                return


def _check_node(node: PlannedServer) -> Iterator[Problem]:
    machine = node.machine
    if not machine.flavor:
        yield error("missing-key", node.path("flavor"), "no flavor is given", "add `flavor` or `flavor_id`")
    if not machine.image:
        yield error("missing-key", ("image",), "no image is given", "add `image` or `image_id`")
    if len(machine.tags) > _MOST_TAGS:
        path = node.path("tags") if len(set(node.group.cluster.tags)) <= _MOST_TAGS else ("tags",)
        yield error("limit", path, f"Nova takes up to {_MOST_TAGS} tags on a server", "use fewer")
    if machine.network and node.group.cluster.network.ipv6_cidr:
        cause = "this server is on another network, so it has no address in `network.ipv6_cidr`"
        yield error("conflict", node.path("network_id"), cause, "remove one of the two, or use `networks`")
    if max(map(len, [node.name, *(further.name_on(node.name) for further in machine.networks)])) > 255:
        yield error("limit", node.group.path, "Nova takes names of up to 255 characters", "shorten them")
    if (
        machine.root_volume_type
        and not machine.root_volume_gb
        and node.member not in node.group.settings.overrides
    ):
        cause = "a type does nothing without a root volume"
        yield warning("no-effect", node.path("root_volume_type"), cause, "add `root_volume_gb`, or remove it")


def _check_uniqueness(nodes: Sequence[PlannedServer]) -> Iterator[Problem]:
    owners: dict[tuple[str, str], PlannedServer] = {}
    policies: dict[str | None, str] = {}
    for node in nodes:
        machine = node.machine
        if owners.setdefault(("server", node.name), node) is not node:
            cause = f"two servers would be named {quoted(node.name)}"
            yield error(
                "duplicate-name", node.group.size_path, cause, "rename a member, or change a `prefix`"
            )
            continue
        names = Counter(volume.name_on(node.name) for volume in machine.volumes)
        for name, times in names.items():
            if times > 1 or owners.setdefault(("volume", name), node) is not node:
                yield error(
                    "duplicate-name",
                    node.path("volumes"),
                    f"two volumes would be named {quoted(name)}",
                    "rename one",
                )
        address = machine.floating_ip
        if isinstance(address, str) and (first := owners.setdefault(("ip", address), node)) is not node:
            cause = f"{address} is already the address of {first.name}"
            yield error(
                "duplicate-address",
                node.path("floating_ip"),
                cause,
                "reserve one per node, under `overrides`",
            )
        group = machine.server_group
        if group and policies.setdefault(group.name, group.policy) != group.policy:
            cause = f"server group {quoted(group.name)} is already {policies[group.name]}"
            yield error("conflict", node.path("server_group"), cause, "define another under `server_groups`")
