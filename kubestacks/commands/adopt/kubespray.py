"""Adopting the state of Kubespray's OpenStack module."""

import shlex
from collections.abc import Callable
from typing import Any

from kubestacks.commands.adopt.disagreements import disagreements, server_disagreements
from kubestacks.commands.adopt.matching import Matching
from kubestacks.commands.adopt.new_state import new_state
from kubestacks.commands.adopt.old_state import Entry, OldState
from kubestacks.commands.adopt.outcome import Outcome
from kubestacks.commands.adopt.record import make_record
from kubestacks.commands.adopt.refusal import stop_for, unsound_entries
from kubestacks.commands.adopt.summary import summary
from kubestacks.terraform.configuration import configuration_of
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError, error, listed
from stacks.kubespray.topology import KubesprayTopology


def adopt(load: Callable[..., Cluster[Any]], cluster: Cluster[Any], old: OldState) -> Outcome:
    if not old.servers:
        raise UserError(
            f"{old.file} holds no server of Kubespray's OpenStack module; name that module's state"
        )
    servers = _servers(cluster, old)
    nodes = KubesprayTopology(cluster.settings).nodes
    stop_for(
        cluster, [*unsound_entries(list(servers.values())), *server_disagreements(cluster, nodes, servers)]
    )
    record = make_record(old, cluster.settings.name, nodes, servers)
    cluster = load(record=record)
    configuration = configuration_of(cluster)
    matching = Matching(old, configuration, servers)
    nodes = KubesprayTopology(cluster.settings).nodes
    stop_for(
        cluster,
        [
            *unsound_entries([e for e in old.entries if e in matching.used]),
            *disagreements(cluster, nodes, servers, matching),
        ],
    )

    plan = f"kubestacks plan {shlex.quote(str(cluster.file))}"
    return Outcome(
        state=new_state(configuration, matching),
        record=record,
        summary=list(summary(matching)),
        next_steps=[f"Next: {plan}. Don't apply with the old module again."],
    )


def _servers(cluster: Cluster[Any], old: OldState) -> dict[str, Entry]:
    """This cluster's, in the state's order, which is the order of Kubespray's inventory."""
    name = cluster.settings.name
    own = [
        s
        for s in old.servers
        if any(s["name"].startswith(f"{name}-{role}-") for role in ("k8s", "bastion", "etcd", "gfs"))
    ]
    if not own:
        found = listed(server["name"] for server in old.servers)
        cause = f"no server of this name is in the state, which has {found}"
        stop_for(cluster, [error("disagrees", ("name",), cause, "write the name that they start with")])
    own.sort(
        key=lambda server: (
            server.address.partition("[")[0],
            server.index if isinstance(server.index, int) else 0,
        )
    )
    servers: dict[str, Entry] = {}
    for server in own:
        if servers.setdefault(server["name"], server) is not server:
            stop_for(cluster, unsound_entries(own))
            raise UserError(
                f"{old.file} has two servers named {server['name']}; rename one with the old module first"
            )
    return servers
