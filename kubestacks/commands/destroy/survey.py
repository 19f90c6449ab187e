"""What the cloud holds beside the state: what would stall a destroy, and what it would leave behind."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import click

from kubestacks.deployment.cloud_checks import cloud_of
from kubestacks.openstack.cluster_made import ClusterMade, made_by_cluster
from kubestacks.openstack.location import Location
from kubestacks.openstack.obstacles import Obstacle, obstacles, title_of
from kubestacks.terminal import progress
from stacks.base.cluster import Cluster
from stacks.base.state.peek import IDENTITY_OUTPUT
from stacks.config.problems import UserError, quoted

_FLAG = "--delete-balancers"


@dataclass(frozen=True)
class Survey:
    left_behind: Sequence[Obstacle] = ()
    made: ClusterMade = field(default_factory=ClusterMade)
    deletes_balancers: bool = False

    def sections(self) -> Iterator[str]:
        made = self.made
        if made.balancers:
            fate = "they are deleted first" if self.deletes_balancers else f"they stay without {_FLAG}"
            yield f"The cluster made these for its Services, and {fate}:\n{_balancers(made)}"
        storage = [
            *(_stays("snapshot", each, "openstack volume snapshot delete") for each in made.snapshots),
            *(_stays("volume", each, "openstack volume delete") for each in made.volumes),
        ]
        if storage:
            yield f"The cluster made these for its claims, and they stay:\n{_listing(storage)}"
        if self.left_behind:
            yield f"These are not the cluster's own, and stay:\n{_listing(self.left_behind)}"

    def delete_balancers(self, cluster: Cluster[Any]) -> None:
        if not (self.deletes_balancers and self.made.balancers):
            return
        with cloud_of(cluster) as cloud:
            assert cloud
            for balancer in self.made.balancers:
                title = title_of("load balancer", balancer)
                with progress(f"Deleting {title}"):
                    cloud.delete_balancer(
                        balancer["id"], [ip["id"] for ip in self.made.addresses_of(balancer)]
                    )
                click.echo(f"removed {title}")


def survey(
    cluster: Cluster[Any], state: Mapping[str, Any], *, preflight: bool, delete_balancers: bool
) -> Survey:
    """Refuses what would go wrong."""
    running = state.get("outputs", {}).get(IDENTITY_OUTPUT, {}).get("value", {}).get("name")
    if running and running != cluster.settings.name:
        raise UserError(
            f"{cluster.file}: its state holds the cluster {quoted(running)}, "
            f"not {quoted(cluster.settings.name)}, so nothing was destroyed; check `name` and `state`"
        )
    with cloud_of(cluster) as cloud:
        if not cloud:
            return Survey()
        # Elsewhere Terraform would find nothing, and empty the state of a cluster that goes on running.
        Location.of_state(state).require(cloud.location, f"the state of {cluster.file}")
        found = obstacles(cloud, state) if preflight else []
        made = made_by_cluster(cloud, state) if preflight or delete_balancers else ClusterMade()
    own = made.ids
    others = [obstacle for obstacle in found if obstacle.of not in own]
    refusals = []
    if blocking := [obstacle for obstacle in others if obstacle.blocks]:
        refusals.append(
            f"{cluster.stack_name}: these are not the cluster's own, and would stall the destroy:\n"
            f"{_listing(blocking)}\n\n"
            "Nothing was destroyed. Remove them first or, if they are no obstacle, add --skip-preflight."
        )
    if not delete_balancers and any(obstacle.blocks and obstacle.of in own for obstacle in found):
        refusals.append(
            f"{cluster.stack_name}: its Services have these balancers, which would stall the destroy:\n"
            f"{_balancers(made)}\n\nNothing was destroyed. Delete those Services first, or add {_FLAG}."
        )
    if refusals:
        raise UserError("\n\n".join(refusals))
    return Survey(others, made, delete_balancers)


def _balancers(made: ClusterMade) -> str:
    return "\n".join(
        f"  {title_of('load balancer', balancer)}"
        + "".join(f", at {ip['floating_ip_address']}" for ip in made.addresses_of(balancer))
        for balancer in made.balancers
    )


def _stays(noun: str, thing: dict[str, Any], command: str) -> Obstacle:
    return Obstacle(f"{title_of(noun, thing)}, {thing['size']} GB", f"{command} {thing['id']}", False)


def _listing(found: Iterable[Obstacle]) -> str:
    return "\n".join(f"  {obstacle.what}\n      {obstacle.fix}" for obstacle in found)
