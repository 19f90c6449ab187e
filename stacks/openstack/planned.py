"""Settings resolved into one plain record per server, for the checks and the stack alike."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from constructs_lib.machine import Id, Machine, Role, ServerGroup, Volume, in_zone, ref
from constructs_lib.roles import Brick, Member, plan_members
from constructs_lib.terraform.addresses import address
from stacks.config.problems import KeyPath
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.openstack.settings.firewall import RuleSettings
from stacks.openstack.settings.machines import (
    POLICIES,
    GroupSettings,
    MachineSettings,
    NodeSettings,
    WorkerPoolSettings,
)


@dataclass(frozen=True, kw_only=True)
class PlannedServer(Member):
    group: "PlannedGroup"

    def path(self, *keys: str) -> KeyPath:
        """The setting that decides one of `keys` for this node: its own, its group's, or the group itself."""
        own = self.group.settings.overrides.get(self.member)
        for key in keys:
            if own and key in own.model_fields_set:
                return (*self.group.path, "overrides", self.member, key)
        written = (key for key in keys if key in self.group.settings.model_fields_set)
        return (*self.group.path, next(written, keys[0]))


@dataclass(frozen=True, kw_only=True, eq=False)
class PlannedGroup:
    cluster: OpenStackSettings
    settings: GroupSettings
    path: KeyPath
    default_prefix: str
    role: Role
    etcd: bool | Collection[str] = False
    brick: Brick | None = None
    complete_server: Callable[[PlannedServer], PlannedServer]

    @property
    def id(self) -> str:
        """Its construct's id. Unlike the prefix, no two groups share it."""
        return address("-".join(map(str, self.path)))

    @property
    def prefix(self) -> str:
        return self.settings.prefix or self.default_prefix

    @property
    def zones(self) -> list[str]:
        return self.cluster.zones if self.settings.zones is None else self.settings.zones

    @property
    def firewall(self) -> list[RuleSettings]:
        """The rules of this group alone."""
        return self.settings.firewall if isinstance(self.settings, WorkerPoolSettings) else []

    @property
    def size_path(self) -> KeyPath:
        return (*self.path, "count" if self.settings.members is None else "members")

    @property
    def volume_count(self) -> int:
        """Found without laying the servers out, so that too many are refused quickly."""
        shared, members = self.settings.volumes, set(self.settings.member_names)
        further = sum(
            name not in shared
            for member, own in self.settings.overrides.items()
            if member in members
            for name in own.volumes
        )
        return len(members) * (len(shared) + bool(self.brick)) + further

    @property
    def further_port_count(self) -> int:
        """At most."""
        own = sum(len(node.networks) for node in self.settings.overrides.values())
        return self.settings.size * len(self.settings.networks) + own

    @cached_property
    def nodes(self) -> list[PlannedServer]:
        shared = self._machine(self.settings)
        members = plan_members(
            ((member, self._machine_of(member, shared)) for member in self.settings.member_names),
            cluster=self.cluster.name,
            prefix=self.prefix,
            roles=frozenset({self.role}),
            zones=self.zones,
            etcd=self.etcd,
            brick=self.brick,
        )
        return [
            self.complete_server(PlannedServer(**vars(_with_marked_volumes(member)), group=self))
            for member in members
        ]

    @property
    def samples(self) -> list[PlannedServer]:
        """One server of each shape."""
        overrides = self.settings.overrides
        plain = [node for node in self.nodes if node.member not in overrides]
        return [*plain[-1:], *(node for node in self.nodes if node.member in overrides)]

    @property
    def written(self) -> list[tuple[KeyPath, MachineSettings]]:
        overrides = self.settings.overrides.items()
        return [
            (self.path, self.settings),
            *(((*self.path, "overrides", key), own) for key, own in overrides),
        ]

    @property
    def machines(self) -> dict[str, Machine]:
        return {node.member: node.machine for node in self.nodes}

    @cached_property
    def _authorized_keys(self) -> list[str]:
        return self.cluster.authorized_keys

    def _machine_of(self, member: str, shared: Machine) -> Machine:
        machine = shared
        if own := self.settings.overrides.get(member):
            machine = replace(self._machine(overridden(self.settings, own)), zone=own.zone)
        generation = self.settings.generation.get(member)
        return replace(machine, generation=generation) if generation else machine

    def _machine(self, own: MachineSettings) -> Machine:
        cluster = self.cluster
        return Machine(
            ref(own.flavor, own.flavor_id) or "",
            image=ref(own.image, own.image_id) or ref(cluster.image, cluster.image_id),
            root_volume_gb=own.root_volume_gb,
            root_volume_type=own.root_volume_type,
            volumes=[
                in_zone(Volume(name, v.size_gb, type=v.type, zone=v.zone, mount=v.mount), cluster.volume_zone)
                for name, v in sorted(own.volumes.items())
            ],
            floating_ip=own.floating_ip,
            network=ref(None, own.network_id),
            server_group=self._server_group(own.server_group),
            security_groups=[*own.security_groups, *map(Id, own.security_group_ids)],
            allowed_address_pairs=sorted(set(own.allowed_address_pairs)),
            user_data=cluster.file_texts.get(own.cloud_init_file) if own.cloud_init_file else own.cloud_init,
            user_data_is_file=bool(own.cloud_init_file),
            networks=[further.value for further in sorted(own.networks, key=lambda further: further.name)],
            config_drive=cluster.config_drive if own.config_drive is None else own.config_drive,
            authorized_keys=self._authorized_keys,
            tags=sorted({*cluster.tags, *own.tags}),
            metadata=cluster.metadata | own.metadata,
            ssh_user=own.ssh_user or cluster.ssh.user,
            labels=own.labels,
            taints=own.taints,
            groups=own.groups,
        )

    def _server_group(self, choice: str) -> ServerGroup | None:
        if choice in self.cluster.server_groups:
            return ServerGroup(self.cluster.server_groups[choice], choice)
        return ServerGroup(choice, self.prefix) if choice in POLICIES else None


def _with_marked_volumes(member: Member) -> Member:
    machine = member.machine
    if not (machine.metadata and machine.volumes):
        return member
    volumes = [replace(volume, metadata=machine.metadata) for volume in machine.volumes]
    return replace(member, machine=replace(machine, volumes=volumes))


def overridden(group: GroupSettings, own: NodeSettings) -> MachineSettings:
    """Labels, volumes, tags and metadata add to the group's. Everything else replaces it."""
    changes: dict[str, Any] = {
        key: getattr(own, key) for key in own.model_fields_set & MachineSettings.model_fields.keys()
    }
    for pair in ({"flavor", "flavor_id"}, {"image", "image_id"}, {"cloud_init", "cloud_init_file"}):
        if pair & changes.keys():
            changes = dict.fromkeys(pair) | changes
    changes |= {"labels": group.labels | own.labels, "volumes": group.volumes | own.volumes}
    changes |= {"tags": [*group.tags, *own.tags], "metadata": group.metadata | own.metadata}
    return group.model_copy(update=changes)


def nodes_of(groups: Iterable[PlannedGroup], role: Role | None = None) -> list[PlannedServer]:
    return [node for group in groups for node in group.nodes if role is None or role in node.roles]
