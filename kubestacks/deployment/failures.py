"""Terraform's errors as cause, setting and fix.

The provider's wording is passed on, never interpreted: the setting comes from the resource's address, and
further causes from asking the cloud.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from constructs_lib.consent import VARIABLE
from constructs_lib.terraform.addresses import address
from kubestacks.deployment.cloud_checks import cloud_of, preflight_problems
from kubestacks.deployment.work import Task
from kubestacks.terraform.diagnostics import Diagnostic, TerraformError
from kubestacks.terraform.missing import in_the_files_terms
from kubestacks.terraform.workspace import Plan, Workspace
from stacks.base.cluster import Cluster
from stacks.base.plan_summary import Action, Thing
from stacks.config.problems import KeyPath, Problem, Severity, UserError, error, listed, report
from stacks.loader import in_file_order
from stacks.openstack.planned import PlannedServer

if TYPE_CHECKING:
    from kubestacks.openstack.cloud import Cloud

_SETTINGS: dict[KeyPath, tuple[Thing, ...]] = {
    ("network",): (Thing.NETWORK, Thing.SUBNET, Thing.ROUTER, Thing.ROUTER_INTERFACE),
    ("firewall",): (Thing.RULE, Thing.SECURITY_GROUP),
    ("ssh",): (Thing.KEY_PAIR,),
    ("cloud_provider",): (Thing.CREDENTIAL,),
    ("dns",): (Thing.DNS_RECORD,),
    ("api", "load_balancer"): (
        Thing.LOAD_BALANCER,
        Thing.BALANCER_LISTENER,
        Thing.BALANCER_POOL,
        Thing.BALANCER_MONITOR,
        Thing.BALANCER_MEMBER,
    ),
}
_FIXES: dict[Thing | str, str] = {
    Thing.NODE: "check its flavor, image, zone and server group, and the project's quota",
    Thing.VOLUME: "check its size, type and zone, and the project's quota",
    Thing.VOLUME_ATTACHMENT: "if an interrupted run attached it, use `openstack server remove volume`",
    Thing.NETWORK_ATTACHMENT: "if an interrupted run attached it, use `openstack server remove port`",
    Thing.FLOATING_IP: "check that the external network has an address free, and the project's quota",
    Thing.PORT: "check that the subnet has an address free, and the project's quota",
    Thing.CREDENTIAL: "if your login may not make one, write `credential: environment`",
}
_CREDENTIAL = "openstack_identity_application_credential_v3."
_OTHERS_CREDENTIAL = (
    "Keystone shows an application credential only to the user who made it. If that is somebody else, "
    "let them deploy, or let them change `cloud_provider` to `credential: environment`."
)


def plan_or_explain(workspace: Workspace, name: str, configuration: dict[str, Any], *options: str) -> Plan:
    try:
        return workspace.plan(name, configuration, *options)
    except TerraformError as failure:
        raise failed_plan(failure, workspace, configuration) from None


def failed_plan(failure: TerraformError, workspace: Workspace, configuration: Mapping[str, Any]) -> UserError:
    cluster = workspace.cluster
    if (traced := in_the_files_terms(failure, cluster, configuration)) is not failure:
        return traced
    if all(diagnostic.is_condition for diagnostic in failure.diagnostics):
        refusals = dict.fromkeys(diagnostic.detail for diagnostic in failure.diagnostics)
        return UserError(_for_our_commands("\n  ".join([f"{cluster.file}: refused", *refusals])))
    is_hidden = any((each.address or "").startswith(_CREDENTIAL) for each in failure.diagnostics)
    causes = [_OTHERS_CREDENTIAL] if is_hidden else []
    try:
        with cloud_of(cluster) as cloud:
            if errors := cloud and _errors(
                preflight_problems(cluster, cloud, configuration, workspace.state())
            ):
                causes.append(report(cluster.file, errors))
    except UserError as cause:
        # Without the cloud every resource fails, so one error stands for them all.
        causes, failure = [str(cause)], TerraformError(failure.command, failure.diagnostics[:1])
    return UserError("\n\n".join([_for_our_commands(str(failure)), *causes]))


def failed_apply(
    failure: TerraformError,
    workspace: Workspace,
    tasks: Mapping[str, Task],
    configuration: Mapping[str, Any] | None,
) -> str:
    """With the configuration, the cloud is also asked whether it could build the rest."""
    cluster = workspace.cluster
    faults: dict[str, str] = {}
    further: list[Problem] = []
    with suppress(UserError), cloud_of(cluster) as cloud:
        if cloud:
            state = workspace.state()
            faults = server_faults(cloud, state)
            further = (
                _errors(preflight_problems(cluster, cloud, configuration, state)) if configuration else []
            )
    ours = [diagnostic for diagnostic in failure.diagnostics if diagnostic.address in tasks]
    others = [diagnostic for diagnostic in failure.diagnostics if diagnostic.address not in tasks]
    problems = [*in_file_order(_problems(cluster, ours, tasks, faults), cluster.place), *further]
    parts = [report(cluster.file, problems)] if problems else []
    return "\n".join([*parts, *([str(TerraformError(failure.command, others))] if others else [])])


def _problems(
    cluster: Cluster[Any],
    diagnostics: Sequence[Diagnostic],
    tasks: Mapping[str, Task],
    faults: Mapping[str, str],
) -> Iterator[Problem]:
    topology = cluster.kind.topology(cluster.settings)
    nodes = {address(node.name): node for node in topology.nodes} if topology else {}
    names = defaultdict(list)
    for diagnostic in diagnostics:
        task = tasks[diagnostic.address]
        said = faults.get(diagnostic.address) or _clouds_words(diagnostic)
        names[_setting(task, nodes), task.action, task.thing, said].append(task.name)
    for (path, action, thing, said), failed in names.items():
        fix = _FIXES.get(thing) if action is not Action.REMOVE else None
        cause = f"could not {action} {thing} {listed(sorted(failed))}: {said.rstrip('.')}"
        yield error("not-applied", path, cause, fix or "put that right in the cloud or the file")


def _setting(task: Task, nodes: Mapping[str, PlannedServer]) -> KeyPath:
    if node := nodes.get(task.address.partition(".")[2]):
        return node.group.path
    for node in nodes.values():
        if task.thing in (Thing.VOLUME, Thing.VOLUME_ATTACHMENT) and task.name.startswith(f"{node.name}-"):
            return node.path("volumes")
        if task.thing is Thing.NETWORK_ATTACHMENT and task.name.startswith(f"{node.name}_"):
            return node.path("networks")
    return next((path for path, things in _SETTINGS.items() if task.thing in things), ())


def _clouds_words(diagnostic: Diagnostic) -> str:
    """Where the provider quotes an error's JSON body, the message in it."""
    text = " ".join(f"{diagnostic.summary} {diagnostic.detail}".split())
    for start in (index for index, char in enumerate(text) if char == "{"):
        with suppress(ValueError):
            body = json.JSONDecoder().raw_decode(text, start)[0]
            if message := body.get("message") or body.get("faultstring"):
                return " ".join(str(message).split())
    return _for_our_commands(text)


def server_faults(cloud: "Cloud", state: Mapping[str, Any]) -> dict[str, str]:
    """Terraform says only that a server went into error. Nova says why."""
    failed = {each["id"] for each in (cloud.get("compute", "/servers?status=ERROR") or {}).get("servers", ())}
    return {
        f"{resource['type']}.{resource['name']}": fault
        for resource in state.get("resources", ())
        for instance in resource["instances"]
        if resource["mode"] == "managed"
        and (id := instance.get("attributes", {}).get("id")) in failed
        and (fault := _fault(cloud, id))
    }


def _fault(cloud: "Cloud", id: str) -> str:
    """By id, since a list can leave out the fault of a server that never got a host."""
    server = (cloud.get("compute", f"/servers/{id}") or {}).get("server", {})
    return " ".join(server.get("fault", {}).get("message", "").split())


def _errors(problems: Sequence[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity is Severity.ERROR]


def _for_our_commands(text: str) -> str:
    """The configuration's own messages give consent as the CDKTF CLI takes it."""
    return text.replace(f"set {VARIABLE}=", "add --allow-destroy ").replace(
        f"{VARIABLE}=", "--allow-destroy "
    )
