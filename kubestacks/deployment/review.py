"""What a deploy would do, whatever consent it would need, and the steps around it."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kubestacks.deployment.failures import plan_or_explain
from kubestacks.terraform.changes.ibm_leftovers import steps_on_ibm
from kubestacks.terraform.changes.ignored_edits import with_wanted_values
from kubestacks.terraform.changes.plan import read_plan
from kubestacks.terraform.changes.strays import with_search_for_strays
from kubestacks.terraform.workspace import Workspace
from stacks.base.cluster import Cluster
from stacks.base.membership import Membership
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step

EVERYTHING = frozenset({"all"})


@dataclass(frozen=True)
class Review:
    summary: PlanSummary = field(default_factory=PlanSummary)
    steps: Sequence[Step] = ()
    actions: Mapping[str, str] = field(default_factory=dict)
    """As in `Plan`."""
    can_roll: bool = False

    @property
    def verdict(self) -> str:
        return "destructive" if self.summary.reasons else "safe" if self.summary.changes else "unchanged"

    @property
    def is_harmful(self) -> bool:
        """Its steps are then what to do instead."""
        return any(step.when == "instead" for step in self.steps)


def review(workspace: Workspace, variables: Iterable[str]) -> Review:
    # With consent for all, Terraform shows what it would otherwise refuse. This plan is never applied.
    configuration = with_search_for_strays(with_wanted_values(workspace.configuration(EVERYTHING)))
    plan = plan_or_explain(workspace, "review", configuration)
    return review_of(workspace.cluster, workspace.show(plan), plan.actions, variables)


def review_of(
    cluster: Cluster[Any], plan: Mapping[str, Any], actions: Mapping[str, str], variables: Iterable[str]
) -> Review:
    summary = read_plan(plan)
    summary.file = shlex.quote(str(cluster.file))
    steps = [*cluster.kind.steps(cluster.settings, summary), *steps_on_ibm(plan, summary.file)]
    steps.sort(key=lambda step: step.when != "before")
    if instead := [step for step in steps if step.when == "instead"]:
        steps = instead
        summary.reasons = summary.reasons or [instead[0].why]
    elif summary.changes and (names := ", ".join(variables)):  # Not the values, which may be secret.
        steps.insert(
            0, Manual("before", f"write {names} into {summary.file}", "a --var holds for one command")
        )
    return Review(summary, steps, actions, isinstance(cluster.kind.membership(cluster), Membership))


def deploy_command(cluster: Cluster[Any], consent: Iterable[str] = ()) -> str:
    options = (word for name in sorted(consent) for word in ("--allow-destroy", name))
    return shlex.join(["kubestacks", "deploy", str(cluster.file), *options])
