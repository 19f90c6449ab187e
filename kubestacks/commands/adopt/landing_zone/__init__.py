"""Adopting a landing zone's clusters and pools. What lies around them stays with the old module."""

from collections.abc import Callable, Sequence
from typing import Any

from constructs_lib.terraform.resource_types import CLUSTER
from kubestacks.commands.adopt.landing_zone.clusters import Clusters
from kubestacks.commands.adopt.landing_zone.default_pools import with_default_pools
from kubestacks.commands.adopt.landing_zone.edits import dangerous_edits
from kubestacks.commands.adopt.landing_zone.new_state import carried, new_state
from kubestacks.commands.adopt.landing_zone.report import next_steps, summary
from kubestacks.commands.adopt.landing_zone.surroundings import Surroundings
from kubestacks.commands.adopt.old_state import OldState
from kubestacks.commands.adopt.outcome import Outcome
from kubestacks.commands.adopt.refusal import stop_for, unsound_entries
from kubestacks.terraform.configuration import configuration_of
from stacks.base.adoption import VERSION
from stacks.base.cluster import Cluster
from stacks.config.problems import UserError


def adopt(
    load: Callable[..., Cluster[Any]], cluster: Cluster[Any], old: OldState, default_pools: Sequence[str]
) -> Outcome:
    if not old.all(CLUSTER):
        raise UserError(f"{old.file} holds no cluster of IBM's landing zone; name that module's state")
    clusters = Clusters(cluster.settings, old)
    stop_for(cluster, [*unsound_entries(clusters.entries), *clusters.strays()])
    around = Surroundings(cluster.settings, old)
    stop_for(cluster, around.problems or clusters.replacements(around))
    running = with_default_pools(clusters.running, default_pools)

    record = {"version": VERSION, "adopted": around.record()}
    configuration = configuration_of(load(record=record))
    taken = carried(running, around, configuration)
    stop_for(cluster, unsound_entries(list(taken.values())))
    edits = [
        f"{' '.join(filter(None, (place.where, place.key)))}: {effect}"
        for one in running
        for path, effect in dangerous_edits(one, around, configuration)
        for place in (cluster.place(path),)
    ]
    return Outcome(
        state=new_state(configuration, taken),
        record=record,
        summary=summary(running, around, configuration, taken, edits),
        next_steps=next_steps(cluster.file, running, around),
    )
