"""A plan that may be applied: made with the operator's consent and no more, and reviewed."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from kubestacks.deployment.cloud_checks import require_preflight
from kubestacks.deployment.consent import lacking_consent, warn_of_idle_consent
from kubestacks.deployment.failures import failed_plan
from kubestacks.deployment.review import EVERYTHING, Review, review, review_of
from kubestacks.terraform.diagnostics import TerraformError
from kubestacks.terraform.workspace import Plan, Workspace
from stacks.config.problems import UserError

_HARMFUL = (
    "this would harm the cluster; take the steps above instead, or overrule that with --allow-destroy all"
)


@dataclass(frozen=True)
class Proposal:
    review: Review
    plan: Plan | None = None
    refusal: str = ""
    """Why there is no plan."""
    half_built: frozenset[str] = frozenset()
    """Protected things that are replaced without the operator's consent."""

    @property
    def has_changes(self) -> bool:
        return bool(self.review.summary.changes) or bool(self.plan and in_the_cloud(self.plan.actions))


def propose(
    workspace: Workspace,
    consent: frozenset[str],
    variables: Iterable[str],
    *,
    preflight: bool = False,
    resume: bool = False,
) -> Proposal:
    """With `resume`, what an unfinished first deploy left half built needs no consent."""
    warn_of_idle_consent(workspace, consent)
    plan = _attempt(workspace, consent)
    # A plan hides edits that reach no running server. So only a review can tell that all is as the file says.
    reviewed = workspace.folder / "reviewed"
    mark = hashlib.sha256(repr(workspace.digests(consent)).encode()).hexdigest()
    if isinstance(plan, Plan) and not plan.has_changes and reviewed.exists() and reviewed.read_text() == mark:
        return Proposal(Review(), plan)
    reviewed.unlink(missing_ok=True)

    state = workspace.state()
    if preflight and is_unfinished(state):
        require_preflight(workspace, consent, state)
    if isinstance(plan, Plan) and not state.get("resources"):
        found = review_of(workspace.cluster, workspace.show(plan), plan.actions, variables)
    else:
        found = review(workspace, variables)
    if not found.summary.unreached:
        reviewed.write_text(mark)
    if found.is_harmful and not consent >= EVERYTHING:
        return Proposal(found, refusal=_HARMFUL)
    if isinstance(plan, Plan):
        return Proposal(found, _as_reviewed(plan, found))
    return _after_refusal(workspace, consent, found, plan, resume=resume and is_unfinished(state))


def is_unfinished(state: Mapping[str, Any]) -> bool:
    """No deploy has got so far that Kubernetes could have been installed."""
    return "inventory" not in state.get("outputs", {})


def _attempt(workspace: Workspace, consent: frozenset[str]) -> Plan | TerraformError:
    try:
        return workspace.plan("deploy", workspace.configuration(consent))
    except TerraformError as failure:
        return failure


def _after_refusal(
    workspace: Workspace, consent: frozenset[str], found: Review, failure: TerraformError, *, resume: bool
) -> Proposal:
    cluster = workspace.cluster
    lacking = frozenset() if consent >= EVERYTHING else frozenset(found.summary.needs_consent) - consent
    tainted = {change.name for change in found.summary.changes if change.tainted}
    if lacking and resume and cluster.kind.has_hosts(cluster.settings) and lacking <= tainted:
        if isinstance(plan := _attempt(workspace, consent | lacking), Plan):
            return Proposal(found, _as_reviewed(plan, found), half_built=lacking)
        failure = plan
    elif lacking:
        return Proposal(found, refusal=lacking_consent(lacking))
    raise failed_plan(failure, workspace, workspace.configuration(consent))


def _as_reviewed(plan: Plan, found: Review) -> Plan:
    if in_the_cloud(plan.actions) != in_the_cloud(found.actions):
        raise UserError(
            "the cloud or the state changed while this was planned, so nothing was done; run it again"
        )
    return plan


def in_the_cloud(actions: Mapping[str, str]) -> dict[str, str]:
    """Without the safeguards, which differ with the consent, and the look-ups."""
    return {
        key: action for key, action in actions.items() if not key.startswith(("terraform_data.", "data."))
    }
