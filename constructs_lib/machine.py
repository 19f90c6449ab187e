"""Plain descriptions of machines: what goes into a role construct, and what comes out."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum

from constructs_lib.arguments import as_list
from constructs_lib.reference import TokenField


class Role(StrEnum):
    BASTION = "bastion"
    ETCD = "etcd"
    MASTER = "master"
    NODE = "node"
    GFS = "gfs"
    BOOTSTRAP = "bootstrap"


@dataclass(frozen=True)
class Id:
    """Something that exists in the cloud, given by id. A plain string gives it by name."""

    value: str

    def __str__(self) -> str:
        return self.value


Ref = str | Id


def ref(name: str | None, id: str | None) -> Ref | None:
    return Id(id) if id else name


def is_uuid(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", text, re.IGNORECASE))


def name_of(ref: Ref | None) -> str | None:
    return ref if isinstance(ref, str) else None


def id_of(ref: Ref | None) -> str | None:
    return ref.value if isinstance(ref, Id) else None


@dataclass(frozen=True)
class Volume:
    """A data volume. It outlives a rebuild of its server."""

    name: str
    size_gb: int
    _: KW_ONLY
    type: str | None = None
    zone: str | None = None
    """For clouds whose volume zones aren't named like their compute zones."""
    follows_server: bool = True
    """False leaves the zone to Cinder, unless `zone` names one."""
    cloud_name: str | None = None
    mount: str | None = None
    """Where a new server mounts it. It is formatted only if it is blank."""
    metadata: Mapping[str, str] = field(default_factory=dict, hash=False)

    def name_on(self, server: str) -> str:
        return self.cloud_name or f"{server}-{self.name}"


ANY_ZONE = "any"


def in_zone(volume: Volume, zone: str | None) -> Volume:
    """Give a volume that names no zone this one. `ANY_ZONE` leaves it to Cinder."""
    if volume.zone or not zone:
        return volume
    return replace(volume, follows_server=False) if zone == ANY_ZONE else replace(volume, zone=zone)


@dataclass(frozen=True)
class FurtherNetwork:
    """An existing network for one more port."""

    network: Ref
    _: KW_ONLY
    subnet: Ref | None = None
    """Needed where the network has several for IPv4."""
    port_security: bool = True
    """False where the network has it off, as Neutron then refuses security groups."""

    def name_on(self, server: str) -> str:
        return f"{server}_{self.network}"


@dataclass(frozen=True)
class ServerGroup:
    """A Nova scheduling policy. Without a name, each machine group gets a server group of its own."""

    policy: str
    name: str | None = None


@dataclass(frozen=True)
class Machine:
    """One server's shape. What is left out comes from the site, or is the cloud's choice."""

    flavor: Ref
    _: KW_ONLY
    image: Ref | None = None
    zone: str | None = None
    root_volume_gb: int = 0
    """0 boots from the flavor's own disk."""
    root_volume_type: str | None = None
    volumes: Sequence[Volume] = ()
    floating_ip: bool | str = False
    """True allocates an address. A string is a reserved one, which is never released."""
    network: Ref | None = None
    server_group: ServerGroup | None = None
    security_groups: Sequence[Ref] = ()
    allowed_address_pairs: Sequence[str] = ()
    user_data: str | None = None
    metadata: Mapping[str, str] = field(default_factory=dict)
    ssh_user: str = "ubuntu"
    labels: Mapping[str, str] = field(default_factory=dict)
    taints: Sequence[str] = ()
    groups: Sequence[str] = ()
    keeps_novas_port: bool = False
    """For an adopted server that was built without a port of its own."""
    generation: int = 1
    """Raising it rebuilds the server, which keeps its addresses and data volumes."""
    networks: Sequence[FurtherNetwork] = ()
    config_drive: bool = False
    authorized_keys: Sequence[str] = ()
    """Public keys beside the key pair's."""
    tags: Sequence[str] = ()
    user_data_is_file: bool = False
    further_setup: Mapping[str, str] = field(default_factory=dict)
    """By setting, a digest of what the distribution gives it at its first boot."""

    def __post_init__(self) -> None:
        for values in (self.security_groups, self.allowed_address_pairs, self.taints, self.groups):
            as_list(values)
        for values in (self.authorized_keys, self.tags):
            as_list(values)

    @property
    def mounts(self) -> list[tuple[str, str]]:
        """Paths with their volumes' names. A folder comes before what is mounted beneath it."""
        return sorted((volume.mount, volume.name) for volume in self.volumes if volume.mount)


@dataclass(frozen=True, kw_only=True)
class Interface:
    """A host's port on a further network. All but `network` are tokens."""

    network: str
    mac: str
    ip: str
    prefix_length: str
    mtu: str


@dataclass(frozen=True, kw_only=True)
class Host:
    """What every machine group hands out. The addresses are tokens: pass them on, never inspect them."""

    name: str
    roles: frozenset[Role]
    machine: Machine
    private_ip: TokenField[str] = TokenField()  # noqa: RUF009 (a descriptor)
    public_ip: str | None
    ipv6: TokenField[str | None] = TokenField(optional=True)  # noqa: RUF009
    interfaces: Sequence[Interface] = ()
    volume_ids: Mapping[str, str] = field(default_factory=dict)
    """By the volume's own name."""

    @property
    def outer_ip(self) -> str:
        """The way in from outside, which on a routed network is the fixed address."""
        return self.public_ip or self.private_ip


def server_name(cluster: str, group: str, member: str) -> str:
    return f"{cluster}-{group}-{member}"


def balancer_name(cluster: str, id: str) -> str:
    return f"{cluster}-{id}-loadbalancer"


def vip_name(cluster: str, id: str = "api") -> str:
    return f"{cluster}-{id}-vip"


def ipv6_subnet_name(stem: str) -> str:
    return f"{stem}-subnet-ipv6"


def key_pair_name(wanted: str) -> str:
    """Nova takes no dot here. No valid cluster name has a `_`, so no two come out alike."""
    return re.sub(r"[^A-Za-z0-9 _-]|^ | $", "_", wanted)


def is_plain_name(name: str) -> bool:
    """Whether it stays one word in a program's configuration."""
    return bool(re.fullmatch(r"[A-Za-z0-9_.-]+", name))


def zone_for(member: str, zones: Sequence[str]) -> str | None:
    """Go round the zones by the member's own number or letter, so that its neighbours never matter."""
    if not zones:
        return None
    if number := re.search(r"[0-9]{1,9}$", member):
        turn = int(number[0]) - 1
    elif letter := re.search(r"(?:^|[-._])([a-z])$", member):
        turn = ord(letter[1]) - ord("a")
    else:
        turn = zlib.crc32(member.encode())
    return zones[turn % len(zones)]


def gluster_volume(cluster: str, member: str, size_gb: int, type: str | None = None) -> Volume:
    return Volume("gluster", size_gb, type=type, cloud_name=f"{cluster}-glusterfs_volume-{member}")


def split_taint(taint: str) -> tuple[str, str, str]:
    """Key, value and effect."""
    pair, _, effect = taint.rpartition(":")
    key, _, value = pair.partition("=")
    return key, value, effect
