"""IKS and OpenShift (ROKS) on IBM Cloud VPC."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from constructs_lib.terraform.versions import PROVIDER_VERSIONS
from stacks.base.chart import Chart
from stacks.base.cluster import Cluster
from stacks.base.installer import Autoscaler, Elsewhere
from stacks.base.kind import Kind
from stacks.base.kubeconfig import FromIbm
from stacks.config.problems import Problem
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.ibm.adoption import as_adopted
from stacks.ibm.chart import ibm_chart
from stacks.ibm.checks import check
from stacks.ibm.settings import AUTOSCALER, IbmSettings
from stacks.ibm.tfvars.checks import FIXES, check_variables
from stacks.ibm.tfvars.patterns import PATTERNS
from stacks.ibm.tfvars.translate import translate
from stacks.ibm.tfvars.variables import LandingZoneVariables

if TYPE_CHECKING:
    from stacks.ibm.stack import IbmStack


class IbmKind(Kind[IbmSettings]):
    name = "ibm"
    settings = IbmSettings
    tfvars = TfvarsDialect(
        variables=LandingZoneVariables,
        translate=translate,
        check=check_variables,
        fixes=FIXES,
        wrapper=PATTERNS,
    )
    example_stack = "ibm-stack"

    def as_adopted(self, data: dict[str, Any]) -> tuple[dict[str, Any], Sequence[Problem]]:
        return as_adopted(data)

    def check(self, settings: IbmSettings) -> Iterable[Problem]:
        return check(settings)

    def membership(self, cluster: Cluster[IbmSettings]) -> Elsewhere:
        return Elsewhere("IBM Cloud replaces its workers: give the cluster a new `patch_version`, and deploy")

    def kubeconfig(self, cluster: Cluster[IbmSettings]) -> FromIbm:
        settings = cluster.settings
        private = settings.private_endpoint_type or "private"
        arguments = settings.model_dump(include={"region", "visibility", "private_endpoint_type"})
        required = {"ibm": {"source": "ibm-cloud/ibm", "version": PROVIDER_VERSIONS["ibm"]}}
        return FromIbm(
            provider_blocks={"terraform": {"required_providers": required}, "provider": {"ibm": arguments}},
            endpoints={
                name: None if each.public_endpoint and settings.visibility != "private" else private
                for name, each in settings.named_clusters.items()
            },
        )

    def installer(self, cluster: Cluster[IbmSettings]) -> Autoscaler:
        clusters = cluster.settings.named_clusters.items()
        by_hand = [name for name, each in clusters if AUTOSCALER in each.addons and not each.bounds]
        return Autoscaler(cluster.settings.bounds, by_hand)

    def chart(self, settings: IbmSettings) -> Chart:
        return ibm_chart(settings)

    def stack_class(self, settings: IbmSettings) -> "type[IbmStack]":
        from stacks.ibm.stack import IbmStack

        return IbmStack

    def has_hosts(self, settings: IbmSettings) -> bool:
        return False


KIND = IbmKind()
