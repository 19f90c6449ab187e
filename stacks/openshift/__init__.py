"""OpenShift and OKD on user-provisioned machines."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from stacks.base.chart import Chart
from stacks.base.cluster import Cluster
from stacks.base.installer import Elsewhere
from stacks.base.kind import Kind
from stacks.base.kubeconfig import FromFile
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Step
from stacks.config.problems import Problem
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.openshift.chart import equinix_chart
from stacks.openshift.checks import check
from stacks.openshift.network_steps import network_steps
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.steps import steps
from stacks.openshift.tfvars.checks import FIXES, check_variables
from stacks.openshift.tfvars.translate import translate
from stacks.openshift.tfvars.variables import OpenShiftVariables
from stacks.openshift.topology import OpenShiftTopology, install_folder
from stacks.openstack.chart import openstack_chart
from stacks.openstack.checks.key_file import check_key_file
from stacks.openstack.network_steps import with_network_steps

if TYPE_CHECKING:
    from stacks.openshift.stack import OpenShiftStack


class OpenShiftKind(Kind[OpenShiftSettings]):
    name = "openshift"
    settings = OpenShiftSettings
    tfvars = TfvarsDialect(
        variables=OpenShiftVariables, translate=translate, check=check_variables, fixes=FIXES
    )
    example_stack = "openshift-stack"
    first_commands = ("openshift prepare",)

    def check(self, settings: OpenShiftSettings) -> Iterable[Problem]:
        return check(settings)

    def check_files(self, cluster: Cluster[OpenShiftSettings]) -> Iterable[Problem]:
        return check_key_file(cluster)

    def chart(self, settings: OpenShiftSettings) -> Chart:
        topology = OpenShiftTopology(settings)
        return equinix_chart(topology, settings.equinix) if settings.equinix else openstack_chart(topology)

    def stack_class(self, settings: OpenShiftSettings) -> "type[OpenShiftStack]":
        # Each platform has bindings of its own to load.
        if settings.equinix:
            from stacks.openshift.on_equinix import OnEquinix

            return OnEquinix
        from stacks.openshift.on_openstack import OnOpenStack

        return OnOpenStack

    def topology(self, settings: OpenShiftSettings) -> OpenShiftTopology | None:
        return None if settings.equinix else OpenShiftTopology(settings)

    def steps(self, settings: OpenShiftSettings, plan: PlanSummary) -> Iterable[Step]:
        topology = OpenShiftTopology(settings)
        return with_network_steps(steps(topology, plan), topology, plan, network_steps(topology, plan))

    def installer(self, cluster: Cluster[OpenShiftSettings]) -> Elsewhere:
        return Elsewhere("OpenShift installs itself, and `kubestacks openshift approve` waits for its nodes")

    def membership(self, cluster: Cluster[OpenShiftSettings]) -> Elsewhere:
        return Elsewhere(
            "OpenShift's Machine Config Operator drains and patches its nodes during `oc adm upgrade`; "
            "for a new flavor or server, follow `kubestacks plan`"
        )

    def kubeconfig(self, cluster: Cluster[OpenShiftSettings]) -> FromFile:
        return FromFile(install_folder(cluster) / "auth/kubeconfig")


KIND = OpenShiftKind()
