"""IKS and OpenShift (ROKS) on IBM Cloud VPC."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from stacks.base.chart import Chart
from stacks.base.cluster import Cluster
from stacks.base.installer import Elsewhere
from stacks.base.kind import Kind
from stacks.config.problems import Problem
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.ibm.chart import ibm_chart
from stacks.ibm.checks import check
from stacks.ibm.settings import IbmSettings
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

    def check(self, settings: IbmSettings) -> Iterable[Problem]:
        return check(settings)

    def membership(self, cluster: Cluster[IbmSettings]) -> Elsewhere:
        return Elsewhere(
            "IBM Cloud replaces its workers: `ibmcloud ks worker replace --update` "
            "brings one to the newest image and patch"
        )

    def chart(self, settings: IbmSettings) -> Chart:
        return ibm_chart(settings)

    def stack_class(self, settings: IbmSettings) -> "type[IbmStack]":
        from stacks.ibm.stack import IbmStack

        return IbmStack

    def has_hosts(self, settings: IbmSettings) -> bool:
        return False


KIND = IbmKind()
