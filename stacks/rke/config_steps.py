"""What running RKE2 nodes need when their shared configuration or the cloud provider changes."""

from collections.abc import Iterator

from constructs_lib.cloud_provider import CREDENTIAL_OUTPUT, OUTPUT
from constructs_lib.rke.cloud_charts import CLOUD_CONF
from constructs_lib.roles import MASTERS
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Manual, Step, named
from stacks.base.turnover import Turnover
from stacks.config.problems import listed
from stacks.rke.settings import RkeSettings
from stacks.rke.shared_config import NAME, PINNED_SETTINGS


def config_steps(settings: RkeSettings, plan: PlanSummary) -> Iterator[Step]:
    if settings.rke1 or not (masters := Turnover(plan).kept(MASTERS)):
        return
    keys, is_on = set(plan.repinned.get(NAME, ())), bool(settings.cloud_provider)
    is_switched = is_on != plan.had_cloud_provider
    if is_switched:  # The pin may be as new as the setting.
        keys.add("disable-cloud-controller")
    if keys:
        do = f"stop rke2-server on {named(*masters)}, give each the new {listed(sorted(keys))}, and start it"
        why = "no server can join while they differ"
        if is_switched:
            why += "; afterwards every node has to be rebuilt"
        if keys.intersection(PINNED_SETTINGS):
            do = (
                f"put {listed(sorted(keys.intersection(PINNED_SETTINGS)))} back, unless the servers have that"
            )
            why = "another range or network plugin needs a new cluster"
        yield Manual("before", do, why)
    if is_switched:
        do = f"rebuild every node: kubestacks roll {plan.file} --allow-destroy all"
        why = "a Node keeps its first provider id; volumes and balancers work only on rebuilt ones"
        yield Manual(
            "after", do, why if is_on else "each runs with the old credential and provider id until then"
        )
    elif is_on and plan.changes_cloud_provider:
        do = f"rebuild {named(*masters)} one at a time, or edit {CLOUD_CONF} there and restart its pods"
        yield Manual("after", do, f"the outputs {OUTPUT} and {CREDENTIAL_OUTPUT} have the new values")
