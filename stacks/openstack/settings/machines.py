"""Groups of servers, and their single members."""

import posixpath
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, Field, field_validator

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import (
    CidrText,
    FloatingIp,
    Gigabytes,
    MaybeEmpty,
    NodeCount,
    OneOrMany,
    Section,
    Text,
    setting,
)
from stacks.config.problems import quoted
from stacks.openstack.settings.firewall import RuleSettings
from stacks.openstack.settings.network import NamedNetwork
from stacks.openstack.settings.tags import Metadata, Tags

Policy = Literal["anti-affinity", "soft-anti-affinity", "affinity", "soft-affinity"]
POLICIES: tuple[str, ...] = get_args(Policy)
# What a server needs before a volume is there. The first are refused with all that is below them.
_SYSTEM_TREES = (
    "/bin", "/boot", "/dev", "/etc", "/lib", "/lib64", "/proc", "/run", "/sbin", "/sys",
    "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/sbin", "/var/lib/cloud", "/var/run",
)  # fmt: skip
_SYSTEM_FOLDERS = ("/", "/usr", "/var", "/var/lib")


def _mount_point(text: str) -> str:
    if not (text.startswith("/") and text.isprintable()) or ".." in text.split("/"):
        raise BadValueError(f"{quoted(text)} is not a full path", "write one like /var/lib/etcd")
    path = posixpath.normpath("/" + text.lstrip("/"))
    if path in _SYSTEM_FOLDERS or f"{path}/".startswith(tuple(f"{tree}/" for tree in _SYSTEM_TREES)):
        fix = "mount it on a folder for data; for a larger system disk, use `root_volume_gb`"
        raise BadValueError(f"a volume on {quoted(path)} would hide the running system's own files", fix)
    return path


class VolumeSettings(Section):
    size_gb: int = Field(ge=1, le=1_000_000, description="It can grow later, but not shrink.")
    type: Text | None = setting("Cinder's volume type. Default: the cloud's.")
    zone: Text | None = setting("Cinder's zone. Default: `volume_zone`, or else the server's.")
    mount: Annotated[Text, AfterValidator(_mount_point)] | None = setting(
        "Where new servers mount it. It is formatted as ext4 only if it is blank."
    )


class MachineSettings(Section):
    """What a group says for all its members, and `overrides` for one."""

    paths: ClassVar[tuple[str, ...]] = ("cloud_init_file",)
    texts = paths

    flavor: Text | None = setting("Nova's flavor. This or `flavor_id` is required.")
    flavor_id: Text | None = setting("The same, by id.")
    image: Text | None = setting("The newest image of this name, for new servers. Default: the cluster's.")
    image_id: Text | None = setting("The same, by id.")
    root_volume_gb: Gigabytes = setting(
        "Boot from a new volume of this size; 0 boots from the flavor's disk.", 0
    )
    root_volume_type: Text | None = setting("That volume's type. Default: the cloud's.")
    volumes: dict[Text, VolumeSettings] = setting("Data volumes, by name.", {})
    floating_ip: FloatingIp = setting("True, false or a reserved address.", False)
    network_id: Text | None = setting("Put the first port on this network, in place of the cluster's.")
    networks: OneOrMany[NamedNetwork] = setting("Further networks, with one more port each.", [])
    server_group: Text = setting("A Nova policy, a key of `server_groups`, or `none`.", "none")
    security_groups: OneOrMany[Text] = setting("Existing security groups to add.", [])
    security_group_ids: OneOrMany[Text] = setting("The same, by id.", [])
    allowed_address_pairs: OneOrMany[CidrText] = setting(
        "Further source ranges for new ports, such as the pods'.", []
    )
    cloud_init: str | None = setting("User data for new servers.")
    cloud_init_file: str | None = setting("The same, from a file.", min_length=1)
    config_drive: bool | None = setting("Give new servers a config drive. Default: the cluster's.")
    tags: Tags = setting("Tags beside the cluster's.", [])
    metadata: Metadata = setting("Metadata beside the cluster's.", {})
    ssh_user: Text | None = setting("The image's login. Default: `ssh.user`.")
    labels: dict[str, MaybeEmpty] = setting("Kubernetes node labels.", {})
    taints: OneOrMany[str] = setting("Kubernetes taints, as `key=value:Effect`.", [])
    groups: OneOrMany[Text] = setting("Further inventory groups.", [])


class NodeSettings(MachineSettings):
    overrides_defaults = True

    zone: Text | None = setting("This node's zone.")


class GroupSettings(MachineSettings):
    never_blank = ("count",)

    count: NodeCount | None = setting("Members numbered from 1. Default: 1.")
    members: OneOrMany[Text] | None = setting("Members by name, in place of `count`.")
    prefix: Text | None = setting("Servers are named `<name>-<prefix>-<member>`. Default: the role or pool.")
    zones: OneOrMany[Text] | None = setting("Zones to go round. Default: the cluster's.")
    without: OneOrMany[Text] = setting("Members to remove. The others keep their numbers.", [])
    generation: dict[str, Annotated[int, Field(ge=1, le=10**9)]] = setting(
        "By member: raise it from 1 to rebuild that server.", {}
    )
    overrides: dict[str, NodeSettings] = setting("Settings of single members, by number or name.", {})

    @field_validator("members", mode="before")
    @classmethod
    def _is_no_count(cls, members: Any) -> Any:
        if isinstance(members, str | int) and str(members).isdecimal():
            raise BadValueError(
                f"this is one member named {members}",
                f"write `count: {members}`, or [{members}] if you mean it",
            )
        return members

    def shortened(self, written: dict[str, Any]) -> Any:
        return {key: written[key] for key in ("prefix", "count", "members") if key in written} | written

    @property
    def size(self) -> int:
        return len(self.member_names)

    @property
    def declared_names(self) -> list[str]:
        count = 1 if self.count is None else self.count
        return self.members if self.members is not None else [str(number) for number in range(1, count + 1)]

    @property
    def member_names(self) -> list[str]:
        removed = set(self.without)
        return [name for name in self.declared_names if name not in removed]


class QuorumSettings(GroupSettings):
    server_group: Text = setting("A Nova policy, a key of `server_groups`, or `none`.", "soft-anti-affinity")


class WorkerPoolSettings(GroupSettings):
    firewall: OneOrMany[RuleSettings] = setting("Rules for this pool alone.", [])


class BastionSettings(GroupSettings):
    floating_ip: FloatingIp = setting("True, a reserved address, or on an existing network false.", True)
