"""Rancher Kubernetes on OpenStack."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from constructs_lib.rke.boot_unit import UNIT
from stacks.base.chart import Chart
from stacks.base.cluster import Cluster
from stacks.base.installer import AtBoot, Elsewhere, Installer
from stacks.base.kind import Kind
from stacks.base.kubeconfig import FromHost, FromOutput
from stacks.base.plan_summary import PlanSummary
from stacks.base.steps import Step
from stacks.config.problems import Problem
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.openstack.chart import openstack_chart
from stacks.openstack.checks.key_file import check_key_file
from stacks.openstack.network_steps import with_network_steps
from stacks.rke.checks import check
from stacks.rke.config_steps import config_steps
from stacks.rke.membership import Rke2Membership
from stacks.rke.network_steps import network_steps
from stacks.rke.settings import RkeSettings
from stacks.rke.steps import steps
from stacks.rke.tfvars.checks import FIXES, check_variables
from stacks.rke.tfvars.translate import translate
from stacks.rke.tfvars.variables import RkeVariables
from stacks.rke.topology import RkeTopology

if TYPE_CHECKING:
    from stacks.rke.stack import RkeStack


class RkeKind(Kind[RkeSettings]):
    name = "rke"
    settings = RkeSettings
    tfvars = TfvarsDialect(variables=RkeVariables, translate=translate, check=check_variables, fixes=FIXES)
    example_stack = "rke-stack"

    def check(self, settings: RkeSettings) -> Iterable[Problem]:
        return check(settings)

    def check_files(self, cluster: Cluster[RkeSettings]) -> Iterable[Problem]:
        return check_key_file(cluster)

    def chart(self, settings: RkeSettings) -> Chart:
        return openstack_chart(self.topology(settings))

    def stack_class(self, settings: RkeSettings) -> "type[RkeStack]":
        from stacks.rke.stack import RkeStack

        return RkeStack

    def topology(self, settings: RkeSettings) -> RkeTopology:
        return RkeTopology(settings)

    def steps(self, settings: RkeSettings, plan: PlanSummary) -> Iterable[Step]:
        topology = self.topology(settings)
        further = [*network_steps(topology, plan), *config_steps(settings, plan)]
        return with_network_steps(steps(topology, plan), topology, plan, further)

    def kubeconfig(self, cluster: Cluster[RkeSettings]) -> FromOutput | FromHost:
        if cluster.settings.rke1:
            return FromOutput("kube_config_cluster")
        jump_group = "bastion" if self.topology(cluster.settings).bastion else "edge"
        return FromHost(
            path="/etc/rancher/rke2/rke2.yaml",
            if_missing="RKE2 takes some minutes to start, and `kubestacks install` waits for that. "
            "If it stays away, run `cloud-init status --long` "
            f"and `journalctl -u {UNIT} -u rke2-server` there",
            jump_group=jump_group,
        )

    def installer(self, cluster: Cluster[RkeSettings]) -> Installer:
        if cluster.settings.rke1:
            return Elsewhere("Terraform installs RKE1 during `kubestacks deploy`")
        return AtBoot([UNIT, "rke2-server", "rke2-agent"])

    def membership(self, cluster: Cluster[RkeSettings]) -> Rke2Membership | Elsewhere:
        if cluster.settings.rke1:
            return Elsewhere(
                "RKE1 doesn't notice a rebuilt server; take each node out with `without`, and in again"
            )
        return Rke2Membership(self.topology(cluster.settings))


KIND = RkeKind()
