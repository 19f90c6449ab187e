"""`kubestacks plan`."""

import json
import shlex
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import click

from constructs_lib.consent import VARIABLE, Consent
from kubestacks.commands.plan.text import sections
from kubestacks.custom_app import warn_of_custom_app
from kubestacks.terminal import progress
from kubestacks.terraform.changes.ignored_edits import with_wanted_values
from kubestacks.terraform.changes.plan import read_plan
from kubestacks.terraform.changes.strays import with_search_for_strays
from kubestacks.terraform.configuration import scratch_copy
from kubestacks.terraform.missing import in_the_files_terms
from kubestacks.terraform.runner import PlanError
from kubestacks.terraform.workspace import initialised
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step

_STATUS = {"unchanged": 0, "safe": 2, "destructive": 3}
_JSON_KEYS = ("changes", "quorum", "unreached", "needs_consent", "reasons")


def run(cluster: Cluster[Any], variables: Mapping[str, str], *, as_json: bool) -> int:
    warn_of_custom_app(cluster.file, "plan", "a deploy may do more, and what shows as removed may stay")
    plan = read_plan(_terraform_plan(cluster))
    plan.file = shlex.quote(str(cluster.file))
    steps = sorted(cluster.kind.steps(cluster.settings, plan), key=lambda step: step.when != "before")
    command = _command(cluster, plan)
    if instead := [step for step in steps if step.when == "instead"]:
        steps, command = instead, None
        plan.reasons = plan.reasons or [instead[0].why]
    elif command and variables:
        steps.insert(0, _saving(variables, plan))
    verdict = "destructive" if plan.reasons else "safe" if plan.changes else "unchanged"
    if as_json:
        fields = {key: value for key, value in asdict(plan).items() if key in _JSON_KEYS}
        rows = [{"when": step.when, "do": step.do, "why": step.why} for step in steps]
        heading = {"stack": cluster.stack_name, "verdict": verdict, "command": command}
        click.echo(json.dumps(heading | fields | {"steps": rows}, indent=2))
    else:
        title = f"{cluster.stack_name}: {'no' if verdict == 'unchanged' else verdict} changes"
        click.echo("\n\n".join([title, *sections(plan, steps, command)]))
    return _STATUS[verdict]


def _terraform_plan(cluster: Cluster[Any]) -> dict[str, Any]:
    # With consent for all, Terraform shows what it would otherwise refuse. This plan is never applied.
    with progress("Planning"), scratch_copy(cluster, Consent.parse("all")) as file:
        configuration = with_search_for_strays(with_wanted_values(json.loads(file.read_bytes())))
        file.write_text(json.dumps(configuration, indent=1))
        try:
            return initialised(file.parent, cluster).plan()
        except PlanError as failure:
            raise in_the_files_terms(failure, cluster, configuration) from None


def _command(cluster: Cluster[Any], plan: PlanSummary) -> str | None:
    consent = f"{VARIABLE}={shlex.quote(','.join(plan.needs_consent))} " if plan.needs_consent else ""
    return f"{consent}cdktf deploy {shlex.quote(cluster.stack_name)}" if plan.changes else None


def _saving(variables: Mapping[str, str], plan: PlanSummary) -> Step:
    # Without the values, which may be secret.
    return Manual("before", f"write {', '.join(variables)} into {plan.file}", "`cdktf deploy` takes no --var")
