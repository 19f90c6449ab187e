"""Kubespray on OpenStack. What `check` and `synth` don't need is imported on use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from stacks.base.cluster import Cluster
from stacks.base.kind import Kind
from stacks.config.problems import Problem
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.kubespray.checks import check
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.topology import KubesprayTopology
from stacks.kubespray.variables import ansible_variables
from stacks.openstack.checks.key_file import check_key_file

if TYPE_CHECKING:
    from stacks.base.chart import Chart
    from stacks.base.kubeconfig import FromHost
    from stacks.base.plan_summary import PlanSummary
    from stacks.base.steps import Step
    from stacks.kubespray.installer import Kubespray
    from stacks.kubespray.membership import KubesprayMembership
    from stacks.kubespray.stack import KubesprayStack


class KubesprayKind(Kind[KubespraySettings]):
    name = "kubespray"
    settings = KubespraySettings
    example_stack = "openstack-stack"

    @cached_property
    def tfvars(self) -> TfvarsDialect[Any]:
        from stacks.kubespray.tfvars.checks import FIXES, check_variables
        from stacks.kubespray.tfvars.translate import translate
        from stacks.kubespray.tfvars.variables import KubesprayVariables

        return TfvarsDialect(
            variables=KubesprayVariables, translate=translate, check=check_variables, fixes=FIXES
        )

    def check(self, settings: KubespraySettings) -> Iterable[Problem]:
        return check(settings)

    def check_files(self, cluster: Cluster[KubespraySettings]) -> Iterable[Problem]:
        return check_key_file(cluster)

    def chart(self, settings: KubespraySettings) -> Chart:
        from stacks.openstack.chart import openstack_chart

        return openstack_chart(self.topology(settings))

    def stack_class(self, settings: KubespraySettings) -> type[KubesprayStack]:
        from stacks.kubespray.stack import KubesprayStack

        return KubesprayStack

    def topology(self, settings: KubespraySettings) -> KubesprayTopology:
        return KubesprayTopology(settings)

    def steps(self, settings: KubespraySettings, plan: PlanSummary) -> Iterable[Step]:
        from stacks.kubespray.steps import steps
        from stacks.kubespray.steps.network import network_steps
        from stacks.openstack.network_steps import with_network_steps

        topology = self.topology(settings)
        return with_network_steps(steps(topology, plan), topology, plan, network_steps(topology, plan))

    def kubeconfig(self, cluster: Cluster[KubespraySettings]) -> FromHost:
        from stacks.base.kubeconfig import FromHost

        return FromHost(
            path="/etc/kubernetes/admin.conf",
            if_missing="run `kubestacks install` first",
            jump_group="bastion",
            certificate="/etc/kubernetes/ssl/apiserver.crt",
        )

    def installer(self, cluster: Cluster[KubespraySettings]) -> Kubespray:
        from stacks.kubespray.installer import Kubespray

        return Kubespray(cluster)

    def membership(self, cluster: Cluster[KubespraySettings]) -> KubesprayMembership:
        from stacks.kubespray.membership import KubesprayMembership

        return KubesprayMembership(cluster)

    def ansible_variables(
        self, cluster: Cluster[KubespraySettings], deployed: Mapping[str, Any]
    ) -> Mapping[str, Any]:
        return ansible_variables(cluster, deployed)


KIND = KubesprayKind()
