"""Who is in etcd, and who is sound, by asking each member itself."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from constructs_lib.roles import ETCD
from kubestacks.access.each_host import on_each
from kubestacks.access.hosts import DeployedCluster
from kubestacks.access.remote import AttemptError
from kubestacks.terminal import printable


@dataclass(frozen=True)
class Etcd:
    members: Sequence[str]
    """By their hosts' names, in the inventory's order. One that is no host goes by its address."""
    troubles: Mapping[str, str]
    """A sentence for each member that is not sound, and each host that should be a member."""

    @property
    def sound(self) -> list[str]:
        return [name for name in self.members if name not in self.troubles]

    def objection(self, name: str, *, for_good: bool) -> str | None:
        """Why this host cannot be spared now."""
        others = [member for member in self.members if member != name]
        sound = [member for member in others if member not in self.troubles]
        size = len(others) if for_good and name in self.sound else len(self.members)
        if 2 * len(sound) > size and (sound == others or name not in self.sound):
            return None
        causes = [trouble for member, trouble in self.troubles.items() if member != name]
        return "; ".join(
            [f"etcd cannot spare {name}, with {len(sound)} of {len(self.members)} left", *causes]
        )


class _View(NamedTuple):
    cluster: int
    addresses: tuple[str, ...]


def ask_etcd(deployed: DeployedCluster, etcdctl: str) -> Etcd:
    names = deployed.among(ETCD)
    # `endpoint health` reads through the quorum, and fails on a learner or an alarm.
    script = f"{etcdctl} endpoint health >&2 </dev/null && {etcdctl} member list -w json </dev/null"
    views, troubles = {}, {}
    for name, answer in on_each(deployed, names, script).items():
        if isinstance(answer, AttemptError):
            troubles[name] = f"etcd is not healthy on {name} ({str(answer).removeprefix(f'{name}: ')})"
        elif view := _view_of(answer):
            views[name] = view
        else:
            troubles[name] = f"etcdctl gives no list of members on {name}"
    if not views:
        return Etcd(names, troubles)
    votes = Counter(view.cluster for view in views.values())
    agreed = max(views.values(), key=lambda view: (votes[view.cluster], len(view.addresses)))
    hosts = {ip: host.name for host in deployed.hosts.values() for ip in (host.public_ip, host.private_ip)}
    members = [hosts.get(address, address) for address in agreed.addresses]
    # etcd lists them by their random ids.
    members.sort(key=lambda name: names.index(name) if name in names else len(names))
    for name, view in views.items():
        if view.cluster != agreed.cluster or name not in members:
            troubles[name] = f"{name} runs another etcd cluster than the others"
    troubles |= {
        name: f"etcd has a member at {name}, which should not be one" for name in members if name not in names
    }
    return Etcd(members, troubles)


def _view_of(answer: str) -> _View | None:
    try:
        listing = json.loads(answer)
        addresses = (urlsplit(member["peerURLs"][0]).hostname or "" for member in listing["members"])
        return _View(listing["header"]["cluster_id"], tuple(map(printable, addresses)))
    except (ValueError, LookupError, TypeError):
        return None
