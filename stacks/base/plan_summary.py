"""What a deploy would do, in the cluster's terms."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from constructs_lib.cloud_provider import CREDENTIAL_OUTPUT, OUTPUT


class Action(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    REBUILD = "rebuild"
    RESIZE = "resize"
    UPDATE = "update"
    FORGET = "forget"


class Thing(StrEnum):
    NODE = "node"
    VOLUME = "volume"
    FLOATING_IP = "floating IP"
    NETWORK = "network"
    SUBNET = "subnet"
    ROUTER = "router"
    ROUTER_INTERFACE = "router interface"
    ROUTE = "route"
    NETWORK_ATTACHMENT = "network attachment"
    LOAD_BALANCER = "load balancer"
    PORT = "port"
    FLOATING_IP_LINK = "floating IP link"
    VOLUME_ATTACHMENT = "volume attachment"
    RULE = "rule"
    SECURITY_GROUP = "security group"
    SERVER_GROUP = "server group"
    KEY_PAIR = "key pair"
    BALANCER_LISTENER = "balancer listener"
    BALANCER_POOL = "balancer pool"
    BALANCER_MONITOR = "balancer monitor"
    BALANCER_MEMBER = "balancer member"
    CLUSTER = "cluster"
    WORKER_POOL = "worker pool"
    ADD_ONS = "add-ons"
    GATEWAY_ATTACHMENT = "gateway attachment"
    ACCESS_TAGS = "access tags"
    DNS_RECORD = "DNS record"
    FILE = "file"
    CREDENTIAL = "cloud credential"
    JOIN_TOKEN = "join token"
    HOSTED_CONFIG = "hosted config"
    SAFEGUARD = "safeguard"
    OUTPUT = "output"


@dataclass(frozen=True, kw_only=True)
class Change:
    action: Action
    thing: Thing | str
    """Any other type goes by its own name."""
    name: str
    address: str
    destructive: bool = False
    tainted: bool = False
    """Its creation failed, so it never joined the cluster."""
    vanished: bool = False
    """It is added because it was deleted outside Terraform. Kubernetes and etcd still count it."""
    detail: str = ""
    groups: Collection[str] = ()
    """A node's inventory groups."""

    @property
    def key(self) -> str:
        """The address without its type, which a server shares with its port and floating IP."""
        return self.address.partition(".")[2]


@dataclass(frozen=True, kw_only=True)
class Quorum:
    members_before: int
    members_after: int
    up_during: int
    needed: int


@dataclass(frozen=True, kw_only=True)
class IgnoredEdit:
    """An edit that existing things don't take up."""

    setting: str
    names: list[str]


@dataclass(kw_only=True)
class PlanSummary:
    is_first_deploy: bool = False
    was_complete: bool = True
    """Whether any deploy has come to its end, so that Kubernetes may be installed."""
    file: str = "FILE"
    """The cluster file, as one word of a shell command."""
    changes: list[Change] = field(default_factory=list)
    hosts_before: Mapping[str, Collection[str]] = field(default_factory=dict)
    hosts_after: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Each host's inventory groups, in the inventory's order."""
    relabelled: list[str] = field(default_factory=list)
    """Nodes whose labels or taints change in the inventory."""
    leaving_etcd: list[str] = field(default_factory=list)
    """Nodes that stay, but are no longer to run etcd."""
    first_master_changes: bool = False
    api_addresses_change: bool = False
    mtu_changes: bool = False
    drops_proxy_protocol: bool = False
    had_cloud_provider: bool = False
    repinned: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By the address of what is protected, its pinned settings that change."""
    quorum: Quorum | None = None
    unreached: list[IgnoredEdit] = field(default_factory=list)
    outdated: Mapping[str, list[str]] = field(default_factory=dict)
    """By server, those of the unreached settings that a rebuild would bring to it."""
    uncompared: Collection[str] = ()
    """Servers whose user data the state no longer knows."""
    needs_consent: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    """Why the deploy is not safe."""

    def leaving(self, among: Collection[str] = ()) -> list[str]:
        """Nodes that Kubernetes has to let go of first."""
        tainted = {change.name for change in self.changes if change.tainted}
        return [
            name for name in self.nodes(Action.REMOVE, Action.REBUILD, among=among) if name not in tainted
        ]

    def nodes(self, *actions: Action, among: Collection[str] = ()) -> list[str]:
        """Names of the nodes that these actions meet, within any of the inventory groups `among`."""
        return [
            change.name
            for change in self.changes
            if change.thing is Thing.NODE
            and change.action in actions
            and (not among or set(among) & set(change.groups))
        ]

    def does(self, thing: Thing, name: str, *actions: Action) -> bool:
        return any(
            (each.thing, each.name) == (thing, name) and each.action in actions for each in self.changes
        )

    def changes_output(self, name: str) -> bool:
        return self.does(Thing.OUTPUT, name, *Action)

    @property
    def changes_cloud_provider(self) -> bool:
        return self.changes_output(OUTPUT) or self.changes_output(CREDENTIAL_OUTPUT)
