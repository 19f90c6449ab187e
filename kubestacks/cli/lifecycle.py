"""Commands that lead to a change in the cloud, or make it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kubestacks.cli.options import takes_a_cluster

if TYPE_CHECKING:
    from stacks.base.cluster import Cluster

_yes = click.option("--yes", is_flag=True, help="Don't ask.")
_allow_destroy = click.option(
    "--allow-destroy",
    "allowed",
    metavar="NAME",
    multiple=True,
    help="Consent to destroy this protected thing, or `all`, for this run alone.",
)
_skip_preflight = click.option(
    "--skip-preflight", is_flag=True, help="Go on without asking the cloud whether it will work."
)
_timeout = click.option(
    "--timeout",
    type=click.IntRange(0),
    default=900,
    show_default=True,
    metavar="SECONDS",
    help="How long a drain may take, and each wait for a node or the cluster's health.",
)


@click.command()
@takes_a_cluster
def preflight(cluster: "Cluster[Any]") -> None:
    """Ask the cloud whether the cluster can be built, changing nothing.

    Exits 0 if it can, and 1 if not.
    """
    from kubestacks.commands.preflight import run

    sys.exit(run(cluster))


@click.command()
@takes_a_cluster
@click.option("--json", "as_json", is_flag=True, help="Print the plan for programs.")
@click.option("--markdown", is_flag=True, help="Print the plan for a pull request's comment.")
@click.option("--out", type=click.Path(path_type=Path), metavar="PLAN", help="Save it, for `deploy --plan`.")
@_allow_destroy
def plan(
    cluster: "Cluster[Any]", as_json: bool, markdown: bool, out: Path | None, allowed: tuple[str, ...]
) -> None:
    """Show what a deploy would do, in the cluster's terms.

    Exits 0 for no change, 2 for safe changes, 3 for destructive ones, and 1 on error.
    """
    from kubestacks.commands.plan import Form, run, save

    if as_json and markdown:
        raise click.UsageError("choose --json or --markdown")
    if allowed and not out:
        raise click.UsageError("--allow-destroy is for a plan that is saved; add --out, or leave it out")
    form: Form = "json" if as_json else "markdown" if markdown else "text"
    sys.exit(save(cluster, _variables(), form, out, allowed) if out else run(cluster, _variables(), form))


@click.command()
@takes_a_cluster
@_yes
@_allow_destroy
@click.option(
    "--plan",
    "saved",
    type=click.Path(path_type=Path, readable=False),
    metavar="PLAN",
    help="Apply exactly this plan from `plan --out`, without asking.",
)
@click.option(
    "--drain/--no-drain",
    default=None,
    help="Insist on draining the nodes that go or reboot, or drain none. Default: if Kubernetes answers.",
)
@_timeout
@_skip_preflight
def deploy(cluster: "Cluster[Any]", allowed: tuple[str, ...], saved: Path | None, **options: Any) -> None:
    """Show the plan, ask, and bring the cloud in line with the file."""
    from kubestacks.commands.deploy import Options, run, run_saved

    if saved and allowed:
        raise click.UsageError("a saved plan has its own consent; give --allow-destroy to `plan --out`")
    if saved:
        run_saved(cluster, saved, Options(**options))
    else:
        run(cluster, _variables(), allowed, Options(**options))


@click.command()
@takes_a_cluster
@click.option("--dry-run", is_flag=True, help="Show the order, and change nothing.")
@_yes
@click.option(
    "--pool", "pools", metavar="NAME", multiple=True, help="Only this pool, or group such as `masters`."
)
@click.option(
    "--node",
    "nodes",
    metavar="NAME",
    multiple=True,
    help="Rebuild only this node, even if it doesn't differ.",
)
@click.option(
    "--max-unavailable",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    metavar="N",
    help="How many workers of a pool go together, after its first.",
)
@_allow_destroy
@click.option(
    "--no-drain",
    is_flag=True,
    help="For a broken cluster: evict nothing, and wait only for the chosen nodes.",
)
@_timeout
@_skip_preflight
def roll(cluster: "Cluster[Any]", **options: Any) -> None:
    """Rebuild or resize the servers that differ from the file, while the cluster serves.

    After a failure or Ctrl-C, run it again.
    """
    from kubestacks.commands.roll import Options, run

    run(cluster, Options(**options))


@click.command()
@takes_a_cluster
@_yes
@_allow_destroy
@_skip_preflight
@click.option("--delete-balancers", is_flag=True, help="First delete those that the cluster's Services have.")
def destroy(
    cluster: "Cluster[Any]", yes: bool, allowed: tuple[str, ...], skip_preflight: bool, delete_balancers: bool
) -> None:
    """Remove the whole cluster, unless something blocks that.

    It asks for the cluster's name. With --yes it needs --allow-destroy all.
    """
    from kubestacks.commands.destroy import run

    run(cluster, allowed, yes=yes, preflight=not skip_preflight, balancers=delete_balancers)


@click.command()
@takes_a_cluster
def lock(cluster: "Cluster[Any]") -> None:
    """Lock the newest providers that this release allows."""
    from kubestacks.commands.lock import run

    run(cluster)


def _variables() -> list[str]:
    return list(click.get_current_context().params["variables"])


COMMANDS = (preflight, plan, deploy, roll, destroy, lock)
